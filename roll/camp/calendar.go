package camp

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// MaxDay is the last day that a campaign can reach.
const MaxDay = rules.MaxXP

// Calendar tracks which day a party has reached.
type Calendar struct {
	Day int
	// Ahead counts, for each character, how many more nights have passed for
	// them than for the party as a whole.
	Ahead map[sheet.Path]int
}

// DayOf returns the campaign day that a character has reached, which may be
// later than the party's.
func (was Calendar) DayOf(c *sheet.Character) int { return was.Day + was.Ahead[c.Origin.Path] }

// After returns the calendar advanced by the nights in a log. The day moves on
// only by the nights that every living member of the party has passed.
func (was Calendar) After(party []*sheet.Character, log roll.Log) Calendar {
	had := map[sheet.Path]int{}
	var byTheLiving []int
	for _, member := range party {
		path := member.Origin.Path
		had[path] = min(was.Ahead[path]+log.Nights(member), MaxDay)
		if !member.Body.Dead {
			byTheLiving = append(byTheLiving, had[path])
		}
	}
	days := 0
	if len(byTheLiving) > 0 {
		days = slices.Min(byTheLiving)
	}
	now := Calendar{Day: min(was.Day+days, MaxDay), Ahead: map[sheet.Path]int{}}
	for path, count := range had {
		if count > days {
			now.Ahead[path] = count - days
		}
	}
	return now
}
