package career

import (
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// GiveXP awards XP, and any extra skill, stat or attribute points, to each
// living member of a party.
func GiveXP(r *roll.Resolver, party []*sheet.Character, award Award, extra sheet.Unspent) error {
	party, err := r.Living(party)
	if err != nil {
		return err
	}
	points := award.xpForEach(r.Rules, party)
	for _, c := range party {
		r.Tell(c, roll.Event{Type: roll.EarnedXP, Amount: points, From: new(c.XP), To: new(c.XP + points)})
		c.XP += points
		earned := extra
		for c.Level < r.Rules.MaxLevel && c.XP >= r.Rules.XPFor(c.Level+1) {
			levelUp(r, c, &earned)
		}
		grant(r, c, "skill_points", &c.Unspent.SkillPoints, earned.SkillPoints)
		grant(r, c, "stat_points", &c.Unspent.StatPoints, earned.StatPoints)
		grant(r, c, "attributes", &c.Unspent.Attributes, earned.Attributes)
	}
	return nil
}

// levelUp raises a character by one level, and adds the skill points, stat
// points and attributes (perks) that the level brings to a running total.
func levelUp(r *roll.Resolver, c *sheet.Character, earned *sheet.Unspent) {
	r.Tell(c, roll.Event{Type: roll.LeveledUp, From: new(c.Level), To: new(c.Level + 1)})
	c.Level++
	earned.SkillPoints += r.Rules.LevelSkillPoints
	if c.Level%r.Rules.AttributeLevels == 0 {
		earned.Attributes += r.Rules.LevelAttributes
	}
	c.Grow()
	if c.Level%r.Rules.StatPointLevels == 0 {
		earned.StatPoints += r.Rules.StatPoints
	}
}

func grant(r *roll.Resolver, c *sheet.Character, name string, unspent *int, amount int) {
	if amount == 0 {
		return
	}
	*unspent += amount
	r.Tell(c, roll.Event{Type: roll.Awarded, Name: name, Amount: amount, To: new(*unspent)})
}

// Points pairs a stat or skill with a number: its score, or the points to spend
// on it.
type Points struct {
	Trait rules.Trait
	N     int
}

// Spend raises stats and skills with unspent points, in the order given.
func Spend(r *roll.Resolver, c *sheet.Character, raises []Points) error {
	if err := roll.Alive(c); err != nil {
		return err
	}
	for _, points := range raises {
		if err := raise(r, c, points.Trait, points.N); err != nil {
			return err
		}
	}
	return nil
}

// purse is a character's unspent points for either stats or skills, with the
// highest score that they can buy.
type purse struct {
	sort     string
	points   *int
	maxScore int
}

func purseFor(r *roll.Resolver, c *sheet.Character, trait rules.Trait) purse {
	if trait.IsSkill() {
		return purse{"skill", &c.Unspent.SkillPoints, r.Rules.MaxSkill}
	}
	return purse{"stat", &c.Unspent.StatPoints, r.Rules.MaxStat}
}

func raise(r *roll.Resolver, c *sheet.Character, trait rules.Trait, by int) error {
	if err := r.Rules.CheckTraits(trait); err != nil {
		return err
	}
	p := purseFor(r, c, trait)
	score := c.Scores[trait]
	if by > *p.points {
		return fault.New(fault.NoPoints, "%s has %d %s points left, and %s=%d needs more",
			c.Name, *p.points, p.sort, trait, by).Suggest(fault.EarnPoints)
	}
	if by > 0 && score+by > p.maxScore {
		return fault.New(fault.NotAllowed, "%s is %d, and a %s stops at %d",
			names.Words(trait.String()), score, p.sort, p.maxScore).Try("spend the points elsewhere")
	}
	*p.points -= by
	setScore(r, c, trait, score+by)
	return nil
}

func setScore(r *roll.Resolver, c *sheet.Character, trait rules.Trait, score int) {
	r.Tell(c, roll.Event{Type: roll.Raised, Trait: &trait, From: new(c.Scores[trait]), To: &score})
	c.SetScore(trait, score)
}

// Choose gives a character an attribute (a perk), spending one of the picks
// that they earned by gaining levels.
func Choose(r *roll.Resolver, c *sheet.Character, a sheet.Attribute) error {
	for scope, bonus := range a.Bonus {
		if err := r.Rules.CheckScope(rules.Scope(scope)); err != nil && bonus != 0 {
			return err
		}
	}
	if c.Unspent.Attributes == 0 {
		refusal := fault.New(fault.NoPoints, "%s has no attribute to choose", c.Name).Try("they come with levels")
		if err := r.UnlessForced(refusal); err != nil {
			return err
		}
	}
	c.Unspent.Attributes = max(0, c.Unspent.Attributes-1)
	c.Attributes = append(c.Attributes, a)
	r.Tell(c, roll.Event{Type: roll.Chose, Name: a.Name})
	return nil
}
