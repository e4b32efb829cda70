package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet"
)

type autoOptions struct {
	all    bool
	rounds int
	play   sheet.Play
}

func autoCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "auto",
		Short: "Play this turn by the tactics, and then the enemies'",
		Long: `Play this turn, and then those of the second side, up to a turn of the first.
It is all one step for undo. Side 2 first checks its morale, when badly hurt or
when half of it is out. Then each does the first of these that fits: put out a
fire; break a hold; treat a crisis; flee at half their torso, if their tactics
say so; throw a grenade at a group; shoot; reload; draw another weapon; close in
and strike. Beasts and the mindless think of less: see jasci edit --nature.

Sharp play picks the target, part and fire mode by the exact odds. With -n, it
is advice.`,
		Example: `jasci fight start john ana --vs npc:dog:2
jasci auto --play sharp -n
jasci auto
jasci auto --all --rounds 3`,
	}
	return cli.Bind(c, cli.Saves|cli.PassesTurns, autoOptions{rounds: fight.UsualRounds}, &view.Fight{})
}

func (o *autoOptions) Define(f *cli.Flags) {
	f.Toggle(&o.all, "all", "play both sides, until one has lost")
	f.Number(&o.rounds, "rounds N", "play both sides for this many rounds at most (100)", 1, fight.MaxRounds)
	cli.Choice(f, &o.play, "play PLAY", "plain or sharp: for this turn, or with --all for side 1", &sheet.Plays)
}

func (o *autoOptions) Run(call *cli.Call) (view.Value, error) {
	err := call.PassTurns(func(f *fight.Fight) error {
		if o.all || call.Flags.Given("rounds") {
			f.OurPlay = o.play
			return f.PlayAll(call.Resolver, o.rounds)
		}
		return f.PlayTurn(call.Resolver, o.play)
	})
	return afterTurns(call), err
}
