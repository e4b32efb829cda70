package sheet

import "jasci/sheet/rules"

// Crippled returns the limbs at 0 hit points, if the sheet's edition of the
// rules makes such limbs useless.
func (c *Character) Crippled() rules.PartSet {
	if !c.tables.Has(rules.Crippling) {
		return 0
	}
	return c.Body.limbsAtZero()
}

// CanUse reports whether the character has a body part, and the part works.
func (c *Character) CanUse(part rules.Part) bool {
	p := &c.Body.Parts[part]
	return p.CP > 0 || !p.Gone() && c.tables.HasCrisis(part)
}

// PartOf returns the body part that holds a main-hand or off-hand item: the
// hand or, in an edition whose bodies have no separate hands, the arm.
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

// CanHold reports whether one of the character's hands is able to hold an item.
func (c *Character) CanHold(hand Hand) bool { return c.CanUse(c.PartOf(hand)) }

// IsCrippled reports whether the arm of the main or off hand is useless from
// damage.
func (c *Character) IsCrippled(hand Hand) bool { return c.Crippled().Has(c.PartOf(hand)) }

// HasHand reports whether the character has at least one usable hand.
func (c *Character) HasHand() bool { return c.CanHold(MainHand) || c.CanHold(OffHand) }

// HasFreeHand reports whether the character has a usable hand that is empty.
func (c *Character) HasFreeHand() bool {
	isFree := func(hand Hand) bool { return c.CanHold(hand) && c.Held(hand) == nil }
	return isFree(MainHand) || isFree(OffHand)
}

// EmptyLostHands unequips the items in hands that are no longer usable, and
// returns those items.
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

// FullSpeed returns the feet that the character covers in one movement, when
// healthy.
func (c *Character) FullSpeed() int {
	if c.Pace.Given {
		return c.Pace.Feet
	}
	return c.tables.Speed
}

// Speed returns the character's FullSpeed, reduced for crippled legs and
// exhaustion.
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

// Grow raises every body part's hit points by what one level adds. A part at 0
// points gains only in its maximum.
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
