package dice

import (
	"slices"
	"strings"

	"jasci/sheet/fault"
)

// pool parses what follows the d in dice such as 4d6kh3: the number of sides,
// then any rules.
func (p *parser) pool(start, count int) term {
	dice := &pool{count: count, faces: p.faces(), limits: anyValue}
	p.dice += count
	if p.dice > MaxDice {
		p.fail(fault.Limit, start, "the limit is %d dice", MaxDice)
	}
	rules := p.at
	for p.rule(dice) {
	}
	p.checkEnds(dice, rules)
	if p.err != nil {
		return number(0)
	}
	if p.firstD20 == nil && dice.faces == (span{1, 20}) && count > 0 {
		p.firstD20 = &writtenPool{dice, start, rules, p.at}
	}
	return dice.simplest()
}

func (p *parser) faces() span {
	at := p.at
	if p.accept("%") {
		return span{1, 100}
	}
	if p.accept("f") {
		return fateFaces
	}
	sides, found := p.number()
	if !found || sides == 0 {
		p.fail(fault.BadDice, at, "expected the number of sides, 1 or more")
	}
	if sides > MaxSides {
		p.fail(fault.Limit, at, "the limit is %d sides", MaxSides)
	}
	return span{1, sides}
}

// rule reads one suffix of a group of dice, such as kh3 or r1, and reports
// whether there was one.
func (p *parser) rule(dice *pool) bool {
	at := p.at
	switch {
	case p.accept("ro"):
		p.reroll(dice, at, true)
	case p.accept("rr", "r"):
		p.reroll(dice, at, false)
	case p.accept("!", "e"), p.acceptExplodingX():
		dice.explode = append(dice.explode, p.target(dice.faces.high))
	case p.accept("min", "mi"):
		dice.limits.low = p.limit()
	case p.accept("max", "ma"):
		dice.limits.high = p.limit()
	case p.accept("kl"):
		p.selection(dice, at, selection{})
	case p.accept("kh", "k"):
		p.selection(dice, at, selection{highest: true})
	case p.accept("dh", "ph"):
		p.selection(dice, at, selection{drops: true})
	case p.accept("dl", "pl", "d"):
		p.selection(dice, at, selection{drops: true, highest: true})
	case p.accept("cs"):
		p.success(dice, at, p.target(dice.faces.high))
	default:
		return p.bareComparison(dice)
	}
	return true
}

// acceptExplodingX consumes an x that means exploding dice, as in 3d6x. It
// leaves an x that means multiplication, as in 3d6x2.
func (p *parser) acceptExplodingX() bool {
	start := p.at
	if !p.accept("x") {
		return false
	}
	p.skipSpace()
	multiplies := isDigit(p.peek()) || p.peek() == '('
	if p.accept("d") {
		multiplies = isDigit(p.peek()) || p.peek() == '%' || p.peek() == 'f'
	}
	if multiplies {
		p.at = start
		return false
	}
	p.at = start + 1
	return true
}

func (p *parser) reroll(dice *pool, at int, once bool) {
	if dice.reroll != nil && dice.rerollOnce != once {
		p.fail(fault.BadDice, at, "dice are rerolled either once or until they stand")
	}
	dice.rerollOnce = once
	dice.reroll = append(dice.reroll, p.target(dice.faces.low))
}

func (p *parser) limit() int {
	at := p.at
	n := p.requiredNumber()
	if n > MaxSides || n < -MaxSides {
		p.fail(fault.Limit, at, "the limit is %d", MaxSides)
	}
	return n
}

func (p *parser) selection(dice *pool, at int, rule selection) {
	if dice.selection != nil {
		p.fail(fault.BadDice, at, "dice can have one rule to keep or drop")
	}
	rule.n, _ = p.number()
	dice.selection = &rule
}

func (p *parser) bareComparison(dice *pool) bool {
	start := p.at
	p.skipSpace()
	at := p.at
	values, found := p.comparison()
	if !found || p.isRoll && p.isAtEnd() && !dice.eachDecides(values) {
		p.at = start
		return false
	}
	p.success(dice, at, values)
	return true
}

// isAtEnd reports whether the unread dice notation is empty or only a [label].
func (p *parser) isAtEnd() bool {
	rest := strings.TrimSpace(string(p.runes[p.at:]))
	return rest == "" || rest[0] == '[' && strings.IndexByte(rest, ']') == len(rest)-1
}

// eachDecides reports whether a comparison, as in 10d10>=8, can apply to each
// die rather than to the total. That needs several kept dice with no comparison
// yet. A single die must also be able both to pass and to fail.
func (p *pool) eachDecides(values span) bool {
	low := p.limits.clamp(p.faces.low)
	high := p.limits.clamp(p.faces.high)
	canMeet := values.low <= high && values.high >= low
	canMiss := values.low > low || values.high < high
	return p.success == nil && p.selection.kept(p.count) > 1 && canMeet && canMiss
}

func (p *parser) success(dice *pool, at int, values span) {
	if dice.success != nil {
		p.fail(fault.BadDice, at, "dice can have one rule for success")
	}
	dice.success = &values
}

// checkEnds refuses dice that would reroll or explode for ever, or whose
// minimum is above their maximum.
func (p *parser) checkEnds(dice *pool, at int) {
	sides := dice.faces.size()
	var neverStand faceSet
	if !dice.rerollOnce {
		neverStand = dice.reroll
	}
	standing := sides - neverStand.countOn(dice.faces)
	switch {
	case p.err != nil:
	case standing == 0:
		p.fail(fault.BadDice, at, "every face is rerolled, so it would never end")
	case sides > standing*maxRerolls:
		p.fail(fault.Limit, at, "the limit for a reroll is that 1 face in %d stands", maxRerolls)
	case faceSet(slices.Concat(neverStand, dice.explode)).countOn(dice.faces) == sides:
		p.fail(fault.BadDice, at, "this d%s would explode for ever", dice.faces.name())
	case dice.limits.size() == 0:
		p.fail(fault.BadDice, at, "the minimum is more than the maximum")
	}
}
