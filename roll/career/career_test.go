package career_test

import (
	"fmt"
	"strconv"
	"testing"

	"jasci/roll/career"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func award(t *testing.T, text string, characters ...*sheet.Character) {
	t.Helper()
	a, err := career.ParseAward(text)
	OK(t, err)
	OK(t, career.GiveXP(With(t), characters, a, sheet.Unspent{}))
}

func TestRule2_4_SpendingAndItsCaps(t *testing.T) {
	c := Who(t, "A", "str=9", Skills(`"unarmed": 99`), `"unspent": {"skill_points": 5, "stat_points": 2}`)
	Refused(t, career.Spend(With(t), c, []career.Points{{Trait: rules.Unarmed, N: 2}}), fault.NotAllowed)
	Refused(t, career.Spend(With(t), c, []career.Points{{Trait: rules.Guns, N: 6}}), fault.NoPoints)
	OK(t, career.Spend(With(t), c, []career.Points{{Trait: rules.Strength, N: 1}, {Trait: rules.Guns, N: 5}}))
	Shows(t, "20 100 5 {0 1 0}", c.Scores[rules.MeleeWeapons], c.Scores[rules.Unarmed], c.Scores[rules.Guns], c.Unspent)
	Refused(t, career.Spend(With(t), c, []career.Points{{Trait: rules.Strength, N: 1}}), fault.NotAllowed)
}

func TestRule2_6_Levels(t *testing.T) {
	for xp, want := range map[string]string{
		"299":     "1 {0 0 0}",
		"300":     "2 {15 0 1}",
		"2999":    "4 {45 0 3}",
		"3000":    "5 {60 2 4}",
		"367499":  "49 {720 18 48}",
		"9999999": "50 {735 20 49}",
	} {
		c := Who(t, "A")
		award(t, xp, c)
		Shows(t, want, c.Level, c.Unspent)
	}
}

func TestRule2_7_XPForDeedsAndFights(t *testing.T) {
	for text, want := range map[string]int{
		"easy": 10, "Medium": 25, "hard": 75,
		"1xCR0.25": 13,  // the CR rounds to 0, worth 25 XP; two characters get 12.5 each, rounded up
		"CR1/2":    52,  // the CR rounds up to 1
		"1xCR4":    82,  // the highest CR with no XP bonus: the party's mean level + 3
		"3xcr1":    124, // three CR 1 enemies count as CR 5 (3 × 1.5, rounded), so XP × 1.25
		"3xCR2":    263, // counts as CR 9, the highest with XP × 1.25: the party's mean level + 8
		"1xCR10":   372, // the CR is over the party's mean level + 8, so XP × 1.5
	} {
		a := Who(t, "A")
		b := Who(t, "B")
		award(t, text, a, b, Who(t, "C", Status(`"dead": true`)))
		Is(t, a.XP, want)
		Is(t, b.XP, want)
	}
	for _, text := range []string{"-5", "lots", "0xCR1", "2xCR", "1xCR1/0"} {
		_, err := career.ParseAward(text)
		Refused(t, err, fault.Usage)
	}
	for _, text := range []string{"1000000001", "1001xCR1", "1xCR101"} {
		_, err := career.ParseAward(text)
		Refused(t, err, fault.Limit)
	}
}

func Test2026_2_1_StatModifiersAndThePool(t *testing.T) {
	for score, want := range map[int]int{-1: -2, 0: -1, 1: -1, 2: 0, 3: 0, 4: 1, 10: 4} {
		Is(t, WhoRevised(t, "A", fmt.Sprint("str=", score)).Modifier(rules.Strength), want)
	}
	for charisma, warnings := range map[int]int{5: 0, 6: 1} {
		design := career.Design{Name: "A"}
		for _, stat := range Revised.Stats() {
			design.Stats = append(design.Stats, career.Points{Trait: stat, N: 5})
		}
		design.Stats[rules.Charisma].N = charisma
		r := WithRevised(t)
		c, err := career.Create(r, design)
		OK(t, err)
		Is(t, len(r.Warnings), warnings)
		Is(t, c.Unspent.SkillPoints, 30)
	}
	Refused(t, WithRevised(t).Check(Party(WhoRevised(t, "A")), rules.Marksmanship, nil), fault.UnknownName)
}

func Test2026_2_3_AStatReachesItsSkillsModifiersOnly(t *testing.T) {
	c := WhoRevised(t, "A", "per=3", `"unspent": {"stat_points": 1}`,
		`"attributes": [{"name": "Keen", "bonus": {"per": 2}}]`)
	OK(t, career.Spend(WithRevised(t), c, []career.Points{{Trait: rules.Perception, N: 1}}))
	Shows(t, "0 3", c.Scores[rules.Guns], c.Modifier(rules.Guns))
}

func reachLevel(t *testing.T, c *sheet.Character, level int) {
	t.Helper()
	xp, err := career.ParseAward(strconv.Itoa(Revised.XPFor(level) - c.XP))
	OK(t, err)
	OK(t, career.GiveXP(WithRevised(t), Party(c), xp, sheet.Unspent{}))
}

func Test2026_2_4_WhatLevelsGive(t *testing.T) {
	c := WhoRevised(t, "A")
	for _, want := range []string{"{16 0 0}", "{32 0 1}", "{48 0 1}", "{64 2 1}", "{80 2 2}"} {
		reachLevel(t, c, c.Level+1)
		Shows(t, want, c.Unspent)
	}
}

func Test2026_2_5_HealthGrowsByConstitution(t *testing.T) {
	gains := map[int]string{
		-2: "[6 8 9]", 0: "[6 8 9]", 2: "[6 8 10]", 4: "[6 9 10]", 7: "[6 9 10]", 8: "[6 9 11]", 10: "[7 10 11]",
		14: "[7 10 11]",
	}
	for constitution, want := range gains {
		c := WhoRevised(t, "A", fmt.Sprint("con=", constitution))
		reachLevel(t, c, 2)
		Shows(t, want, CP(c, rules.Head, rules.LeftArm, rules.Torso))
	}
	c := WhoRevised(t, "A", Body(`"left_arm": {"cp": 0}, "left_leg": {"max": 0}, "torso": {"cp": 3}`))
	reachLevel(t, c, 2)
	Shows(t, "[0 0 5] 8 0", CP(c, rules.LeftArm, rules.LeftLeg, rules.Torso), c.Body.Parts[rules.LeftArm].Max,
		c.Body.Parts[rules.LeftLeg].Max)
}
