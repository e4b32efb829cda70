package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Revision is a change by the GM's hand to what play does not touch.
type Revision struct {
	Name   string // "" leaves it alone
	Notes  *string
	Scores []Points
	Max    []Maximum

	Speed   *int
	Rating  rules.Rating
	Tactics *sheet.Tactics
}

// Maximum is the condition points of a whole part.
type Maximum struct {
	Part rules.Part
	CP   int
}

// Revise applies a revision. Any of others whom c is holding learn a new name.
func (r *Resolver) Revise(c *sheet.Character, revision *Revision, others []*sheet.Character) {
	if revision.Name != "" {
		r.rename(c, revision.Name, others)
	}
	if revision.Notes != nil {
		c.Notes = *revision.Notes
		r.Tell(c, Event{Type: Edited, Name: "notes"})
	}
	if revision.Speed != nil {
		c.Pace = sheet.Pace{Feet: *revision.Speed, Given: true}
		r.Tell(c, Event{Type: Edited, Name: "speed"})
	}
	if revision.Rating.Given() {
		c.Rating = revision.Rating
		r.Tell(c, Event{Type: Edited, Name: "cr"})
	}
	if revision.Tactics != nil {
		c.Tactics = *revision.Tactics
		r.Tell(c, Event{Type: Edited, Name: "tactics"})
	}
	for _, score := range revision.Scores {
		r.setScore(c, score.Trait, score.N)
	}
	for _, most := range revision.Max {
		r.setMaximum(c, most)
	}
}

func (r *Resolver) rename(c *sheet.Character, name string, others []*sheet.Character) {
	for _, other := range others {
		if other.HeldBy(c) {
			other.SetHolder(name, c.Origin)
		}
	}
	c.Name = name
	r.Tell(c, Event{Type: Edited, Name: "name"})
}

// setMaximum leaves the part with its wounds.
func (r *Resolver) setMaximum(c *sheet.Character, most Maximum) {
	p := &c.Body.Parts[most.Part]
	if p.CP > 0 {
		p.CP = max(1, most.CP-p.Missing())
	}
	p.Max = most.CP
	r.Tell(c, Event{Type: Edited, Name: "max", Part: &most.Part, Max: most.CP})
}
