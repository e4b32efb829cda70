package survival

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/camp"
)

func restCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "rest [SHEET...]",
		Short: "Take a short rest: tended wounds heal a little",
		Long: `Rest for an hour or more. Each tended part heals by its quality. If anyone is in
crisis nobody can rest; with --force, those in crisis die.`,
		Example: "jasci rest john ana",
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.Forcible|cli.ForParty, cli.NoFlags(runRest), &view.Report{})
}

func runRest(call *cli.Call) (view.Value, error) {
	if err := call.WarnOfLongWait(); err != nil {
		return nil, err
	}
	return call.Report, camp.Rest(call.Resolver, call.Actors)
}
