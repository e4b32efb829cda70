package roll

import (
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Result is what a command's rules did. Text and JSON are two views of it.
type Result struct {
	Success  *bool    `json:"success"` // nil for half an attack
	Attacks  []Attack `json:"attacks"`
	Checks   []Check  `json:"checks"`
	Events   []Event  `json:"events"`
	Warnings []string `json:"warnings"`

	Nights    map[*sheet.Character]int `json:"-"` // that passed for each
	Automatic []Stretch                `json:"-"` // the turns that tactics played
}

// Mark is how much of a result there was at some moment.
type Mark struct{ Attacks, Checks, Events int }

// Stretch is the part of a result between two marks.
type Stretch struct{ From, To Mark }

// Mark returns the present moment.
func (result *Result) Mark() Mark {
	return Mark{Attacks: len(result.Attacks), Checks: len(result.Checks), Events: len(result.Events)}
}

// During returns what happened in a stretch.
func (result *Result) During(s Stretch) *Result {
	return &Result{
		Attacks: result.Attacks[s.From.Attacks:s.To.Attacks],
		Checks:  result.Checks[s.From.Checks:s.To.Checks],
		Events:  result.Events[s.From.Events:s.To.Events],
	}
}

// Has reports whether there was an event of some type.
func (result *Result) Has(kind EventType) bool {
	return slices.ContainsFunc(result.Events, func(e Event) bool { return e.Type == kind })
}

// Failed reports whether the rolls are all made, and went badly.
func (result *Result) Failed() bool { return result.Success != nil && !*result.Success }

func (result *Result) add(c *sheet.Character, e Event) {
	e.Subject = SubjectOf(c)
	e.Of = c
	result.Events = append(result.Events, e)
}

func (result *Result) addAttack(a Attack) {
	a.After = len(result.Events)
	result.Attacks = append(result.Attacks, a)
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
	Dice       []dice.Die `json:"-"`
}

// RollDice rolls notation, and keeps its dice if the source records them.
func RollDice(e *dice.Expr, source *dice.Source) Rolled {
	start := len(source.Log)
	total := e.Roll(source)
	used := source.Log[start:]
	return Rolled{
		Expression: e.String(),
		Faces:      dice.Faces(used),
		Total:      total,
		Dropped:    dice.Dropped(used),
		Values:     dice.CountedAs(used),
		Dice:       used,
	}
}

// Check is a roll against a DC.
type Check struct {
	Subject
	For rules.Trait `json:"for"`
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
	After        int           `json:"-"` // how many events came before it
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
)

// Purposes lists every Purpose.
var Purposes = []Purpose{
	ForCheck, ForTreatment, ForPoisoning, ForStayAwake, ForLoot, ForInitiative, ForOpposing, ForForaging, ForUnjam,
}
