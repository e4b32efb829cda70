package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
)

func interactCommand() *cli.Command {
	return &cli.Command{
		Use:      "interact SHEET [WHAT]",
		Short:    "Spend the turn's action on an object",
		Example:  "jasci fight start john raider --dice 15,5\njasci interact john 'bars the door'",
		Features: cli.Saves | cli.Acts,
		Args:     []cli.Completer{cli.Sheets, nil},
		Results:  cli.PlainReport,
		New:      cli.NoFlags(runInteract),
	}
}

func runInteract(call *cli.Call) (view.Value, error) {
	character, encounter, err := call.Actor()
	if err != nil {
		return nil, err
	}
	return call.Report, encounter.Interact(call.Resolver, character, call.Arg(1))
}
