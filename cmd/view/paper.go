package view

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

//go:embed paper.html
var paperTemplate string

// Paper is character sheets as one HTML file, with a printable page for each
// character.
type Paper struct {
	Head
	HTML string `json:"html"`
}

// NewPaper renders characters as printable HTML sheets.
func NewPaper(characters []*sheet.Character) (*Paper, error) {
	layout, err := template.New("paper").Parse(paperTemplate)
	if err != nil {
		return nil, err
	}
	pages := make([]paperPage, len(characters))
	for i, c := range characters {
		pages[i] = newPaperPage(c)
	}
	var html strings.Builder
	err = layout.Execute(&html, pages)
	return &Paper{Head: Head{"show"}, HTML: html.String()}, err
}

func (paper *Paper) Text(p *Page) { p.out.WriteString(paper.HTML) }

// The limits of a printed sheet. Anything past a limit is abbreviated or left
// out.
const (
	paperWeapons = 5
	paperBoxes   = 24  // the most tick boxes to print for a body part's hit points
	paperRounds  = 32  // the most tick boxes to print for the rounds in a gun's magazine
	paperProse   = 420 // the most characters of text in a printed sheet's attributes section, or its notes section; the conditions section gets half as many
)

type paperPage struct {
	Name       string
	IsLongName bool
	Facts      []paperFact
	Unit       string // what this edition of the rules calls a body part's hit points
	Parts      []paperPart
	Stats      []paperStat
	Defenses   []paperFact
	Weapons    []paperWeapon
	Conditions string
	Attributes string
	Notes      string
	Gear       paperGear
}

type paperFact struct{ Label, Value string }

type paperPart struct {
	Gauge
	ToHit string
	Armor int
	Boxes []bool // true for each tick box that is crossed out
	State string // the CSS class of this part in the body diagram
}

type paperScore struct {
	Name     string
	Score    int
	Modifier string
}

type paperStat struct {
	paperScore
	Skills []paperScore
}

type paperWeapon struct {
	Name, Attack, Damage, Notes, Rounds string
	Boxes                               []bool
}

func newPaperPage(c *sheet.Character) paperPage {
	const longName = 26
	return paperPage{
		Name:       names.Safe(c.Name),
		IsLongName: width(c.Name) > longName,
		Facts:      paperFacts(c),
		Unit:       c.Rules().PointsName,
		Parts:      paperParts(c),
		Stats:      paperStats(c),
		Defenses:   paperDefenses(c),
		Weapons:    paperWeaponsOf(c),
		Conditions: clip(textOf(troubles(c), "; "), paperProse/2),
		Attributes: clip(paperAttributes(c), paperProse),
		Notes:      clip(c.Notes, paperProse),
		Gear:       newPaperGear(c),
	}
}

func paperFacts(c *sheet.Character) []paperFact {
	xp := strconv.Itoa(c.XP)
	if tables := c.Rules(); c.Level < tables.MaxLevel {
		xp += " / " + strconv.Itoa(tables.XPFor(c.Level+1))
	}
	return []paperFact{
		{"Edition", c.Rules().Edition.String()},
		{"Level", strconv.Itoa(c.Level)},
		{"XP", xp},
		{"Speed", feet(c.Speed())},
		{"Food", strconv.Itoa(c.Total(rules.Food))},
		{"Drink", strconv.Itoa(c.Total(rules.Drink))},
	}
}

// boxes returns a printed sheet's tick boxes for hit points or ammunition, true
// for each one spent. It returns nil if the number of boxes would exceed the
// given limit.
func boxes(left, most, limit int) []bool {
	if most > limit {
		return nil
	}
	crossed := make([]bool, most)
	for i := left; i < most; i++ {
		crossed[i] = true
	}
	return crossed
}

func paperParts(c *sheet.Character) []paperPart {
	var parts []paperPart
	for _, name := range partsOf(c) {
		part := c.Body.Parts[name]
		row := paperPart{
			Gauge: gaugeOf(c, name),
			ToHit: paperSigned(c.Rules().Body[name].ToHit),
			Armor: c.Armor(name),
			Boxes: boxes(part.CP, part.Max, paperBoxes),
		}
		if part.Destroyed {
			row.State = "gone"
		} else if part.Missing() > 0 {
			row.State = "hurt"
		}
		parts = append(parts, row)
	}
	return parts
}

// paperSigned formats a number with its sign, using the typographic minus.
func paperSigned(n int) string { return strings.Replace(signed(n), "-", "−", 1) }

func paperStats(c *sheet.Character) []paperStat {
	score := func(t rules.Trait) paperScore {
		return paperScore{names.Words(t.String()), c.Scores[t], paperSigned(c.Modifier(t))}
	}
	var stats []paperStat
	for _, stat := range c.Rules().Stats() {
		row := paperStat{paperScore: score(stat)}
		for _, skill := range c.Rules().SkillsOf(stat) {
			row.Skills = append(row.Skills, score(skill))
		}
		stats = append(stats, row)
	}
	return stats
}

func paperDefenses(c *sheet.Character) []paperFact {
	var facts []paperFact
	for _, defense := range roll.UsualDefenses(c) {
		facts = append(facts, paperFact{names.Words(string(defense.Style)), paperSigned(defense.Bonus)})
	}
	return facts
}

func paperWeaponsOf(c *sheet.Character) []paperWeapon {
	var rows []paperWeapon
	for _, attack := range roll.UsualAttacks(c) {
		row := paperWeapon{Name: roll.BareHands, Attack: paperSigned(attack.Bonus), Damage: attack.Damage.String()}
		if item := attack.Weapon; item != nil {
			row.describe(item)
		}
		rows = append(rows, row)
	}
	if len(rows) > paperWeapons { // drop the weapons that do not fit, which the inventory still lists, but keep the last row: bare hands
		rows = slices.Delete(rows, paperWeapons-1, len(rows)-1)
	}
	return rows
}

func (row *paperWeapon) describe(item *sheet.Item) {
	row.Name = clip(times(item.Count, item.Name), 32)
	row.Notes = clip(strings.Join(weaponFacts(item.Gear), ", "), 44)
	if item.Magazine > 0 {
		row.Rounds = fmt.Sprintf("%d/%d", item.Loaded, item.Magazine)
		row.Boxes = boxes(item.Loaded, item.Magazine, paperRounds)
	}
}

func paperAttributes(c *sheet.Character) string {
	var list []string
	if points := unspentPoints(c.Unspent); len(points) > 0 {
		list = append(list, "To spend: "+textOf(points, ", "))
	}
	for i := range c.Attributes {
		a := &c.Attributes[i]
		list = append(list, a.Name+prefixed(": ", textOf(attributeDetails(a), ", ")))
	}
	return strings.Join(list, " · ")
}
