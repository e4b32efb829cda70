package character

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/career"
	"jasci/sheet"
	"jasci/sheet/rules"
)

type xpOptions struct{ extra sheet.Unspent }

func xpCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "xp AMOUNT [SHEET...]",
		Short: "Award experience, and level up",
		Long: `Award XP to each character. AMOUNT is a number; a deed that was easy, medium or
hard; or enemies beaten, such as 3xCR2, which the party shares. Each level gives
15 skill points and an attribute, and each fifth gives 2 stat points. In the
2026 edition each gives 16 skill points and HP, and each third an attribute.`,
		Example:           "jasci xp hard john ana\njasci xp 3xCR2,2xCR1/2 john ana\njasci xp 0 john --skill-points 5",
		ValidArgsFunction: cli.CobraCompleter(cli.OneOf(&rules.Deeds.List)),
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.ForParty, xpOptions{}, &view.Report{})
}

func (o *xpOptions) Define(f *cli.Flags) {
	f.Number(&o.extra.SkillPoints, "skill-points N", "also award skill points", 0, rules.MaxScore)
	f.Number(&o.extra.StatPoints, "stat-points N", "also award stat points", 0, rules.MaxScore)
	f.Number(&o.extra.Attributes, "attributes N", "also award attributes to choose", 0, sheet.MaxAttributes)
}

func (o *xpOptions) Run(call *cli.Call) (view.Value, error) {
	award, err := career.ParseAward(call.Args[0])
	if err != nil {
		return nil, err
	}
	return call.Report, career.GiveXP(call.Resolver, call.Actors, award, o.extra)
}
