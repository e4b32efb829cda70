package sheet

import (
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Creature files from the game author's web dice rollers and first editor give
// modifiers instead of scores, and list three skills among the stats.
var (
	rollerSpellings = []string{"unarmed_skill", "guns_skill", "explosives_skill"}
	rollerSkills    = []rules.Trait{rules.Unarmed, rules.Guns, rules.Explosives}
	rollerKeys      = doc.Keys(slices.Concat(rules.Traits.Names, rollerSpellings)...)
)

const largestCreatureNumber = 500

func givesModifiers(stats *doc.Node) bool {
	if stats.Find(rollerSpellings...) != nil {
		return true
	}
	return stats.Find("melee_weapons") != nil && stats.Find("willpower", "wil") == nil
}

type modifiers [rules.NumTraits]int

func (c *Creature) importTraits(r *doc.Reader, stats, skills *doc.Node, hasHealth bool) {
	if stats == nil {
		c.gap("it has no stats, so each has a modifier of 0")
	}
	var want modifiers
	if givesModifiers(stats) || skills == nil && !hasHealth {
		want = c.importModifiers(r, stats)
	} else {
		want = c.importScores(r, stats, skills)
	}
	for _, other := range append(stats.OwnMembers(), skills.OwnMembers()...) {
		c.gap("%q is no stat or skill here, and is left out", names.Clip(other.Key))
	}
	c.noteEmpty(stats, skills)
	a := Attribute{Name: "Imported", Note: "Keeps the modifiers that the creature file had."}
	for _, t := range c.tables.Traits() {
		a.Bonus[t] = want[t] - c.Modifier(t)
	}
	if a.Bonus != (rules.Bonuses{}) {
		c.Attributes = append(c.Attributes, a)
	}
}

// formNumber reads a number saved by a web form, where an empty box means 0.
func formNumber(r *doc.Reader, n *doc.Node, least, most int) int {
	if n.Kind == doc.KindString && strings.TrimSpace(n.Text) == "" {
		return 0
	}
	n.Text = strings.Replace(n.Text, "−", "-", 1)
	return r.Int(n, least, most)
}

func traitNumber(r *doc.Reader, n *doc.Node) int {
	return formNumber(r, n, -largestCreatureNumber, largestCreatureNumber)
}

func (c *Creature) importModifiers(r *doc.Reader, stats *doc.Node) modifiers {
	var want modifiers
	for i, n := range r.Fields(stats, &rollerKeys, doc.Open) {
		t := rules.Trait(i)
		if i >= rules.NumTraits {
			t = rollerSkills[i-rules.NumTraits]
		}
		want[t] = traitNumber(r, n)
		c.noteLacking(t)
	}
	for _, t := range c.tables.Traits() {
		c.setScoreFor(t, want[t])
	}
	return want
}

// setScoreFor gives a stat or skill the lowest score that yields the wanted
// modifier. The stat that a skill falls under must be set before the skill.
func (c *Creature) setScoreFor(t rules.Trait, modifier int) {
	if t.IsSkill() && c.tables.SkillsAddStat {
		modifier -= c.Modifier(c.tables.StatOf(t))
	}
	c.Scores[t] = c.tables.ScoreFor(t, modifier)
}

func (c *Creature) noteLacking(t rules.Trait) {
	if !c.tables.HasTrait(t) {
		c.gap("the %s edition has no %s, so it is left out", c.tables.Edition, t)
	}
}

// importScores reads an imported creature's stat and skill scores. It returns
// their roll modifiers by the 2026 edition's formulas, which the game author's
// later creature editors use. A missing stat has a modifier of 0.
func (c *Creature) importScores(r *doc.Reader, stats, skills *doc.Node) modifiers {
	editor := &c.tables.Of(rules.Revised).Scoring
	var want modifiers
	for _, stat := range c.tables.Stats() {
		c.setScoreFor(stat, 0)
	}
	for i, n := range r.Fields(stats, &rules.Stats, doc.Open) {
		stat := rules.Trait(i)
		want[stat] = editor.ScoreModifier(stat, c.importScore(r, stat, n))
	}
	for skill := rules.FirstSkill; skill < rules.NumTraits; skill++ {
		want[skill] = want[editor.StatOf(skill)]
	}
	for i, n := range r.Fields(skills, &rules.Skills, doc.Open) {
		skill := rules.FirstSkill + rules.Trait(i)
		want[skill] += editor.ScoreModifier(skill, c.importScore(r, skill, n))
	}
	return want
}

// importScore copies one stat or skill score from a creature file to the
// character. A score too low for a sheet is stored as the minimum, but the
// file's own number is returned.
func (c *Creature) importScore(r *doc.Reader, t rules.Trait, n *doc.Node) int {
	score := traitNumber(r, n)
	c.noteLacking(t)
	if c.tables.HasTrait(t) {
		c.Scores[t] = max(c.tables.LeastScore, score)
	}
	return score
}

// noteEmpty warns of each stat or skill that an imported creature's file lists
// without a value.
func (c *Creature) noteEmpty(groups ...*doc.Node) {
	for _, group := range groups {
		if group == nil {
			continue
		}
		for _, n := range group.Children {
			if n.Known && !n.Given() {
				c.gap("its %s has no value, and adds nothing", names.Words(n.Key))
			}
		}
	}
}
