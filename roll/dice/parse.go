package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Limits on one dice expression. MaxTotal keeps every total exact in JSON.
const (
	MaxLength = 1000
	MaxDice   = 10_000
	MaxSides  = 1_000_000
	MaxTotal  = 1_000_000_000_000_000

	maxExplosions = 100 // the most extra dice that one exploding die can add
	maxRerolls    = 100 // a die may need at most this many rolls, on average, to escape a reroll rule
)

// Parse reads dice notation. An error gives the column of the mistake.
func Parse(text string) (*Expr, error) { return (&parser{}).expr(text) }

// parseRoll is Parse, but also accepts a goal for the total, as in 1d20+5>=15.
func parseRoll(text string) (*Expr, error) { return (&parser{isRoll: true}).expr(text) }

func (p *parser) expr(text string) (*Expr, error) {
	root, err := p.parse(text)
	if err != nil {
		return nil, err
	}
	text = strings.Join(strings.Fields(names.Safe(text)), " ")
	return &Expr{text: text, root: root, dice: p.dice, bound: root.bound(), goal: p.goal}, nil
}

// Must parses dice notation that the program itself wrote, and panics if it is
// invalid.
func Must(format string, args ...any) *Expr {
	e, err := Parse(fmt.Sprintf(format, args...))
	if err != nil {
		panic(err)
	}
	return e
}

// Between returns dice notation that gives every number from least to most with
// equal chance.
func Between(least, most int) *Expr {
	switch {
	case least == most:
		return Must("%d", least)
	case least == 1:
		return Must("1d%d", most)
	}
	return Must("1d%d%+d", most-least+1, least-1)
}

// Digits returns a die such as d66 or d888, which is rolled as one die for each
// digit. It returns nil if the number of sides is not of that form.
func Digits(sides int) *Expr {
	digits := strconv.Itoa(sides)
	if len(digits) < 2 || len(digits) > 3 || strings.Trim(digits, digits[:1]) != "" || digits[0] < '2' {
		return nil
	}
	die := "d" + digits[:1]
	notation := die + "*10+" + die
	if len(digits) == 3 {
		notation = die + "*100+" + notation
	}
	e := Must("%s", notation)
	e.text = "d" + digits
	return e
}

// parser is a recursive-descent parser of dice notation.
type parser struct {
	scanner
	dice     int
	firstD20 *writtenPool
	isRoll   bool
	goal     *span // the totals that pass a final comparison such as >=15, or nil
}

// writtenPool is a group of dice such as 4d6kh3, with the offsets in the text
// of its start, its rules (kh3) and its end.
type writtenPool struct {
	*pool
	start, rules, end int
}

func (p *parser) parse(text string) (term, error) {
	if len(text) > MaxLength {
		return nil, fault.New(fault.Limit, "the dice are past the limit of %d characters", MaxLength).
			Try("roll them in parts")
	}
	p.runes = []rune(text)
	root := p.sum()
	if p.isRoll {
		p.readGoal()
	}
	if p.at < len(p.runes) {
		p.failUnexpected()
	}
	if p.err != nil {
		return nil, p.err
	}
	return root, nil
}

func (p *parser) readGoal() {
	if goal, found := p.comparison(); found {
		p.goal = &goal
		p.skipSpace()
		p.skipLabel()
		p.skipSpace()
	}
}

func (p *parser) failUnexpected() {
	hint := usualHint
	if strings.ContainsRune("<>=≤≥", p.peek()) {
		hint = "a comparison counts the dice that it directly follows, as in 5d10>=8"
	}
	if p.goal != nil {
		hint = "the total is compared with one number, at the very end, as in 1d20+5>=15"
	}
	p.failWithHint(fault.BadDice, p.at, fmt.Sprintf("unexpected %q", p.runes[p.at]), hint)
}

// The arithmetic operators for each symbol, in one map per level of precedence.
var (
	sumSigns     = map[rune]operator{'+': add, '-': subtract}
	productSigns = map[rune]operator{'*': multiply, 'x': multiply, '/': divide}
)

func (p *parser) sum() term     { return p.chain(sumSigns, p.product) }
func (p *parser) product() term { return p.chain(productSigns, p.factor) }

// chain parses operands separated by operators of one precedence, associating
// to the left.
func (p *parser) chain(signs map[rune]operator, operand func() term) term {
	t := operand()
	for {
		at := p.at
		o, isSign := signs[p.peek()]
		if !isSign {
			return t
		}
		p.at++
		t = p.join(at, o, t, operand())
	}
}

// join builds an arithmetic operation, and refuses it if it could overflow.
func (p *parser) join(at int, o operator, left, right term) term {
	if o == divide && right.bound() == 0 {
		p.fail(fault.BadDice, at, "division by zero")
	}
	op := newOperation(o, left, right)
	if op.bound() > MaxTotal {
		p.fail(fault.Limit, at, "the total could pass the limit of %d", MaxTotal)
	}
	return op
}

// factor reads an operand of dice notation, with any sign before it, any
// [label] after it, and the space around them.
func (p *parser) factor() term {
	p.skipSpace()
	at := p.at
	if p.accept("-") {
		return p.join(at, subtract, number(0), p.factor())
	}
	if p.accept("+") {
		return p.factor()
	}
	t := p.operand()
	p.skipSpace()
	p.skipLabel()
	p.skipSpace()
	return t
}

func (p *parser) operand() term {
	if p.accept("(") {
		t := p.sum()
		if !p.accept(")") {
			p.fail(fault.BadDice, p.at, "expected )")
		}
		return t
	}
	start := p.at
	n, found := p.number()
	if p.accept("d") {
		return p.pool(start, n)
	}
	if !found {
		p.fail(fault.BadDice, p.at, "expected a number or a die")
	}
	return number(n)
}

func (p *parser) skipLabel() {
	if p.peek() != '[' {
		return
	}
	length := slices.Index(p.runes[p.at:], ']')
	if length < 0 {
		p.fail(fault.BadDice, p.at, "the label has no ]")
		return
	}
	p.at += length + 1
}
