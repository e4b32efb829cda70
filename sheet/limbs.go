package sheet

import "jasci/sheet/rules"

// Crippled returns the limbs that are at 0, in an edition where that makes them useless.
func (c *Character) Crippled() rules.PartSet {
	if !c.tables.Has(rules.Crippling) {
		return 0
	}
	return c.Body.limbsAtZero()
}

// CanUse reports whether a part is there, and works.
func (c *Character) CanUse(part rules.Part) bool {
	p := &c.Body.Parts[part]
	return p.CP > 0 || !p.Gone() && c.tables.HasCrisis(part)
}

// PartOf returns what holds a hand's load: the hand or, where bodies have none, the arm.
func (c *Character) PartOf(hand Hand) rules.Part {
	part := rules.RightHand
	if hand == OffHand {
		part = rules.LeftHand
	}
	if !c.tables.Parts.Has(part) {
		return part.Limb()
	}
	return part
}

// CanHold reports whether a hand is there to hold things.
func (c *Character) CanHold(hand Hand) bool { return c.CanUse(c.PartOf(hand)) }

// IsCrippled reports whether a hand's arm is.
func (c *Character) IsCrippled(hand Hand) bool { return c.Crippled().Has(c.PartOf(hand)) }

// HasHand reports whether either is.
func (c *Character) HasHand() bool { return c.CanHold(MainHand) || c.CanHold(OffHand) }

// HasFreeHand reports whether either is, and is empty.
func (c *Character) HasFreeHand() bool {
	isFree := func(hand Hand) bool { return c.CanHold(hand) && c.Held(hand) == nil }
	return isFree(MainHand) || isFree(OffHand)
}

// EmptyLostHands unequips what hands can no longer hold, and returns it.
func (c *Character) EmptyLostHands() []*Item {
	var fallen []*Item
	for hand := MainHand; hand <= OffHand; hand++ {
		if c.CanHold(hand) {
			continue
		}
		if item := c.Held(hand); item != nil {
			c.Move(item, Place{})
			fallen = append(fallen, item)
		}
	}
	return fallen
}

// FullSpeed returns the feet that the character covers in one movement, when well.
func (c *Character) FullSpeed() int {
	if c.Pace.Given {
		return c.Pace.Feet
	}
	return c.tables.Speed
}

// Speed is FullSpeed, less what crippled legs and exhaustion take.
func (c *Character) Speed() int {
	const square, slowingExhaustion = 5, 3
	halved := func(feet int) int { return feet / 2 / square * square }
	feet := c.FullSpeed()
	switch c.Crippled() & rules.Legs {
	case 0:
	case rules.Legs:
		return min(feet, square)
	default:
		feet = halved(feet)
	}
	if c.Status.Exhaustion >= slowingExhaustion {
		return halved(feet)
	}
	return feet
}

// Grow adds what one level gives to every part. One at 0 stays there.
func (c *Character) Grow() {
	constitution := c.Modifier(rules.Constitution)
	for i := range c.Body.Parts {
		p := &c.Body.Parts[i]
		if p.Max == 0 {
			continue
		}
		gain := min(c.tables.GrowthOf(rules.Part(i), constitution), rules.MaxScore-p.Max)
		p.Max += gain
		if p.CP > 0 {
			p.CP += gain
		}
	}
}
