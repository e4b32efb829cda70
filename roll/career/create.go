// Package career implements the rules of character creation, XP and levels.
package career

import (
	"slices"

	"jasci/roll"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Design describes a character to be created.
type Design struct {
	Name   string
	Origin sheet.Origin
	From   *sheet.Character // a character to copy; nil to start from a blank sheet
	Stats  []Points         // the score of each stat
	Skills []Points         // the points to spend on each skill
	Gear   []*sheet.Item
	Hold   []string // names of the items for the main hand, then the off hand
}

// Create makes a character with the requested stats, skills and gear.
func Create(r *roll.Resolver, d Design) (*sheet.Character, error) {
	c := start(r, &d)
	r.Tell(c, roll.Event{Type: roll.Created})
	if err := rate(r, c, &d); err != nil {
		return nil, err
	}
	if len(d.Skills) > 0 {
		overspend(r, c, d.Skills)
		if err := Spend(r, c, d.Skills); err != nil {
			return nil, err
		}
	}
	if err := outfit(r, c, &d); err != nil {
		return nil, err
	}
	return c, nil
}

// overspend gives a new character enough skill points for the requested skills,
// if --force was given.
func overspend(r *roll.Resolver, c *sheet.Character, skills []Points) {
	total := 0
	for _, points := range skills {
		total += points.N
	}
	if total > c.Unspent.SkillPoints && r.Force {
		r.Warn("forced: the skills come to %d points, and %s has %d", total, c.Name, c.Unspent.SkillPoints)
		c.Unspent.SkillPoints = total
	}
}

func start(r *roll.Resolver, d *Design) *sheet.Character {
	if d.From == nil {
		c := sheet.New(r.Rules, d.Name)
		c.Origin = d.Origin
		c.Unspent.SkillPoints = r.Rules.StartingSkillPoints
		return c
	}
	c := d.From.Clone()
	c.Name = d.Name
	c.Status.Day = sheet.Day{}
	c.MoveTo(d.Origin)
	return c
}

func rate(r *roll.Resolver, c *sheet.Character, d *Design) error {
	missing := names.Of(r.Rules.Stats())
	for _, stat := range d.Stats {
		if err := r.Rules.CheckTraits(stat.Trait); err != nil {
			return err
		}
		if stat.N > r.Rules.MaxStat {
			return fault.New(fault.Usage, "%s=%d: stats are rated out of %d", stat.Trait, stat.N, r.Rules.MaxStat).
				Suggest(fault.EditScores)
		}
		c.SetScore(stat.Trait, stat.N)
		missing = slices.DeleteFunc(missing, func(name string) bool { return name == stat.Trait.String() })
	}
	if d.From == nil && len(missing) > 0 {
		return fault.New(fault.Usage, "no score for %s", names.Some(missing)).
			Suggest(fault.RateEveryStat).For(missing[0])
	}
	if len(d.Stats) > 0 {
		checkStatPool(r, c)
	}
	return nil
}

func checkStatPool(r *roll.Resolver, c *sheet.Character) {
	total := 0
	for _, stat := range r.Rules.Stats() {
		total += c.Scores[stat]
	}
	if pool := r.Rules.StatPool; pool > 0 && total > pool {
		r.Warn("the stats come to %d points, and a new character has %d", total, pool)
	}
}

// outfit gives a new character their gear. Clothes go on first, so that their
// pockets can hold the rest.
func outfit(r *roll.Resolver, c *sheet.Character, d *Design) error {
	for _, item := range d.Gear {
		if gear.CanWear(c, item) == nil {
			gear.Put(r, c, item.Split(1), sheet.Place{Worn: true}, roll.Event{Type: roll.Gained})
		}
	}
	for i, query := range d.Hold {
		if err := startHolding(r, c, d.Gear, query, sheet.MainHand+sheet.Hand(i)); err != nil {
			return err
		}
	}
	return gear.Stow(r, c, d.Gear, "", roll.Event{Type: roll.Gained})
}

// startHolding puts the named item in a hand, taking it from the new gear or
// else from a copied character's inventory.
func startHolding(r *roll.Resolver, c *sheet.Character, items []*sheet.Item, query string, hand sheet.Hand) error {
	left := sheet.Where(items, func(item *sheet.Item) bool { return item.Count > 0 })
	found, err := sheet.Find(left, query, sheet.OfKind(rules.Gun, rules.Melee))
	if err == nil {
		return gear.PutOn(r, c, found[0].Split(1), sheet.Place{Hand: hand}, roll.Event{Type: roll.Placed})
	}
	if _, err := sheet.Find(slices.Concat(left, c.Inventory), query, sheet.OfKind()); err != nil && left != nil {
		return err // fail here, so that the error's suggested item names include the new gear
	}
	return gear.Equip(r, c, gear.Lot{Item: query}, hand)
}
