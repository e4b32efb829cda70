package sheet

import (
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// MakeItem makes an inventory entry for the gear-catalog item that a typed name
// matches, with the given fields overriding the catalog's. If the fields
// include a "kind", the item need not be in the catalog.
func MakeItem(tables *rules.Tables, query string, count int, fields []*doc.Node) (*Item, error) {
	object := doc.Object()
	object.Set("name", doc.Null()) // a placeholder, so that "name" is the first key
	for _, field := range fields {
		object.Set(field.Key, field.Clone())
	}
	name, err := wholeName(tables, strings.TrimSpace(query), object)
	if err != nil {
		return nil, err
	}
	object.Set("name", doc.String(name))
	if err := checkPayload(tables, object); err != nil {
		return nil, fault.First(err)
	}
	item, err := NewItem(tables, object)
	if err != nil {
		return nil, fault.First(err)
	}
	if item.IsArmor() && item.Covers == 0 {
		return nil, fault.New(fault.Usage, "%s is armor that covers nothing", name).Suggest(fault.SayWhatItCovers)
	}
	item.Count = count
	return item, nil
}

// wholeName expands a partly typed item name to the full name in the gear
// catalog. The name of an item that the user invented, such as one given its
// own "kind", is kept as typed.
func wholeName(tables *rules.Tables, query string, fields *doc.Node) (string, error) {
	if fields.Get("kind") != nil || tables.Lookup(query) != nil {
		return tables.Spelling(query), nil
	}
	base, grade := rules.CutArmor(query)
	isArmor := grade != rules.Ungraded
	if isArmor && (fields.Get("covers") != nil || tables.Lookup(base) != nil) {
		return query, nil
	}
	known, err := tables.Pick(base)
	switch {
	case err == nil:
		return known + query[len(base):], nil
	case !fault.Is(err, fault.UnknownName):
		return "", err
	case isArmor: // not in the catalog, but the name gives an armor type, so it is the user's own armor
		return query, nil
	}
	return "", NotInCatalog(tables, query)
}

// NotInCatalog returns the fault for an item name that is not in the catalog.
func NotInCatalog(tables *rules.Tables, name string) *fault.Error {
	err := fault.New(fault.UnknownName, "the catalog has no item %q", names.Clip(name))
	if near := names.Suggest(name, tables.GearNames()); near != "" {
		return err.Suggest(fault.CorrectOrDescribeItem).For(near)
	}
	return err.Suggest(fault.DescribeOwnItem)
}

// MakeItems makes catalog items from texts such as "jeans" and "8 canned
// beans". The error lists a fault for every bad text.
func MakeItems(tables *rules.Tables, entries []string) ([]*Item, error) {
	items := make([]*Item, len(entries))
	var faults fault.List
	for i, entry := range entries {
		counted, err := CutCount(entry, tables.GearNames)
		if err == nil {
			items[i], err = MakeItem(tables, counted.Name, max(1, counted.Count), nil)
		}
		faults.Add(err)
	}
	return items, faults.OrNil()
}

// MakeRounds makes an inventory entry for the rounds loaded in a gun.
func MakeRounds(tables *rules.Tables, gun *Item) (*Item, error) {
	object := doc.Object().Set("name", doc.String(tables.Spelling(gun.Ammo)))
	if tables.Lookup(gun.Ammo) == nil {
		object.Set("kind", doc.String(rules.Ammo.String()))
		object.Set("stack", doc.Int(max(1, gun.Magazine)))
	}
	rounds, err := NewItem(tables, object)
	rounds.Count = gun.Loaded
	return rounds, err
}

// checkPayload refuses invalid values for a weapon's special properties, such
// as a bad blast "radius". Without this check, such a value would be silently
// ignored as the user's own data.
func checkPayload(tables *rules.Tables, object *doc.Node) error {
	r := doc.NewReader(object)
	for _, field := range object.Children {
		new(rules.Payload).ReadField(tables, r, field.Key, field)
	}
	return r.Err()
}
