package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Sheet is one character in full, as jasci show prints it.
type Sheet struct {
	Character *sheet.Character
	// HidesUsersKeys leaves out the JSON keys that the user added to the sheet.
	HidesUsersKeys bool
}

// MarshalJSONTo writes JSON that is both a command result and a valid character
// sheet.
func (s *Sheet) MarshalJSONTo(out *jsontext.Encoder) error {
	full := s.Character.Full()
	if s.HidesUsersKeys {
		full.RemoveOwnKeys()
	}
	// A sheet that was saved from show --json already has the "command" and
	// "jasci_derived" keys.
	full.Remove("command")
	full.Remove(sheet.DerivedKey)
	derived, err := derivedNode(s.Character)
	if err != nil {
		return err
	}
	full.Set(sheet.DerivedKey, derived)
	n := doc.Object().Set("command", doc.String("show"))
	n.Children = append(n.Children, full.Children...)
	return n.MarshalJSONTo(out)
}

func (s *Sheet) Text(p *Page) {
	c := s.Character
	progress := fmt.Sprintf("  level %d, %d XP", c.Level, c.XP)
	if c.Level < c.Rules().MaxLevel {
		progress += fmt.Sprintf(" (level %d at %d)", c.Level+1, c.Rules().XPFor(c.Level+1))
	}
	if c.Rating.Given() {
		progress += ", CR " + c.Rating.String()
	}
	if c.Nature != sheet.Person {
		progress += ", " + c.Nature.String()
	}
	if c.Speed() != c.Rules().Speed {
		progress += ", speed " + feet(c.Speed())
	}
	p.line(0, strong.of(c.Name), faint.of(progress+prefixed(", ", c.Rules().Title)))
	for _, trouble := range troubles(c) {
		p.line(0, trouble)
	}
	p.effects(c.Status.Effects.All())
	p.listed("has no: ", absentParts(c))
	p.listed("tactics: ", tacticsWords(c.Tactics))
	if points := unspentPoints(c.Unspent); len(points) > 0 {
		p.line(0, append(cell{normal.of("to spend: ")}, joined(points, ", ")...)...)
	}
	p.end()
	p.body(c)
	p.end()
	p.scores(c)
	for _, a := range c.Attributes {
		p.line(2, append(cell{accent.of(a.Name + "  ")}, joined(attributeDetails(&a), ", ")...)...)
	}
	p.end()
	p.inventory(c)
	for line := range strings.Lines(doc.WithUnixLineEnds(c.Notes)) {
		p.line(0, faint.of(line))
	}
	p.warnings(c.Warnings())
}

func unspentPoints(u sheet.Unspent) []span {
	var list []span
	if u.SkillPoints > 0 {
		list = append(list, accent.of(count(u.SkillPoints, "skill point")))
	}
	if u.StatPoints > 0 {
		list = append(list, accent.of(count(u.StatPoints, "stat point")))
	}
	if u.Attributes > 0 {
		list = append(list, accent.of(count(u.Attributes, "attribute")))
	}
	return list
}

var topDown = []rules.Part{
	rules.Head, rules.Torso, rules.LeftArm, rules.RightArm, rules.LeftHand, rules.RightHand,
	rules.LeftLeg, rules.RightLeg, rules.LeftFoot, rules.RightFoot,
}

// partsOf lists the body parts that a character was created with, from head to
// foot.
func partsOf(c *sheet.Character) []rules.Part {
	return slices.DeleteFunc(slices.Clone(topDown), func(part rules.Part) bool { return c.Body.Parts[part].Max == 0 })
}

func (p *Page) body(c *sheet.Character) {
	var rows [][]cell
	for _, name := range partsOf(c) {
		part := c.Body.Parts[name]
		rows = append(rows, []cell{
			{normal.of(name.Words())},
			{bar(part.CP, part.Max)},
			{normal.f("%d/%d%s", part.CP, part.Max, c.Rules().PointsSuffix)},
			joined(partNotes(c, name), ", "),
		})
	}
	p.table(2, rows)
}

