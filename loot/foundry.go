package loot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// onlyCompendiumLink matches a Foundry VTT table row that is only an old-style
// @Compendium link, which does not say whether it leads to another table.
var onlyCompendiumLink = pattern(`^(?:<p>)?@Compendium\[[^\]]*\](?:\{[^}]*\})?(?:</p>)?$`)

// foundryResult is a row of a RollTable, which is Foundry VTT's random table.
type foundryResult struct {
	weight, faces     string
	highest           int
	name, description string
}

// readFoundry converts a Foundry VTT RollTable to a header and rows. It may
// return several candidates, and the caller uses the first valid one.
//
// As in Foundry, rows are picked by their ranges of die faces, even if those
// overlap or leave gaps. Weights are used only if the table has no dice formula
// or no ranges.
func (t *Imported) readFoundry(r *doc.Reader) []reading {
	entries := r.List(r.Root.Find("results"))
	hasRange := func(entry *doc.Node) bool { return len(r.List(entry.Find("range").OrNil())) > 0 }
	hasRanges := slices.ContainsFunc(entries, hasRange)
	results := make([]foundryResult, len(entries))
	highest := 1
	for i, entry := range entries {
		results[i] = t.readFoundryResult(r, entry, hasRanges)
		highest = max(highest, results[i].highest)
	}
	if replacement := r.Root.Find("replacement"); replacement.Given() && !r.Bool(replacement) {
		t.note("in Foundry a result comes up only once, and here it can come up again")
	}
	byWeight := foundryRows(results, "weight", func(result foundryResult) string { return result.weight })
	byRange := func(die string) [][]string {
		return foundryRows(results, die, func(result foundryResult) string { return result.faces })
	}
	everyFace := fmt.Sprint("d", highest)
	switch formula := textOf(r, r.Root, "formula"); {
	case !hasRanges:
		return []reading{byWeight}
	case formula == "":
		return []reading{byRange(everyFace), byWeight}
	case !isDie(formula):
		t.note("the formula %q is not carried over, so every face is as likely", names.Clip(formula))
		return []reading{byRange(everyFace), byRange(everyFace + looseMark)}
	default:
		return []reading{byRange(formula), byRange(formula + looseMark)}
	}
}

func foundryRows(results []foundryResult, heading string, likelihood func(foundryResult) string) [][]string {
	rows := [][]string{{heading, "item"}}
	if slices.ContainsFunc(results, func(result foundryResult) bool { return result.description != "" }) {
		rows[0] = []string{heading, "name", "description"}
	}
	for _, result := range results {
		cells := []string{asText(likelihood(result)), asText(result.name), asText(result.description)}
		rows = append(rows, cells[:len(rows[0])])
	}
	return rows
}

func (t *Imported) readFoundryResult(r *doc.Reader, entry *doc.Node, hasRange bool) foundryResult {
	field := func(key string) string { return textOf(r, entry, key) }
	var texts []string
	for _, key := range []string{"name", "text", "description"} {
		if text := plainText(field(key)); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	collection := cmp.Or(field("document_collection"), field("collection"))
	target := cmp.Or(field("document_uuid"), strings.Trim(collection+"."+field("document_id")+field("result_id"), "."))
	result := foundryResult{weight: field("weight"), name: cmp.Or(cmp.Or(texts...), target, "nothing")}
	if len(texts) > 1 {
		result.description = strings.Join(texts[1:], " ")
	}
	if hasRange {
		result.readRange(r, entry)
	}
	if tableID().MatchString(target+" "+collection) || linksToTable(field("name")+field("text")+field("description")) {
		t.note(leadsToTable, names.Clip(result.name))
	} else if onlyCompendiumLink().MatchString(cmp.Or(field("text"), field("description"))) {
		t.note("%q may lead to another table, which is not rolled for you", names.Clip(result.name))
	}
	if drawn := entry.Find("drawn"); drawn.Given() && r.Bool(drawn) {
		t.note("%q was already drawn, and here it can come up again", names.Clip(result.name))
	}
	return result
}

func (result *foundryResult) readRange(r *doc.Reader, entry *doc.Node) {
	ends := r.List(entry.Find("range").OrNil())
	if len(ends) != 2 {
		r.Fail(entry, `a result needs a "range" of two numbers`)
		return
	}
	low := r.Int(ends[0], -rules.MaxCount, rules.MaxCount)
	result.highest = r.Int(ends[1], -rules.MaxCount, rules.MaxCount)
	result.faces = fmt.Sprint(low)
	if low != result.highest {
		result.faces += fmt.Sprint("–", result.highest) // an en dash, because a spreadsheet would turn 1-3 into a date
	}
}
