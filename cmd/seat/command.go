package seat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
)

type options struct{ key string }

// Command returns jasci seat.
func Command() *cobra.Command {
	c := &cobra.Command{
		Use:        "seat SHEET [WORDS...]",
		Short:      "Let a player, or a bot for them, play in this folder",
		SuggestFor: []string{"player", "ssh", "serve"},
		Long: `Run the WORDS after -- as one of the party, who can do only what a player may.
With no --, the words are those that ssh was given. With none at all, it prints
the character, whose turn it is, and what a seat may do.

--key prints a line for ~/.ssh/authorized_keys, by which that key can log in to
this seat and do nothing else.`,
		Example: `jasci party john ana
jasci seat john -- check stealth
jasci seat john`,
	}
	const features = cli.Rolls | cli.RunsLines | cli.ForPlayer
	return cli.Bind(c, features, options{}, &view.Results{}, &view.SeatHelp{}, &view.SeatKey{})
}

func (o *options) Define(f *cli.Flags) {
	f.Text(&o.key, "key FILE", "a player's public key: print its line, and write nothing").Offer(cli.Files)
}

func (o *options) Run(call *cli.Call) (view.Value, error) {
	if o.key != "" {
		return authorize(call, o.key)
	}
	return sit(call)
}
