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

// Summary describes the outcome of one step of the undo history in a few
// phrases, the most serious first.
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

// summary returns an event's phrase for the one-line summary of a logged
// command. A check that the user asked for always gets a phrase. Any other roll
// gets "" if it was made during downtime, or had no DC or opposing roll.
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

// appendPhrase adds a phrase to a command's summary, unless the phrase is a
// repeat or the summary is full. One phrase past the limit is kept, as a sign
// that some were cut.
func appendPhrase(list []string, phrase string) []string {
	if len(list) > mostPhrases || slices.Contains(list, phrase) {
		return list
	}
	return append(list, phrase)
}

// gist describes what a logged command recorded besides game events, such as
// the GM's note or a player's dice.
func gist(entry *journal.Entry) Sentence {
	if entry.Seat != nil && entry.Seat.Rolls != nil {
		return notationLine(entry.Seat)
	}
	return Sentence{Text: gistOfGM(entry)}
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
