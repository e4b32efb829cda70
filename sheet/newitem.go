package sheet

import (
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// MakeItem makes count of the catalog item that a query picks, with some fields
// of its own. Given a kind, the item need not be in the catalog.
func MakeItem(tables *rules.Tables, query string, count int, fields []*doc.Node) (*Item, error) {
	object := doc.Object()
	object.Set("name", doc.Null()) // so that it comes first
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

// wholeName returns the name of the item that a query and its fields describe.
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
	case isArmor: // of the user's own
		return query, nil
	}
	return "", NotInCatalog(tables, query)
}

// NotInCatalog is the fault for a name that no item of the catalog has.
func NotInCatalog(tables *rules.Tables, name string) *fault.Error {
	err := fault.New(fault.UnknownName, "the catalog has no item %q", names.Clip(name))
	if near := names.Suggest(name, tables.GearNames()); near != "" {
		return err.Suggest(fault.CorrectOrDescribeItem).For(near)
	}
	return err.Suggest(fault.DescribeOwnItem)
}

// MakeItems makes catalog items of entries such as "jeans" and "8 canned beans". Its error has every bad one.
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

// MakeRounds makes the rounds that are in a gun.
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

// checkPayload refuses the fields that a sheet would take for the user's own.
func checkPayload(tables *rules.Tables, object *doc.Node) error {
	r := doc.NewReader(object)
	for _, field := range object.Children {
		new(rules.Payload).ReadField(tables, r, field.Key, field)
	}
	return r.Err()
}
