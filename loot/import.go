package loot

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Imported is a table from another program, as CSV.
type Imported struct {
	CSV []byte
	// Notes names what affects play there, and could not be carried over.
	Notes []string

	rows [][]string
}

// IsForeign reports whether JSON is a Foundry RollTable or the author's loot tables.
func IsForeign(root *doc.Node) bool { return isFoundry(root) || isGameTables(root) }

func isFoundry(root *doc.Node) bool {
	results := root.Find("results")
	return root.Kind == doc.KindObject && results.Given() && results.Kind == doc.KindList && root.Find("stats") == nil
}

func isGameTables(root *doc.Node) bool {
	hasItems := func(list *doc.Node) bool {
		return list.Kind == doc.KindList && len(list.Children) > 0 && list.Children[0].Find("item_id") != nil
	}
	return root.Kind == doc.KindObject && root.Find("stats") == nil && slices.ContainsFunc(root.Children, hasItems)
}

// Import converts JSON that IsForeign.
func Import(catalog *rules.Tables, file string, r *doc.Reader) (*Imported, error) {
	imported := &Imported{}
	if isFoundry(r.Root) {
		imported.readFoundry(r)
	} else {
		imported.readGameTables(catalog, r)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := csv.NewWriter(&out).WriteAll(imported.rows); err != nil {
		return nil, err
	}
	imported.CSV = out.Bytes()
	if _, err := Read(catalog, file, imported.CSV); err != nil {
		cause := fault.First(err)
		return nil, invalid(file, "as a table, whose row 2 is its first entry: %s", cause.Message).Try("%s", cause.Hint)
	}
	return imported, nil
}

func (t *Imported) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); len(t.Notes) < 5*maxFaults && !slices.Contains(t.Notes, note) {
		t.Notes = append(t.Notes, note)
	}
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	cell = strings.Join(strings.Fields(cell), " ")
	if strings.IndexAny(cell, formulaStarts) == 0 && len(cell) > 1 {
		return "'" + cell
	}
	return cell
}

// textOf reads a member that may be left out.
func textOf(r *doc.Reader, object *doc.Node, key string) string {
	if n := object.Find(key); n.Given() {
		return strings.TrimSpace(r.String(n))
	}
	return ""
}

// readFoundry goes by the ranges, as Foundry does, and by the weights only without any.
func (t *Imported) readFoundry(r *doc.Reader) {
	results := r.List(r.Root.Find("results"))
	hasRange := func(result *doc.Node) bool { return len(r.List(result.Find("range").OrNil())) > 0 }
	byRange := slices.ContainsFunc(results, hasRange)
	heading := "weight"
	if byRange {
		heading = t.foundryDie(textOf(r, r.Root, "formula"))
	}
	t.rows = [][]string{{heading, "item"}}
	for _, result := range results {
		likelihood := textOf(r, result, "weight")
		if byRange {
			likelihood = foundryRange(r, result)
		}
		t.rows = append(t.rows, []string{asText(likelihood), asText(t.foundryText(r, result))})
	}
	if replacement := r.Root.Find("replacement"); replacement.Given() && !r.Bool(replacement) {
		t.note("in Foundry a result comes up only once, and here it can come up again")
	}
}

func (t *Imported) foundryDie(formula string) string {
	if dieOf(formula) != nil {
		return formula
	}
	if formula != "" {
		t.note("the formula %q is not carried over, so every face is as likely", names.Clip(formula))
	}
	return "roll"
}

func foundryRange(r *doc.Reader, result *doc.Node) string {
	ends := r.List(result.Find("range").OrNil())
	if len(ends) != 2 {
		r.Fail(result, `a result needs a "range" of two numbers`)
		return ""
	}
	low := r.Int(ends[0], 0, rules.MaxCount)
	high := r.Int(ends[1], 0, rules.MaxCount)
	if low == high {
		return fmt.Sprint(low)
	}
	return fmt.Sprintf("%d–%d", low, high) // with a hyphen, a spreadsheet would make it a date
}

func (t *Imported) foundryText(r *doc.Reader, result *doc.Node) string {
	field := func(key string) string { return textOf(r, result, key) }
	text := withoutMarkup(cmp.Or(field("text"), field("name"), field("description")))
	link := field("document_collection") + field("document_uuid") + field("collection")
	if strings.Contains(link, "RollTable") {
		t.note("%q leads to another table, which is not rolled for you", names.Clip(text))
	}
	if drawn := result.Find("drawn"); drawn.Given() && r.Bool(drawn) {
		t.note("%q was already drawn, and here it can come up again", names.Clip(text))
	}
	return cmp.Or(text, "nothing")
}

// markup matches an inline roll, a link with its label, and an HTML tag.
var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\[\[(?:/\w+ +)?([^\]]*)\]\](?:\{[^}]*\})?|@\w+\[[^\]]*\]\{([^}]*)\}|</?[a-zA-Z][^>]*>`)
})

func withoutMarkup(text string) string {
	text = strings.NewReplacer("<br", " <br", "</p>", " ").Replace(text)
	return strings.TrimSpace(html.UnescapeString(markup().ReplaceAllString(text, "$1$2")))
}

var gameEntryKeys = doc.Keys("item_id", "chance", "min", "max")

func (t *Imported) readGameTables(catalog *rules.Tables, r *doc.Reader) {
	t.rows = [][]string{{"location", "item", "chance", "min", "max"}}
	for _, table := range r.Members(r.Root) {
		if table.Kind != doc.KindList || len(table.Children) == 0 {
			t.note("%q has no items, and is left out", names.Clip(table.Key))
			continue
		}
		for _, entry := range table.Children {
			t.readGameEntry(catalog, r, table.Key, entry)
		}
	}
}

func (t *Imported) readGameEntry(catalog *rules.Tables, r *doc.Reader, location string, entry *doc.Node) {
	values := make([]string, len(gameEntryKeys.Names))
	for i, n := range r.Fields(entry, &gameEntryKeys, doc.Open) {
		values[i] = r.String(n)
	}
	for _, other := range entry.OwnMembers() {
		t.note("%q is not carried over", names.Clip(other.Key))
	}
	id := values[0]
	chance := cmp.Or(values[1], "1")
	least := cmp.Or(values[2], "1")
	most := cmp.Or(values[3], least)
	name := names.Words(id)
	if gear := catalog.ByID(id); gear != nil {
		name = gear.Name
	} else {
		t.note("%q is not in the catalog, so it is plain gear", names.Clip(name))
	}
	t.rows = append(t.rows, []string{asText(location), asText(name), asText(chance), asText(least), asText(most)})
}
