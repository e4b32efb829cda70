package rules

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

const maxHouseGear = 10_000

//go:embed data/gear.json
var gearFile []byte

//go:embed data/gear-2026.json
var revisedGearFile []byte

// containerSpellings maps the rulebook's names for containers to their keys in
// the table of containers.
var containerSpellings = map[string]string{"fanniepack": "fanny_pack", "normalbackpack": "backpack"}

var catalogKeys = doc.Keys(slices.Concat([]string{"name", "about"}, GearKeys, PayloadKeys)...)

// listing is an entry of the built-in gear catalog, with its JSON fields still
// unparsed.
type listing struct {
	name   string
	fields jsontext.Value
}

// listings is the built-in gear catalog, in order and by normalized name.
type listings struct {
	names  []string
	byName map[string]listing
}

// readListings reads catalog files, where a later file adds or replaces
// entries. A command uses few entries, so each entry's fields are left for
// Lookup to parse.
func readListings(files ...[]byte) listings {
	found := listings{byName: map[string]listing{}}
	for _, file := range files {
		for name, fields := range doc.RawMembers(file) {
			folded := names.Fold(name)
			if _, isListed := found.byName[folded]; !isListed {
				found.names = append(found.names, name)
			}
			found.byName[folded] = listing{name, fields}
		}
	}
	return found
}

// Each rulebook edition's gear catalog is read when it is first needed.
var builtInCatalogs = [NumEditions]func() listings{
	Classic: sync.OnceValue(func() listings { return readListings(gearFile) }),
	Revised: sync.OnceValue(func() listings { return readListings(gearFile, revisedGearFile) }),
}

func (t *Tables) builtIn() listings { return builtInCatalogs[t.Edition]() }

// catalog is the gear that exists in a campaign, built in or from house rules.
// It caches entries as they are looked up, so look-ups are not safe to run in
// parallel.
type catalog struct {
	entries map[string]*Gear // the gear looked up so far, by normalized name
	house   []*doc.Node      // the JSON of the gear that the house rules define
}

// GearNames returns the name of every catalog entry, including those from the
// house rules.
func (t *Tables) GearNames() []string {
	list := slices.Clone(t.builtIn().names)
	for _, entry := range t.catalog.house {
		if _, isBuiltIn := t.builtIn().byName[names.Fold(entry.Key)]; !isBuiltIn {
			list = append(list, entry.Key)
		}
	}
	return list
}

// Lookup returns the catalog entry with the given whole name, or nil.
func (t *Tables) Lookup(name string) *Gear {
	folded := names.Fold(name)
	if gear := t.catalog.entries[folded]; gear != nil {
		return gear
	}
	entry, isBuiltIn := t.builtIn().byName[folded]
	if !isBuiltIn {
		return nil
	}
	r, err := doc.Parse(entry.name, entry.fields)
	if err != nil {
		panic(err) // cannot happen: the file is embedded, and the tests look up every entry
	}
	gear := t.addEntry(entry.name)
	t.readEntry(r, r.Root, gear)
	if err := r.Err(); err != nil {
		panic(err)
	}
	return gear
}

// Identify returns the catalog entry for a whole name that may be plural, or
// nil.
func (t *Tables) Identify(name string) *Gear {
	for _, form := range names.Singulars(names.Fold(name)) {
		if gear := t.Lookup(form); gear != nil {
			return gear
		}
	}
	return nil
}

// Search returns the catalog entries that match some words, sorted by kind. It
// tries the words as typed, then in the singular, and last as the starts of the
// words of a name.
func (t *Tables) Search(words string) (found []*Gear) {
	all := t.GearNames()
	for _, form := range names.Singulars(names.Fold(words)) {
		isOther := func(name string) bool { return !t.Lookup(name).matches(form) }
		found = t.lookUpAll(slices.DeleteFunc(slices.Clone(all), isOther))
		if found != nil {
			return found
		}
	}
	return t.lookUpAll(names.Fitting(words, all))
}

