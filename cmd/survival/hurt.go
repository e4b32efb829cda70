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

type hurtOptions struct{ wound roll.Wound }

func hurtCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "hurt SHEET DAMAGE",
		Short:      "Deal damage by the GM's hand",
		SuggestFor: []string{"damage", "wound"},
		Long: `Deal damage from a fall, a fire or a trap. DAMAGE is a number or dice. Armor
does not count.`,
		Example: `jasci hurt john 1d4 --at left-leg --cause fall
jasci hurt raider 2d6 --explosive --spread blast`,
	}
	return cli.Bind(c, cli.Saves, hurtOptions{}, &view.Amount{})
}

func (o *hurtOptions) Define(f *cli.Flags) {
	cli.Choice(f, &o.wound.At, "at PART", "the part that is hurt (torso)", &rules.Parts)
	cli.SpreadFlag(f, &o.wound.Spread)
	f.Toggle(&o.wound.Explosive, "explosive", "destroy any part that this brings to 0")
	f.Text(&o.wound.Cause, "cause TEXT", "what to record as the cause of a crisis")
}

func (o *hurtOptions) Run(call *cli.Call) (view.Value, error) {
	character, err := call.FirstSheet()
	if err != nil {
		return nil, err
	}
	amount, err := rollAmount(call, call.Args[1])
	if err != nil {
		return nil, err
	}
	wound := o.wound
	wound.Damage = amount.Points()
	if err := call.Resolver.Hurt(character, wound); err != nil {
		return nil, err
	}
	call.NoteIfUnchanged(character)
	return amount, nil
}

// rollAmount rolls an argument of dice, which may be left out.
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
