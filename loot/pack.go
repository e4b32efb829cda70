package loot

import (
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// isPack reports whether a text is a Foundry pack, which has a JSON document on each line.
func isPack(file, text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	source, err := doc.ParseAny(file, []byte(first))
	return err == nil && isFoundry(source.Root)
}

// readPack reads a table from each line. Foundry appends its changes, so the last line with an id is the one that counts.
func readPack(catalog *rules.Tables, file, text string) (Table, error) {
	var table Table
	seen := map[string]bool{}
	rows := 0
	for i, line := range slices.Backward(strings.Split(text, "\n")) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		source, err := doc.ParseAny(file, []byte(line))
		if err != nil {
			return nil, onLine(file, i+1, err)
		}
		id := textOf(source, source.Root, "_id")
		isCurrent := (id == "" || !seen[id]) && !source.Root.Find("$$deleted").Given()
		seen[id] = true
		if !isCurrent {
			continue
		}
		places, err := readForeign(catalog, file, source)
		if err != nil {
			g := &grid{format: FormatJSON, title: textOf(source, source.Root, "name")}
			places = Table{unusable(file, g, onLine(file, i+1, err))}
		}
		places[0].Name = ""
		table = append(table, places[0])
		if rows += len(places[0].Rows); rows > MaxRows {
			return nil, tooLong(file)
		}
	}
	slices.Reverse(table)
	return table, table.nameLocations()
}

// onLine moves the fault of one document to its line of the pack.
func onLine(file string, line int, err error) error {
	cause := fault.First(err)
	return invalid(file, "%s", cause.Message).At(file, line, 0).Try("%s", cause.Hint)
}
