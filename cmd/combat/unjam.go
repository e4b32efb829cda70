package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet/rules"
)

type unjamOptions struct{ weapon string }

func unjamCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "unjam [SHEET]",
		Short:      "Clear a jammed or fouled gun (2026 edition)",
		SuggestFor: []string{"clear", "jam"},
		Long: `Spend the action on a Repair check at DC 5. A natural 1 fails and leaves the gun
fouled, which takes DC 10.`,
		Example: `jasci new Sol --from npc:soldier --edition 2026
jasci ranged sol --dice 1
jasci unjam sol`,
	}
	return cli.Bind(c, cli.HasActor|cli.ByTurn|cli.Saves|cli.Forcible|cli.Adjustable|cli.HasOdds|cli.Acts, unjamOptions{}, &view.Report{})
}

func (o *unjamOptions) Define(f *cli.Flags) {
	f.Text(&o.weapon, "weapon,w ITEM", "the gun to clear").CompleteWith(cli.OwnItems(rules.Gun))
}

func (o *unjamOptions) Run(call *cli.Call) (view.Value, error) {
	gun, err := roll.JammedGun(call.Actor, o.weapon)
	if err != nil {
		return nil, err
	}
	if call.Odds {
		call.Report.Odds = call.Resolver.UnjamOdds(call.Actor, gun)
		return call.Report, nil
	}
	return call.Do(fight.Unjam{Gun: gun})
}
