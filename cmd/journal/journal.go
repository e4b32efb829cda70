// Package journal is what the history remembers of each command: enough to say what
// came of it, and to tell the story afterwards.
package journal

import (
	"bytes"
	"iter"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jasci/roll"
)

// Entry is one command line. It is stored as a line of JSON, whose keys keep their meaning.
type Entry struct {
	Command string  `json:"command"`
	Day     int     `json:"day"` // on which it began
	Events  []Event `json:"events,omitempty"`

	// Format 2 only counted the attacks.
	Hits   int `json:"hits,omitzero"`
	Misses int `json:"misses,omitzero"`

	Note  string `json:"note,omitzero"`
	Mark  string `json:"mark,omitzero"`
	Fight *Fight `json:"fight,omitzero"`
	Camp  *Camp  `json:"camp,omitzero"`
	Seat  *Seat  `json:"seat,omitzero"`

	// Fighters has those whom the events name, and who were in the fight.
	Fighters []roll.Subject `json:"fighters,omitempty"`
	Up       string         `json:"up,omitzero"` // whose turn it has left begun
}

// Seat is the player who typed a line, and what the events do not say of their rolls.
type Seat struct {
	roll.Subject
	Rolls   []Notation     `json:"rolls,omitempty"`
	Treated []roll.Attempt `json:"treated,omitempty"` // whether or not that worked
}

// Fight is a fight as it stood when it began, was joined, or ended.
type Fight struct {
	Sides  [3][]string `json:"sides"` // the names of those on no side, the first and the second
	Round  int         `json:"round"`
	Winner int         `json:"winner,omitzero"`
	Ended  bool        `json:"ended,omitzero"`
}

// Camp is a stretch of downtime.
type Camp struct {
	Days int         `json:"days"`
	Met  []Encounter `json:"met,omitempty"`
	// Ending is the encounter that stopped downtime, in formats up to 3.
	Ending []string `json:"encounter,omitempty"`
}

// Encounter is something that was met on a day of downtime, counted from 1.
type Encounter struct {
	Day  int    `json:"day"`
	Text string `json:"text"`
}

// Encounters returns all that was met, in order.
func (c *Camp) Encounters() []Encounter {
	met := c.Met
	for _, text := range c.Ending {
		met = append(met, Encounter{Day: c.Days + 1, Text: text})
	}
	return met
}

// Fill takes all of a log but the turns, of which it keeps only whose has begun.
func (e *Entry) Fill(log roll.Log) {
	if e.Seat != nil {
		e.Seat.Treated = log.Attempts()
	}
	e.Events = make([]Event, 0, len(log))
	for _, event := range log {
		switch event.Type {
		case roll.TurnBegan:
			e.Up = event.Who
		case roll.TurnEnded:
			e.Up = ""
		default:
			e.Events = append(e.Events, eventOf(event))
		}
	}
}

// Log returns an entry's events without their d20s. One that stands for several days is there once for each.
func (e *Entry) Log() roll.Log {
	log := make(roll.Log, 0, len(e.Events))
	for _, event := range e.Events {
		if event.OnDays == nil {
			log = append(log, event.Event)
		}
		for _, day := range event.OnDays {
			event.Day = day
			event.Count = 1
			log = append(log, event.Event)
		}
	}
	slices.SortStableFunc(log, func(a, b roll.Event) int { return a.Day - b.Day })
	return log
}

// AppendTo adds the entry to a journal.
func (e *Entry) AppendTo(journal []byte) []byte {
	line, _ := json.Marshal(e, jsontext.AllowInvalidUTF8(true)) // it has only text, numbers and lists
	journal = append(journal, line...)
	return append(journal, '\n')
}

// Entries yields those of a journal. It passes over any that it cannot read.
func Entries(journal []byte) iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for line := range bytes.Lines(journal) {
			var e Entry
			if err := json.Unmarshal(line, &e); err == nil && !yield(&e) {
				return
			}
		}
	}
}

// MayHaveMark is a quick test that is true of every journal with a mark in it.
func MayHaveMark(journal []byte) bool { return bytes.Contains(journal, []byte(`"mark":`)) }

// MayHaveRolls is a quick test that is true of every journal with a d20 in it.
func MayHaveRolls(journal []byte) bool { return bytes.Contains(journal, []byte(`"natural":`)) }

// SeatOf returns the player who made a step, or nil if it is the GM's.
func SeatOf(journal []byte) (seat *Seat) {
	if !bytes.Contains(journal, []byte(`"seat":`)) {
		return nil
	}
	for entry := range Entries(journal) {
		if entry.Seat == nil {
			return nil
		}
		seat = entry.Seat
	}
	return seat
}
