package rolls

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/rules"
)

type checkOptions struct{ dc string }

func checkCommand() *cli.Command {
	return &cli.Command{
		Use:   "check SKILL|STAT SHEET...",
		Short: "Roll a skill or a stat, against a DC if there is one",
		Long: `Roll d20 plus a modifier for each character. This is also how persuasion and
intimidation are rolled. It succeeds if every total meets the DC.

Named DCs: very_easy 5, easy 10, medium 15, hard 20, very_hard 25 and
nearly_impossible 30.`,
		Example: `jasci check persuasion ana --dc medium
jasci check stealth john ana --dc 12 --odds
jasci check per john --adv`,
		Features: cli.Rolls | cli.Adjustable | cli.HasOdds,
		Args:     []cli.Completer{cli.OneOf(&rules.Traits.List), cli.Sheets},
		Results:  cli.PlainReport,
		New:      func() cli.Options { return &checkOptions{} },
	}
}

func (o *checkOptions) Define(f *cli.Flags) {
	f.Text(&o.dc, "dc DC", "a number, or a name such as hard").Offer(cli.OneOf(&rules.Difficulties.List))
}

func (o *checkOptions) Run(call *cli.Call) (view.Value, error) {
	trait, err := rules.Traits.Parse(call.Args[0])
	if err != nil {
		return nil, err
	}
	dc, err := call.Campaign.Rules.ParseDC(o.dc)
	if err != nil {
		return nil, err
	}
	party, err := call.Cast.Party(call.Args[1:])
	if err != nil {
		return nil, err
	}
	if !call.Odds {
		return call.Report, call.Resolver.Check(party, trait, dc)
	}
	odds, err := call.Resolver.CheckOdds(party, trait, dc)
	call.Report.Odds = odds
	return call.Report, err
}
