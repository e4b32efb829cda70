package sheet

import (
	"math"
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// The web rollers and the first editor give modifiers, and list these skills among the stats.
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
	for t := range rules.Trait(rules.NumTraits) {
		a.Bonus[t] = want[t] - c.Modifier(t)
	}
	if a.Bonus != (modifiers{}) {
		c.Attributes = append(c.Attributes, a)
	}
}

// formNumber reads a number from a web form, where an empty box is 0.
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
		c.Scores[t] = t.ScoreFor(want[t])
	}
	return want
}

// importScores uses the later editors' formulas. A stat that the file lacks adds nothing.
func (c *Creature) importScores(r *doc.Reader, stats, skills *doc.Node) modifiers {
	var want modifiers
	for i, n := range r.Fields(stats, &rules.Stats, doc.Open) {
		score := traitNumber(r, n)
		c.Scores[i] = max(0, score)
		want[i] = floorDivide(score, 2) - 1
	}
	for skill := rules.FirstSkill; skill < rules.NumTraits; skill++ {
		want[skill] = want[editorStat(skill)]
	}
	for i, n := range r.Fields(skills, &rules.Skills, doc.Open) {
		score := traitNumber(r, n)
		c.Scores[rules.NumStats+i] = max(0, score)
		want[rules.NumStats+i] += floorDivide(score, 10)
	}
	return want
}

// editorStat returns the stat that the editors add to a skill.
func editorStat(skill rules.Trait) rules.Trait {
	switch skill {
	case rules.Guns:
		return rules.Perception
	case rules.Explosives:
		return rules.Intelligence
	}
	return skill.Stat()
}

func floorDivide(n, by int) int { return int(math.Floor(float64(n) / float64(by))) }

// noteEmpty names the stats and skills that are there without a value.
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
