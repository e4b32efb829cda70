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

// catalog fills in as it is used, so look-ups are not safe to run in parallel.
type catalog struct {
	parsed map[string]*Gear  // by the catalog's spelling of the name
	folded map[string]string // every name, made once a loose spelling is asked for
	house  []*doc.Node       // the GM's entries
}

const linePrefix = `{"name": "`

// GearNames lists the catalog.
func (t *Tables) GearNames() []string {
	list := make([]string, 0, strings.Count(gearLines, "\n")+len(t.catalog.house))
	for line := range strings.Lines(gearLines) {
		name, _, _ := strings.Cut(line[len(linePrefix):], `"`)
		list = append(list, name)
	}
	for _, item := range t.catalog.house {
		if lineOf(item.Key) == "" {
			list = append(list, item.Key)
		}
	}
	return list
}

// lineOf returns the built-in entry with exactly this spelling, or "".
func lineOf(name string) string {
	start := strings.Index(gearLines, linePrefix+name+`"`)
	if start < 0 || strings.Contains(name, `"`) {
		return ""
	}
	line, _, _ := strings.Cut(gearLines[start:], "\n")
	return line
}

// Lookup returns the catalog's entry of this whole name, or nil.
func (t *Tables) Lookup(name string) *Gear {
	c := &t.catalog
	if gear := c.parsed[name]; gear != nil {
		return gear
	}
	if c.folded == nil {
		if line := lineOf(name); line != "" {
			return t.parse(name, line)
		}
		all := t.GearNames()
		c.folded = make(map[string]string, len(all))
		for _, known := range all {
			c.folded[names.Fold(known)] = known
		}
	}
	known, ok := c.folded[names.Fold(name)]
	if gear := c.parsed[known]; gear != nil || !ok {
		return gear
	}
	return t.parse(known, lineOf(known))
}

// Defaults returns what an item of this name is when its sheet says no more:
// the catalog's entry, and the armor type at the end of the name.
func (t *Tables) Defaults(name string) Gear {
	gear := plainGear(name)
	base, grade := CutArmor(name)
	if known := t.Lookup(name); known != nil {
		gear = *known
	} else if grade != Ungraded && t.Lookup(base) != nil {
		gear = *t.Lookup(base)
	}
	if gear.Name = name; grade != Ungraded {
		gear.Armor = Armor{Type: grade}
	}
	return gear
}

// parse adds an entry to those at hand. line is empty for one of the GM's.
func (t *Tables) parse(name, line string) *Gear {
	gear := new(plainGear(name))
	if line != "" {
		r, err := doc.ParseText("gear.jsonl", line)
		if err == nil {
			gear.readEntry(r, r.Root)
			err = r.Err()
		}
		if err != nil {
			panic(err)
		}
	}
	if i := (&names.List{Names: containerNames[:]}).Index(name); i >= 0 {
		gear.Capacity = t.capacity[i]
	}
	if t.catalog.parsed == nil {
		t.catalog.parsed = map[string]*Gear{}
	}
	t.catalog.parsed[name] = gear
	return gear
}

func (g *Gear) readEntry(r *doc.Reader, n *doc.Node) {
	for _, field := range r.Fields(n, &catalogKeys, doc.Strict) {
		if g.ReadField(r, field); field.Key == "about" {
			g.About = r.String(field)
		}
	}
}

const maxHouseGear = 10_000

// readHouseGear adds the GM's items to the catalog, or changes those in it.
func (t *Tables) readHouseGear(r *doc.Reader, n *doc.Node) {
	if n == nil || n.Kind == doc.KindNull {
		return
	}
	if len(n.Kids) > maxHouseGear {
		r.Fail(n, "is past the limit of %d items", maxHouseGear)
		return
	}
	for _, item := range r.Members(n) {
		if names.Fold(item.Key) == "" {
			r.Fail(item, "an item needs a name")
			continue
		}
		gear := t.Lookup(item.Key)
		if gear == nil {
			gear, t.catalog.folded[names.Fold(item.Key)] = t.parse(item.Key, ""), item.Key
		}
		gear.readEntry(r, item)
		item.Key, t.catalog.house = gear.Name, append(t.catalog.house, item)
	}
}

// HouseGear returns the "gear" of the house rules.
func (t *Tables) HouseGear() *doc.Node {
	gear := doc.Object()
	gear.Kids = t.catalog.house
	return gear
}
