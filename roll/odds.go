package roll

import (
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Odds is the exact chances of a command. Which fields it has depends on that.
type Odds struct {
	Success      float64   `json:"success"`
	MeanDamage   *float64  `json:"mean_damage,omitzero"`
	Crisis       *float64  `json:"crisis,omitzero"`
	Death        *float64  `json:"death,omitzero"`
	Mean         *float64  `json:"mean,omitzero"`
	Distribution dice.Dist `json:"distribution,omitzero"`
	Rolls        []Chance  `json:"rolls,omitzero"`
}

// Chance is one d20 behind some odds, as it would be rolled.
type Chance struct {
	Who string `json:"who"`
	For string `json:"for"`
	Terms
	DC      *int     `json:"dc,omitzero"`
	Success *float64 `json:"success,omitzero"`
}

func (t *Test) chance(who, what string) Chance {
	return Chance{Who: who, For: what, Terms: t.describe()}
}

// totals returns the distribution of the test's total.
func (t *Test) totals() (d dice.Dist) {
	for natural, ways := range t.ways() {
		if ways > 0 {
			d = append(d, dice.Outcome{Value: t.score(natural).total, Probability: float64(ways) / 400})
		}
	}
	return d
}

// addCheck makes the odds depend on one more check, which counts only if it is
// worth passing.
func (o *Odds) addCheck(t *Test, who, what string, dc *int, worthPassing bool) {
	passing := 0
	for natural, ways := range t.ways() {
		if worthPassing && meets(t.score(natural).total, dc) {
			passing += ways
		}
	}
	chance := t.chance(who, what)
	chance.DC, chance.Success = dc, new(float64(passing)/400)
	o.Success, o.Rolls = o.Success**chance.Success, append(o.Rolls, chance)
}

// DiceOdds returns the odds of dice notation.
func DiceOdds(e *dice.Expr, calc *dice.Calc) *Odds {
	d := calc.Of(e)
	return &Odds{Success: 1, Mean: new(d.Mean()), Distribution: d}
}

// CheckOdds returns the odds of Check.
func (r *Resolver) CheckOdds(party []*sheet.Character, trait rules.Trait, dc *int) (*Odds, error) {
	party, err := r.Living(party)
	odds := &Odds{Success: 1}
	for _, c := range party {
		t := r.Test(c, trait)
		if odds.addCheck(&t, c.Name, trait.String(), dc, true); len(party) == 1 {
			odds.Distribution = t.totals()
			odds.Mean = new(odds.Distribution.Mean())
		}
	}
	return odds, err
}

// TreatOdds returns the odds of Treat. It uses up supplies just the same.
func (r *Resolver) TreatOdds(t Treatment) (*Odds, error) {
	parts, err := t.prepare(nil)
	if err != nil {
		return nil, err
	}
	odds := &Odds{Success: 1}
	for _, part := range parts {
		test := r.attempt(&t)
		what, ends := "medicine", true
		if t.Patient != nil {
			what, ends = part.String(), t.tend(new(t.Patient.Body), part)
		}
		odds.addCheck(&test, t.Medic.Name, what, &r.Rules.Treatment[t.Quality].DC, ends)
	}
	return odds, nil
}

// verdicts returns the chance of each verdict of a strike on its one defender.
func (s *Strike) verdicts() (chances [numVerdicts]float64) {
	g := &s.guards[0]
	var counts [numVerdicts]int
	attackWays, defenseWays := s.hit.ways(), g.test.ways()
	for a := 1; a <= 20; a++ {
		attack := s.hit.score(a)
		if s.attacker == nil {
			attack = s.given
		}
		for d := 1; d <= 20; d++ {
			counts[s.verdict(g, attack, g.test.score(d))] += attackWays[a] * defenseWays[d]
		}
	}
	for v, count := range counts {
		chances[v] = float64(count) / (400 * 400)
	}
	return chances
}

// HitChance returns the chance that a strike hits its one defender.
func (s *Strike) HitChance() float64 {
	chances := s.verdicts()
	return chances[Hit] + chances[LimbHit] + chances[HeadShot]
}

// damageOdds returns the distribution of a hit's damage, after armor.
func (s *Strike) damageOdds(calc *dice.Calc) dice.Dist {
	bullet := func(e *dice.Expr) dice.Dist {
		return calc.Of(e).Map(func(damage int) int { return soak(damage, s.guards[0].armor) })
	}
	total := dice.Certain(0)
	if s.bullets == nil {
		for _, e := range s.damage {
			total = calc.Add(total, bullet(e))
		}
		return total
	}
	var rows []dice.Outcome
	one, landed := bullet(s.damage[0]), 0
	for _, count := range calc.Of(s.bullets) {
		for ; landed < count.Value; landed++ {
			total = calc.Add(total, one)
		}
		if rows = append(rows, total.Scaled(count.Probability)...); !calc.Afford(50*len(total), len(rows)/10) {
			break
		}
	}
	return dice.Collect(rows)
}

// branch is one state that the defender may be in, with the distribution of the
// damage that leads there. Its probabilities sum to the chance of the state.
type branch struct {
	body   sheet.Body
	hit    bool
	damage dice.Dist
}

// AttackOdds returns the odds of Attack on one defender.
func (r *Resolver) AttackOdds(plan Plan, calc *dice.Calc) (*Odds, error) {
	if len(plan[0].guards) != 1 {
		return nil, fault.New(fault.Usage, "--odds needs exactly one defender").Try("name a sheet, or npc:blank for someone with no modifiers")
	}
	odds, defender := &Odds{}, plan[0].guards[0].defender
	branches := []branch{{body: defender.Body, damage: dice.Certain(0)}}
	for i := range plan {
		s := &plan[i]
		if s.attacker != nil {
			odds.Rolls = append(odds.Rolls, s.hit.chance(s.by, "attack"))
		}
		odds.Rolls = append(odds.Rolls, s.guards[0].test.chance(defender.Name, "defense"))
		branches = s.branch(branches, r.Rules, calc)
	}
	var rows []dice.Outcome
	odds.Crisis, odds.Death = new(0.0), new(0.0)
	for i := range branches {
		b, chance := &branches[i], branches[i].damage.Chance()
		if rows = append(rows, b.damage...); b.hit {
			odds.Success += chance
		}
		if b.body.Dead {
			*odds.Death += chance
		} else if b.body.Crises()&^defender.Body.Crises() != 0 {
			*odds.Crisis += chance
		}
	}
	odds.Distribution = dice.Collect(rows)
	odds.Success, odds.MeanDamage = min(odds.Success, 1), new(odds.Distribution.Mean())
	return odds, calc.Err()
}

// branch carries every state through a strike.
func (s *Strike) branch(from []branch, tables *rules.Tables, calc *dice.Calc) (to []branch) {
	const stepsPerWound, rowsPerBranch = 150, 10 // their cost, in the units of the limits
	chances, damage := s.verdicts(), s.damageOdds(calc)
	var injury sheet.Injury
	rows := 0
	for _, b := range from {
		if !s.reaches(&b.body) {
			to = append(to, b)
			continue
		}
		to = append(to, branch{b.body, b.hit, b.damage.Scaled(chances[Miss])})
		for v := Hit; v < numVerdicts; v++ {
			if chances[v] == 0 || !calc.Afford(stepsPerWound*len(damage), rows/4+len(to)*rowsPerBranch) {
				continue
			}
			// Neighbouring amounts of damage often leave the same body: one branch takes the run.
			var run sheet.Body
			start := 0
			for i := 0; i <= len(damage); i++ {
				body := b.body
				if i < len(damage) {
					s.wound(&body, &s.guards[0], v, damage[i].Value, tables, &injury)
				}
				if i > 0 && (i == len(damage) || body != run) {
					to = append(to, branch{run, true, calc.Add(b.damage, damage[start:i].Scaled(chances[v]))})
					start, rows = i, rows+len(to[len(to)-1].damage)
				}
				run = body
			}
		}
	}
	return to
}
