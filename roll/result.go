package roll

import (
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
}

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
	Dice       []dice.Die `json:"-"`
}

// RollDice rolls notation, and keeps its dice if the source records them.
func RollDice(e *dice.Expr, source *dice.Source) Rolled {
	start := len(source.Log)
	total := e.Roll(source)
	used := source.Log[start:]
	return Rolled{Expression: e.String(), Faces: dice.Faces(used), Total: total, Dice: used}
}

// Check is a roll against a DC.
type Check struct {
	Who string      `json:"who"`
	For rules.Trait `json:"for"`
	Roll
	DC      *int `json:"dc"`
	Success bool `json:"success"`

	Purpose Purpose       `json:"purpose"`
	Patient string        `json:"patient,omitzero"`
	Part    *rules.Part   `json:"part,omitzero"`
	Quality rules.Quality `json:"quality,omitzero"`
	Day     int           `json:"day,omitzero"`
	After   int           `json:"-"` // how many events came before it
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
)

// Purposes lists every Purpose.
var Purposes = []Purpose{ForCheck, ForTreatment, ForPoisoning, ForStayAwake, ForLoot, ForInitiative}

// Attack is one attack on one defender. Half an attack has no defender.
type Attack struct {
	Attacker string      `json:"attacker"`
	Defender *string     `json:"defender"`
	Weapon   string      `json:"weapon"`
	Target   *rules.Part `json:"target"` // nil for a grapple
	Attack   Roll        `json:"attack"`
	Defense  *Roll       `json:"defense"`
	Hit      *bool       `json:"hit"`
	Bullets  int         `json:"bullets"`
	Damage   int         `json:"damage"`

	Kind        Kind        `json:"kind"`
	Escape      bool        `json:"escape,omitzero"`
	Mode        *rules.Mode `json:"mode,omitzero"`
	Style       Style       `json:"defense_style,omitzero"`
	Verdict     Verdict     `json:"verdict,omitzero"`
	Limb        *rules.Part `json:"blocking_limb,omitzero"`
	Armor       int         `json:"armor"`
	BulletRoll  *Rolled     `json:"bullet_roll,omitzero"`
	DamageRolls []Rolled    `json:"damage_rolls"`
	LimbFrom    int         `json:"-"` // the defense total from which Limb takes a hit
	Soaked      []int       `json:"-"` // each bullet's damage after armor
	Shared      bool        `json:"-"` // the attack roll is that of the entry before
	After       int         `json:"-"`
}

// Event is one change. Which fields it has depends on its type.
type Event struct {
	Type    EventType     `json:"type"`
	Who     string        `json:"who"`
	Part    *rules.Part   `json:"part,omitzero"`
	Trait   *rules.Trait  `json:"for,omitzero"`
	Item    string        `json:"item,omitzero"`
	Name    string        `json:"name,omitzero"`
	Count   int           `json:"count,omitzero"`
	Amount  int           `json:"amount,omitzero"`
	From    *int          `json:"from,omitzero"`
	To      *int          `json:"to,omitzero"`
	Max     int           `json:"max,omitzero"`
	Turns   int           `json:"turns,omitzero"`
	Cause   string        `json:"cause,omitzero"`
	Quality rules.Quality `json:"quality,omitzero"`
	Cover   rules.Cover   `json:"cover,omitzero"`
	Place   string        `json:"place,omitzero"`
	Other   string        `json:"other,omitzero"` // the other character concerned
	Day     int           `json:"day,omitzero"`

	of *sheet.Character
}

// EventType says what changed.
type EventType string

const (
	Damaged     EventType = "damage"
	CrisisBegan EventType = "crisis"
	CountedDown EventType = "countdown"
	Stabilized  EventType = "stabilized"
	Destroyed   EventType = "destroyed"
	Died        EventType = "death"
	Tended      EventType = "tended"
	Untended    EventType = "untended"
	Healed      EventType = "healed"
	Revived     EventType = "revived"
	Grappled    EventType = "grappled"
	Freed       EventType = "freed"
	Fired       EventType = "fired"
	Reloaded    EventType = "reloaded"
	Threw       EventType = "thrown"
	Used        EventType = "used"
	Ate         EventType = "ate"
	Drank       EventType = "drank"
	NoFood      EventType = "no_food"
	NoDrink     EventType = "no_drink"
	Poisoned    EventType = "poisoned"
	Recovered   EventType = "recovered"
	Rested      EventType = "rested"
	Slept       EventType = "slept"
	StayedAwake EventType = "stayed_awake"
	Gained      EventType = "gained"
	Lost        EventType = "lost"
	Placed      EventType = "placed"
	Created     EventType = "created"
	Edited      EventType = "edited"
	EarnedXP    EventType = "xp"
	LeveledUp   EventType = "level_up"
	Awarded     EventType = "awarded"
	Raised      EventType = "raised"
	Chose       EventType = "attribute"
	Joined      EventType = "joined"
	Left        EventType = "left"
	TurnBegan   EventType = "turn_began"
	TurnEnded   EventType = "turn_ended"
	Moved       EventType = "moved"
	Interacted  EventType = "interacted"
)

// EventTypes lists every EventType.
var EventTypes = []EventType{
	Damaged, CrisisBegan, CountedDown, Stabilized, Destroyed, Died, Tended, Untended, Healed, Revived,
	Grappled, Freed, Fired, Reloaded, Threw, Used, Ate, Drank, NoFood, NoDrink, Poisoned, Recovered,
	Rested, Slept, StayedAwake, Gained, Lost, Placed, Created, Edited, EarnedXP, LeveledUp, Awarded,
	Raised, Chose, Joined, Left, TurnBegan, TurnEnded, Moved, Interacted,
}
