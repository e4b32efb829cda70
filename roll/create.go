package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Design is a new character as it is declared.
type Design struct {
	Name   string
	Origin sheet.Origin
	From   *sheet.Character // to copy; nil for a beginner
	Stats  []Points         // scores
	Skills []Points         // points to allot
	Gear   []*sheet.Item
	Hold   []string // names of what goes in the main hand, then the off hand
}

// Create makes a character.
func (r *Resolver) Create(d Design) (*sheet.Character, error) {
	c := r.start(&d)
	r.Tell(c, Event{Type: Created})
	if err := r.rate(c, &d); err != nil {
		return nil, err
	}
	if len(d.Skills) > 0 {
		if err := r.Spend(c, d.Skills); err != nil {
			return nil, err
		}
	}
	if err := r.outfit(c, &d); err != nil {
		return nil, err
	}
	return c, nil
}

func (r *Resolver) start(d *Design) *sheet.Character {
	if d.From == nil {
		c := sheet.New(r.Rules, d.Name)
		c.Origin = d.Origin
		c.Unspent.SkillPoints = r.Rules.StartingSkillPoints
		return c
	}
	c := d.From.Clone()
	c.Name = d.Name
	c.MoveTo(d.Origin)
	return c
}

func (r *Resolver) rate(c *sheet.Character, d *Design) error {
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
		return fault.New(fault.Usage, "no score for %s", names.Some(missing)).Suggest(fault.RateEveryStat)
	}
	if len(d.Stats) > 0 {
		r.checkStatPool(c)
	}
	return nil
}

func (r *Resolver) checkStatPool(c *sheet.Character) {
	total := 0
	for _, stat := range r.Rules.Stats() {
		total += c.Scores[stat]
	}
	if pool := r.Rules.StatPool; pool > 0 && total > pool {
		r.Warn("the stats come to %d points, and a new character has %d", total, pool)
	}
}

// outfit puts on clothes first, so that their pockets can take the rest.
func (r *Resolver) outfit(c *sheet.Character, d *Design) error {
	for _, item := range d.Gear {
		if canWear(c, item) == nil {
			r.put(c, item.Split(1), sheet.Place{Worn: true}, Event{Type: Gained})
		}
	}
	for i, query := range d.Hold {
		if err := r.startHolding(c, d.Gear, query, sheet.MainHand+sheet.Hand(i)); err != nil {
			return err
		}
	}
	return r.stow(c, d.Gear, "", Event{Type: Gained})
}

// startHolding fills a hand from the new gear, else from what a copy already has.
func (r *Resolver) startHolding(c *sheet.Character, gear []*sheet.Item, query string, hand sheet.Hand) error {
	left := sheet.Where(gear, func(item *sheet.Item) bool { return item.Count > 0 })
	if found, err := sheet.Find(left, query, sheet.OfKind()); err == nil {
		return r.equip(c, found[0].Split(1), sheet.Place{Hand: hand}, Event{Type: Placed})
	}
	return r.Equip(c, Lot{Item: query}, hand)
}