func partNotes(c *sheet.Character, name rules.Part) []span {
	part := c.Body.Parts[name]
	var notes []span
	if part.Crisis > 0 && !c.Body.Dead {
		notes = append(notes, grave.f("CRISIS, %s left", count(part.Crisis, "turn")))
	}
	if part.Destroyed {
		notes = append(notes, bad.of("DESTROYED"))
	} else if c.Crippled().Has(name) {
		notes = append(notes, bad.of("CRIPPLED"))
	}
	if part.Cause != "" {
		notes = append(notes, normal.of(part.Cause))
	}
	if part.Tended != rules.Untended {
		notes = append(notes, normal.of("tended: "+part.Tended.String()))
	}
	if armor := c.Armor(name); armor > 0 {
		notes = append(notes, faint.f("armor %d", armor))
	}
	return notes
}

// scores prints each of a character's stats with its skills, giving the score
// and the modifier of each.
func (p *Page) scores(c *sheet.Character) {
	score := func(t rules.Trait) string { return fmt.Sprintf("%d (%s)", c.Scores[t], signed(c.Modifier(t))) }
	var rows [][]cell
	for _, stat := range c.Rules().Stats() {
		var skills []span
		for _, skill := range c.Rules().SkillsOf(stat) {
			skills = append(skills, normal.of(names.Words(skill.String())+" "+score(skill)).whole())
		}
		rows = append(rows, []cell{{strong.of(stat.String())}, {normal.of(score(stat))}, joined(skills, "  ")})
	}
	p.table(2, rows)
}

func attributeDetails(a *sheet.Attribute) []span {
	var details []span
	for t, bonus := range a.Bonus {
		if bonus != 0 {
			details = append(details, normal.of(signed(bonus)+" "+names.Words(rules.Scope(t).String())).whole())
		}
	}
	if a.Note != "" {
		details = append(details, faint.of(a.Note))
	}
	return details
}

func (p *Page) inventory(c *sheet.Character) {
	var rows [][]cell
	for hand := sheet.MainHand; hand <= sheet.OffHand; hand++ {
		held := sheet.Where(c.Inventory, func(item *sheet.Item) bool { return item.Hand == hand })
		rows = append(rows, itemRow(strong.of(hand.String()+" hand"), held))
	}
	if worn := sheet.Where(c.Inventory, func(item *sheet.Item) bool { return item.Worn }); len(worn) > 0 {
		rows = append(rows, itemRow(strong.of("worn"), worn))
	}
	containers := c.Containers()
	contents, loose := c.Packing(containers)
	for _, box := range containers {
		label := strong.f("%s %d/%d", clip(box.Name, longestName), box.Used(), box.Capacity)
		rows = append(rows, itemRow(label, contents[box]))
	}
	if len(loose) > 0 {
		rows = append(rows, itemRow(wary.of("loose"), loose))
	}
	days := count(c.DaysOfSupplies(), "day")
	supplies := normal.f("%d food, %d drink: %s", c.Total(rules.Food), c.Total(rules.Drink), days)
	rows = append(rows, []cell{{strong.of("supplies")}, {supplies}})
	p.table(2, rows)
}

func itemRow(label span, items []*sheet.Item) []cell {
	if len(items) == 0 {
		return []cell{{label}, {faint.of("empty")}}
	}
	list := make([]span, len(items))
	for i, item := range items {
		list[i] = normal.of(itemWords(item)).whole()
	}
	return []cell{{label}, joined(list, ", ")}
}

func itemWords(item *sheet.Item) string {
	text := times(item.Count, item.Name)
	if facts := item.Facts(); len(facts) > 0 {
		text += " (" + strings.Join(facts, ", ") + ")"
	}
	return text
}

func tacticsWords(tactics sheet.Tactics) []string {
	var words []string
	for _, n := range tactics.Node().Children {
		words = append(words, n.Key+"="+n.Text)
	}
	return words
}

// absentParts lists the body parts that a character never had. A missing arm or
// leg implies its hand or foot, which is not listed.
func absentParts(c *sheet.Character) (words []string) {
	for _, part := range c.Rules().Parts.Parts() {
		isImplied := part != part.Limb() && c.Body.Parts[part.Limb()].Max == 0
		if c.Body.Parts[part].Max == 0 && !isImplied {
			words = append(words, part.Words())
		}
	}
	return words
}
