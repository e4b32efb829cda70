package cmd

import (
	"strings"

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

func rollCommand() *command {
	return &command{
		use: "roll EXPR...", short: "Roll dice notation", group: groupRolls,
		long: `Roll dice. Dropped dice are shown in brackets.

  3d6  d20  d%     dice; d% is 1 to 100
  4d6kh3  2d20kl   keep the highest or lowest N (1 if left out; k is kh)
  4d6dl1  5d6dh2   drop the lowest or highest N
  2d6!             a die that shows its highest face adds another
  + - * / ( )      arithmetic; x multiplies too, and / rounds down`,
		example: "jasci roll d20+3 2d6\njasci roll 4d6kh3 --times 6 -q\njasci roll 3d6+2 --odds",
		traits:  rolling | hasOdds | ruleless, args: []completer{nil}, result: (*view.Dice)(nil),
		define: func(f *flags) runner {
			times, quiet := 1, false
			f.number(&times, "times N", "roll each expression this many times", 1, maxTimes)
			f.toggle(&quiet, "quiet,q", "print only the totals, one a line")
			return func(c *call, args []string) error { return runRoll(c, args, times, quiet) }
		},
	}
}

func runRoll(c *call, args []string, times int, quiet bool) error {
	var exprs []*dice.Expr
	work := 0
	for _, text := range rejoin(args) {
		e, err := dice.Parse(text)
		if err != nil {
			return err
		}
		if exprs, work = append(exprs, e), work+times*max(1, e.Dice()); work > maxRolled {
			return fault.New(fault.Limit, "that is past the limit of %d dice in all", maxRolled).Try("use a smaller --times")
		}
	}
	if c.inv.odds {
		return replyDiceOdds(c, exprs)
	}
	source := c.r.Dice
	source.Record = !quiet || c.inv.json
	c.reply(&view.Dice{Report: c.report, Quiet: quiet, Rolls: func(yield func(*roll.Rolled) bool) {
		for _, e := range exprs {
			rolled := &roll.Rolled{Expression: e.String()}
			for range times {
				source.Log = source.Log[:0]
				rolled.Total = e.Roll(source)
				if rolled.Dice = source.Log; source.Err() != nil || !yield(rolled) {
					return
				}
			}
		}
	}})
	return nil
}

func replyDiceOdds(c *call, exprs []*dice.Expr) error {
	var calc dice.Calc
	for _, e := range exprs {
		report := *c.report
		report.Odds = roll.DiceOdds(e, &calc)
		c.reply(&view.Dice{Report: &report, Title: e.String(), Rolls: func(func(*roll.Rolled) bool) {}})
	}
	return calc.Err()
}

// rejoin puts together what the shell split at the spaces around an operator.
func rejoin(args []string) (texts []string) {
	for i, text := range args {
		if i > 0 && (strings.IndexAny(text, "+-*/xX×)") == 0 || strings.TrimRight(args[i-1], "+-*/xX×(") != args[i-1]) {
			texts[len(texts)-1] += " " + text
		} else {
			texts = append(texts, text)
		}
	}
	return texts
}
