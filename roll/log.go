package roll

import (
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Log is every roll and change that a command made, in order. The command's
// text output, its JSON output and the campaign's history are all built from
// it.
type Log []Event

// Attacks returns the attacks in a log.
func (log Log) Attacks() (attacks []*Attack) {
	for i := range log {
		if log[i].Attack != nil {
			attacks = append(attacks, log[i].Attack)
		}
	}
	return attacks
}

// Checks returns the checks in a log.
func (log Log) Checks() (checks []*Check) {
	for i := range log {
		if log[i].Check != nil {
			checks = append(checks, log[i].Check)
		}
	}
	return checks
}

// Changes returns a log's changes to characters, leaving out its attack rolls
// and checks.
func (log Log) Changes() Log {
	return slices.DeleteFunc(slices.Clone(log), func(e Event) bool { return e.Attack != nil || e.Check != nil })
}

// Has reports whether a log has an event of the given type.
func (log Log) Has(kind EventType) bool {
	return slices.ContainsFunc(log, func(e Event) bool { return e.Type == kind })
}

// HasRest reports whether a log shows a rest or a night passing for anybody.
func (log Log) HasRest() bool { return slices.ContainsFunc(log, Event.isRest) }

func (e Event) isRest() bool { return e.Type == Rested || e.Type == Slept || e.Type == StayedAwake }

// Attempts returns each wound that someone tried to treat in a log,
// successfully or not.
func (log Log) Attempts() (attempts []Attempt) {
	for _, check := range log.Checks() {
		if check.Purpose == ForTreatment && check.Part != nil {
			attempts = append(attempts, Attempt{check.PatientSheet, *check.Part})
		}
	}
	return attempts
}

// Nights returns how many nights a log shows passing for a character, asleep or
// awake.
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

// Subject identifies the character that a logged roll or event is about.
type Subject struct {
	Who   string     `json:"who"`
	Sheet sheet.Path `json:"sheet"`
}

// SubjectOf returns the name and sheet path that identify a character in a
// command's output.
func SubjectOf(c *sheet.Character) Subject { return Subject{Who: c.Name, Sheet: c.Origin.Path} }

// Roll is the record of a d20 roll: its dice, modifiers and total.
type Roll struct {
	Dice    []int `json:"dice"`
	Natural int   `json:"natural"`
	Terms
	Total int `json:"total"`
}

// Rolled is the record of rolling dice notation.
type Rolled struct {
	Expression string     `json:"expression"`
	Faces      []int      `json:"dice"`
	Total      int        `json:"total"`
	Dropped    []int      `json:"dropped,omitzero"` // the dice that do not count, as indexes into Faces
	Values     []int      `json:"values,omitzero"`  // die values after a minimum or maximum rule; nil if unchanged
	Success    *bool      `json:"success,omitzero"` // whether the total met a goal such as >=15; nil if there was none
	IsCount    bool       `json:"-"`
	Dice       []dice.Die `json:"-"`
}

// RollDice rolls dice notation. The result lists the individual dice only if
// the source records them.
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

// Judge records whether a roll's total is a count of successful dice, and
// whether it meets the goal, such as >=15, in the dice notation.
func (r *Rolled) Judge(e *dice.Expr) {
	r.IsCount = e.IsCount()
	if e.HasGoal() {
		r.Success = new(e.Meets(r.Total))
	}
}

// Check is a roll against a DC.
type Check struct {
	Subject
	For rules.Scope `json:"for"` // what was rolled: a stat, a skill, or a defense
	Roll
	DC      *int `json:"dc"`
	Success bool `json:"success"`

	Against      *int          `json:"against,omitzero"` // in an opposed check, the best opponent's total
	Purpose      Purpose       `json:"purpose"`
	PatientSheet sheet.Path    `json:"patient_sheet,omitzero"`
	Patient      string        `json:"patient,omitzero"`
	Part         *rules.Part   `json:"part,omitzero"`
	Quality      rules.Quality `json:"quality,omitzero"`
	Day          int           `json:"day,omitzero"`
	Effect       string        `json:"effect,omitzero"` // the burning or acid effect that the check tries to end

	// A defense that is rolled without its attack also records how the
	// character defended, the blocking limb, their armor and the body part
	// aimed at.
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

	// The campaign's history uses ForAttack and ForNotation to label attacks
	// and plain dice rolls. They are never the purpose of a Check.
	ForAttack   Purpose = "attack"
	ForNotation Purpose = "roll"
)

// Purposes lists every reason for which a roll is made.
var Purposes = []Purpose{
	ForCheck, ForTreatment, ForPoisoning, ForStayAwake, ForLoot, ForInitiative, ForOpposing, ForForaging, ForUnjam,
	ForMorale, ForPutOut, ForDefense, ForAttack, ForNotation,
}
