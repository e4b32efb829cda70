// Package journal defines what the undo history records about each command:
// enough to report the command's outcome, and to retell the campaign's story
// afterwards.
package journal

import (
	"bytes"
	"iter"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jasci/roll"
)

// Entry is the record of one command line. It is stored as a line of JSON,
// whose keys must never change meaning.
type Entry struct {
	Command string  `json:"command"`
	Day     int     `json:"day"` // the campaign day on which the command began
	Events  []Event `json:"events,omitempty"`

	// Hits and Misses are read from histories saved in format version 2, which
	// recorded only counts of attacks.
	Hits   int `json:"hits,omitzero"`
	Misses int `json:"misses,omitzero"`

	Note  string `json:"note,omitzero"`
	Mark  string `json:"mark,omitzero"`
	Fight *Fight `json:"fight,omitzero"`
	Camp  *Camp  `json:"camp,omitzero"`
	Seat  *Seat  `json:"seat,omitzero"`

	// Fighters lists which of the characters named in Events were in a fight at
	// the time.
	Fighters []roll.Subject `json:"fighters,omitempty"`
	Up       string         `json:"up,omitzero"` // the character whose turn began during the command, and had not ended when it finished
}

// Seat identifies the player who ran a command through jasci seat. It also
// records that player's dice rolls and attempts to treat wounds.
type Seat struct {
	roll.Subject
	Rolls   []Notation     `json:"rolls,omitempty"`
	Treated []roll.Attempt `json:"treated,omitempty"` // the player's attempts to treat wounds, successful or not
}

// Fight is a snapshot of a fight when it began, gained a member, or ended.
type Fight struct {
	Sides  [3][]string `json:"sides"` // the fighters' names, indexed by side; index 0 has those on neither side
	Round  int         `json:"round"`
	Winner int         `json:"winner,omitzero"`
	Ended  bool        `json:"ended,omitzero"`
}

// Camp records the days that one jasci downtime command passed, and their
// random encounters.
type Camp struct {
	Days int         `json:"days"`
	Met  []Encounter `json:"met,omitempty"`
	// Ending is the random encounter that cut downtime short, in histories
	// saved in format versions up to 3.
	Ending []string `json:"encounter,omitempty"`
}

// Encounter is a random encounter during downtime. Days are counted from 1.
type Encounter struct {
	Day  int    `json:"day"`
	Text string `json:"text"`
}

// Encounters returns all the encounters of a downtime in order, including those
// saved in older formats.
func (c *Camp) Encounters() []Encounter {
	met := c.Met
	for _, text := range c.Ending {
		met = append(met, Encounter{Day: c.Days + 1, Text: text})
	}
	return met
}

// Fill copies a command's events into its history record. Events that begin or
// end a turn are dropped, and only the name of the character whose turn began
// is kept.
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

// Log returns a recorded command's events without their d20 rolls. An event
// that was stored once for several days is repeated for each day.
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

// AppendTo appends a command's record to a buffer, as one line of JSON.
func (e *Entry) AppendTo(journal []byte) []byte {
	line, _ := json.Marshal(e, jsontext.AllowInvalidUTF8(true)) // cannot fail: an entry has only text, numbers and lists
	journal = append(journal, line...)
	return append(journal, '\n')
}

// Entries yields the command records in a journal, which has one line of JSON
// for each. It skips any line that cannot be parsed.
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

// MayHaveMark reports, without parsing, whether commands' records might contain
// a bookmark set by jasci mark. It has no false negatives.
func MayHaveMark(journal []byte) bool { return bytes.Contains(journal, []byte(`"mark":`)) }

// MayHaveRolls reports, without parsing, whether commands' records might
// contain a d20 roll. It has no false negatives.
func MayHaveRolls(journal []byte) bool { return bytes.Contains(journal, []byte(`"natural":`)) }

// SeatOf returns the player who ran the recorded commands, or nil if the GM ran
// them.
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
