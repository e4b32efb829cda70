package sheet

import (
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

var (
	creatureKeys = doc.Keys("name", "stats", "skills", "health", "attributes", "notes")
	healthKeys   = doc.Keys("part", "hp", "armor_defense")
	// rollerKeys lists the traits, then the rollers' spellings of rollerSkills.
	rollerKeys   = doc.Keys(slices.Concat(rules.Traits.Names, []string{"unarmed_skill", "guns_skill", "explosives_skill"})...)
	rollerSkills = []rules.Trait{rules.Unarmed, rules.Guns, rules.Explosives}
)

// isCreature knows the author's two formats by what only they have: the editor's
// health, or the rollers' spellings of skills. Neither has Willpower or
// Marksmanship, which every sheet has.
func isCreature(root *doc.Node) bool {
	stats := root.Find("stats")
	if stats == nil || stats.Find("willpower", "wil", "marksmanship", "mar") != nil {
		return false
	}
	return root.Find("health") != nil || stats.Find("unarmed_skill", "melee_weapons", "guns_skill", "explosives_skill") != nil
}

// Import makes a character of one of the author's creature files, with the
// modifiers that the author's page showed. Where this game's formulas would
// give others, an attribute makes up the difference.
func Import(tables *rules.Tables, file string, data []byte) (*Character, error) {
	r, err := doc.Parse(file, data)
	if err != nil {
		return nil, err
	}
	if stats := r.Root.Find("stats"); stats == nil || stats.Find("willpower", "wil") != nil {
		return nil, fault.New(fault.FileInvalid, "this is not one of the author's creature files").In(file).
			Suggest(fault.CopySheet).For(file)
	}
	c := New(tables, fileStem(file))
	found := map[string]*doc.Node{}
	for _, n := range r.Fields(r.Root, &creatureKeys, doc.Open) {
		found[n.Key] = n
	}
	if n := found["name"]; n != nil && readName(r, n) != "" {
		c.Name = readName(r, n)
	}
	if n := found["notes"]; n != nil {
		c.Notes = r.String(n)
	}
	c.importAttributes(r, found["attributes"])
	if found["health"] != nil || found["skills"] != nil {
		c.matchModifiers(c.importEditorScores(r, found["stats"], found["skills"]))
		c.importHealth(r, found["health"])
	} else {
		c.matchModifiers(c.importRollerModifiers(r, found["stats"]))
	}
	c.sync()
	c.keepUnknown(r.Root)
	return c, r.Err()
}

// keepUnknown carries the file's other keys over under one key of the user's
// own, where none can be taken for a key of the sheet.
func (c *Character) keepUnknown(source *doc.Node) {
	if own := source.OwnMembers(); len(own) > 0 {
		c.root.Append(&doc.Node{Key: "imported", Kind: doc.KindObject, Children: own})
	}
}

type modifiers [rules.NumTraits]int

func (c *Character) matchModifiers(want modifiers) {
	a := Attribute{Name: "Imported", Note: "Keeps the modifiers that the creature file had."}
	for t := range rules.Trait(rules.NumTraits) {
		a.Bonus[t] = want[t] - c.Modifier(t)
	}
	if a.Bonus != (modifiers{}) {
		c.Attributes = append(c.Attributes, a)
	}
}

// creatureInt reads a number from a web form, where an empty box is 0.
func creatureInt(r *doc.Reader, n *doc.Node, least int) int {
	if n.Kind == doc.KindString && strings.TrimSpace(n.Text) == "" {
		return 0
	}
	return r.Int(n, least, 500)
}

func (c *Character) importRollerModifiers(r *doc.Reader, stats *doc.Node) (want modifiers) {
	for i, n := range r.Fields(stats, &rollerKeys, doc.Strict) {
		t := rules.Trait(i)
		if i >= rules.NumTraits {
			t = rollerSkills[i-rules.NumTraits]
		}
		want[t] = creatureInt(r, n, -500)
		c.Scores[t] = t.ScoreFor(want[t])
	}
	return want
}

func (c *Character) importEditorScores(r *doc.Reader, stats, skills *doc.Node) (want modifiers) {
	for i, n := range r.Fields(stats, &rules.Stats, doc.Strict) {
		c.Scores[i] = creatureInt(r, n, 0)
	}
	for i, n := range r.Fields(skills, &rules.Skills, doc.Strict) {
		c.Scores[rules.NumStats+i] = creatureInt(r, n, 0)
	}
	for t := range rules.Trait(rules.NumTraits) {
		switch t {
		case rules.Willpower, rules.Marksmanship: // the editor has neither
		case rules.Guns:
			want[t] = c.Scores[t]/10 + want[rules.Perception]
		case rules.Explosives:
			want[t] = c.Scores[t]/10 + want[rules.Intelligence]
		case t.Stat():
			want[t] = c.Scores[t]/2 - 1
		default:
			want[t] = c.Scores[t]/10 + want[t.Stat()]
		}
	}
	return want
}

func (c *Character) importHealth(r *doc.Reader, list *doc.Node) {
	var seen rules.PartSet
	for _, row := range r.List(list) {
		part, named, hp, armor := rules.Torso, false, 0, 0
		for _, n := range r.Fields(row, &healthKeys, doc.Strict) {
			switch n.Key {
			case "part":
				part, named = doc.Enum(r, n, &rules.Parts), true
			case "hp":
				hp = r.Int(n, 1, rules.MaxScore)
			case "armor_defense":
				armor = creatureInt(r, n, 0)
			}
		}
		if !named || seen.Has(part) {
			r.Fail(row, `each row needs a "part" of its own`)
		}
		if seen |= rules.SetOf(part); hp > 0 {
			c.Body.Parts[part] = Part{CP: hp, Max: hp}
			c.root.Child("body", doc.KindObject).Spread(c.root).Child(part.String(), doc.KindObject).Set("max", doc.Int(hp))
		}
		if armor > 0 {
			hide := doc.Object().Set("name", doc.String(part.Words()+" armor")).Set("armor", doc.Int(armor)).
				Set("covers", doc.Strings([]string{part.String()}))
			c.Put(readItem(c.tables, r, hide), Place{Worn: true})
		}
	}
}

// importAttributes takes the editor's free text, one attribute a line.
func (c *Character) importAttributes(r *doc.Reader, n *doc.Node) {
	if n == nil {
		return
	}
	for line := range strings.Lines(r.String(n)) {
		switch line = strings.TrimSpace(line); {
		case len(line) > MaxName:
			c.Attributes = append(c.Attributes, Attribute{Name: names.Clip(line), Note: line})
		case line != "":
			c.Attributes = append(c.Attributes, Attribute{Name: line})
		}
	}
}
