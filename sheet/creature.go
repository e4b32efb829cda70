package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// creatureKeys are the top-level keys of a creature file: a monster or NPC
// saved by one of the game author's own programs (web dice rollers, three
// editors and a video game). creature*.go converts such files to sheets.

var creatureKeys = doc.Keys(
	"name", "stats", "skills", "health", "attributes", "notes", "equipped_weapon_id", "cr", "default_movement_points",
)

// unremarkedKeys are the keys of a creature file that never affect play.
// Importing the file keeps them without a warning.
var unremarkedKeys = doc.Keys("id", "sprite", "color", "description", "tags")

// Creature is a character imported from one of the game author's creature
// files, or converted from another edition.
type Creature struct {
	*Character
	// Gaps warns of the details that affect play but were missing from an
	// imported or converted character, or could not be carried over.
	Gaps []string
}

func (c *Creature) gap(format string, args ...any) {
	c.Gaps = append(c.Gaps, fmt.Sprintf(format, args...))
}

// isCreature recognises a creature file, saved by the game author's own
// programs, by features that no sheet has. A "health" key alone is not enough,
// because users may add their own "health" to a sheet.
func isCreature(root *doc.Node) bool {
	if root.Kind == doc.KindList {
		return len(root.Children) > 0 && isCreature(root.Children[0]) || slices.ContainsFunc(root.Children, hasHealth)
	}
	stats := root.Find("stats")
	if givesModifiers(stats) {
		return true
	}
	if !hasHealth(root) || root.Find("format", "body", editionKey) != nil {
		return false
	}
	return stats.Find("marksmanship", "mar") == nil || listsParts(root.Find("health"))
}

func hasHealth(object *doc.Node) bool { return object.Find("health").Given() }

// HasStats reports whether a file's "stats" has any JASCI stat or skill. Other
// programs' files have a "stats" key too.
func HasStats(root *doc.Node) bool {
	stats := root.Find("stats")
	isStat := func(n *doc.Node) bool { return rollerKeys.Index(n.Key) >= 0 }
	return stats != nil && slices.ContainsFunc(stats.Children, isStat)
}

// mayBeCreature reports whether a file could be a creature from the game
// author's own programs: it has JASCI stats but no willpower, and no "format"
// or "edition" to mark it as a sheet.
func mayBeCreature(root *doc.Node) bool {
	stats := root.Find("stats")
	return HasStats(root) && stats.Find("willpower", "wil") == nil && root.Find("format", editionKey) == nil
}

// Import converts a file of one or more creatures, saved by the game author's
// own programs, to characters. Each character keeps the roll modifiers that
// those programs show. If jasci would compute different modifiers, an
// "Imported" attribute (perk) makes up the difference.
func Import(tables *rules.Tables, file string, r *doc.Reader) ([]*Creature, error) {
	if !isCreature(r.Root) && !mayBeCreature(r.Root) {
		return nil, notCreature(file, r.Root)
	}
	objects := []*doc.Node{r.Root}
	if r.Root.Kind == doc.KindList {
		objects = r.Root.Children
	}
	creatures := make([]*Creature, len(objects))
	for i, object := range objects {
		if health := object.Find("health"); !HasStats(object) && (health == nil || !listsParts(health)) {
			return nil, notCreature(file, object)
		}
		creatures[i] = readCreature(tables, r, object, fileStem(file))
	}
	return creatures, r.Err()
}

func notCreature(file string, root *doc.Node) error {
	if HasStats(root) {
		return fault.New(fault.FileInvalid, "this is a sheet already").In(file).Suggest(fault.CopySheet).For(file)
	}
	return fault.New(fault.FileInvalid, "this is neither a creature nor a table").In(file).
		Try("import takes the author's creatures and loot tables, and Foundry RollTables")
}

func readCreature(tables *rules.Tables, r *doc.Reader, object *doc.Node, usualName string) *Creature {
	found := map[string]*doc.Node{}
	for _, n := range r.Fields(object, &creatureKeys, doc.Open) {
		found[n.Key] = n
	}
	if id := object.Find("id"); id.Given() {
		usualName = cmp.Or(names.Words(readName(r, id)), usualName)
	}
	c := &Creature{Character: New(tables, usualName)}
	if n := found["name"]; n != nil {
		c.Name = cmp.Or(readName(r, n), usualName)
	}
	if n := found["notes"]; n != nil {
		c.Notes = r.String(n)
	}
	c.importAttributes(r, found["attributes"])
	c.importTraits(r, found["stats"], found["skills"], found["health"] != nil)
	c.importHealth(r, found["health"])
	c.importWeapon(r, found["equipped_weapon_id"])
	c.importRating(found["cr"])
	if n := found["default_movement_points"]; n != nil {
		const feetInPoint = 5
		c.Pace = Pace{Feet: feetInPoint * formNumber(r, n, 0, rules.MaxFeet/feetInPoint), Given: true}
	}
	if tags := object.Find("tags"); tags != nil {
		c.Nature = natureOfTags(tags)
	}
	c.keepUnknown(r, object)
	return c
}

// importAttributes reads an imported creature's attributes (perks) from free
// text, one per line.
func (c *Creature) importAttributes(r *doc.Reader, n *doc.Node) {
	if n == nil {
		return
	}
	for line := range strings.Lines(doc.WithUnixLineEnds(r.String(n))) {
		line = strings.TrimSpace(line)
		if len(line) > MaxName {
			c.Attributes = append(c.Attributes, Attribute{Name: names.Clip(line), Note: line})
		} else if line != "" {
			c.Attributes = append(c.Attributes, Attribute{Name: line})
		}
	}
}

func (c *Creature) importWeapon(r *doc.Reader, n *doc.Node) {
	if n == nil || n.Text == "" || strings.HasPrefix(names.Fold(n.Text), "unarmed") {
		return
	}
	gear, _ := c.tables.ByID(r.String(n))
	if gear == nil {
		c.gap("the weapon %q is not in the catalog, so the hands are empty", names.Clip(n.Text))
		return
	}
	if !c.HasHand() {
		c.gap("it has no hand to hold the %s", gear.Name)
		return
	}
	weapon := readItem(c.tables, r, doc.Object().Set("name", doc.String(gear.Name)))
	c.Put(weapon, Place{Hand: MainHand})
	if weapon.Ammo != "" {
		c.gap("the %s is loaded, and there are no spare rounds", weapon.Name)
	}
}

func (c *Creature) importRating(n *doc.Node) {
	if n == nil {
		return
	}
	rating, ok := rules.ParseRating(n.Text)
	if !ok {
		c.gap("the rating %q is not a number up to %d", names.Clip(n.Text), rules.MaxRating)
	}
	c.Rating = rating
}

// keepUnknown copies a creature file's unrecognised keys into the sheet under
// "imported", where they cannot be mistaken for sheet keys.
func (c *Creature) keepUnknown(r *doc.Reader, source *doc.Node) {
	own := source.OwnMembers()
	if len(own) == 0 || r.Err() != nil {
		return
	}
	root := c.Document().Clone()
	root.Append(&doc.Node{Key: "imported", Kind: doc.KindObject, Children: own})
	kept, err := read(c.tables, doc.NewReader(root), c.Name)
	if err != nil {
		r.Check(source, err)
		return
	}
	c.Character = kept
	var unused []string
	for _, member := range own {
		if member.Given() && unremarkedKeys.Index(member.Key) < 0 {
			unused = append(unused, names.Clip(member.Key))
		}
	}
	if len(unused) > 0 {
		c.gap(`kept under "imported", with no effect on play: %s`, names.Some(unused))
	}
}
