package roll

import (
	"cmp"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// branch is one state that an attack may leave the defender's body in. It holds
// the chance of reaching that state, broken down by the damage dealt.
type branch struct {
	body   sheet.Body
	hit    bool
	damage dice.Dist
}

// AttackOdds returns the exact odds of a planned attack on a single defender.
func (r *Resolver) AttackOdds(plan Plan, calc *dice.Calc) (*Odds, error) {
	if len(plan[0].guards) != 1 {
		return nil, fault.New(fault.Usage, "the odds of an attack need exactly one defender").
			Suggest(fault.NameDefender)
	}
	defender := plan[0].guards[0].defender
	odds := &Odds{Crisis: new(0.0), Death: new(0.0)}
	branches := []branch{{body: defender.Body, damage: dice.Certain(0)}}
	for i := range plan {
		s := &plan[i]
		if s.attacker != nil {
			odds.Rolls = append(odds.Rolls, s.toHit.chance(s.attacker, "attack"))
		}
		if s.gate != nil {
			odds.Rolls = append(odds.Rolls, s.gate.test.chance(defender, "defense"))
		}
		odds.Rolls = append(odds.Rolls, s.guards[0].test.chance(defender, "defense"))
		odds.Splashed = append(odds.Splashed, s.Bystanders()...)
		branches = s.carry(branches, calc)
	}
	if err := calc.Err(); err != nil {
		return nil, err
	}
	odds.sumUp(branches, &defender.Body)
	return odds, nil
}

func (o *Odds) sumUp(branches []branch, before *sheet.Body) {
	var rows []dice.Outcome
	for i := range branches {
		b := &branches[i]
		rows = append(rows, b.damage...)
		chance := b.damage.Chance()
		if b.hit {
			o.Success += chance
		}
		if b.body.Dead {
			*o.Death += chance
		} else if b.body.Crises()&^before.Crises() != 0 {
			*o.Crisis += chance
		}
	}
	o.Success = min(o.Success, 1)
	o.Distribution = dice.Collect(rows)
	o.MeanDamage = new(o.Distribution.Mean())
}

// carry takes every state that a defender's body may be in before a strike, and
// returns every state that it may be in afterwards.
func (s *Strike) carry(from []branch, calc *dice.Calc) []branch {
	const stepsPerWound, rowsPerBranch = 150, 10 // estimated costs, counted toward the limits on computing exact odds
	miss, hits := s.outcomes()
	damages := make([]dice.Dist, len(hits))
	for i, hit := range hits {
		damages[i] = s.damageOdds(hit.outcome, calc)
	}
	var to []branch
	rows := 0
	for _, b := range from {
		if !s.reaches(&b.body) {
			to = append(to, b)
			continue
		}
		to = append(to, branch{b.body, b.hit, b.damage.Scaled(miss)})
		for i, hit := range hits {
			if !calc.Afford(stepsPerWound*len(damages[i]), rows/4+len(to)*rowsPerBranch) {
				continue
			}
			for _, wound := range s.wounds(&b.body, hit.verdict, damages[i]) {
				wound.damage = calc.Add(b.damage, wound.damage.Scaled(hit.chance))
				rows += len(wound.damage)
				to = append(to, wound)
			}
		}
	}
	return to
}

// wounds returns the states that a hit can leave a body in. Neighbouring
// amounts of damage often give the same state, which is then listed once.
func (s *Strike) wounds(body *sheet.Body, verdict Verdict, damage dice.Dist) []branch {
	var branches []branch
	var injury sheet.Injury
	for _, amount := range damage {
		after := *body
		s.wound(&after, &s.guards[0], verdict, amount.Value, &injury)
		if len(branches) == 0 || branches[len(branches)-1].body != after {
			branches = append(branches, branch{body: after, hit: true})
		}
		last := &branches[len(branches)-1]
		last.damage = append(last.damage, amount)
	}
	return branches
}

// outcome is what the attack and defense rolls decide about a strike, before
// any damage is rolled.
type outcome struct {
	verdict  Verdict
	bullets  int  // the most bullets that can land
	isAtEdge bool // the grenade landed off target, and only the edge of its blast hits
}

type likelyOutcome struct {
	outcome
	chance float64
}

// outcomes returns the chance that a strike misses its single defender, and
// each way to hit with its chance.
func (s *Strike) outcomes() (miss float64, hits []likelyOutcome) {
	const allWays = pairsOfDice * pairsOfDice * pairsOfDice
	var counts outcomeCounts
	s.countOutcomes(&counts)
	for verdict := Hit; verdict < numVerdicts; verdict++ {
		for bullets, count := range &counts[verdict] {
			if count > 0 {
				hits = append(hits, likelyOutcome{outcome{verdict, bullets, false}, float64(count) / allWays})
			}
		}
	}
	miss = float64(counts[Miss][0]) / allWays
	for _, hit := range s.nearMisses() {
		hits = append(hits, hit)
		miss = max(0, miss-hit.chance)
	}
	return miss, hits
}

// nearMisses returns each way for a grenade to land off target and still hurt
// its single defender.
func (s *Strike) nearMisses() (hits []likelyOutcome) {
	const allWays = pairsOfDice * pairsOfDice * scatterDie
	if s.nearScatters() == 0 {
		return nil
	}
	g := &s.guards[0]
	var counts [numVerdicts]int
	for a, attackWays := range s.toHit.ways() {
		attack := s.toHit.score(a)
		if !s.scatters(attack) {
			continue
		}
		for d, dexterityWays := range g.test.ways() {
			counts[s.evasion(g, Hit, attack, g.test.score(d))] += attackWays * dexterityWays * s.nearScatters()
		}
	}
	for verdict := Hit; verdict < numVerdicts; verdict++ {
		if counts[verdict] > 0 {
			hits = append(hits, likelyOutcome{outcome{verdict, 1, true}, float64(counts[verdict]) / allWays})
		}
	}
	return hits
}

// outcomeCounts counts the ways that the d20s of an attack can fall: the
// attacker's, the defender's and any Dexterity roll against a blast. It is
// indexed by the kind of hit or miss, then by the most bullets that can land.
type outcomeCounts [numVerdicts][rules.MaxBullets + 1]int

func (counts *outcomeCounts) add(verdict Verdict, bullets, ways int) {
	if verdict == Miss {
		bullets = 0
	}
	counts[verdict][bullets] += ways
}

func (s *Strike) countOutcomes(counts *outcomeCounts) {
	g := cmp.Or(s.gate, &s.guards[0])
	attackWays := s.toHit.ways()
	defenseWays := g.test.ways()
	for a := 1; a <= 20; a++ {
		attack := s.toHit.score(a)
		if s.attacker == nil {
			attack = s.given
		}
		for d := 1; d <= 20; d++ {
			s.countDefense(counts, attack, g.test.score(d), attackWays[a]*defenseWays[d])
		}
	}
}

func (s *Strike) countDefense(counts *outcomeCounts, attack, defense score, ways int) {
	g := &s.guards[0]
	bullets := s.mostBullets(attack, defense)
	switch {
	case !s.evaded:
		counts.add(s.verdict(g, attack, defense), bullets, ways*pairsOfDice)
	case s.scatters(attack), s.gate != nil && !s.hits(attack, defense):
		counts.add(Miss, 0, ways*pairsOfDice)
	case s.gate == nil:
		counts.add(s.evasion(g, Hit, attack, defense), bullets, ways*pairsOfDice)
	default:
		shot := s.verdict(s.gate, attack, defense)
		for natural, dexterityWays := range g.test.ways() {
			counts.add(s.evasion(g, shot, attack, g.test.score(natural)), bullets, ways*dexterityWays)
		}
	}
}

// damageOdds returns the distribution of a hit's damage, after armor.
func (s *Strike) damageOdds(hit outcome, calc *dice.Calc) dice.Dist {
	afterArmor := func(e *dice.Expr) dice.Dist {
		return calc.Of(e).Map(func(damage int) int { return hit.verdict.soak(damage, s.guards[0].armor) })
	}
	if hit.isAtEdge && s.splash != nil {
		return afterArmor(s.splash)
	}
	total := dice.Certain(0)
	if s.bullets == nil {
		for _, each := range s.landing(hit.bullets) {
			total = calc.Add(total, afterArmor(each))
		}
		return total
	}
	const stepsPerRow = 50
	bullet := afterArmor(s.damage[0])
	landed := 0
	var rows []dice.Outcome
	for _, count := range calc.Of(s.bullets) {
		for ; landed < min(count.Value, hit.bullets); landed++ {
			total = calc.Add(total, bullet)
		}
		rows = append(rows, total.Scaled(count.Probability)...)
		if !calc.Afford(stepsPerRow*len(total), len(rows)/10) {
			break
		}
	}
	return dice.Collect(rows)
}

// Choice is the odds of one way to make an attack.
type Choice struct {
	At   rules.Part  `json:"at"`
	Mode *rules.Mode `json:"mode"`
	Odds *Odds       `json:"odds"`
}

// Compare returns the odds of an attack for each combination of body part and
// fire mode; a nil mode is the gun's default. It skips, with a warning, any
// combination that the rules refuse.
func (r *Resolver) Compare(parts []rules.Part, modes []*rules.Mode, planFor Planner) ([]Choice, error) {
	var calc dice.Calc
	var choices []Choice
	var refusals fault.List
	for _, part := range parts {
		for _, mode := range modes {
			plan, err := planFor(part, mode)
			if err != nil {
				refusals = append(refusals, fault.First(err))
				r.Warn("left out: %s", fault.First(err).Message)
				continue
			}
			odds, err := r.AttackOdds(plan, &calc)
			if err != nil {
				return nil, err
			}
			choices = append(choices, Choice{At: part, Mode: mode, Odds: odds})
		}
	}
	if len(choices) == 0 {
		return nil, refusals[0]
	}
	return choices, nil
}

// Planner prepares one attack, varying only the body part aimed at and the
// gun's fire mode.
type Planner func(rules.Part, *rules.Mode) (Plan, error)
