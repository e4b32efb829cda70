package survival

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type hurtOptions struct {
	hurting roll.Hurting
	at      rules.PartSet
}

func hurtCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "hurt [SHEET...] DAMAGE",
		Short:      "Deal damage by the GM's hand",
		SuggestFor: []string{"damage", "wound"},
		Long: `Deal damage from a fall, a fire or a trap. DAMAGE is a number or dice. Armor
does not count. Several characters each take the one roll.`,
		Example: `jasci hurt john 1d4 --at left-leg --cause fall
jasci hurt raider 2d6 --explosive --spread blast
jasci hurt ana raider 1 --at leg`,
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.Acts, hurtOptions{}, &view.Amount{})
}

func (o *hurtOptions) Define(f *cli.Flags) {
	cli.PartFlag(f, &o.at, "the part that is hurt (torso)")
	cli.SpreadFlag(f, &o.hurting.Spread)
	f.Toggle(&o.hurting.Explosive, "explosive", "destroy any part that this brings to 0")
	f.Text(&o.hurting.Cause, "cause TEXT", "what to record as the cause of a crisis")
}

func (o *hurtOptions) Run(call *cli.Call) (view.Value, error) {
	victims, err := call.Resolver.Living(call.Actors)
	if err != nil {
		return nil, err
	}
	amount, err := rollAmount(call, call.Object())
	if err != nil {
		return nil, err
	}
	hurting := o.hurting
	hurting.Damage = amount.Points()
	for _, character := range victims {
		hurting.At = call.Resolver.PartToAimAt(character, o.at)
		if err := call.Resolver.Hurt(character, hurting); err != nil {
			return nil, err
		}
		call.NoteIfUnchanged(character)
	}
	return amount, nil
}

// rollAmount rolls an argument that is a number or dice. An empty argument
// rolls nothing.
func rollAmount(call *cli.Call, text string) (*view.Amount, error) {
	amount := &view.Amount{Report: call.Report}
	if text == "" {
		return amount, nil
	}
	notation, err := dice.Parse(text)
	if err != nil {
		return nil, err
	}
	rolled := roll.RollDice(notation, call.Resolver.Dice)
	if rolled.Total < 0 && notation.Dice() == 0 {
		return nil, fault.New(fault.Usage, "the amount is negative").
			Try("jasci hurt takes points off, and jasci heal gives them")
	}
	amount.Rolls = append(amount.Rolls, rolled)
	return amount, nil
}
