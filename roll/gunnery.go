package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Aim has a character take aim, for a bonus to their next shot.
func (r *Resolver) Aim(c *sheet.Character) error {
	if err := r.Rules.Require(rules.Aiming); err != nil {
		return err
	}
	if IsAiming(c) {
		return fault.New(fault.NothingToDo, "%s is aiming already", c.Name).Try("aim does not add up: take the shot")
	}
	return r.Afflict(c, rules.Effect{Name: rules.Aim})
}

// IsAiming reports whether a character has aimed, and has neither shot nor moved since.
func IsAiming(c *sheet.Character) bool {
	return c.Rules().Has(rules.Aiming) && c.Status.Effects.Named(rules.Aim) != nil
}

// LoseAim ends a character's aim, if they are aiming.
func (r *Resolver) LoseAim(c *sheet.Character) {
	if IsAiming(c) {
		r.EndEffect(c, rules.Aim)
	}
}

// jams reports whether an attack roll jams the gun, which makes it a miss.
func (s *Strike) jams(attack score) bool { return s.canJam && attack.natural == 1 }

func (r *Resolver) setJam(c *sheet.Character, gun *sheet.Item, jam sheet.Jam) {
	c.SetJam(gun, jam)
	if jam == sheet.Clear {
		r.Tell(c, Event{Type: Unjammed, Item: gun.Name})
	} else {
		r.Tell(c, Event{Type: Jammed, Item: gun.Name, Name: jam.String()})
	}
}

// JammedGun returns a character's jammed gun of the given name, or any jammed
// gun if the name is empty. It prefers a gun in hand.
func JammedGun(c *sheet.Character, weapon string) (*sheet.Item, error) {
	if err := c.Rules().Require(rules.Jamming); err != nil {
		return nil, err
	}
	if err := Alive(c); err != nil {
		return nil, err
	}
	guns := c.Inventory
	sought := "gun"
	if weapon != "" {
		found, err := c.Find(weapon, sheet.OfKind(rules.Gun))
		if err != nil {
			return nil, err
		}
		guns = found
		sought = found[0].Name
	}
	jammed := sheet.Where(guns, func(gun *sheet.Item) bool { return gun.Jam != sheet.Clear })
	if len(jammed) == 0 {
		return nil, fault.New(fault.NothingToDo, "%s has no jammed %s", c.Name, sought).Try("there is nothing to clear")
	}
	return Handiest(jammed, sheet.MainHand), nil
}

// Unjam rolls Repair to clear a jammed gun. A natural 1 fails, and makes the
// jam harder to clear.
func (r *Resolver) Unjam(c *sheet.Character, gun *sheet.Item) {
	test := r.Test(c, rules.Repair)
	dc := r.clearingDC(gun)
	thrown := test.roll(r.Dice)
	isClear := clears(thrown.score, *dc)
	r.recordCheck(c, &test, thrown, Check{For: rules.Scope(rules.Repair), DC: dc, Success: isClear, Purpose: ForUnjam})
	if isClear {
		r.setJam(c, gun, sheet.Clear)
		return
	}
	r.Fail()
	if thrown.natural == 1 && gun.Jam != sheet.Fouled {
		r.setJam(c, gun, sheet.Fouled)
	}
}

// UnjamOdds returns the odds of clearing a jammed gun.
func (r *Resolver) UnjamOdds(c *sheet.Character, gun *sheet.Item) *Odds {
	test := r.Test(c, rules.Repair)
	dc := r.clearingDC(gun)
	odds := &Odds{Success: 1}
	odds.require(test.chance(c, rules.Repair.String()), dc, test.chanceOf(func(s score) bool { return clears(s, *dc) }))
	return odds
}

func clears(roll score, dc int) bool { return roll.natural != 1 && roll.total >= dc }

func (r *Resolver) clearingDC(gun *sheet.Item) *int {
	if gun.Jam == sheet.Fouled {
		return &r.Rules.FouledDC
	}
	return &r.Rules.JamDC
}
