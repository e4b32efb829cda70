package roll

import (
	"strconv"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Award is XP as the GM gives it: a number, a deed, or enemies beaten.
type Award struct {
	points  int
	deed    *rules.Deed
	enemies int
	rating  fraction // their challenge rating
}

type fraction struct{ top, bottom int }

func (f fraction) round() int { return (2*f.top + f.bottom) / (2 * f.bottom) }

const (
	maxAward   = 1_000_000_000
	maxEnemies = 1000
	maxRating  = 100
)

// ParseAward reads 150, easy, or 3xCR2. A rating may be 0.5 or 1/2.
func ParseAward(text string) (Award, error) {
	if i := rules.Deeds.Index(text); i >= 0 {
		return Award{deed: new(rules.Deed(i))}, nil
	}
	if points, err := strconv.Atoi(text); err == nil && points >= 0 && points <= maxAward {
		return Award{points: points}, nil
	}
	count, rating, found := strings.Cut(strings.ToLower(strings.ReplaceAll(text, " ", "")), "cr")
	a := Award{enemies: 1, rating: parseRating(rating)}
	if count != "" {
		a.enemies, _ = strconv.Atoi(strings.TrimRight(count, "x×*"))
	}
	if !found || a.enemies < 1 || a.enemies > maxEnemies || a.rating.bottom < 1 {
		return a, fault.New(fault.Usage, "%q is not an amount of XP", names.Clip(text)).
			Try("give a number up to %d, easy, medium, hard, or enemies such as 3xCR2 (up to %dxCR%d)", maxAward, maxEnemies, maxRating)
	}
	return a, nil
}

// parseRating returns the zero fraction for anything out of bounds.
func parseRating(text string) fraction {
	top, bottom, divided := strings.Cut(text, "/")
	if !divided {
		whole, decimals, _ := strings.Cut(text, ".")
		top, bottom = whole+decimals, "1"+strings.Repeat("0", len(decimals))
	}
	t, err := strconv.ParseUint(top, 10, 24)
	b, err2 := strconv.ParseUint(bottom, 10, 16)
	if err != nil || err2 != nil || t > maxRating*b {
		return fraction{}
	}
	return fraction{int(t), int(b)}
}

// each returns the XP for each of a party.
func (a Award) each(tables *rules.Tables, party []*sheet.Character) int {
	switch {
	case a.deed != nil:
		return tables.Deed[*a.deed]
	case a.enemies == 0:
		return a.points
	}
	threat := fraction{a.rating.top * a.enemies, a.rating.bottom}
	if a.enemies > 1 {
		threat = fraction{3 * threat.top, 2 * threat.bottom}
	}
	s, p, levels := threat.round(), len(party), 0
	for _, c := range party {
		levels += c.Level
	}
	// In hundredths and percent, so that halves are exact.
	base, percent := 100_00, 100
	if s < 1 {
		base = 25_00
	}
	if s*p > levels+8*p {
		percent = 150
	} else if s*p > levels+3*p {
		percent = 125
	}
	return fraction{(396*s*s + base) * percent, 100 * 100 * p}.round()
}

// GiveXP awards XP, and any extra points, to each of a party.
func (r *Resolver) GiveXP(party []*sheet.Character, award Award, extra sheet.Unspent) error {
	party, err := r.Living(party)
	if err != nil {
		return err
	}
	t, points := r.Rules, award.each(r.Rules, party)
	for _, c := range party {
		r.Tell(c, Event{Type: EarnedXP, Amount: points, From: new(c.XP), To: new(c.XP + points)})
		earned := extra
		for c.XP += points; c.Level < t.MaxLevel && c.XP >= t.XPFor(c.Level+1); {
			c.Level++
			r.Tell(c, Event{Type: LeveledUp, From: new(c.Level - 1), To: new(c.Level)})
			earned.SkillPoints += t.LevelSkillPoints
			earned.Attributes += t.LevelAttributes
			if c.Level%t.StatPointLevels == 0 {
				earned.StatPoints += t.StatPoints
			}
		}
		r.grant(c, "skill_points", &c.Unspent.SkillPoints, earned.SkillPoints)
		r.grant(c, "stat_points", &c.Unspent.StatPoints, earned.StatPoints)
		r.grant(c, "attributes", &c.Unspent.Attributes, earned.Attributes)
	}
	return nil
}

func (r *Resolver) grant(c *sheet.Character, name string, unspent *int, amount int) {
	if amount > 0 {
		*unspent += amount
		r.Tell(c, Event{Type: Awarded, Name: name, Amount: amount, To: new(*unspent)})
	}
}

// Points is a number for one stat or skill.
type Points struct {
	Trait rules.Trait
	N     int
}

// Spend raises stats and skills with unspent points, in the order given.
func (r *Resolver) Spend(c *sheet.Character, raises []Points) error {
	if err := Alive(c); err != nil {
		return err
	}
	for _, raise := range raises {
		t, from := raise.Trait, c.Scores[raise.Trait]
		pool, most, what := &c.Unspent.StatPoints, r.Rules.MaxStat, "stat"
		if t.IsSkill() {
			pool, most, what = &c.Unspent.SkillPoints, r.Rules.MaxSkill, "skill"
		}
		switch {
		case raise.N > *pool:
			return fault.New(fault.NoPoints, "%s has %d %s points left, and %s=%d needs more", c.Name, *pool, what, t, raise.N).
				Try("spend fewer; levels and jasci xp give more")
		case raise.N > 0 && from+raise.N > most:
			return fault.New(fault.NotAllowed, "%s is %d, and a %s stops at %d", names.Words(t.String()), from, what, most).Try("spend the points elsewhere")
		}
		*pool -= raise.N
		r.setScore(c, t, from+raise.N)
	}
	return nil
}

func (r *Resolver) setScore(c *sheet.Character, t rules.Trait, score int) {
	r.Tell(c, Event{Type: Raised, Trait: &t, From: new(c.Scores[t]), To: &score})
	c.SetScore(t, score)
}

// Choose spends one unspent attribute.
func (r *Resolver) Choose(c *sheet.Character, a sheet.Attribute) error {
	if c.Unspent.Attributes > 0 {
		c.Unspent.Attributes--
	} else if err := r.unlessForced(fault.New(fault.NoPoints, "%s has no attribute to choose", c.Name).Try("each level gives one")); err != nil {
		return err
	}
	c.Attributes = append(c.Attributes, a)
	r.Tell(c, Event{Type: Chose, Name: a.Name})
	return nil
}
