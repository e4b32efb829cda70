package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// edition is the formulas that differ between the rulebooks. Figures that differ are in
// the tables. classic.go and revised.go each read beside their own book.
type edition interface {
	// ailments returns what a character's status does to a sort of roll.
	ailments(c *sheet.Character, sort rules.Scope) []rules.Effect
	// tiredness words what some nights without sleep do.
	tiredness(nights int) string

	// checkAttack refuses an attack that the attacker's hands or hold do not allow.
	checkAttack(s *Strike, req *Request) *fault.Error
	// isPointBlank reports whether it is, between two who are in one hold.
	isPointBlank(shooter, target *sheet.Character) bool
	// evades reports whether those whom a strike catches roll Dexterity for half.
	evades(s *Strike) bool
	// cannotDodge returns why a defender cannot, or "".
	cannotDodge(d *Fighter) string
	blocksBetterWithTwo(c *sheet.Character) bool
	// limbBlockFrom returns the defense total from which a blocking limb takes a hit.
	limbBlockFrom(t *rules.Tables, attack score) int
	// fumble returns the verdict of a hit on the head, against a natural 1.
	fumble(kind Kind) Verdict

	// starves reports whether a meal that lacks some of its food and drink would start a crisis.
	starves(c *sheet.Character, lacked int) bool
	// digest applies what follows from a meal.
	digest(r *Resolver, c *sheet.Character, meal Meal)
	// wake applies what follows from a night, slept or not.
	wake(r *Resolver, c *sheet.Character, hasSlept bool)
}

var editions = [rules.NumEditions]edition{rules.Classic: classic{}, rules.Revised: revised{}}

func editionOf(t *rules.Tables) edition { return editions[t.Edition] }

// IsPointBlank reports whether a shot between two who are in one hold is at that range.
func IsPointBlank(shooter, target *sheet.Character) bool {
	return editionOf(shooter.Rules()).isPointBlank(shooter, target)
}

// Tiredness words what a character's nights without sleep do to them.
func Tiredness(c *sheet.Character) string {
	return editionOf(c.Rules()).tiredness(c.Status.NightsAwake)
}

// Meal is how one character's meal went.
type Meal struct {
	Lacked  int    // of food and drink
	Want    string // what to call that
	Spoiled bool
	Ill     bool // they failed the check for what was spoiled
}

// Starves reports whether a meal that lacks some of its food and drink would put a character in crisis.
func Starves(c *sheet.Character, lacked int) bool { return editionOf(c.Rules()).starves(c, lacked) }

// Digest applies what follows from a meal.
func (r *Resolver) Digest(c *sheet.Character, meal Meal) { editionOf(r.Rules).digest(r, c, meal) }
