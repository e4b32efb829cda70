package loot

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Imported is a random table from another program, converted to CSV.
type Imported struct {
	CSV []byte
	// Notes warns of features of the original table that affect play and were
	// lost in the conversion.
	Notes []string

	table Table
}

// IsForeign reports whether JSON is another program's random table: a Foundry
// VTT RollTable, or the loot_tables.json of the game's author.
func IsForeign(root *doc.Node) bool { return isFoundry(root) || isGameTables(root) }

func isFoundry(root *doc.Node) bool {
	results := root.Find("results")
	return root.Kind == doc.KindObject && results.Given() && results.Kind == doc.KindList && !sheet.HasStats(root)
}

func isGameTables(root *doc.Node) bool {
	hasItems := func(list *doc.Node) bool {
		return list.Kind == doc.KindList && len(list.Children) > 0 && list.Children[0].Find("item_id") != nil
	}
	return root.Kind == doc.KindObject && !sheet.HasStats(root) && slices.ContainsFunc(root.Children, hasItems)
}

// reading is one candidate conversion of another program's table: a header, and
// then the rows.
type reading = [][]string

// Import converts a Foundry VTT RollTable, or the loot_tables.json of the
// game's author, to CSV.
func Import(catalog *rules.Tables, file string, r *doc.Reader) (*Imported, error) {
	imported := &Imported{}
	var readings []reading
	if isFoundry(r.Root) {
		readings = imported.readFoundry(r)
	} else {
		readings = append(readings, imported.readGameTables(catalog, r))
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	var cause *fault.Error
	for _, rows := range readings {
		err := imported.buildFrom(catalog, file, r.Root.Find("name"), rows)
		if err == nil {
			return imported, nil
		}
		cause = fault.First(err)
	}
	return nil, invalid(file, "as a table, whose row 2 is its first entry: %s", cause.Message).Try("%s", cause.Hint)
}

// buildFrom sets an import's CSV and its parsed table from rows of cells, the
// first of which is the header.
func (t *Imported) buildFrom(catalog *rules.Tables, file string, title *doc.Node, rows reading) (err error) {
	var out bytes.Buffer
	if err := csv.NewWriter(&out).WriteAll(rows); err != nil {
		return err
	}
	t.CSV = out.Bytes()
	g := &grid{format: FormatJSON, separator: ',', header: newRecord(1, rows[0]), width: len(rows[0])}
	if title.Given() {
		g.title = title.Text
	}
	for i, cells := range rows[1:] {
		g.add(newRecord(i+2, cells))
	}
	t.table, err = build(catalog, file, []*grid{g})
	return err
}

func (t *Imported) note(format string, args ...any) {
	t.Notes = withWarning(t.Notes, fmt.Sprintf(format, args...), 5*maxFaults)
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	cell = strings.Join(strings.Fields(cell), " ")
	if strings.IndexAny(cell, formulaStarts) == 0 && len(cell) > 1 {
		return "'" + cell
	}
	return cell
}

// textOf returns the string at a key of a JSON object, or "" if the key is
// missing.
func textOf(r *doc.Reader, object *doc.Node, key string) string {
	if n := object.Find(key); n.Given() {
		return strings.TrimSpace(r.String(n))
	}
	return ""
}

var gameEntryKeys = doc.Keys("item_id", "chance", "min", "max")

func (t *Imported) readGameTables(catalog *rules.Tables, r *doc.Reader) [][]string {
	rows := [][]string{{"location", "item", "chance", "quantity"}}
	for _, table := range r.Members(r.Root) {
		if table.Kind != doc.KindList || len(table.Children) == 0 {
			t.note("%q has no items, and is left out", names.Clip(table.Key))
			continue
		}
		for _, entry := range table.Children {
			rows = append(rows, append([]string{asText(table.Key)}, t.readGameEntry(catalog, r, entry)...))
		}
	}
	return rows
}

func (t *Imported) readGameEntry(catalog *rules.Tables, r *doc.Reader, entry *doc.Node) []string {
	id := ""
	chance := "1"
	least := 1
	var most *int
	for _, n := range r.Fields(entry, &gameEntryKeys, doc.Open) {
		switch n.Key {
		case "item_id":
			id = r.String(n)
		case "chance":
			chance = cmp.Or(r.String(n), chance)
		case "min":
			least = r.Int(n, 0, dice.MaxSides-1)
		case "max":
			most = new(r.Int(n, 0, dice.MaxSides-1))
		}
	}
	for _, other := range entry.OwnMembers() {
		t.note("%q is not carried over", names.Clip(other.Key))
	}
	most = cmp.Or(most, &least)
	if *most < least {
		r.Fail(entry, `its "max" is less than its "min"`)
		return nil
	}
	gear, inBox := catalog.ByID(id)
	if gear == nil {
		t.note("%q is not in the catalog, so it is plain gear", names.Clip(names.Words(id)))
		gear = &rules.Gear{Name: names.Words(id)}
	}
	return []string{asText(gear.Name), asText(chance), boxes(least, *most, inBox)}
}

// boxes returns dice notation for the number of items in a random number of
// equal boxes. For example, 1 to 4 boxes of 20 bullets is "(1d4)*20".
func boxes(least, most, inBox int) string {
	switch {
	case least == most:
		return strconv.Itoa(least * inBox)
	case inBox == 1:
		return dice.Between(least, most).String()
	}
	return fmt.Sprintf("(%s)*%d", dice.Between(least, most), inBox)
}
