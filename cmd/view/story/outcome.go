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
	"jasci/sheet/names"
)

// Outcome says in a few phrases what came of a step, the gravest first.
func Outcome(record []byte) string {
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

// Account says all that came of a step, in order, and who is then up.
func Account(record []byte) (told []string, up string) {
	for phrase := range phrases(record) {
		told = append(told, phrase)
	}
	for entry := range journal.Entries(record) {
		up = cmp.Or(entry.Up, up)
	}
	return told, up
}

func phrases(record []byte) iter.Seq2[string, rank] {
	return func(yield func(string, rank) bool) {
		for entry := range journal.Entries(record) {
			if phrase := gist(entry); phrase != "" && !yield(phrase, ordinary) {
				return
			}
			for i := range entry.Events {
				e := &entry.Events[i]
				words := wording.Of(e)
				phrase := e.Who + wording.Fill(cmp.Or(words.Brief, words.Full), e)
				if words.Tone != wording.Minor && !yield(phrase, rankOf(e, words.Tone)) {
					return
				}
			}
		}
	}
}

type rank uint8

const (
	final rank = iota
	serious
	ordinary
	numRanks
)

func rankOf(e *roll.Event, tone wording.Tone) rank {
	switch {
	case e.Type == roll.Died, e.Type == roll.Deleted:
		return final
	case e.Type == roll.Stabilized, tone == wording.Grave && e.Type != roll.CountedDown:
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

func gist(entry *journal.Entry) string {
	switch {
	case entry.Seat != nil && entry.Seat.Rolls != nil:
		rolls := names.By(entry.Seat.Rolls, func(r journal.Roll) string { return fmt.Sprint(r.What, " = ", r.Total) })
		return entry.Seat.Who + " rolls " + strings.Join(rolls, ", ")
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
	case len(entry.Events) == 0 && strings.HasSuffix(entry.Command, "next"):
		return "the turn passed"
	case len(entry.Events) == 0:
		return "done"
	}
	return ""
}
