package fight

import (
	"cmp"
	"slices"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// arena runs one fight after another on its own copies of the characters.
type arena struct {
	setup    *Setup
	dice     dice.Source
	fighters []*fighter
	everyone []*sheet.Character
	order    []*fighter
	standing [2][]*fighter
	closing  int  // turns that it takes to get within reach
	holds    bool // somebody starts out grappled
	altered  bool // a lost limb or an ended hold has outdated the kept plans
	tally    Forecast
	err      error
}

type fighter struct {
	*sheet.Character
	resolver       roll.Resolver
	id, side       int
	initiative     roll.Test
	rolled         int
	deaths         int
	inCrisis       bool // kept by check, which saves looking the body over on every turn
	startsInCrisis bool
	patients       []*fighter // self, then the allies who are worse at Medicine
	target         *fighter   // kept until it dies
	guns           [2]*sheet.Item
	plans          [numGrips][]roll.Plan // by the target's id
}

func newArena(setup *Setup) *arena {
	a := &arena{setup: setup, closing: max(0, int(setup.Rules.ShotBand(setup.Range))-int(rules.Medium))}
	for side, characters := range setup.Sides {
		for _, c := range characters {
			f := &fighter{Character: c.Clone(), id: len(a.fighters), side: side, resolver: roll.Resolver{Rules: setup.Rules, Dice: &a.dice}}
			if side == 0 {
				f.resolver.Adjust = setup.Adjust
			}
			f.startsInCrisis = f.Body.Crises() != 0
			f.initiative = f.resolver.Test(f.Character, rules.Dexterity)
			f.guns = [2]*sheet.Item{usable(f.Wielding(sheet.MainHand, rules.Gun)), usable(f.Wielding(sheet.OffHand, rules.Gun))}
			a.fighters, a.everyone = append(a.fighters, f), append(a.everyone, f.Character)
			a.holds = a.holds || c.Status.GrappledBy != ""
		}
	}
	for _, f := range a.fighters {
		f.patients = append(f.patients, f)
		for _, ally := range a.fighters {
			if ally.side == f.side && ally.Modifier(rules.Medicine) < f.Modifier(rules.Medicine) {
				f.patients = append(f.patients, ally)
			}
		}
	}
	return a
}

func (a *arena) failure() error { return cmp.Or(a.err, a.dice.Err()) }

func (a *arena) over() bool { return len(a.standing[0]) == 0 || len(a.standing[1]) == 0 }

func (a *arena) fight() {
	a.lineUp()
	round := 0
	for round < MaxRounds && !a.over() {
		round++
		for _, f := range a.order {
			if !f.Body.Dead && !a.over() {
				a.turn(f, round)
			}
		}
		if len(a.order) > len(a.standing[0])+len(a.standing[1]) {
			a.order = slices.DeleteFunc(a.order, func(f *fighter) bool { return f.Body.Dead })
		}
	}
	a.tally.rounds += round
	switch first, second := len(a.standing[0]) > 0, len(a.standing[1]) > 0; {
	case first == second:
		a.tally.Draws++
	case first:
		a.tally.Wins++
	default:
		a.tally.Losses++
	}
	a.aftermath()
}

func (a *arena) lineUp() {
	a.order, a.standing[0], a.standing[1], a.altered = a.order[:0], a.standing[0][:0], a.standing[1][:0], false
	for _, f := range a.fighters {
		f.Revert()
		f.inCrisis, f.target = f.startsInCrisis, nil
		f.rolled = rollInitiative(&f.resolver, f.Character, &f.initiative)
		at := place(&a.dice, len(a.order), f.rolled, func(i int) int { return a.order[i].rolled })
		a.order, a.standing[f.side] = slices.Insert(a.order, at, f), append(a.standing[f.side], f)
	}
}

func (a *arena) turn(f *fighter, round int) {
	if !a.treat(f) {
		a.attack(f, round)
	}
	a.endTurn(f)
}

func (a *arena) endTurn(f *fighter) {
	if f.inCrisis {
		if f.resolver.Pass(f.Character, roll.Turn); f.Body.Dead { // a crisis ends no other way here
			a.check(f)
		}
	}
}

// check follows a change to a fighter's body, taking the dead off their side.
func (a *arena) check(f *fighter) {
	if f.inCrisis = !f.Body.Dead && f.Body.Crises() != 0; !f.Body.Dead {
		return
	}
	f.deaths++
	i := slices.Index(a.standing[f.side], f)
	a.standing[f.side] = slices.Delete(a.standing[f.side], i, i+1)
	if a.holds && f.resolver.ReleaseFromDead(a.everyone) {
		a.altered = true
	}
}

// aftermath plays on until every crisis has been treated or has killed.
func (a *arena) aftermath() {
	for busy := true; busy; {
		busy = false
		for _, f := range a.order {
			if !f.Body.Dead && a.treat(f) {
				a.endTurn(f)
				busy = true
			}
		}
	}
}
