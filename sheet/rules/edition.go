package rules

import (
	"slices"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Edition is one of the author's rulebooks.
type Edition uint8

const (
	Classic Edition = iota
	Revised

	NumEditions = iota
)

// Editions names every Edition.
var Editions = names.NewSet[Edition]("edition", "classic", "2026")

func (e Edition) String() string               { return Editions.Names[e] }
func (e Edition) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// ReadEdition takes an edition's name, which may be written as a number.
func ReadEdition(r *doc.Reader, n *doc.Node) Edition {
	edition, err := Editions.Parse(n.Text)
	r.Check(n, err)
	return edition
}

// Tables returns the edition's tables without house rules.
func (e Edition) Tables() *Tables {
	if e == Revised {
		return revised()
	}
	return Default()
}

// Of returns the tables of an edition: these, or else ones without house rules.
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

// Feature is a rule that an edition has as a whole, or lacks.
type Feature uint8

const (
	Crippling Feature = iota // a limb at 0 is crippled and bleeds, and has no crisis
	Exhaustion
	Aiming
	Jamming
	PinnedTargets // the parts of someone who is held are easier to hit
	FireByMargin  // the margin of a hit decides how many bullets land
	Growth        // levels add to every part's maximum
)

var featureWords = [...]string{
	Crippling: "bleeding", Exhaustion: "exhaustion", Aiming: "aiming", Jamming: "jams",
	PinnedTargets: "pinned targets", FireByMargin: "fire by margin", Growth: "growth",
}

// Chore is a part of a day of downtime.
type Chore uint8

const (
	Meal Chore = iota
	Care
	Night
)

// Frame is what an edition is built of, which no house rule changes.
type Frame struct {
	Edition      Edition
	Parts        PartSet
	Title        string // that a sheet is shown under; "" for the default
	PointsName   string // what a part's points are called
	PointsWords  string // and in full
	PointsSuffix string // and after a figure on a shown sheet
	Scoring
	LimbBlock []Trait // what it rolls
	Grenades  Trait   // what throws one
	Restoring Quality // the least that gives a point back to a part in crisis
	Day       []Chore

	features [len(featureWords)]bool
}

// Has reports whether the edition has a rule.
func (f *Frame) Has(feature Feature) bool { return f.features[feature] }

// Require refuses what takes a rule that the edition lacks.
func (f *Frame) Require(feature Feature) error {
	if f.Has(feature) {
		return nil
	}
	return fault.New(fault.NotAllowed, "the %s edition has no %s", f.Edition, featureWords[feature]).
		Suggest(fault.ConvertSheet).For("SHEET")
}

// CheckParts refuses any part that the edition's bodies lack.
func (f *Frame) CheckParts(parts ...Part) error {
	for _, part := range parts {
		if !f.Parts.Has(part) {
			return fault.New(fault.UnknownName, "the %s edition has no %s", f.Edition, part.Words()).
				Try("use the %s", part.Limb().Words())
		}
	}
	return nil
}

// HasCrisis reports whether a part at 0 is in crisis, and not crippled.
func (f *Frame) HasCrisis(part Part) bool { return part.Vital() || !f.Has(Crippling) }

// CheckScope refuses a stat that the edition lacks.
func (f *Frame) CheckScope(scope Scope) error {
	if scope >= NumTraits {
		return nil
	}
	return f.CheckTraits(Trait(scope))
}

// CheckTraits refuses any stat that the edition lacks.
func (f *Frame) CheckTraits(traits ...Trait) error {
	for _, trait := range traits {
		if !f.HasTrait(trait) {
			return fault.New(fault.UnknownName, "the %s edition has no %s", f.Edition, trait).
				Try("guns goes with %s, and explosives with %s", f.StatOf(Guns), f.StatOf(Explosives))
		}
	}
	return nil
}

// Lacks reports whether a word names a part or a stat of another edition.
func (f *Frame) Lacks(word string) bool {
	if part := slices.Index(Parts.Names, word); part >= 0 {
		return !f.Parts.Has(Part(part))
	}
	trait := slices.Index(Traits.Names, word)
	return trait >= 0 && !f.HasTrait(Trait(trait))
}

// EatsAtBedtime reports whether a day has one meal, which going to sleep takes if it is still due.
func (f *Frame) EatsAtBedtime() bool { return f.MealsInADay() == 1 }

// MealsInADay counts the meals of a day of downtime.
func (f *Frame) MealsInADay() int {
	meals := 0
	for _, chore := range f.Day {
		if chore == Meal {
			meals++
		}
	}
	return meals
}
