package sheet

import (
	"slices"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Counted is one entry of a list such as "3 machetes, 10 MRE".
type Counted struct {
	Name  string
	Count int // 0 if no quantity was typed before the item's name
}

// ParseList splits a comma-separated list of items. Text that is the start of a
// known item name is kept whole, even if it has commas or numbers.
func ParseList(text string, known func() []string) ([]Counted, error) {
	if !strings.Contains(text, ",") || startsAName(text, known) {
		entry, err := CutCount(text, known)
		return []Counted{entry}, err
	}
	var list []Counted
	for part := range strings.SplitSeq(text, ",") {
		if strings.TrimSpace(part) == "" {
			continue
		}
		entry, err := CutCount(strings.TrimSpace(part), known)
		if err != nil {
			return nil, err
		}
		list = append(list, entry)
	}
	if len(list) == 0 {
		return nil, fault.New(fault.Usage, "the list %q has no item", names.Clip(text)).Try("name one")
	}
	return list, nil
}

// CutCount splits "8 canned beans" or "8 x canned beans" into a count and a
// name, unless the text is the start of a known item name.
func CutCount(entry string, known func() []string) (Counted, error) {
	first, name, _ := strings.Cut(entry, " ")
	digits := strings.TrimRight(first, "x×")
	if name == "" || !names.IsDigits(digits) || startsAName(entry, known) {
		return Counted{Name: entry}, nil
	}
	name = strings.TrimPrefix(name, "x ")
	name = strings.TrimPrefix(name, "× ")
	count, err := names.Number(digits, 1, rules.MaxCount)
	return Counted{Name: name, Count: count}, err
}

func startsAName(text string, known func() []string) bool {
	start := names.Fold(text)
	return slices.ContainsFunc(known(), func(name string) bool {
		name = names.Fold(name)
		return strings.HasPrefix(name, start) || strings.HasPrefix(start, name+"#")
	})
}

// ItemNames returns the name of each entry in the character's inventory.
func (c *Character) ItemNames() []string { return Names(c.Inventory) }
