package combat

import (
	"slices"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll/career"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
)

func fightRemoveCommand() *cli.Command {
	return &cli.Command{
		Use:   "remove SHEET...",
		Short: "Take characters out, leaving their sheets alone",
		Long: `Take characters out of the order, and leave their sheets alone. Those who are
dead or have fled still count for XP, loot and the recap.`,
		Example:  "jasci fight start john ana raider\njasci fight remove raider",
		Features: cli.Saves | cli.PassesTurns,
		Args:     []cli.Completer{cli.Sheets},
		Results:  fightResults,
		New:      cli.NoFlags(runFightRemove),
	}
}

func fightEndCommand() *cli.Command {
	return &cli.Command{
		Use:   "end",
		Short: "End the fight, and sum it up",
		Long: `End the fight. List the dead, the fled, the hurt and the rounds that were fired,
and print the lines that award the XP and loot the bodies.`,
		Example:  "jasci fight start john ana\njasci fight end",
		Features: cli.Saves,
		Results:  fightResults,
		New:      cli.NoFlags(runFightEnd),
	}
}

func fightClearCommand() *cli.Command {
	return &cli.Command{
		Use:   "clear",
		Short: "Delete the last fight's sheets of the dead and the fled",
		Long: `Delete the sheets that the last fight made, where their characters are dead or
have fled, and say what gear goes with them. jasci undo brings them back.`,
		Example: `jasci fight start john --vs npc:dog
jasci flee dog
jasci fight end
jasci fight clear`,
		Features: cli.Saves,
		Results:  []view.Value{&view.Clearance{}},
		New:      cli.NoFlags(runFightClear),
	}
}

func runFightRemove(call *cli.Call) (view.Value, error) {
	encounter, err := call.Cast.OngoingFight()
	if err != nil {
		return nil, err
	}
	var leaving []*fight.Member
	for _, name := range call.Args {
		member, err := call.Cast.FindMember(encounter, name)
		if err != nil {
			return nil, err
		}
		leaving = append(leaving, member)
	}
	if err := encounter.Remove(call.Resolver, leaving); err != nil {
		return nil, err
	}
	if len(encounter.Order) == 0 && len(encounter.Removed) > 0 {
		return endFight(call, encounter)
	}
	if len(encounter.Order) == 0 {
		return tracker(call, nil), nil
	}
	if err := encounter.PlayIfAuto(call.Resolver); err != nil {
		return nil, err
	}
	return tracker(call, encounter), nil
}

func runFightEnd(call *cli.Call) (view.Value, error) {
	encounter, err := call.Cast.OngoingFight()
	if err != nil && !call.Cast.FightIsDamaged() { // ending clears a damaged file
		return nil, err
	}
	return endFight(call, encounter)
}

// endFight ends one, which is nil if its file is damaged.
func endFight(call *cli.Call, encounter *fight.Encounter) (view.Value, error) {
	if encounter != nil {
		company, _ := call.Cast.Company() // a damaged file must not keep the fight from ending
		encounter.End()
		offerSpoils(call, encounter.Outcome(company.Sheets))
	}
	result := tracker(call, encounter)
	result.Ended = true
	return remember(call, result), call.Cast.EndFight()
}

func offerSpoils(call *cli.Call, outcome fight.Outcome) {
	const introduction = "To share the spoils:"
	if len(outcome.Survivors) == 0 {
		return
	}
	if award := career.AwardFor(outcome.Beaten); award != "" {
		words := []string{"jasci", "xp", award}
		for _, c := range outcome.Survivors {
			words = append(words, campaign.Typed(c.Origin))
		}
		call.Offer(introduction, shell.Join(words...))
	}
	isDead := func(c *sheet.Character) bool { return c.Body.Dead }
	if slices.ContainsFunc(outcome.Beaten, isDead) {
		words := []string{"jasci", "loot", campaign.Typed(outcome.Searcher().Origin), "--bodies"}
		call.Offer(introduction, shell.Join(append(words, takingWords(call, outcome.Survivors)...)...))
	}
}

// takingWords spreads the loot over the party, if it was they who fought.
func takingWords(call *cli.Call, survivors []*sheet.Character) []string {
	party, err := call.Cast.Party([]string{campaign.TheParty})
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
	if last == nil && current != nil {
		return nil, fault.New(fault.NotAllowed, "the fight is still on").Suggest(fault.EndFight)
	}
	if last == nil {
		return nil, fault.New(fault.NoFight, "no fight has left sheets to clear").Suggest(fault.SeeHistory)
	}
	company, err := call.Cast.Company()
	if err != nil {
		return nil, err
	}
	for _, c := range last.Outcome(company.Sheets).Spare {
		if current == nil || current.Former(c) == nil {
			last.Forget(call.Resolver, c)
			call.Cast.Delete(c)
		}
	}
	return &view.Clearance{Report: call.Report}, nil
}
