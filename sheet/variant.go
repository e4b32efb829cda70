package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Inventory entries with the same name can differ, as good and spoiled beans
// do. The user can type NAME#2 to pick the second entry of that name.

// cutPosition splits NAME#2 into a name and a position. The position is 0 if
// the query has no #N.
func cutPosition(query string) (name string, position int) {
	i := strings.LastIndexByte(query, '#')
	if i <= 0 || !names.IsDigits(query[i+1:]) {
		return query, 0
	}
	position, _ = strconv.Atoi(query[i+1:]) // on overflow, Atoi returns the largest int
	return strings.TrimSpace(query[:i]), position
}

func (c *Character) atPosition(entries []*Item, position int) ([]*Item, error) {
	if position > len(entries) {
		return nil, fault.New(fault.UnknownName, "%s has no %s#%d", c.Name, entries[0].Name, position).
			Try("choose from: %s", c.listVariants(entries))
	}
	return entries[position-1 : position], nil
}

// CheckAlike returns an error if the inventory entries that a name matched
// differ in more than where they are kept. The error tells the user how to pick
// one entry.
func (c *Character) CheckAlike(entries []*Item, remedy fault.Remedy) error {
	if len(entries) < 2 {
		return nil
	}
	keyOf := func(item *Item) stackKey { return item.keyIn(Place{}) }
	first := keyOf(entries[0])
	if !slices.ContainsFunc(entries[1:], func(item *Item) bool { return keyOf(item) != first }) {
		return nil
	}
	name := entries[0].Name
	example := slices.Index(c.Named(name), entries[0]) + 1
	return fault.New(fault.Ambiguous, "%s has more than one kind of %s: %s", c.Name, name, c.listVariants(entries)).
		Suggest(remedy).For(fmt.Sprintf("%s#%d", name, example))
}

func (c *Character) listVariants(entries []*Item) string {
	isListed := map[*Item]bool{}
	for _, item := range entries {
		isListed[item] = true
	}
	var list []string
	for i, item := range c.Named(entries[0].Name) {
		if !isListed[item] {
			continue
		}
		facts := append(item.Facts(), item.Place.String())
		if own := ownKeysText(item.source.node); own != "" {
			facts = append(facts, names.Clip(own))
		}
		list = append(list, fmt.Sprintf("%s#%d (%s)", item.Name, i+1, strings.Join(facts, ", ")))
	}
	return names.Some(list)
}

// Facts returns short phrases for an item's properties that matter in play.
func (it *Item) Facts() []string {
	var facts []string
	if it.Damage != nil {
		facts = append(facts, it.Damage.String())
	}
	if it.Effect != nil {
		facts = append(facts, it.Effect.Name)
	}
	if it.Magazine > 0 {
		facts = append(facts, fmt.Sprintf("%d/%d loaded", it.Loaded, it.Magazine))
	}
	if it.Jam != Clear {
		facts = append(facts, it.Jam.String())
	}
	if _, grade := rules.CutArmor(it.Name); it.IsArmor() && grade == rules.Ungraded {
		facts = append(facts, names.Words(it.Armor.String()))
	}
	if it.Bonus != 0 {
		facts = append(facts, fmt.Sprintf("%+d", it.Bonus))
	}
	if it.Spoiled {
		facts = append(facts, "spoiled")
	}
	return facts
}
