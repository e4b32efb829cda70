package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

func interactCommand() *cli.Command {
	return &cli.Command{
		Use:      "interact SHEET [WHAT]",
		Short:    "Spend the turn's action on an object",
		Example:  "jasci fight start john raider --dice 15,5\njasci interact john 'bars the door'",
		Features: cli.Saves | cli.Acts,
		Results:  cli.PlainReport,
		New:      cli.NoFlags(runInteract),
	}
}

func runInteract(call *cli.Call) (view.Value, error) {
	return call.Do(fight.Interact{What: call.Arg(1)})
}
