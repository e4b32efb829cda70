package seat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
)

type options struct {
	key     string
	install bool
}

// Command returns jasci seat, the command that lets a player act as one
// character in the GM's campaign.
func Command() *cobra.Command {
	c := &cobra.Command{
		Use:        "seat SHEET [WORDS...]",
		Short:      "Let a player, or a bot for them, play in this folder",
		SuggestFor: []string{"player", "ssh", "serve"},
		Long: `Run the WORDS after -- as one of the party, who can do only what a player may.
With no --, the words are those that ssh was given. With none at all, it prints
the character, whose turn it is, and what a seat may do.

--key FILE --install lets a player's key log in to this seat and do nothing
else, by a line in ~/.ssh/authorized_keys. It replaces any earlier seat of that
key. --key alone prints the line. Both need Linux, macOS or WSL.`,
		Example: `jasci party john ana
jasci seat john -- check stealth
jasci seat john`,
	}
	const features = cli.Rolls | cli.RunsLines | cli.ForPlayer
	return cli.Bind(c, features, options{}, &view.Results{}, &view.SeatHelp{}, &view.SeatKey{})
}

func (o *options) Define(f *cli.Flags) {
	f.Text(&o.key, "key FILE", "a player's public key: print its line for authorized_keys").CompleteWith(cli.Files)
	f.Toggle(&o.install, "install", "put the key's line in ~/.ssh/authorized_keys")
}

func (o *options) Run(call *cli.Call) (view.Value, error) {
	if o.key != "" || o.install {
		return o.authorize(call)
	}
	return sit(call)
}
