package rolls

import (
	"strings"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/fault"
)

// Limits on one roll command.
const (
	maxTimes  = 1_000_000_000
	maxRolled = 10 * maxTimes // dice in all
)

type rollOptions struct {
	times int
	quiet bool
}

func rollCommand() *cli.Command {
	return &cli.Command{
		Use:   "roll EXPR...",
		Short: "Roll dice notation",
		Long: `Roll dice. Dropped dice are shown in brackets.

  3d6  d20  d%     dice; d% is 1 to 100
  4d6kh3  2d20kl   keep the highest or lowest N (1 if left out; k is kh)
  4d6dl1  5d6dh2   drop the lowest or highest N
  2d6!             a die that shows its highest face adds another
  + - * / ( )      arithmetic; x multiplies too, and / rounds down`,
		Example:  "jasci roll d20+3 2d6\njasci roll 4d6kh3 --times 6 -q\njasci roll 3d6+2 --odds",
		Features: cli.Rolls | cli.HasOdds | cli.NoRules,
		Results:  []view.Value{&view.Dice{}},
		New:      func() cli.Options { return &rollOptions{times: 1} },
	}
}

func (o *rollOptions) Define(f *cli.Flags) {
	f.Number(&o.times, "times N", "roll each expression this many times", 1, maxTimes)
	f.Toggle(&o.quiet, "quiet,q", "print only the totals, one a line")
}

func (o *rollOptions) Run(call *cli.Call) (view.Value, error) {
	exprs, err := o.parse(call.Args)
	if err != nil {
		return nil, err
	}
	if call.Odds {
		return diceOdds(call.Report, exprs)
	}
	source := call.Resolver.Dice
	source.Record = !o.quiet || call.JSON
	return &view.Dice{Report: call.Report, Quiet: o.quiet, Rolls: rollEach(exprs, o.times, source)}, nil
}

func (o *rollOptions) parse(args []string) ([]*dice.Expr, error) {
	var exprs []*dice.Expr
	work := 0
	for _, text := range rejoin(args) {
		e, err := dice.Parse(text)
		if err != nil {
			return nil, err
		}
		work += o.times * max(1, e.Dice())
		if work > maxRolled {
			return nil, fault.New(fault.Limit, "that is past the limit of %d dice in all", maxRolled).
				Try("use a smaller --times")
		}
		exprs = append(exprs, e)
	}
	return exprs, nil
}

func rollEach(exprs []*dice.Expr, times int, source *dice.Source) view.Rolls {
	return func(yield func(*roll.Rolled) bool) {
		for _, e := range exprs {
			rolled := &roll.Rolled{Expression: e.String()}
			for range times {
				source.Log = source.Log[:0]
				rolled.Total = e.Roll(source)
				rolled.Dice = source.Log
				if source.Err() != nil || !yield(rolled) {
					return
				}
			}
		}
	}
}

func diceOdds(report *view.Report, exprs []*dice.Expr) (view.Value, error) {
	var calc dice.Calc
	var results view.Several
	for _, e := range exprs {
		own := *report
		own.Odds = roll.DiceOdds(e, &calc)
		results = append(results, &view.Dice{Report: &own, Title: e.String()})
	}
	return results, calc.Err()
}

// rejoin puts together what the shell split at the spaces around an operator.
func rejoin(args []string) []string {
	texts := []string{args[0]}
	for _, text := range args[1:] {
		last := &texts[len(texts)-1]
		if strings.IndexAny(text, "+-*/xX×)") == 0 || strings.TrimRight(*last, "+-*/xX×(") != *last {
			*last += " " + text
		} else {
			texts = append(texts, text)
		}
	}
	return texts
}
