package survival

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type healOptions struct {
	healing roll.Healing
	at      rules.PartSet
	id      string
}

func healCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "heal [SHEET] [N]",
		Short: "Heal by the GM's hand, or record a treatment",
		Long: `Give back N points, a number or dice, to the part named by --at or else to
the worst one. With no N and no other flag, heal that part, or else the whole
body, to full. Destroyed parts never heal.`,
		Example: "jasci heal john 2 --at torso\njasci heal john --tended standard\njasci heal john",
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.Forcible|cli.Acts, healOptions{}, &view.Amount{})
}

func (o *healOptions) Define(f *cli.Flags) {
	healing := &o.healing
	cli.PartFlag(f, &o.at, "the part to heal")
	cli.SpreadFlag(f, &healing.Spread)
	cli.Choice(f, &healing.Tended, "tended QUALITY", "record a successful treatment: well, standard or poor",
		&rules.Qualities)
	cli.IDFlag(f, &o.id)
	f.Toggle(&healing.Cure, "cure", "end food poisoning, sleep loss and every effect")
	f.Toggle(&healing.Revive, "revive", "bring the dead back, stable and with their wounds")
}

func (o *healOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.CheckID(o.id, []string{"tended"}, "at"); err != nil {
		return nil, err
	}
	character := call.Actor
	if _, err := call.Cast.UseOnce(o.id, character); err != nil {
		return nil, err
	}
	hasPoints := len(call.Objects) > 0
	if o.healing.Spread.Given() && !hasPoints {
		return nil, fault.New(fault.Usage, "--spread needs a number of points to divide").
			Try("as in: jasci heal john 4 --spread torso,head")
	}
	amount, err := rollAmount(call, call.Object())
	if err != nil {
		return nil, err
	}
	healing := o.healing
	healing.At = call.Resolver.PartToTend(character, o.at)
	healing.Points = amount.Points()
	healing.Full = !hasPoints && healing.Tended == rules.Untended && !healing.Cure && !healing.Revive
	if healing.Full && healing.At == nil && !call.NamesActor { // a pasted command cut short must not heal every wound
		return nil, fault.New(fault.Usage, "say what to heal").
			Try("give a number or --at or, to heal all of %s, their name", character.Name)
	}
	if err := call.Resolver.Heal(character, healing); err != nil {
		return nil, err
	}
	call.NoteIfUnchanged(character)
	return amount, nil
}
