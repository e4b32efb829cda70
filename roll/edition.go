package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// edition is the formulas that differ between the game's two rulebooks; numbers
// that differ are in rules.Tables. classic.go and revised.go each implement one
// rulebook.
type edition interface {
	// ailments returns the penalties that a character's tiredness, exhaustion
	// or sickness puts on one sort of roll, such as attacks.
	ailments(c *sheet.Character, sort rules.Scope) []rules.Effect
	// tiredness describes in words the result of a number of nights without
	// sleep.
	tiredness(nights int) string

	// checkAttack refuses an attack that the state of the attacker's hands, or
	// of a grapple, does not allow.
	checkAttack(s *Strike, req *Request) *fault.Error
	// isPointBlank reports whether a shot between two characters in a grapple
	// is at point-blank range.
	isPointBlank(shooter, target *sheet.Character) bool
	// evades reports whether an attack is an explosion whose victims roll
	// Dexterity for half damage.
	evades(s *Strike) bool
	// cannotDodge returns the reason that a defender cannot dodge, or "" if
	// they can.
	cannotDodge(d *Fighter) string
	blocksBetterWithTwo(c *sheet.Character) bool
	// limbBlockFrom returns the lowest defense total at which a hit lands on
	// the defender's blocking limb instead of the body part aimed at.
	limbBlockFrom(t *rules.Tables, attack score) int
	// fumble returns what a hit on the head becomes, such as an instant kill,
	// when the defender rolls a natural 1.
	fumble(kind Kind) Verdict

	// starves reports whether missing the given number of servings at a meal
	// would bring a character's torso to 0 condition points, a mortal wound.
	starves(c *sheet.Character, lacked int) bool
	// digest applies a meal's hunger, thirst and food poisoning to a character.
	digest(r *Resolver, c *sheet.Character, meal Meal)
	// wake updates a character's food poisoning or exhaustion at the end of a
	// night, whether or not they slept.
	wake(r *Resolver, c *sheet.Character, hasSlept bool)
}

var editions = [rules.NumEditions]edition{rules.Classic: classic{}, rules.Revised: revised{}}

func editionOf(t *rules.Tables) edition { return editions[t.Edition] }

// IsPointBlank reports whether a shot between two characters in a grapple is at
// point-blank range.
func IsPointBlank(shooter, target *sheet.Character) bool {
	return editionOf(shooter.Rules()).isPointBlank(shooter, target)
}

// Tiredness describes in words a character's nights without sleep, and any
// penalty to their rolls.
func Tiredness(c *sheet.Character) string {
	return editionOf(c.Rules()).tiredness(c.Status.NightsAwake)
}

// Meal is how one character's meal went.
type Meal struct {
	Lacked  int    // servings of food and drink that were missing: 0 to 2
	Cause   string // the cause to record for missing servings: "thirst" or "starvation"
	Spoiled bool
	Ill     bool // the character failed the check against spoiled food or drink
}

// Starves reports whether missing the given number of servings at a meal would
// bring a character's torso to 0 condition points, a mortal wound.
func Starves(c *sheet.Character, lacked int) bool { return editionOf(c.Rules()).starves(c, lacked) }

// Digest applies a meal's hunger, thirst and food poisoning to a character.
func (r *Resolver) Digest(c *sheet.Character, meal Meal) { editionOf(r.Rules).digest(r, c, meal) }
