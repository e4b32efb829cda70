package roll

import (
	"slices"

	"jasci/sheet"
)

// Radius returns the feet that a strike bursts over, or 0.
func (s *Strike) Radius() int {
	if s.item == nil || !s.Kind.HasRange() {
		return 0
	}
	return s.item.Radius
}

// ClearBystanders leaves a strike with only the defenders that it was planned for.
func (s *Strike) ClearBystanders() { s.bystanders = s.bystanders[:0] }

// AddBystander puts someone at the edge of a strike's explosion, with an adjustment to their d20.
// It reports false if the strike has nothing of theirs to land on.
func (r *Resolver) AddBystander(s *Strike, d Fighter, adjust Adjust) bool {
	d.Splashed = true
	g, err := r.guardAgainst(s, d, &Guarding{Adjust: adjust})
	if err != nil {
		return false
	}
	s.bystanders = append(s.bystanders, g)
	return true
}

// Bystanders returns those whom a strike catches besides its defenders.
func (s *Strike) Bystanders() (caught []Subject) {
	for i := range s.bystanders {
		caught = append(caught, SubjectOf(s.bystanders[i].defender))
	}
	return caught
}

// Spares reports whether a strike, as it was last rolled, arrived and had no roll from a character.
func (s *Strike) Spares(c *sheet.Character) bool {
	isTheirs := func(g guard) bool { return g.defender == c }
	return s.hasArrived && !slices.ContainsFunc(s.guards, isTheirs) && !slices.ContainsFunc(s.bystanders, isTheirs)
}
