package fight

import (
	"slices"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// arena plays one simulated fight over and over, on its own copy of the
// starting state.
type arena struct {
	setup    *Setup
	fight    Fight
	dice     dice.Source
	resolver roll.Resolver
	members  []*Member // the combatants, in the starting fight's order whatever initiative they roll
	targets  []*Member // whom each combatant is attacking when a simulated fight starts
}

func newArena(setup *Setup) *arena {
	start := setup.Start
	a := &arena{setup: setup, fight: Fight{Terms: start.Terms, Removed: start.Removed}}
	a.resolver = roll.Resolver{Rules: setup.Rules, Dice: &a.dice}
	a.fight.adjust[FirstSide] = setup.Adjust
	copyOf := map[*Member]*Member{}
	for _, original := range start.Order {
		m := &Member{Character: original.Clone(), Standing: original.Standing}
		isTwin := func(other *Member) bool { return other.Side == m.Side && other.IsTwinOf(m.Character) }
		if i := slices.IndexFunc(a.members, isTwin); i >= 0 {
			m.twin = a.members[i]
		}
		copyOf[original] = m
		a.members = append(a.members, m)
	}
	for i, original := range start.Order {
		a.members[i].Assigned = copyOf[original.Assigned]
		a.targets = append(a.targets, copyOf[original.target])
	}
	return a
}

// play plays one numbered simulated fight and adds its result to the running
// totals. Fight 0 rolls the same dice as a real fight played by PlayAll with
// the same seed. If initiative must be rolled first, that uses the seed, and
// the turns use the seed plus one.
func (a *arena) play(number int, play sheet.Play, into *Forecast) error {
	f := &a.fight
	f.OurPlay = play
	a.reset()
	a.dice.Reseed(a.setup.Seed, uint64(number))
	if f.Round == 0 {
		if err := a.begin(); err != nil {
			return err
		}
		a.dice.Reseed(a.setup.Seed+1, uint64(number))
	}
	first := f.Round
	if err := f.playWhile(&a.resolver, UsualRounds, always); err != nil {
		return err
	}
	into.countResult(f.Winner(), min(f.Round-first+1, UsualRounds))
	if err := f.playAftermath(&a.resolver); err != nil {
		return err
	}
	into.countFates(a.setup.Start.Order, a.members)
	return a.dice.Err()
}

func (a *arena) reset() {
	start := a.setup.Start
	for i, m := range a.members {
		m.CopyFrom(start.Order[i].Character)
		m.Standing = start.Order[i].Standing
		m.target = a.targets[i]
	}
	a.fight.Order = append(a.fight.Order[:0], a.members...)
	a.fight.Round = start.Round
	a.fight.Turn = start.Turn
}

func (a *arena) begin() error {
	f := &a.fight
	r := &a.resolver
	for _, m := range a.members {
		r.Adjust = f.adjust[m.Side]
		m.Initiative = r.RollInitiative(m.Character)
	}
	f.Order = f.Order[:0]
	for _, m := range a.members {
		f.enter(r, m)
	}
	return f.begin(r)
}

// playAftermath keeps playing turns after one side has won, until everyone who
// is dying or burning has been saved or has died.
func (f *Fight) playAftermath(r *roll.Resolver) error {
	for last := f.Round + UsualRounds; f.IsOver() && f.Round <= last && slices.ContainsFunc(f.Order, isInDanger); {
		if _, err := f.playTurn(r, true); err != nil {
			return err
		}
	}
	return nil
}

func isInDanger(m *Member) bool {
	doesDamage := func(effect *rules.Effect) bool { return effect.Damage != nil }
	return m.TakesTurns() && (m.Body.InDanger() || m.Status.Effects.First(doesDamage) != nil)
}
