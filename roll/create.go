package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Design is a new character as it is declared.
type Design struct {
	Name   string
	From   *sheet.Character // to copy; nil for a beginner
	Stats  []Points         // scores
	Skills []Points         // points to allot
	Gear   []*sheet.Item
	Hold   []string // names of what goes in the main hand, then the off hand
}

// Create makes a character.
func (r *Resolver) Create(d Design) (*sheet.Character, error) {
	var c *sheet.Character
	if d.From != nil {
		c = d.From.Clone()
		c.Name = d.Name
	} else {
		c = sheet.New(r.Rules, d.Name)
		c.Unspent.SkillPoints = r.Rules.StartingSkillPoints
	}
	r.Tell(c, Event{Type: Created})
	if err := r.rate(c, &d); err != nil {
		return nil, err
	}
	if len(d.Skills) > 0 {
		if err := r.Spend(c, d.Skills); err != nil {
			return nil, err
		}
	}
	return c, r.outfit(c, &d)
}

func (r *Resolver) rate(c *sheet.Character, d *Design) error {
	missing := slices.Clone(rules.Stats.Names)
	for _, stat := range d.Stats {
		if stat.N > r.Rules.MaxStat {
			return fault.New(fault.Usage, "%s=%d: stats are rated out of %d", stat.Trait, stat.N, r.Rules.MaxStat).
				Try("a GM can go higher afterwards, with jasci edit --scores")
		}
		c.SetScore(stat.Trait, stat.N)
		missing = slices.DeleteFunc(missing, func(name string) bool { return name == stat.Trait.String() })
	}
	if d.From == nil && len(missing) > 0 {
		return fault.New(fault.Usage, "no score for %s", names.Some(missing)).
			Try("give all eight, as in --stats str=5,int=5,dex=5,con=5,per=5,wil=5,cha=5,mar=5, or copy with --from npc:survivor")
	}
	return nil
}

// outfit puts on clothes first, so that their pockets can take the rest.
func (r *Resolver) outfit(c *sheet.Character, d *Design) error {
	for _, item := range d.Gear {
		if canWear(c, item) == nil {
			r.leave(c, item.Split(1), sheet.Place{Worn: true}, Event{Type: Gained})
		}
	}
	for i, query := range d.Hold {
		hand := sheet.MainHand + sheet.Hand(i)
		if found, err := sheet.Find(sheet.Where(d.Gear, func(it *sheet.Item) bool { return it.Count > 0 }), query, nil); err == nil {
			c.Put(found[0].Split(1), sheet.Place{})
			query = found[0].Name
		}
		if err := r.Equip(c, query, hand); err != nil {
			return err
		}
	}
	return r.stow(c, d.Gear, "", Event{Type: Gained})
}

// Revision is a change by the GM's hand to what play does not touch.
type Revision struct {
	Name   string // "" leaves it alone
	Notes  *string
	Scores []Points
	Max    []Maximum
}

// Maximum is the condition points of a whole part.
type Maximum struct {
	Part rules.Part
	CP   int
}

// Revise applies a revision. A part keeps its wounds when its maximum changes.
func (r *Resolver) Revise(c *sheet.Character, rev *Revision) {
	if rev.Name != "" {
		c.Name = rev.Name
		r.Tell(c, Event{Type: Edited, Name: "name"})
	}
	if rev.Notes != nil {
		c.Notes = *rev.Notes
		r.Tell(c, Event{Type: Edited, Name: "notes"})
	}
	for _, score := range rev.Scores {
		r.setScore(c, score.Trait, score.N)
	}
	for _, most := range rev.Max {
		p := &c.Body.Parts[most.Part]
		if p.CP > 0 {
			p.CP = max(1, most.CP-p.Missing())
		}
		p.Max = most.CP
		r.Tell(c, Event{Type: Edited, Name: "max", Part: &most.Part, Max: most.CP})
	}
}
