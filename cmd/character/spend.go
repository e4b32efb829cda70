package character

import (
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/career"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type spendOptions struct {
	attribute sheet.Attribute
	bonuses   cli.Bonuses
}

func spendCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "spend [SHEET] [TRAIT=N...]",
		Short: "Spend skill points, stat points and attributes",
		Long: `Raise skills and stats with unspent points. Raising a stat by 1 raises each of
its skills by 2; in the 2026 edition, the skills add its modifier instead. Stats
stop at 10, and skills at 100.

An attribute can add to a stat, a skill, attack, defense, checks, all,
initiative or damage.`,
		Example: `jasci xp 3000 john
jasci spend john guns=10 str=1
jasci spend john --attribute 'Steady hands' --bonus guns=1`,
		ValidArgsFunction: cli.CobraCompleter(cli.Assignments(&rules.Traits.List)),
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.Forcible, spendOptions{}, &view.Report{})
}

func (o *spendOptions) Define(f *cli.Flags) {
	f.Text(&o.attribute.Name, "attribute NAME", "choose an attribute")
	f.Text(&o.attribute.Note, "note TEXT", "what the attribute does")
	o.bonuses.Define(f)
}

func (o *spendOptions) Run(call *cli.Call) (view.Value, error) {
	character := call.Actor
	raises, err := cli.ParseList(strings.Join(call.Objects, ","), pointsOf(&rules.Traits.List, 1, rules.MaxScore))
	if err != nil {
		return nil, err
	}
	describesAttribute := call.Flags.Given("note") || call.Flags.Given("bonus")
	if o.attribute.Name == "" && (len(raises) == 0 || describesAttribute) {
		return nil, fault.New(fault.Usage, "say what to spend on").
			Try("as in guns=10, str=1, or --attribute NAME with its --note and --bonus")
	}
	if err := career.Spend(call.Resolver, character, raises); err != nil {
		return nil, err
	}
	if o.attribute.Name == "" {
		return call.Report, nil
	}
	attribute := o.attribute
	o.bonuses.ApplyTo(&attribute.Bonus)
	return call.Report, career.Choose(call.Resolver, character, attribute)
}
