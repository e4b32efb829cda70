package rules

import (
	_ "embed"
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// gearLines has one JSON object a line, each starting with its name, in the
// order of their folded names. A command finds and parses only those that it uses.
//
//go:embed data/gear.jsonl
var gearLines string

var catalogKeys = names.List{What: "key", Names: slices.Concat([]string{"name", "about"}, GearKeys)}

// catalog fills in as it is used, so look-ups are not safe to run in parallel.
type catalog struct {
	parsed map[string]*Gear // by folded name; nil for one that is not there
	house  []*doc.Node      // the GM's entries
}

func nameIn(line string) string {
	name, _, _ := strings.Cut(line[len(`{"name": "`):], `"`)
	return name
}

// lineOf returns the built-in entry with this folded name, or "".
func lineOf(folded string) string {
	for text := gearLines; text != ""; {
		start := strings.LastIndexByte(text[:len(text)/2], '\n') + 1
		line, after, _ := strings.Cut(text[start:], "\n")
		switch strings.Compare(folded, names.Fold(nameIn(line))) {
		case 0:
			return line
		case -1:
			text = text[:start]
		default:
			text = after
		}
	}
	return ""
}

// GearNames lists the catalog.
func (t *Tables) GearNames() []string {
	list := make([]string, 0, strings.Count(gearLines, "\n")+len(t.catalog.house))
	for line := range strings.Lines(gearLines) {
		list = append(list, nameIn(line))
	}
	for _, item := range t.catalog.house {
		if lineOf(names.Fold(item.Key)) == "" {
			list = append(list, item.Key)
		}
	}
	return list
}

// Lookup returns the catalog's entry of this whole name, or nil.
func (t *Tables) Lookup(name string) *Gear {
	folded := names.Fold(name)
	gear, asked := t.catalog.parsed[folded]
	if asked {
		return gear
	}
	if line := lineOf(folded); line != "" {
		gear = t.parse(nameIn(line), line)
	}
	t.catalog.parsed[folded] = gear
	return gear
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

// parse makes an entry. line is empty for one of the GM's.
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
			gear = t.parse(item.Key, "")
			t.catalog.parsed[names.Fold(item.Key)] = gear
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
