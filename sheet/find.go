package sheet

import (
	"slices"

	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Filter reports whether an inventory entry is of the sort that the caller is
// looking for, such as a gun.
type Filter func(*Item) bool

// OfKind returns a filter for items of the given kinds. With no kinds, every
// item passes.
func OfKind(kinds ...rules.Kind) Filter {
	return func(item *Item) bool { return len(kinds) == 0 || slices.Contains(kinds, item.Kind) }
}

// In returns a filter for the items packed in the named container.
func In(container string) Filter {
	return func(item *Item) bool { return item.Packed() && names.Equal(item.In, container) }
}

// Where returns the items that pass a filter.
func Where(items []*Item, fits Filter) []*Item {
	var found []*Item
	for _, item := range items {
		if fits(item) {
			found = append(found, item)
		}
	}
	return found
}

// Named returns the items whose whole name matches the given name.
func Named(items []*Item, name string) []*Item {
	return Where(items, func(item *Item) bool { return names.Equal(item.Name, name) })
}

// Names returns the name of each item.
func Names(items []*Item) []string {
	return names.By(items, func(item *Item) string { return item.Name })
}

// Find returns the items whose name matches what the user typed. If several
// names match, it prefers the items that pass the caller's filter, so "9mm" can
// mean a gun to one command and its rounds to another.
func Find(items []*Item, query string, fits Filter) ([]*Item, error) {
	name, err := names.Pick("item", query, Names(items))
	if err == nil {
		return Named(items, name), nil
	}
	if fault.Is(err, fault.UnknownName) {
		return findDescribed(items, query, err)
	}
	name, stillAmbiguous := names.Pick("item", query, Names(Where(items, fits)))
	if stillAmbiguous != nil {
		return nil, err
	}
	return Named(items, name), nil
}

// findDescribed finds items by description, as "rifle" finds an M4 Carbine. It
// fails if items with different names match. If nothing matches, it returns the
// error that the caller supplied.
func findDescribed(items []*Item, query string, unknown error) ([]*Item, error) {
	forms := names.Singulars(names.Fold(query))
	described := Where(items, func(item *Item) bool { return slices.ContainsFunc(forms, item.IsDescribedAs) })
	if described == nil {
		return nil, unknown
	}
	_, err := names.Only("item", query, slices.Compact(slices.Sorted(slices.Values(Names(described)))))
	return described, err
}

// Named returns the character's inventory entries whose whole name matches the
// given name.
func (c *Character) Named(name string) []*Item {
	return slices.Clone(c.indexed().byName[names.Fold(name)])
}

// Find looks up a query in the character's inventory, as the function Find
// does. It also accepts NAME#2, for only the second entry of that name.
func (c *Character) Find(query string, fits Filter) ([]*Item, error) {
	if found := c.Named(query); len(found) > 0 {
		return found, nil
	}
	found, err := Find(c.Inventory, query, fits)
	if !fault.Is(err, fault.UnknownName) {
		return found, err
	}
	name, position := cutPosition(query)
	if position == 0 {
		return nil, fault.New(fault.UnknownName, "%s has no item %q", c.Name, names.Clip(query)).
			Try("%s", fault.First(err).Hint)
	}
	found, err = c.Find(name, fits)
	if err != nil {
		return nil, err
	}
	return c.atPosition(found, position)
}
