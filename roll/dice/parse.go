package dice

import (
	"fmt"
	"strings"
	"unicode"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Limits on one expression. MaxTotal keeps every total exact in JSON.
const (
	MaxLength = 1000
	MaxDice   = 10_000
	MaxSides  = 1_000_000
	MaxTotal  = 1_000_000_000_000_000

	maxExplosions = 100 // of one die
)

// Parse reads dice notation. An error names the column.
func Parse(text string) (*Expr, error) {
	if len(text) > MaxLength {
		return nil, fault.New(fault.Limit, "the dice are past the limit of %d characters", MaxLength).Try("roll them in parts")
	}
	p := parser{text: text, runes: []rune(text)}
	root := p.sum()
	if p.skipSpace(); p.at < len(p.runes) {
		p.fail(fault.BadDice, p.at, "unexpected %q", p.runes[p.at])
	}
	if p.err != nil {
		return nil, p.err
	}
	return &Expr{text: strings.Join(strings.Fields(text), " "), root: root, dice: p.dice}, nil
}

// Must parses notation that the program itself wrote.
func Must(format string, args ...any) *Expr {
	e, err := Parse(fmt.Sprintf(format, args...))
	if err != nil {
		panic(err)
	}
	return e
}

// parser is a recursive descent. After a fault it sees only the end of the text.
type parser struct {
	text  string
	runes []rune
	at    int
	dice  int
	err   *fault.Error
}

func (p *parser) fail(code fault.Code, at int, format string, args ...any) {
	if p.err != nil {
		return
	}
	p.err = fault.New(code, "bad dice %q at column %d: %s", names.Clip(p.text), at+1, fmt.Sprintf(format, args...))
	p.err.Hint = "dice look like d20, 3d6+2, 4d6kh3 or 2d10!"
	if len(p.runes) < 70 {
		p.err.Hint += "\n" + names.Safe(p.text) + "\n" + strings.Repeat(" ", at) + "^"
	}
	p.at = len(p.runes)
}

func (p *parser) skipSpace() {
	for p.at < len(p.runes) && unicode.IsSpace(p.runes[p.at]) {
		p.at++
	}
}

// accept moves past the next character if it is one of these, in either case.
func (p *parser) accept(chars string) bool {
	if p.at < len(p.runes) && strings.ContainsRune(chars, unicode.ToLower(p.runes[p.at])) {
		p.at++
		return true
	}
	return false
}

const minus = "-−–"

func (p *parser) sum() *term {
	t := p.product()
	for {
		switch at := p.at; {
		case p.accept("+"):
			t = p.join(at, opAdd, t, p.product())
		case p.accept(minus):
			t = p.join(at, opSubtract, t, p.product())
		default:
			return t
		}
	}
}

func (p *parser) product() *term {
	t := p.factor()
	for {
		p.skipSpace()
		switch at := p.at; {
		case p.accept("*x×"):
			t = p.join(at, opMultiply, t, p.factor())
		case p.accept("/"):
			t = p.join(at, opDivide, t, p.factor())
		default:
			return t
		}
	}
}

// join makes an operation, and refuses one that could overflow.
func (p *parser) join(at int, o op, left, right *term) *term {
	t := &term{op: o, left: left, right: right, bound: left.bound}
	switch {
	case o == opDivide && right.bound == 0:
		p.fail(fault.BadDice, at, "division by zero")
	case o == opMultiply && right.bound > 0 && left.bound > MaxTotal/right.bound:
		t.bound = MaxTotal + 1
	case o == opMultiply:
		t.bound *= right.bound
	case o != opDivide:
		t.bound += right.bound
	}
	if t.bound > MaxTotal {
		p.fail(fault.Limit, at, "the total could pass the limit of %d", MaxTotal)
	}
	return t
}

func (p *parser) factor() *term {
	p.skipSpace()
	switch at := p.at; {
	case p.accept(minus):
		return p.join(at, opSubtract, &term{}, p.factor())
	case p.accept("("):
		t := p.sum()
		if !p.accept(")") {
			p.fail(fault.BadDice, p.at, "expected )")
		}
		return t
	}
	start := p.at
	n, ok := p.number()
	if p.accept("d") {
		return p.pool(start, n)
	}
	if !ok {
		p.fail(fault.BadDice, p.at, "expected a number or a die")
	}
	return &term{value: n, bound: n}
}

// number reads digits. Without any it returns 1, the default for every count.
func (p *parser) number() (n int, ok bool) {
	start := p.at
	for ; p.at < len(p.runes) && p.runes[p.at] >= '0' && p.runes[p.at] <= '9'; p.at++ {
		if n = n*10 + int(p.runes[p.at]-'0'); n > MaxTotal {
			p.fail(fault.Limit, start, "the number is past the limit of %d", MaxTotal)
			return 1, true
		}
	}
	if p.at == start {
		return 1, false
	}
	return n, true
}

// pool reads what follows the d.
func (p *parser) pool(start, count int) *term {
	t := &term{op: opDice, count: count, sides: 100}
	if at := p.at; !p.accept("%") {
		var ok bool
		if t.sides, ok = p.number(); !ok || t.sides == 0 {
			p.fail(fault.BadDice, at, "expected the number of sides, 1 or more")
		} else if t.sides > MaxSides {
			p.fail(fault.Limit, at, "the limit is %d sides", MaxSides)
		}
	}
	if p.dice += count; p.dice > MaxDice {
		p.fail(fault.Limit, start, "the limit is %d dice", MaxDice)
	}
	p.explosion(t)
	p.selection(t)
	p.explosion(t)
	if p.err != nil {
		return &term{}
	}
	if t.bound = count * t.sides; t.explode {
		t.bound *= maxExplosions + 1
	}
	return t
}

func (p *parser) explosion(t *term) {
	if at := p.at; !t.explode && p.accept("!") {
		if t.explode = true; t.sides == 1 {
			p.fail(fault.BadDice, at, "a d1 would explode for ever")
		}
	}
}

func (p *parser) selection(t *term) {
	switch {
	case p.accept("k"):
		t.high = p.accept("h") || !p.accept("l")
	case p.accept("d"):
		t.drop, t.high = true, p.accept("l")
		if !t.high && !p.accept("h") {
			p.fail(fault.BadDice, p.at, "expected dh or dl")
		}
	default:
		return
	}
	t.selects = true
	t.n, _ = p.number()
}
