package survival

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/camp"
)

type sleepOptions struct {
	skip bool
	meal mealOptions
}

func sleepCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "sleep [SHEET...]",
		Short: "Pass one night, asleep or awake",
		Long: `Pass one night, without its meals. Sleep is a long rest, and clears tiredness.
Skipping one night dulls Perception and Dexterity. Skipping more takes a
Willpower check each time, and gives disadvantage on every roll.

In the 2026 edition, whoever has not had the day's meal has it first, and the
flags of jasci eat apply. A skipped night gives 1 exhaustion instead, and sleep
after a whole meal takes 1 off.`,
		Example: `jasci eat john ana && jasci sleep john ana && jasci eat john ana
jasci sleep john --skip`,
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.Forcible|cli.CanFail|cli.Adjustable|cli.ForParty, sleepOptions{}, &view.Report{})
}

func (o *sleepOptions) Define(f *cli.Flags) {
	f.Toggle(&o.skip, "skip", "try to stay awake")
	o.meal.Define(f)
}

func (o *sleepOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.WarnOfLongWait(); err != nil {
		return nil, err
	}
	menu, err := o.meal.loadMenu(call)
	if err != nil {
		return nil, err
	}
	if !call.Cast.Rules().EatsAtBedtime() {
		call.Note("meals are not included: run jasci eat before and after the night")
	}
	return call.Report, camp.Sleep(call.Resolver, call.Actors, menu, o.skip)
}
