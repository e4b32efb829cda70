package dice

import (
	"fmt"

	"jasci/sheet/fault"
)

// Expr is parsed dice notation. It is immutable.
type Expr struct {
	text  string
	root  term
	dice  int
	bound int
	goal  *span // the totals that pass a final comparison such as >=15, or nil
}

// String returns the notation as it was written.
func (e *Expr) String() string { return e.text }

func (e *Expr) MarshalText() ([]byte, error) { return []byte(e.text), nil }

// Dice returns how many dice a roll takes, before any is rerolled or explodes.
func (e *Expr) Dice() int { return e.dice }

// Bound returns an upper bound on the absolute value of any total.
func (e *Expr) Bound() int { return e.bound }

// HasGoal reports whether the dice notation ends in a goal for its total, as
// 1d20>=15 does.
func (e *Expr) HasGoal() bool { return e.goal != nil }

// Meets reports whether a total passes the comparison, such as >=15, that ends
// the dice notation. If there is none, any total passes.
func (e *Expr) Meets(total int) bool { return e.goal == nil || e.goal.has(total) }

// IsCount reports whether the total counts successful dice instead of summing
// faces.
func (e *Expr) IsCount() bool {
	root, isPool := e.root.(*pool)
	return isPool && root.success != nil
}

// Plus returns the expression with a number added.
func (e *Expr) Plus(n int) *Expr {
	if n == 0 {
		return e
	}
	sum := newOperation(add, e.root, number(n))
	if n < 0 {
		sum = newOperation(subtract, e.root, number(-n))
	}
	return &Expr{text: fmt.Sprintf("%s%+d", e.text, n), root: sum, dice: e.dice, bound: sum.bound()}
}

// Roll rolls the expression and returns its total.
func (e *Expr) Roll(s *Source) int { return e.root.roll(s) }

// term is a part of a dice expression: a number, a group of dice, or arithmetic
// on other terms.
type term interface {
	roll(*Source) int
	odds(*Calc) Dist
	bound() int
}

type number int

func (n number) roll(*Source) int { return int(n) }
func (n number) odds(*Calc) Dist  { return Certain(int(n)) }
func (n number) bound() int       { return int(n) }

type operator uint8

const (
	add operator = iota
	subtract
	multiply
	divide
)

// apply does an operator's arithmetic. Division rounds down, and reports false
// for a zero divisor.
func (o operator) apply(a, b int) (value int, ok bool) {
	switch {
	case o == add:
		return a + b, true
	case o == subtract:
		return a - b, true
	case o == multiply:
		return a * b, true
	case b == 0:
		return 0, false
	case a%b != 0 && (a < 0) != (b < 0):
		return a/b - 1, true
	}
	return a / b, true
}

type operation struct {
	operator    operator
	left, right term
	limit       int
}

func newOperation(o operator, left, right term) *operation {
	op := &operation{operator: o, left: left, right: right, limit: left.bound()}
	switch {
	case o == add || o == subtract:
		op.limit += right.bound()
	case o == multiply && right.bound() > 0 && left.bound() > MaxTotal/right.bound():
		op.limit = MaxTotal + 1
	case o == multiply:
		op.limit *= right.bound()
	}
	return op
}

func (op *operation) bound() int { return op.limit }

func (op *operation) roll(s *Source) int {
	value, ok := op.operator.apply(op.left.roll(s), op.right.roll(s))
	if !ok {
		s.fail(divisionByZero())
	}
	return value
}

func (op *operation) odds(c *Calc) Dist {
	return c.combine(op.operator, op.left.odds(c), op.right.odds(c))
}

func divisionByZero() *fault.Error {
	return fault.New(fault.BadDice, "the dice divide by zero").Try("use a divisor that cannot be 0")
}
