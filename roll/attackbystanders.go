package roll

import (
	"slices"

	"jasci/sheet"
)

// Radius returns a strike's blast radius in feet, or 0 if it has no blast.
func (s *Strike) Radius() int {
	if s.item == nil || !s.Kind.HasRange() {
		return 0
	}
	return s.item.Radius
}

// ClearBystanders removes the bystanders from an explosion, leaving only the
// attack's intended targets.
func (s *Strike) ClearBystanders() { s.bystanders = s.bystanders[:0] }

// AddBystander puts a character at the edge of an attack's explosion, with a
// bonus or penalty to their defense roll. It reports false if the attack cannot
// hit that character.
func (r *Resolver) AddBystander(s *Strike, d Fighter, adjust Adjust) bool {
	d.Splashed = true
	g, err := r.guardAgainst(s, d, &Guarding{Adjust: adjust})
	if err != nil {
		return false
	}
	s.bystanders = append(s.bystanders, g)
	return true
}

// Bystanders returns the characters that an attack's explosion catches besides
// its intended targets.
func (s *Strike) Bystanders() (caught []Subject) {
	for i := range s.bystanders {
		caught = append(caught, SubjectOf(s.bystanders[i].defender))
	}
	return caught
}

// Spares reports whether a character was left out of an attack's explosion. It
// is false if the explosive missed its target when last rolled.
func (s *Strike) Spares(c *sheet.Character) bool {
	isTheirs := func(g guard) bool { return g.defender == c }
	return s.hasArrived && !slices.ContainsFunc(s.guards, isTheirs) && !slices.ContainsFunc(s.bystanders, isTheirs)
}
