package roll

import (
	"cmp"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Attack rolls a planned attack and applies its results. It succeeds if any
// strike hits.
func (r *Resolver) Attack(plan Plan) (hit bool) {
	if len(plan[0].guards) == 0 {
		r.attackNobody(plan)
		return false
	}
	for i := range plan {
		if r.strike(&plan[i]) {
			hit = true
		}
	}
	if !hit {
		r.Fail()
	}
	return hit
}

// attackNobody rolls an attack whose defense will be rolled elsewhere,
// including the damage in case it hits. Success is left undecided, unless a jam
// or a wide throw makes every strike a sure miss.
func (r *Resolver) attackNobody(plan Plan) {
	r.Fail()
	for i := range plan {
		s := &plan[i]
		attack := s.roll(r.Dice)
		entry := s.entry(attack)
		entry.Scatter = r.scatter(s, attack.score)
		if s.jams(attack.score) || entry.Scatter.IsWide() {
			entry.miss()
		} else {
			entry.addDamage(r.rollAhead(s, entry.Scatter != nil))
			r.Success = nil
		}
		r.logAttack(entry)
		r.payFor(s, attack.score)
	}
}

// rollAhead rolls all the damage that an attack could do, before the defense is
// known. At the edge of an explosion it rolls the weapon's separate splash
// damage, if it has any.
func (r *Resolver) rollAhead(s *Strike, isAtEdge bool) *volley {
	shots := &volley{}
	if isAtEdge && s.splash != nil {
		r.rollBullet(shots, s.splash)
	} else {
		r.rollDamage(s, shots, rules.MaxBullets)
	}
	return shots
}

// strike rolls one attack roll against every defender who can still be hit, and
// reports whether it hit anyone. If no defender can be hit, no dice are rolled
// and no ammunition is spent.
func (r *Resolver) strike(s *Strike) (hit bool) {
	s.hasArrived = false
	if !s.markReached(s.guards) {
		return false
	}
	in := impact{attack: s.roll(r.Dice)}
	s.hasArrived = r.arrives(s, &in)
	if s.hasArrived {
		hit = r.meet(s, s.guards, &in)
	}
	if s.hasArrived && s.markReached(s.bystanders) {
		hit = r.meet(s, s.bystanders, &in) || hit
	}
	r.payFor(s, in.attack.score)
	return hit
}

// impact holds the attack and damage rolls of one strike, which are shared by
// everyone whom it hits.
type impact struct {
	attack  throw
	scatter *Scatter // where a stray grenade landed; nil if the attack was on target
	// An attack's full damage, and its damage at the edge of a blast, are each
	// rolled once and reused for later defenders.
	damage, splash volley
	isLogged       bool // the attack roll is already logged for an earlier defender
}

// markReached resets each defender's result before a strike is rolled: to Miss,
// or to Unresolved if they are dead or have lost the targeted body part. It
// reports whether anyone is left to hit.
func (s *Strike) markReached(guards []guard) (anyReached bool) {
	for i := range guards {
		g := &guards[i]
		g.verdict = Unresolved
		if s.reaches(&g.defender.Body) {
			g.verdict = Miss
			anyReached = true
		}
	}
	return anyReached
}

// meet rolls each defender's defense against a strike, applies the hits, and
// reports whether there were any.
func (r *Resolver) meet(s *Strike, guards []guard, in *impact) (hit bool) {
	for i := range guards {
		g := &guards[i]
		if g.verdict == Unresolved {
			continue
		}
		g.defense = g.test.roll(r.Dice)
		if s.evaded {
			g.verdict = s.evasion(g, s.shotAt(g), in.attack.score, g.defense.score)
		} else {
			g.verdict = s.verdict(g, in.attack.score, g.defense.score)
		}
		hit = hit || g.verdict != Miss
	}
	if hit {
		r.rollWhatIsDue(s, guards, in)
	}
	if hit || r.Recording {
		r.conclude(s, guards, in)
	}
	return hit
}

func (s *Strike) roll(source *dice.Source) throw {
	if s.attacker == nil {
		return throw{score: s.given, first: s.given.natural}
	}
	return s.toHit.roll(source)
}

// volley is one roll of a strike's damage, shared by everyone who takes it.
type volley struct {
	damage  []int   // each bullet's damage, before armor
	count   *Rolled // the roll for the number of bullets; nil if not rolled or not logged
	bullets []Rolled
}

// rollWhatIsDue rolls a strike's full damage, and then its damage at the edge
// of the blast. It skips a roll that no defender needs, or that was already
// made.
func (r *Resolver) rollWhatIsDue(s *Strike, guards []guard, in *impact) {
	if first := s.firstHit(guards, in, false); first != nil && len(in.damage.damage) == 0 {
		in.damage.damage = r.scratch[:0]
		r.rollDamage(s, &in.damage, s.mostBullets(in.attack.score, cmp.Or(s.gate, first).defense.score))
		r.scratch = in.damage.damage
	}
	if s.splash != nil && s.firstHit(guards, in, true) != nil && len(in.splash.damage) == 0 {
		r.rollBullet(&in.splash, s.splash)
	}
}

// conclude logs whether a strike hit or missed each defender, and applies the
// hits.
func (r *Resolver) conclude(s *Strike, guards []guard, in *impact) {
	for i := range guards {
		g := &guards[i]
		if g.verdict == Unresolved {
			continue
		}
		taken := &in.damage
		if s.splashes(g, in) {
			taken = &in.splash
		}
		if r.Recording {
			entry := s.entry(in.attack)
			entry.Shared = in.isLogged
			entry.Scatter = in.scatter
			entry.addDefense(s, g, taken)
			r.logAttack(entry)
			in.isLogged = true
		}
		if g.verdict != Miss {
			r.land(s, g, taken.damage)
		}
	}
}

// splashes reports whether a defender takes an explosive's edge-of-blast damage
// instead of its full damage.
func (s *Strike) splashes(g *guard, in *impact) bool {
	return s.splash != nil && (g.splashed || in.scatter != nil)
}

// firstHit returns the first defender whom a strike hit, or nil. The caller
// chooses which hits count: those at the edge of a blast, or those for full
// damage.
func (s *Strike) firstHit(guards []guard, in *impact, bySplash bool) *guard {
	for i := range guards {
		if g := &guards[i]; g.verdict > Miss && s.splashes(g, in) == bySplash {
			return g
		}
	}
	return nil
}

// rollDamage rolls the damage of each bullet that lands, up to a maximum number
// of bullets.
func (r *Resolver) rollDamage(s *Strike, shots *volley, most int) {
	if s.bullets == nil {
		for _, each := range s.landing(most) {
			r.rollBullet(shots, each)
		}
		return
	}
	for range min(r.countBullets(s, shots), most) {
		r.rollBullet(shots, s.damage[0])
	}
}

// landing returns the damage dice of the bullets that land, for a strike that
// lists each bullet's dice separately.
func (s *Strike) landing(most int) []*dice.Expr {
	if s.perBullet == 0 {
		return s.damage
	}
	return s.damage[:min(most, len(s.damage))]
}

func (r *Resolver) countBullets(s *Strike, shots *volley) int {
	if !r.Recording || s.bullets.Dice() == 0 {
		return s.bullets.Roll(r.Dice)
	}
	shots.count = new(RollDice(s.bullets, r.Dice))
	return shots.count.Total
}

func (r *Resolver) rollBullet(shots *volley, e *dice.Expr) {
	if !r.Recording {
		shots.damage = append(shots.damage, e.Roll(r.Dice))
		return
	}
	rolled := RollDice(e, r.Dice)
	shots.damage = append(shots.damage, rolled.Total)
	shots.bullets = append(shots.bullets, rolled)
}

// land applies a hit to a defender: a grapple takes hold, and any other attack
// deals its damage and the weapon's status effect.
func (r *Resolver) land(s *Strike, g *guard, bullets []int) {
	defender := g.defender
	if s.Kind == Grapple {
		r.settleGrapple(s, defender)
		return
	}
	damage := 0
	for _, bullet := range bullets {
		damage += g.verdict.soak(bullet, g.armor)
	}
	var injury sheet.Injury
	before := r.watch(defender)
	s.wound(&defender.Body, g, g.verdict, damage, &injury)
	r.followInjury(defender, before, &injury)
	if s.Effect != nil {
		r.deliverEffect(s, g)
	}
}

// payFor applies what a strike costs the attacker, hit or miss: their aiming
// bonus, the item thrown, the ammunition fired, and any jam of the gun.
func (r *Resolver) payFor(s *Strike, attack score) {
	if s.Kind == Ranged && s.attacker != nil {
		r.LoseAim(s.attacker)
	}
	item := s.item
	if item == nil || s.Kind == Melee {
		return
	}
	if s.Kind != Ranged {
		s.attacker.Use(item, 1)
		r.Tell(s.attacker, Event{Type: Threw, Item: item.Name, Count: 1})
		return
	}
	if item.Magazine > 0 {
		r.Load(s.attacker, item, max(0, item.Loaded-s.rounds), Fired)
	}
	if s.jams(attack) && item.Jam == sheet.Clear {
		r.setJam(s.attacker, item, sheet.Jammed)
	}
}

// Rearm replaces the weapons of a cached attack plan with identical copies, so
// that the attack spends the right item's ammunition. The second weapon is used
// only when dual wielding.
func (p Plan) Rearm(first, second *sheet.Item) {
	p[0].item = first
	if len(p) > 1 {
		p[1].item = second
	}
}
