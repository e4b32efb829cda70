package combat

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/journal"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

func fightCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "fight",
		Short: "Track a fight: order, sides, places, cover and effects",
		Long: `Show the order of the fight that is on, and everyone's state.

During a fight, attacks take range, cover and movement from it unless a flag
says otherwise, and the SHEET . is whoever has the turn. Acting does not end a
turn: --next does, or jasci next. A second action, or one out of turn, is
resolved with a warning.`,
		Example: `jasci fight start john ana --vs npc:raider:2 --range close
jasci fight next
jasci fight
jasci fight end`,
	}
	c.AddCommand(
		fightStartCommand(),
		nextCommand("fight next"),
		fightDelayCommand(),
		fightSetCommand(),
		fightAddCommand(),
		fightRemoveCommand(),
		fightEndCommand(),
		fightClearCommand(),
	)
	return cli.Bind(c, cli.Plain, cli.NoFlags(runFight), &view.Fight{})
}

func runFight(call *cli.Call) (view.Value, error) {
	f, err := call.Cast.Fight()
	if err != nil {
		return nil, err
	}
	return tracker(call, f), nil
}

// tracker returns a fight command's result. If the fight is on, the result
// shows the turn order and whose turn it is.
func tracker(call *cli.Call, f *fight.Fight) *view.Fight {
	if f.IsOn() {
		call.Report.Board = call.Tracker(f)
		call.Report.Up = &view.Up{Fight: f}
	}
	return afterTurns(call)
}

// afterTurns returns a fight command's result. Unlike tracker, it shows the
// turn order only if call.Report already holds one.
func afterTurns(call *cli.Call) *view.Fight {
	return &view.Fight{Report: call.Report, Fight: call.Report.Board}
}

// recordFight records a fight's round, sides and winner in the command's
// history entry.
func recordFight(call *cli.Call, result *view.Fight) *view.Fight {
	board := result.Fight
	if board == nil {
		return result
	}
	entry := &journal.Fight{Round: board.Round, Ended: result.Ended}
	if board.Winner != nil {
		entry.Winner = int(*board.Winner)
	}
	byName := func(a, b view.Combatant) int { return strings.Compare(a.Who, b.Who) }
	for _, row := range slices.SortedFunc(slices.Values(board.Order), byName) {
		side := *cmp.Or(row.Side, new(fight.NoSide))
		entry.Sides[side] = append(entry.Sides[side], row.Who)
	}
	call.Entry.Fight = entry
	return result
}
