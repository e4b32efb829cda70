package rules

import (
	_ "embed"
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// gearLines has one JSON object a line, each starting with its name, so that
// a command parses only the entries that its sheets use.
//
//go:embed data/gear.jsonl
var gearLines string

var catalogKeys = names.List{What: "key", Names: slices.Concat([]string{"name", "about"}, GearKeys)}

type entry struct {
	name  string
	line  string
	house *doc.Node // the GM's changes
	gear  *Gear     // once parsed
}

// catalog fills in as it is used, so look-ups are not safe to run in parallel.
type catalog struct {
	entries []entry
	found   map[string]*Gear // by the name as asked
}

func (c *catalog) all() []entry {
	if c.entries == nil {
		c.entries, c.found = make([]entry, 0, strings.Count(gearLines, "\n")), map[string]*Gear{}
		for line := range strings.Lines(gearLines) {
			name, _, _ := strings.Cut(line[len(`{"name": "`):], `"`)
			c.entries = append(c.entries, entry{name: name, line: line})
		}
	}
	return c.entries
}

func (c *catalog) index(name string) int {
	all := c.all()
	if !names.IsASCII(name) {
		name = names.Fold(name)
	}
	return slices.IndexFunc(all, func(e entry) bool { return names.Equal(e.name, name) })
}

// GearNames lists the catalog.
func (t *Tables) GearNames() []string {
	list := make([]string, len(t.catalog.all()))
	for i, e := range t.catalog.entries {
		list[i] = e.name
	}
	return list
}

// Lookup returns the catalog's entry of exactly this name, or nil.
func (t *Tables) Lookup(name string) *Gear {
	c := &t.catalog
	gear, asked := c.found[name]
	if !asked {
		if i := c.index(name); i >= 0 {
			gear = t.parse(&c.entries[i])
		}
		c.found[name] = gear
	}
	return gear
}

// Defaults returns what an item of this name is when its sheet says no more:
// the catalog's entry, and the armor type at the end of the name.
func (t *Tables) Defaults(name string) Gear {
	gear := plainGear(name)
	base, grade := CutArmor(name)
	if known := t.Lookup(name); known != nil {
		gear = *known
	} else if known := t.Lookup(base); known != nil {
		gear = *known
	}
	if gear.Name = name; grade != Ungraded {
		gear.Armor = Armor{Type: grade}
	}
	return gear
}

func (t *Tables) parse(e *entry) *Gear {
	if e.gear != nil {
		return e.gear
	}
	gear := plainGear(e.name)
	if e.line != "" {
		r, err := doc.Parse("gear.jsonl", []byte(e.line))
		if err == nil {
			gear.readEntry(r, r.Root)
			err = r.Err()
		}
		if err != nil {
			panic(err)
		}
	}
	if i := (&names.List{Names: containerNames[:]}).Index(e.name); i >= 0 {
		gear.Capacity = t.capacity[i]
	}
	e.gear = &gear
	return e.gear
}

func (g *Gear) readEntry(r *doc.Reader, n *doc.Node) {
	for _, field := range r.Fields(n, &catalogKeys, doc.Strict) {
		if g.ReadField(r, field); field.Key == "about" {
			g.About = r.String(field)
		}
	}
}

// readHouseGear adds the GM's items to the catalog, or changes those in it.
func (t *Tables) readHouseGear(r *doc.Reader, n *doc.Node) {
	if n == nil || n.Kind == doc.KindNull {
		return
	}
	items := r.Members(n)
	if len(items) > maxHouseGear {
		r.Fail(n, "is past the limit of %d items", maxHouseGear)
		return
	}
	c := &t.catalog
	for _, item := range items {
		if names.Fold(item.Key) == "" {
			r.Fail(item, "an item needs a name")
		}
		i := c.index(item.Key)
		if i < 0 {
			i, c.entries = len(c.entries), append(c.entries, entry{name: item.Key})
		}
		c.entries[i].house = item
		t.parse(&c.entries[i]).readEntry(r, item)
	}
}

const maxHouseGear = 2000

// HouseGear returns the "gear" of the house rules.
func (t *Tables) HouseGear() *doc.Node {
	gear := doc.Object()
	for _, e := range t.catalog.entries {
		if e.house != nil {
			gear.Set(e.name, e.house.Clone())
		}
	}
	return gear
}
