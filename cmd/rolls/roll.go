package rolls

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/journal"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// maxRolled is the most dice that one command may roll.
const maxRolled = 10 * dice.MaxRepeats

// A player using "jasci seat" has lower limits than the GM on dice rolled and
// on the work of computing odds.
const (
	maxSeatDice     = 100
	maxSeatOddsWork = dice.MaxWork / 50
)

type rollOptions struct {
	times int
	quiet bool
	edge  dice.Edge
	as    string
}

func rollCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "roll EXPR...",
		Short: "Roll dice notation",
		Long: `Roll dice. Those that are dropped or rerolled are shown in brackets.

  3d6  d%  4dF       dice; d% is 1 to 100, and a Fate die -1 to 1
  +3  1d20 -2 adv    a d20 is implied; adv or dis rolls the first d20 twice
  6#4d6kh3           six rolls
  4d6kh3  4d6dl1     keep (kh, kl) or drop (dh, dl) the highest or lowest
  4d6r1  2d6ro<3     reroll until it is not, or once
  2d6!  2d6!>=5      a highest face, or one of these, adds another die
  2d6mi2  2d6ma5     each die counts as at least, or at most
  d20+5>=15  2d6>=7  compare the total; -e follows it
  5d10>=8  2d6cs>=5  count the dice that succeed, if one die can decide it
  1d8[fire]  @guns   a label; a modifier from your sheet, or that of --as
  + - * / ( )        arithmetic; x multiplies too, and / rounds down

In a shell, put quotes around notation that has any of < > ! [ ( or *.`,
		Example: `jasci roll d20+3 2d6
jasci roll 1d20 -2 adv
jasci roll 6#4d6r1kh3 -q
jasci roll d20+@guns --as john
jasci roll '5d10>=8' --odds`,
	}
	return cli.Bind(c, cli.Rolls|cli.HasOdds|cli.NoRules|cli.SignedArgs, rollOptions{times: 1}, &view.Dice{})
}

func (o *rollOptions) Define(f *cli.Flags) {
	f.Number(&o.times, "times N", "roll each expression this many times", 1, dice.MaxRepeats)
	f.Toggle(&o.quiet, "quiet,q", "print only the totals, one a line")
	f.Toggle(&o.edge.Advantage, "adv", "roll the first d20 twice, and keep the higher")
	f.Toggle(&o.edge.Disadvantage, "dis", "roll the first d20 twice, and keep the lower")
	f.Text(&o.as, "as SHEET", "whose modifiers @guns and the like are")
}

func (o *rollOptions) Run(call *cli.Call) (view.Value, error) {
	named, err := call.Cast.One(o.as)
	if err != nil {
		return nil, err
	}
	requests, err := dice.ParseTyped(call.Args, o.edge, modifiersOf(call, named))
	if err != nil {
		return nil, hintAtSign(err, call.Args)
	}
	most := maxRolled
	calc := &dice.Calc{}
	if call.Seat != nil {
		most = maxSeatDice
		calc = dice.NewCalc(maxSeatOddsWork)
	}
	work := 0
	for i, request := range requests {
		requests[i].Times = min(request.Times*o.times, maxRolled+1)
		work += requests[i].Times * max(1, request.Expr.Dice())
		if work > most {
			return nil, fault.New(fault.Limit, "that is past the limit of %d dice in all", most).Try("roll fewer")
		}
		o.remark(call, request.Remark)
	}
	if call.Odds {
		return diceOdds(call.Report, requests, calc)
	}
	if anyFails(requests, *call.Resolver.Dice) {
		call.Resolver.Fail()
	}
	if call.Seat != nil {
		return &view.Dice{Report: call.Report, Rolls: rollOpenly(call, requests)}, nil
	}
	source := call.Resolver.Dice
	source.Record = !o.quiet || call.JSON
	return &view.Dice{Report: call.Report, Quiet: o.quiet, Rolls: rollEach(requests, source)}, nil
}

func (o *rollOptions) remark(call *cli.Call, remark string) {
	switch {
	case remark == "":
	case o.quiet && !call.JSON:
		call.WarnApart([]string{remark})
	default:
		call.Resolver.Warn("%s", remark)
	}
}

// modifiersOf returns a function that looks up a modifier in dice notation,
// such as the @guns of d20+@guns, on a character's sheet. If character is nil,
// it uses the user's own sheet.
func modifiersOf(call *cli.Call, character *sheet.Character) dice.Values {
	return func(name string) (int, error) {
		if character == nil {
			err := call.SettleActors()
			if fault.Is(err, fault.Usage) {
				return 0, fault.New(fault.Usage, "@%s needs a sheet", names.Clip(name)).Try("add --as SHEET")
			}
			if err != nil {
				return 0, err
			}
			character = call.Actor
		}
		trait, err := rules.Traits.Parse(name)
		return character.Modifier(trait), cmp.Or(err, character.Rules().CheckTraits(trait))
	}
}

// hintAtSign adds a hint to write @dex when invalid dice notation names a stat
// or a skill, as in d20+dex.
func hintAtSign(err error, args []string) error {
	if !fault.Is(err, fault.BadDice) {
		return err
	}
	isOperator := func(r rune) bool { return strings.ContainsRune("+-*/() ", r) }
	for word := range strings.FieldsFuncSeq(strings.Join(args, " "), isOperator) {
		if _, unknown := rules.Traits.Parse(word); unknown == nil && !strings.HasPrefix(word, "@") {
			return fault.First(err).Try("for a character's modifier, write @%s", word)
		}
	}
	return err
}

// anyFails reports whether any roll will miss its target number. It rolls a
// copy of the dice source, because the real rolls are made only as they are
// printed.
func anyFails(requests []dice.Request, source dice.Source) bool {
	if !slices.ContainsFunc(requests, func(request dice.Request) bool { return request.Expr.HasGoal() }) {
		return false
	}
	source.Record = false
	for _, request := range requests {
		for range request.Times {
			if !request.Expr.Meets(request.Expr.Roll(&source)) {
				return true
			}
		}
	}
	return false
}

func rollEach(requests []dice.Request, source *dice.Source) view.Rolls {
	return func(yield func(*roll.Rolled) bool) {
		for _, request := range requests {
			rolled := &roll.Rolled{Expression: request.Expr.String()}
			for range request.Times {
				source.Log = source.Log[:0]
				rolled.Total = request.Expr.Roll(source)
				if source.Record {
					rolled.Dice = source.Log
					rolled.Judge(request.Expr)
				}
				if source.Err() != nil || !yield(rolled) {
					return
				}
			}
		}
	}
}

// rollOpenly rolls the dice of a player using "jasci seat" before printing, so
// that the history can record their totals.
func rollOpenly(call *cli.Call, requests []dice.Request) view.Rolls {
	var rolls []*roll.Rolled
	for _, request := range requests {
		for range request.Times {
			rolled := roll.RollDice(request.Expr, call.Resolver.Dice)
			rolls = append(rolls, &rolled)
			call.Seat.Rolls = append(call.Seat.Rolls, journal.NotationOf(&rolled))
		}
	}
	return view.Rolls(slices.Values(rolls))
}

func diceOdds(report *view.Report, requests []dice.Request, calc *dice.Calc) (view.Value, error) {
	var results view.Several
	for _, request := range requests {
		own := *report
		own.Odds = roll.DiceOdds(request.Expr, calc)
		results = append(results, &view.Dice{Report: &own})
	}
	return results, calc.Err()
}
