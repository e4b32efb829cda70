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

// ClearBystanders removes a strike's bystanders, leaving the defenders that it
// was planned for.
func (s *Strike) ClearBystanders() { s.bystanders = s.bystanders[:0] }

// AddBystander puts a character at the edge of a strike's explosion, with an
// adjustment to their d20. It reports false if the strike cannot hit that
// character.
func (r *Resolver) AddBystander(s *Strike, d Fighter, adjust Adjust) bool {
	d.Splashed = true
	g, err := r.guardAgainst(s, d, &Guarding{Adjust: adjust})
	if err != nil {
		return false
	}
	s.bystanders = append(s.bystanders, g)
	return true
}

// Bystanders returns the characters that a strike's explosion catches besides
// its defenders.
func (s *Strike) Bystanders() (caught []Subject) {
	for i := range s.bystanders {
		caught = append(caught, SubjectOf(s.bystanders[i].defender))
	}
	return caught
}

// Spares reports whether a strike, when last rolled, reached its target without
// a given character being a defender or a bystander.
func (s *Strike) Spares(c *sheet.Character) bool {
	isTheirs := func(g guard) bool { return g.defender == c }
	return s.hasArrived && !slices.ContainsFunc(s.guards, isTheirs) && !slices.ContainsFunc(s.bystanders, isTheirs)
}