func (t *Tables) lookUpAll(list []string) (entries []*Gear) {
	for _, name := range list {
		entries = append(entries, t.Lookup(name))
	}
	slices.SortStableFunc(entries, func(a, b *Gear) int { return CompareKinds(a.Kind, b.Kind) })
	return entries
}

// typicals maps a generic word, such as "pistol", to the typical item that the
// word stands for. The words are normalized by names.Fold.
var typicals = map[string]string{
	"pistol": "Glock 17", "handgun": "Glock 17", "revolver": "Ruger Service-Six", "submachinegun": "HK MP5",
	"smg": "HK MP5", "machinegun": "M-60", "shotgun": "Mossberg", "rifle": "Remington 700", "assaultrifle": "M16A2",
	"sniperrifle": "HK PSG1", "bow": "compound bow", "rocketlauncher": "M72A3 LAW", "grenadelauncher": "M79",
	"grenade": "fragmentation grenade",
}

// Pick returns the name of the one catalog entry that a query means. It tries,
// in order: the whole name, the typical item for a generic word, the only name
// that fits the query, and the only result of Search.
func (t *Tables) Pick(words string) (string, error) {
	if gear := t.Identify(words); gear != nil {
		return gear.Name, nil
	}
	for _, form := range names.Singulars(names.Fold(words)) {
		if name, isGeneral := typicals[form]; isGeneral {
			return name, nil
		}
	}
	if byName := names.Fitting(words, t.GearNames()); len(byName) == 1 {
		return byName[0], nil
	}
	return names.Only("item", words, names.By(t.Search(words), func(g *Gear) string { return g.Name }))
}

// Spelling returns an item's name as the catalog spells it, or unchanged if the
// catalog lacks the item.
func (t *Tables) Spelling(name string) string {
	if gear := t.Lookup(name); gear != nil {
		return gear.Name
	}
	return name
}

// Defaults returns the properties of an item whose sheet gives only a name: the
// catalog entry, plus any armor type in brackets at the end of the name.
func (t *Tables) Defaults(name string) Gear {
	base, grade := CutArmor(name)
	known := t.Lookup(name)
	if known == nil && grade != Ungraded {
		known = t.Lookup(base)
	}
	gear := plainGear(name)
	if known != nil {
		gear = *known
		gear.Name = name
	}
	if grade != Ungraded {
		gear.Armor = Armor{Type: grade}
	}
	return gear
}

// addEntry adds a blank item to the gear catalog. If the rules' table of
// containers has the item's name, the item gets that number of slots.
func (t *Tables) addEntry(name string) *Gear {
	gear := plainGear(name)
	containers := names.List{Names: containerNames[:], Aliases: containerSpellings}
	if i := containers.Index(name); i >= 0 {
		gear.Capacity = t.capacity[i]
	}
	t.catalog.entries[names.Fold(name)] = &gear
	return &gear
}

func (t *Tables) readEntry(r *doc.Reader, n *doc.Node, g *Gear) {
	for _, field := range r.Fields(n, &catalogKeys, doc.Strict) {
		if field.Key == "about" {
			g.About = r.String(field)
		}
		g.ReadField(r, field)
		g.Payload.ReadField(t, r, field.Key, field)
	}
}

// readHouseGear adds the house rules' items to the gear catalog, or overrides
// the fields of existing items.
func (t *Tables) readHouseGear(r *doc.Reader, n *doc.Node) {
	for _, entry := range houseEntries(r, n, maxHouseGear, "items") {
		if names.Fold(entry.Key) == "" {
			r.Fail(entry, "an item needs a name")
			continue
		}
		gear := t.Lookup(entry.Key)
		if gear == nil {
			gear = t.addEntry(entry.Key)
		}
		t.readEntry(r, entry, gear)
		entry.Key = gear.Name
		t.catalog.house = append(t.catalog.house, entry)
	}
}

// HouseGear returns the "gear" object of the house rules.
func (t *Tables) HouseGear() *doc.Node {
	gear := doc.Object()
	gear.Children = t.catalog.house
	return gear
}
