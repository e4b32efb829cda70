package loot

import (
	"slices"
	"strings"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func meansNothing(text string) bool {
	key := names.Fold(strings.TrimRight(text, ".!"))
	return isDash(text) || text != "" && slices.Contains([]string{"", "nothing", "empty", "none", "nothingfound"}, key)
}

func isDash(text string) bool { return text != "" && strings.Trim(text, dashes) == "" }

// formulaStarts are the first characters that make a spreadsheet treat a cell
// as a formula.
const formulaStarts = "=+-@"

// withoutFormulaGuard removes the apostrophe that keeps a spreadsheet from taking a cell for a formula.
func withoutFormulaGuard(cell string) string {
	if rest, isGuarded := strings.CutPrefix(cell, "'"); isGuarded && strings.IndexAny(rest, formulaStarts) == 0 {
		return rest
	}
	return cell
}

// identify sets a row's item to the gear catalog's spelling of a name, or else
// to the name as written. It reports whether the catalog has the item.
func (row *Row) identify(catalog *rules.Tables, name string) bool {
	row.Item = name
	gear := catalog.Identify(strings.TrimRight(name, "."))
	if gear != nil {
		row.Item = gear.Name
		return true
	}
	stem, remark, hasRemark := names.CutBrackets(name)
	if !hasRemark {
		return false
	}
	gear = catalog.Identify(stem)
	row.spoiled = gear != nil && names.Equal(remark, "spoiled")
	if gear == nil || !row.spoiled && !describes(remark, gear) {
		return false
	}
	row.Item = gear.Name
	return true
}

// describes reports whether a remark in brackets after an item's name only says
// what the item is, as "9mm machine pistol" does. A remark such as "broken"
// makes it a different item from the gear catalog's.
func describes(remark string, gear *rules.Gear) bool {
	words := names.Split(remark)
	if len(words) == 0 {
		return false
	}
	isLastWord := func(known string) bool { return names.Equal(known, words[len(words)-1]) }
	return slices.ContainsFunc(names.Split(gear.About), isLastWord)
}

// readCountInText splits a text such as "2d6 9mm rounds" or "bandage x3" into the row's quantity and
// its item, unless the whole text names an item.
func (b *builder) readCountInText(row *Row) {
	text := row.Item
	if row.identify(b.catalog, text) {
		return
	}
	count, name := cutAmount(text)
	if count == "" {
		return
	}
	// The 3 of "3 flares" is a count, but the 20 of "20 dollar bill" is not.
	// Only a plural, or a name in the gear catalog, tells them apart.
	isBareNumber := names.IsDigits(count) && strings.HasPrefix(text, count+" "+name)
	isSurelyCount := !isBareNumber || count == "1" || hasPlural(name)
	if !row.identify(b.catalog, name) && !isSurelyCount {
		row.Item = text
		return
	}
	row.Quantity = b.quantityIn(AsItem, count)
	row.isCountUnclear = arithmeticFirst().MatchString(name)
}

func hasPlural(name string) bool {
	return slices.ContainsFunc(strings.Fields(name), func(word string) bool {
		return strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss")
	})
}

// newItem creates one unit of the item that a loot table's row names.
func (row *Row) newItem(tables *rules.Tables) (*sheet.Item, error) {
	name := tables.Spelling(row.Item)
	object := doc.Object().Set("name", doc.String(name))
	if row.Kind != nil && *row.Kind != tables.Defaults(name).Kind {
		object.Set("kind", doc.String(row.Kind.String()))
	}
	if row.spoiled {
		object.Set("spoiled", doc.Bool(true))
	}
	return sheet.NewItem(tables, object)
}
