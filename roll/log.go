package roll

import (
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Log is what a command's rules did, in order: each roll, and each change. Its text, its
// JSON and the history are all read from it.
type Log []Event

// Attacks returns those that were rolled.
func (log Log) Attacks() (attacks []*Attack) {
	for i := range log {
		if log[i].Attack != nil {
			attacks = append(attacks, log[i].Attack)
		}
	}
	return attacks
}

// Checks returns those that were rolled.
func (log Log) Checks() (checks []*Check) {
	for i := range log {
		if log[i].Check != nil {
			checks = append(checks, log[i].Check)
		}
	}
	return checks
}

// Changes returns the log without its rolls.
func (log Log) Changes() Log {
	return slices.DeleteFunc(slices.Clone(log), func(e Event) bool { return e.Attack != nil || e.Check != nil })
}

// Has reports whether there was an event of some type.
func (log Log) Has(kind EventType) bool {
	return slices.ContainsFunc(log, func(e Event) bool { return e.Type == kind })
}

// HasRest reports whether anybody has had a rest, or a night.
func (log Log) HasRest() bool { return slices.ContainsFunc(log, Event.isRest) }

func (e Event) isRest() bool { return e.Type == Rested || e.Type == Slept || e.Type == StayedAwake }

// Attempts returns the wounds that there was a try at treating, whether or not that worked.
func (log Log) Attempts() (attempts []Attempt) {
	for _, check := range log.Checks() {
		if check.Purpose == ForTreatment && check.Part != nil {
			attempts = append(attempts, Attempt{check.PatientSheet, *check.Part})
		}
	}
	return attempts
}

// Nights returns how many passed for a character, slept or not.
func (log Log) Nights(c *sheet.Character) (nights int) {
	for i := range log {
		switch e := &log[i]; {
		case e.Of != c:
		case e.Type == Slept:
			nights += e.Count
		case e.Type == StayedAwake:
			nights++
		}
	}
	return nights
}

// Subject is the character that an entry of a result is about.
type Subject struct {
	Who   string     `json:"who"`
	Sheet sheet.Path `json:"sheet"`
}

// SubjectOf returns how a result refers to a character.
func SubjectOf(c *sheet.Character) Subject { return Subject{Who: c.Name, Sheet: c.Origin.Path} }

// Roll is a d20 that was rolled, with everything that went into it.
type Roll struct {
	Dice    []int `json:"dice"`
	Natural int   `json:"natural"`
	Terms
	Total int `json:"total"`
}

// Rolled is dice notation that was rolled.
type Rolled struct {
	Expression string     `json:"expression"`
	Faces      []int      `json:"dice"`
	Total      int        `json:"total"`
	Dropped    []int      `json:"dropped,omitzero"` // positions in Faces
	Values     []int      `json:"values,omitzero"`  // that Faces count as, where that differs
	Success    *bool      `json:"success,omitzero"` // if the total is compared
	IsCount    bool       `json:"-"`
	Dice       []dice.Die `json:"-"`
}

// RollDice rolls notation, and keeps its dice if the source records them.
func RollDice(e *dice.Expr, source *dice.Source) Rolled {
	start := len(source.Log)
	total := e.Roll(source)
	used := source.Log[start:]
	rolled := Rolled{
		Expression: e.String(),
		Faces:      dice.Faces(used),
		Total:      total,
		Dropped:    dice.Dropped(used),
		Values:     dice.CountedAs(used),
		Dice:       used,
	}
	rolled.Judge(e)
	return rolled
}

// Judge says what the total means.
func (r *Rolled) Judge(e *dice.Expr) {
	r.IsCount = e.IsCount()
	if e.HasGoal() {
		r.Success = new(e.Meets(r.Total))
	}
}

// Check is a roll against a DC.
type Check struct {
	Subject
	For rules.Scope `json:"for"` // a stat, a skill, or a defense
	Roll
	DC      *int `json:"dc"`
	Success bool `json:"success"`

	Against      *int          `json:"against,omitzero"` // the best opposing total
	Purpose      Purpose       `json:"purpose"`
	PatientSheet sheet.Path    `json:"patient_sheet,omitzero"`
	Patient      string        `json:"patient,omitzero"`
	Part         *rules.Part   `json:"part,omitzero"`
	Quality      rules.Quality `json:"quality,omitzero"`
	Day          int           `json:"day,omitzero"`
	Effect       string        `json:"effect,omitzero"` // that it is to put out

	// A defense that was rolled by itself has these, and the Part.
	Style Style       `json:"defense_style,omitzero"`
	Limb  *rules.Part `json:"blocking_limb,omitzero"`
	Armor *int        `json:"armor,omitzero"`
}

// Purpose is why a check was rolled.
type Purpose string

const (
	ForCheck      Purpose = "check"
	ForTreatment  Purpose = "treatment"
	ForPoisoning  Purpose = "food_poisoning"
	ForStayAwake  Purpose = "stay_awake"
	ForLoot       Purpose = "loot"
	ForInitiative Purpose = "initiative"
	ForOpposing   Purpose = "opposing"
	ForForaging   Purpose = "foraging"
	ForUnjam      Purpose = "unjam"
	ForMorale     Purpose = "morale"
	ForPutOut     Purpose = "put_out"
	ForDefense    Purpose = "defense"

	// The history has these too.
	ForAttack   Purpose = "attack"
	ForNotation Purpose = "roll"
)

// Purposes lists every Purpose.
var Purposes = []Purpose{
	ForCheck, ForTreatment, ForPoisoning, ForStayAwake, ForLoot, ForInitiative, ForOpposing, ForForaging, ForUnjam,
	ForMorale, ForPutOut, ForDefense, ForAttack, ForNotation,
}
