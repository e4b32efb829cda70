package combat

import (
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll/career"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

func fightRemoveCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "remove SHEET...",
		Short: "Take characters out, leaving their sheets alone",
		Long: `Take characters out of the order, and leave their sheets alone. Those who are
dead or have fled still count for XP, loot and the recap.`,
		Example: "jasci fight start john ana raider\njasci fight remove raider",
	}
	return cli.Bind(c, cli.Saves|cli.PassesTurns|cli.OnTheFight, cli.NoFlags(runFightRemove), &view.Fight{})
}

func fightEndCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "end",
		Short: "End the fight, and sum it up",
		Long: `End the fight. List the dead, the fled, the prisoners, the hurt and the rounds
that were fired, and print the lines that award the XP and loot the bodies.`,
		Example: "jasci fight start john ana\njasci fight end",
	}
	return cli.Bind(c, cli.Saves, cli.NoFlags(runFightEnd), &view.Fight{})
}

func fightClearCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "clear",
		Short: "Delete the last fight's sheets of the dead and the fled",
		Long: `Delete the sheets that the last fight made, where their characters are dead or
have fled, and say what gear goes with them. Prisoners keep theirs. jasci undo
brings them back.`,
		Example: `jasci fight start john --vs npc:dog
jasci flee dog
jasci fight end
jasci fight clear`,
	}
	return cli.Bind(c, cli.Saves, cli.NoFlags(runFightClear), &view.Clearance{})
}

func runFightRemove(call *cli.Call) (view.Value, error) {
	f, err := call.Cast.OngoingFight()
	if err != nil {
		return nil, err
	}
	var leaving []*fight.Member
	for _, word := range call.Args {
		members, err := call.Cast.Members(f, word)
		if err != nil {
			return nil, err
		}
		leaving = append(leaving, members...)
	}
	if err := f.Remove(call.Resolver, leaving); err != nil {
		return nil, err
	}
	if !f.IsOn() && len(f.Aftermath(nil).Beaten) > 0 {
		return endFight(call)
	}
	if err := f.PlayIfAuto(call.Resolver); err != nil {
		return nil, err
	}
	return tracker(call, f), nil
}

func runFightEnd(call *cli.Call) (view.Value, error) {
	_, err := call.Cast.OngoingFight()
	if err != nil && !call.Cast.FightIsDamaged() { // ending the fight clears a damaged fight file
		return nil, err
	}
	return endFight(call)
}

func endFight(call *cli.Call) (view.Value, error) {
	ended, err := call.Cast.EndFight()
	if err != nil {
		return nil, err
	}
	company, _ := call.Cast.Company() // a damaged party file must not keep the fight from ending
	aftermath := ended.Aftermath(company.Sheets)
	offerSpoils(call, aftermath)
	noteUnrated(call, aftermath)
	result := tracker(call, ended)
	result.Ended = true
	return recordFight(call, result), nil
}

func offerSpoils(call *cli.Call, aftermath fight.Aftermath) {
	const introduction = "To share the spoils:"
	if len(aftermath.Survivors) == 0 {
		return
	}
	if award := career.AwardFor(aftermath.Beaten); award != "" {
		words := []string{"jasci", "xp", award}
		for _, c := range aftermath.Survivors {
			words = append(words, campaign.SheetArgument(c.Origin.Path))
		}
		call.SuggestLines(introduction, shell.Join(words...))
	}
	isDead := func(c *sheet.Character) bool { return c.Body.Dead }
	if !aftermath.IsLost && slices.ContainsFunc(aftermath.Beaten, isDead) {
		words := []string{"jasci", "loot", campaign.SheetArgument(aftermath.Searcher().Origin.Path), "--bodies"}
		call.SuggestLines(introduction, shell.Join(append(words, lootFlags(call, aftermath.Survivors)...)...))
	}
}

// noteUnrated notes which beaten enemies give no XP because they have no
// challenge rating, and how to set a rating.
func noteUnrated(call *cli.Call, aftermath fight.Aftermath) {
	unrated := aftermath.Unrated()
	if len(unrated) == 0 || len(aftermath.Survivors) == 0 {
		return
	}
	who := names.Some(names.By(unrated, func(c *sheet.Character) string { return c.Name }))
	edit := shell.Join("jasci", "edit", campaign.SheetArgument(unrated[0].Origin.Path), "--cr", "1")
	call.Note("no XP for " + who + ", with no rating: jasci undo, set one as in " + edit + ", and end the fight again")
}

// lootFlags returns the flags for the "jasci loot" command that is suggested
// after a fight. They are "--into party" if the party has several members and
// every living member fought. Otherwise they are "--take".
func lootFlags(call *cli.Call, survivors []*sheet.Character) []string {
	party, err := call.Cast.All(campaign.TheParty)
	wasElsewhere := func(c *sheet.Character) bool { return !c.Body.Dead && !slices.Contains(survivors, c) }
	if err != nil || len(party) < 2 || slices.ContainsFunc(party, wasElsewhere) {
		return []string{"--take"}
	}
	return []string{"--into", campaign.TheParty}
}

func runFightClear(call *cli.Call) (view.Value, error) {
	current, err := call.Cast.Fight()
	if err != nil {
		return nil, err
	}
	last, err := call.Cast.LastFight()
	if err != nil {
		return nil, err
	}
	if !last.IsOn() && current.IsOn() {
		return nil, fault.New(fault.NotAllowed, "the fight is still on").Suggest(fault.EndFight)
	}
	if !last.IsOn() {
		return nil, fault.New(fault.NoFight, "no fight has left sheets to clear").Suggest(fault.SeeHistory)
	}
	company, err := call.Cast.Company()
	if err != nil {
		return nil, err
	}
	for _, c := range last.Aftermath(company.Sheets).Disposable {
		if current.Former(c) == nil {
			last.Forget(call.Resolver, c)
			call.Cast.Delete(c)
		}
	}
	return &view.Clearance{Report: call.Report}, nil
}
