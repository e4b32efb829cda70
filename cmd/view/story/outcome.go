package story

import (
	"fmt"
	"slices"
	"strings"

	"jasci/roll"
	"jasci/roll/journal"
	"jasci/sheet/names"
)

// Outcome says in a few phrases what came of a step, the gravest first.
func Outcome(record []byte) string {
	const mostPhrases = 4
	var hits, misses int
	var grave, lesser []string
	for entry := range journal.Entries(record) {
		hits += entry.Hits
		misses += entry.Misses
		lesser = appendPhrase(lesser, gist(entry), mostPhrases)
		for i := range entry.Events {
			grave = appendPhrase(grave, turnOfFate(&entry.Events[i]), mostPhrases)
			lesser = appendPhrase(lesser, phrase(&entry.Events[i]), mostPhrases)
		}
	}
	phrases := slices.Concat(appendPhrase(nil, score(hits, misses), 1), grave, lesser)
	if len(phrases) > mostPhrases {
		phrases = append(phrases[:mostPhrases], "…")
	}
	return strings.Join(phrases, "; ")
}

// appendPhrase keeps one more than will be shown, so that it is known there were more.
func appendPhrase(list []string, phrase string, most int) []string {
	if phrase == "" || len(list) > most || slices.Contains(list, phrase) {
		return list
	}
	return append(list, phrase)
}

func score(hits, misses int) string {
	switch {
	case hits+misses > 1:
		return fmt.Sprintf("%d of %d attacks hit", hits, hits+misses)
	case hits == 1:
		return "hit"
	case misses == 1:
		return "miss"
	}
	return ""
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
	case entry.Failed && entry.Hits+entry.Misses == 0 && len(entry.Events) == 0:
		return "failed"
	case len(entry.Events)+entry.Hits+entry.Misses == 0:
		return "done"
	}
	return ""
}

func phrase(e *roll.Event) string {
	if text := hardship(e); text != "" {
		return e.Who + " " + text
	}
	switch {
	case turnOfFate(e) != "", e.Type == roll.Joined, e.Type == roll.Fired, e.Type == roll.Drank:
		return ""
	case e.Part != nil && e.From != nil && e.To != nil:
		return fmt.Sprintf("%s's %s %d → %d", e.Who, e.Part.Words(), *e.From, *e.To)
	case e.Type == roll.EarnedXP:
		return fmt.Sprintf("%s earned %d XP", e.Who, e.Amount)
	}
	return strings.Join(strings.Fields(e.Who+" "+names.Words(string(e.Type))+" "+e.Item+" "+e.Name), " ")
}
