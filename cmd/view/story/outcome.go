package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jasci/cmd/journal"
	"jasci/cmd/view/wording"
	"jasci/roll"
)

// Outcome says in a few phrases what came of a step, the gravest first.
func Outcome(record []byte) string {
	var ranked [numRanks][]string
	for entry := range journal.Entries(record) {
		ranked[ordinary] = appendPhrase(ranked[ordinary], gist(entry))
		for i := range entry.Events {
			e := &entry.Events[i]
			if words := wording.Of(e); words.Tone != wording.Minor {
				rank := rankOf(e, words.Tone)
				ranked[rank] = appendPhrase(ranked[rank], e.Who+wording.Fill(cmp.Or(words.Brief, words.Full), e))
			}
		}
	}
	phrases := slices.Concat(ranked[:]...)
	if len(phrases) > mostPhrases {
		phrases = append(phrases[:mostPhrases], "…")
	}
	return strings.Join(phrases, "; ")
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
	if phrase == "" || len(list) > mostPhrases || slices.Contains(list, phrase) {
		return list
	}
	return append(list, phrase)
}

func gist(entry *journal.Entry) string {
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
	case len(entry.Events) == 0 && strings.HasSuffix(entry.Command, "next"):
		return "the turn passed"
	case len(entry.Events) == 0:
		return "done"
	}
	return ""
}
