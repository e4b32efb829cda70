package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Event is one entry in a command's log: a roll, or a change to a character.
// Its Type decides which fields are set.
type Event struct {
	Type EventType `json:"type"`
	Subject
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
	Other   string        `json:"other,omitzero"` // a second character involved, such as an attack's defender
	Day     int           `json:"day,omitzero"`
	Feet    int           `json:"feet,omitzero"`
	Roll    *Rolled       `json:"roll,omitzero"`
	Remark  string        `json:"remark,omitzero"` // a note for the reader, such as the penalty for a sleepless night

	Of        *sheet.Character `json:"-"`
	Attack    *Attack          `json:"-"`
	Check     *Check           `json:"-"`
	Days      []int            `json:"-"` // for missed meals merged into one event, the day of each
	Automatic bool             `json:"-"` // the event is part of a turn that the program played by itself
}

// CauseRationing is the cause logged when a character skips food or drink on
// purpose.
const CauseRationing = "rationing"

// EventType says what kind of change or roll a log entry records.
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
	Foraged     EventType = "foraged"
	Uncovered   EventType = "uncovered"
	Unloaded    EventType = "unloaded"
	Waited      EventType = "waited"
	HungBack    EventType = "hung_back"
	Fled        EventType = "fled"
	Surrendered EventType = "surrendered"
	Reordered   EventType = "reordered"
	Deleted     EventType = "deleted"
	EffectBegan EventType = "effect"
	EffectHurt  EventType = "effect_damage"
	EffectEnded EventType = "effect_ended"
	Crippled    EventType = "crippled"
	Bled        EventType = "bleeding"
	Exhausted   EventType = "exhaustion"
	Jammed      EventType = "jammed"
	Unjammed    EventType = "unjammed"
	AlreadyAte  EventType = "already_ate"
)

// These event types record rolls. A command's result lists them apart from the
// changes to characters.
const (
	Attacked  EventType = "attacked"
	Struck    EventType = "hit"
	Missed    EventType = "missed"
	Struggled EventType = "struggled"
	Passed    EventType = "passed"
	Failed    EventType = "failed"
)

// EventTypes lists every type of log entry that records a change rather than a
// roll.
var EventTypes = []EventType{
	Damaged, CrisisBegan, CountedDown, Stabilized, Destroyed, Died, Tended, Untended, Healed, Revived,
	Grappled, Freed, Fired, Reloaded, Threw, Used, Ate, Drank, NoFood, NoDrink, Poisoned, Recovered,
	Rested, Slept, StayedAwake, Gained, Lost, Placed, Created, Edited, EarnedXP, LeveledUp, Awarded,
	Raised, Chose, Joined, Left, TurnBegan, TurnEnded, Moved, Interacted, Waited, HungBack, Fled, Reordered, Deleted,
	EffectBegan, EffectHurt, EffectEnded, Foraged, Uncovered, Unloaded, Crippled, Bled, Exhausted, Jammed, Unjammed,
	AlreadyAte, Surrendered,
}
