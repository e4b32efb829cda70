package loot

import (
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// isPack reports whether a text is a Foundry VTT pack: a file with a random
// table in JSON on each line.
func isPack(file, text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	source, err := doc.ParseAny(file, []byte(first))
	return err == nil && isFoundry(source.Root)
}

// readPack reads a random table from each line of a Foundry VTT pack file.
// Foundry saves an edit by appending a line, so of the lines with the same id
// only the last counts.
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
		if isFoundry(source.Root) {
			rows += len(source.Root.Find("results").Children)
		}
		if rows > MaxRows {
			return nil, tooLong(file)
		}
		table = append(table, packedTable(catalog, file, i+1, source))
	}
	slices.Reverse(table)
	return table, table.nameLocations()
}

// packedTable returns the random table on one line of a Foundry VTT pack file.
// Only its title is read until the table is used.
func packedTable(catalog *rules.Tables, file string, line int, source *doc.Reader) Location {
	g := &grid{format: FormatJSON, title: textOf(source, source.Root, "name")}
	load := func() Location {
		places, err := readForeign(catalog, file, source)
		if err != nil {
			return unusable(file, g, onLine(file, line, err))
		}
		return places[0]
	}
	return Location{Layout: &Layout{file: file, grid: g}, load: load}
}

// onLine returns a copy of an error that points at the given line of a Foundry
// VTT pack file.
func onLine(file string, line int, err error) error {
	cause := fault.First(err)
	return invalid(file, "%s", cause.Message).At(file, line, 0).Try("%s", cause.Hint)
}
