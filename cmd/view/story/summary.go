package story

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"jasci/cmd/journal"
	"jasci/cmd/view/wording"
	"jasci/roll"
)

// Summary says in a few phrases what came of a step, the gravest first.
func Summary(record []byte) string {
	var ranked [numRanks][]string
	for phrase, rank := range phrases(record) {
		ranked[rank] = appendPhrase(ranked[rank], phrase)
	}
	told := slices.Concat(ranked[:]...)
	if len(told) > mostPhrases {
		told = append(told[:mostPhrases], "…")
	}
	return strings.Join(told, "; ")
}

func phrases(record []byte) iter.Seq2[string, rank] {
	return func(yield func(string, rank) bool) {
		for entry := range journal.Entries(record) {
			phrase := gist(entry).Text
			if phrase == "" && len(entry.Events) == 0 {
				phrase = bareDeed(entry)
			}
			if phrase != "" && !yield(phrase, ordinary) {
				return
			}
			for i := range entry.Events {
				e := &entry.Events[i]
				if phrase := summary(e); phrase != "" && !yield(phrase, rankOf(&e.Event)) {
					return
				}
			}
		}
	}
}

// summary words an event for an outcome, which has no room for rolls in camp or with nothing
// to beat, unless they were asked for.
func summary(e *journal.Event) string {
	switch {
	case e.Rolls == nil:
	case e.Rolls.Purpose == roll.ForCheck:
		return rollPhrase(e)
	case e.Day > 0 || isBare(e):
		return ""
	}
	return brief(&e.Event)
}

type rank uint8

const (
	final rank = iota
	serious
	ordinary
	numRanks
)

func rankOf(e *roll.Event) rank {
	switch {
	case e.Type == roll.Died, e.Type == roll.Deleted:
		return final
	case e.Type == roll.Stabilized, wording.Of(e).Tone == wording.Grave && e.Type != roll.CountedDown:
		return serious
	}
	return ordinary
}

const mostPhrases = 4

// appendPhrase keeps one more than will be shown, so that it is known there were more.
func appendPhrase(list []string, phrase string) []string {
	if len(list) > mostPhrases || slices.Contains(list, phrase) {
		return list
	}
	return append(list, phrase)
}

// gist tells what an entry has besides its events, if anything.
func gist(entry *journal.Entry) Line {
	if entry.Seat != nil && entry.Seat.Rolls != nil {
		return notationLine(entry.Seat)
	}
	return Line{Text: gistOfGM(entry)}
}

func gistOfGM(entry *journal.Entry) string {
	switch {
	case entry.Note != "":
		return "noted"
	case entry.Mark != "":
		return "marked " + entry.Mark
	case entry.Camp != nil:
		return fmt.Sprintf("days passed: %d", entry.Camp.Days)
	case entry.Fight != nil && entry.Fight.Ended:
		return fmt.Sprintf("the fight ended in round %d", entry.Fight.Round)
	case entry.Fight != nil:
		return "initiative was rolled"
	case entry.Hits+entry.Misses > 0:
		return fmt.Sprintf("hits: %d of %d", entry.Hits, entry.Hits+entry.Misses)
	}
	return ""
}
