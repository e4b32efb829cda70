package view

import (
	"strconv"

	"jasci/cmd/campaign"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Party is a table of several characters, one row each. It is for text only:
// JSON output has a Sheet for each character.
type Party []*sheet.Character

func (party Party) Text(p *Page) {
	party.table(p)
	p.warnings(party.Warnings())
}

// Warnings lists the problems with the characters' inventories.
func (party Party) Warnings() []string {
	var warnings []string
	for _, c := range party {
		warnings = append(warnings, c.Warnings()...)
	}
	return warnings
}

func (party Party) table(p *Page) {
	rows := [][]cell{header("name", "level", "worst", "food", "drink", "rounds", "state")}
	for _, c := range party {
		rows = append(rows, []cell{
			{strong.of(clip(c.Name, longestName))},
			{normal.of(strconv.Itoa(c.Level))},
			shortWorstBar(c),
			supply(c, rules.Food),
			supply(c, rules.Drink),
			ammunition(c),
			state(c, toSpend(c)...),
		})
	}
	p.table(0, rows)
}

// supply says how long a character's food or drink will last.
func supply(c *sheet.Character, kind rules.Kind) cell {
	switch days := c.DaysOf(kind); {
	case c.Total(kind) == 0:
		return cell{bad.of("NONE")}
	case days == 0:
		return cell{wary.of("1 meal")}
	case days == 1:
		return cell{wary.of("1 day")}
	default:
		return cell{normal.of(count(days, "day"))}
	}
}

func ammunition(c *sheet.Character) cell {
	loaded, spare, hasGun := c.Rounds()
	if !hasGun {
		return nil
	}
	return cell{normal.f("%d+%d", loaded, spare)}
}

func toSpend(c *sheet.Character) []span {
	points := unspentPoints(c.Unspent)
	if len(points) == 0 || c.Body.Dead {
		return nil
	}
	return []span{accent.of("to spend: " + textOf(points, ", "))}
}

// Company is the result of jasci party.
type Company struct {
	*Report
	Day     int          `json:"day"`
	Sheets  []sheet.Path `json:"sheets"`
	Members []Companion  `json:"members"`
	Gear    []Holding    `json:"gear,omitzero"` // nil unless --gear was given

	party Party
}

// Companion is the status of one party member.
type Companion struct {
	roll.Subject
	Dead        bool    `json:"dead"`
	Level       int     `json:"level"`
	NightsAhead int     `json:"nights_ahead"`
	Unspent     Unspent `json:"unspent"`
	Upkeep
}

// Unspent is the skill, stat and attribute points that a character has yet to
// spend.
type Unspent struct {
	SkillPoints int `json:"skill_points"`
	StatPoints  int `json:"stat_points"`
	Attributes  int `json:"attributes"`
}

// NewCompany builds the result of jasci party from the saved party and its
// members' sheets.
func NewCompany(report *Report, stored campaign.Company, members []*sheet.Character) *Company {
	company := &Company{Report: report, Day: stored.Day, party: members}
	for _, c := range members {
		company.Sheets = append(company.Sheets, c.Origin.Path)
		company.Members = append(company.Members, Companion{
			Subject:     roll.SubjectOf(c),
			Dead:        c.Body.Dead,
			Level:       c.Level,
			NightsAhead: stored.Ahead[c.Origin.Path],
			Unspent:     Unspent(c.Unspent),
			Upkeep:      upkeepOf(c),
		})
	}
	return company
}

func (c *Company) Text(p *Page) {
	p.line(0, strong.f("Day %d", c.Day))
	switch {
	case len(c.party) == 0:
		p.line(0, normal.of("No party is set. Set one with: jasci party SHEET..."))
	case c.Gear != nil:
		p.holdings(c.Gear)
	default:
		c.party.table(p)
	}
	var ahead []string
	for _, member := range c.Members {
		if member.NightsAhead > 0 {
			ahead = append(ahead, member.Who+" by "+count(member.NightsAhead, "night"))
		}
	}
	p.listed("ahead of the day: ", ahead)
	c.footer(p)
}
