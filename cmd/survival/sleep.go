package survival

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/camp"
)

type sleepOptions struct{ skip bool }

func sleepCommand() *cli.Command {
	return &cli.Command{
		Use:   "sleep [SHEET...]",
		Short: "Pass one night, asleep or awake",
		Long: `Pass one night, without its meals. Sleep is a long rest, and clears tiredness.
Skipping one night dulls Perception and Dexterity. Skipping more takes a
Willpower check each time, and gives disadvantage on every roll.

In the 2026 edition a skipped night gives 1 exhaustion instead, and sleep after
a whole meal takes 1 off.`,
		Example: `jasci eat john ana && jasci sleep john ana && jasci eat john ana
jasci sleep john --skip`,
		Features: cli.Saves | cli.Adjustable,
		Args:     []cli.Completer{cli.Sheets},
		Results:  cli.PlainReport,
		New:      func() cli.Options { return &sleepOptions{} },
	}
}

func (o *sleepOptions) Define(f *cli.Flags) { f.Toggle(&o.skip, "skip", "try to stay awake") }

func (o *sleepOptions) Run(call *cli.Call) (view.Value, error) {
	party, err := call.Sleepers()
	if err != nil {
		return nil, err
	}
	when := "before"
	if call.Cast.Rules().MealsInADay() > 1 {
		when = "before and after"
	}
	call.Note("meals are not included: run jasci eat " + when + " the night")
	return call.Report, camp.Sleep(call.Resolver, party, o.skip)
}
