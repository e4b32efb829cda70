package rules

import (
	"slices"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Edition is one of the JASCI rulebooks.
type Edition uint8

const (
	Classic Edition = iota
	Revised

	NumEditions = iota
)

// Editions holds the names of the game's rulebooks: "classic" and "2026".
var Editions = names.NewSet[Edition]("edition", "classic", "2026")

func (e Edition) String() string               { return Editions.Names[e] }
func (e Edition) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// ReadEdition reads an edition's name from JSON, where 2026 may be written as a
// number.
func ReadEdition(r *doc.Reader, n *doc.Node) Edition {
	edition, err := Editions.Parse(n.Text)
	r.Check(n, err)
	return edition
}

// Tables returns the edition's rule tables, without house rules.
func (e Edition) Tables() *Tables {
	if e == Revised {
		return revised()
	}
	return Default()
}

// Of returns the rule tables for an edition. Tables that are already for that
// edition are returned as they are. Otherwise the result is the edition's
// default tables, without house rules.
func (t *Tables) Of(edition Edition) *Tables {
	if edition == t.Edition {
		return t
	}
	if t.sibling == nil {
		t.sibling = edition.Tables()
		t.sibling.sibling = t
	}
	return t.sibling
}

// Feature is a game mechanic, such as gun jams, that an edition of the rules
// either has in full or lacks.
type Feature uint8

const (
	Crippling Feature = iota // a limb at 0 hit points is useless and bleeds, instead of starting a crisis countdown
	Exhaustion
	Aiming
	Jamming
	PinnedTargets // a grappled character's body parts are easier to hit
	FireByMargin  // how far an attack roll beats the defense decides how many bullets land
	Growth        // each level raises every body part's maximum hit points
)

var featureWords = [...]string{
	Crippling: "bleeding", Exhaustion: "exhaustion", Aiming: "aiming", Jamming: "jams",
	PinnedTargets: "pinned targets", FireByMargin: "fire by margin", Growth: "growth",
}

// Chore is one stage of a character's day outside a fight: a meal, wound care
// or the night's sleep.
type Chore uint8

const (
	Meal Chore = iota
	Care
	Night
)

// Frame holds what no house rule can change about an edition of the game, such
// as its body parts and its mechanics.
type Frame struct {
	Edition      Edition
	Parts        PartSet
	Title        string // the edition's label on a printed sheet; "" for the default edition
	PointsName   string // the edition's abbreviation for a body part's hit points, such as "CP"
	PointsWords  string // the edition's full term for hit points, such as "condition points"
	PointsSuffix string // the unit printed after a body part's hit points on a sheet
	Scoring
	LimbBlock []Trait // the stats or skills rolled to block with a limb
	Grenades  Trait   // the stat or skill rolled to throw a grenade
	Restoring Quality // the lowest quality of treatment that gives 1 hit point to a dying character's body part
	Day       []Chore

	features [len(featureWords)]bool
}

// Has reports whether the edition has a game mechanic, such as gun jams.
func (f *Frame) Has(feature Feature) bool { return f.features[feature] }

// Require returns an error if the edition lacks a game mechanic, such as gun
// jams.
func (f *Frame) Require(feature Feature) error {
	if f.Has(feature) {
		return nil
	}
	return fault.New(fault.NotAllowed, "the %s edition has no %s", f.Edition, featureWords[feature]).
		Suggest(fault.ConvertSheet).For("SHEET")
}

// CheckParts returns a fault for any body part that the edition lacks.
func (f *Frame) CheckParts(parts ...Part) error {
	for _, part := range parts {
		if !f.Parts.Has(part) {
			return fault.New(fault.UnknownName, "the %s edition has no %s", f.Edition, part.Words()).
				Try("use the %s", part.Limb().Words())
		}
	}
	return nil
}

// HasCrisis reports whether a body part at 0 hit points starts a countdown to
// death (a crisis), instead of being crippled.
func (f *Frame) HasCrisis(part Part) bool { return part.Vital() || !f.Has(Crippling) }

// CheckScope returns an error if a bonus or penalty is to the rolls of a stat
// that the edition lacks.
func (f *Frame) CheckScope(scope Scope) error {
	if scope >= NumTraits {
		return nil
	}
	return f.CheckTraits(Trait(scope))
}

// CheckTraits returns a fault for any stat that the edition lacks.
func (f *Frame) CheckTraits(traits ...Trait) error {
	for _, trait := range traits {
		if !f.HasTrait(trait) {
			return fault.New(fault.UnknownName, "the %s edition has no %s", f.Edition, trait).
				Try("guns goes with %s, and explosives with %s", f.StatOf(Guns), f.StatOf(Explosives))
		}
	}
	return nil
}

// Lacks reports whether a word names a body part or stat that only another
// edition has.
func (f *Frame) Lacks(word string) bool {
	if part := slices.Index(Parts.Names, word); part >= 0 {
		return !f.Parts.Has(Part(part))
	}
	trait := slices.Index(Traits.Names, word)
	return trait >= 0 && !f.HasTrait(Trait(trait))
}

// EatsAtBedtime reports whether the edition has one meal a day. A character who
// has not had that meal eats it on going to sleep.
func (f *Frame) EatsAtBedtime() bool { return f.MealsInADay() == 1 }

// MealsInADay returns how many meals a character eats each day in this edition.
func (f *Frame) MealsInADay() int {
	meals := 0
	for _, chore := range f.Day {
		if chore == Meal {
			meals++
		}
	}
	return meals
}
