// Package story retells a campaign's logged commands in plain sentences.
package story

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"jasci/cmd/journal"
	"jasci/cmd/view/wording"
	"jasci/roll"
)

// Tale is the story of a campaign, day by day.
type Tale struct {
	Days   []Day
	Untold int // how many steps of the undo history have no record of their events
}

// Day is one day of a campaign's story, or a run of days that have the same
// sentences.
type Day struct {
	Day     int      `json:"day"`
	LastDay int      `json:"last_day,omitzero"` // the last of several days that share these sentences; 0 for a single day
	Lines   []string `json:"lines"`
}

// teller builds a campaign's story from the records of its commands.
type teller struct {
	Tale
	day    int
	battle *battle // the fight in progress, or nil
}

// Tell turns the records of a campaign's commands into a story. A nil entry
// stands for a step of the undo history that has no record.
func Tell(entries iter.Seq[*journal.Entry]) Tale {
	t := &teller{}
	for entry := range entries {
		if entry == nil {
			t.Untold++
		} else {
			t.tell(entry)
		}
	}
	t.endBattle()
	t.Days = inRuns(t.Days)
	return t.Tale
}

// inRuns merges consecutive days that have the same sentences.
func inRuns(days []Day) (runs []Day) {
	for _, day := range days {
		last := len(runs) - 1
		isNext := last >= 0 && max(runs[last].Day, runs[last].LastDay)+1 == day.Day
		if isNext && slices.Equal(sorted(runs[last].Lines), sorted(day.Lines)) {
			runs[last].LastDay = day.Day
		} else {
			runs = append(runs, day)
		}
	}
	return runs
}

func sorted(lines []string) []string { return slices.Sorted(slices.Values(lines)) }

// Title returns a heading such as "Day 3" or "Days 3 to 5".
func (d *Day) Title() string {
	if d.LastDay == 0 {
		return fmt.Sprint("Day ", d.Day)
	}
	return fmt.Sprintf("Days %d to %d", d.Day, d.LastDay)
}

func (t *teller) say(format string, args ...any) {
	if len(t.Days) == 0 || t.Days[len(t.Days)-1].Day != t.day {
		t.Days = append(t.Days, Day{Day: t.day})
	}
	today := &t.Days[len(t.Days)-1]
	today.Lines = append(today.Lines, fmt.Sprintf(format, args...))
}

// sayOnce adds a sentence to the current day, unless it is among the day's last
// few sentences.
func (t *teller) sayOnce(format string, args ...any) {
	const recent = 8
	if n := len(t.Days); n > 0 && t.Days[n-1].Day == t.day {
		lines := t.Days[n-1].Lines
		if slices.Contains(lines[max(0, len(lines)-recent):], fmt.Sprintf(format, args...)) {
			return
		}
	}
	t.say(format, args...)
}

func (t *teller) tell(entry *journal.Entry) {
	if entry.Day != t.day {
		t.endBattle()
	}
	t.day = entry.Day
	if entry.Note != "" {
		t.say("%s", entry.Note)
	}
	if entry.Fight != nil {
		t.battle = cmp.Or(t.battle, &battle{})
		t.battle.Fight = entry.Fight
	}
	if entry.Camp != nil && entry.Camp.Days > 1 {
		t.say("The next %d days were spent in camp or on the road.", entry.Camp.Days)
	}
	t.tellEvents(entry)
	if entry.Fight != nil && entry.Fight.Ended {
		t.endBattle()
	}
}

// tellEvents narrates one command's events day by day, since jasci downtime
// covers several days. Each day starts with its random encounters.
func (t *teller) tellEvents(entry *journal.Entry) {
	camp := cmp.Or(entry.Camp, &journal.Camp{})
	encounters := camp.Encounters()
	events := entry.Log()
	for day := 1; len(events)+len(encounters) > 0 && day <= camp.Days+1; day++ {
		t.day = entry.Day + day - 1
		var met []string
		for ; len(encounters) > 0 && encounters[0].Day <= day; encounters = encounters[1:] {
			met = append(met, encounters[0].Text)
		}
		if met != nil {
			t.say("An encounter: %s.", strings.TrimSuffix(wording.And(met), "."))
		}
		end := slices.IndexFunc(events, func(e roll.Event) bool { return e.Day > day })
		if end < 0 {
			end = len(events)
		}
		t.tellDay(entry.Command, events[:end])
		events = events[end:]
	}
}

func (t *teller) tellDay(command string, events []roll.Event) {
	if command == "loot" {
		t.tellFinds(events)
	}
	t.tellGroups(events, isHardship)
	t.tellGroups(lastLevels(events), isShared)
	for i := range events {
		if t.battle != nil && t.battle.take(&events[i]) {
			continue
		}
		if text := recap(&events[i]); text != "" && !isShared(events[i]) {
			t.say("%s%s.", events[i].Who, text)
		}
	}
}

// tellGroups writes one sentence for all the characters to whom the same thing
// happened.
func (t *teller) tellGroups(events []roll.Event, isTold func(roll.Event) bool) {
	var said groups
	for i := range events {
		if isTold(events[i]) {
			said.add(recap(&events[i]), events[i].Who)
		}
	}
	for _, g := range said {
		t.sayOnce("%s%s.", wording.And(g.members), g.key)
	}
}

// lastLevels returns the event for the highest level that each character
// reached.
func lastLevels(events []roll.Event) []roll.Event {
	var levels []roll.Event
	for _, e := range events {
		if e.Type != roll.LeveledUp {
			continue
		}
		if n := len(levels); n > 0 && levels[n-1].Subject == e.Subject {
			levels = levels[:n-1]
		}
		levels = append(levels, e)
	}
	return levels
}

func (t *teller) tellFinds(events []roll.Event) {
	var finds groups
	counts := map[[2]string]int{}
	for _, e := range events {
		if e.Type == roll.Gained {
			finds.add(e.Who, e.Item)
			counts[[2]string{e.Who, e.Item}] += e.Count
		}
	}
	for _, g := range finds {
		for i, item := range g.members {
			g.members[i] = wording.Times(max(1, counts[[2]string{g.key, item}]), item)
		}
		t.say("%s found %s.", g.key, andMore(g.members))
	}
}

// recap returns the words that follow a character's name when jasci recap tells
// an event, or "" if it leaves the event out.
func recap(e *roll.Event) string { return wording.Fill(wording.Of(e).Recap, e) }

// isShared reports whether an event often happens to several characters at
// once, who then share a sentence.
func isShared(e roll.Event) bool { return e.Type == roll.LeveledUp || isHardship(e) }

func isHardship(e roll.Event) bool {
	return slices.Contains([]roll.EventType{roll.NoFood, roll.NoDrink, roll.Poisoned, roll.StayedAwake}, e.Type)
}
