package fight

import (
	"slices"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/rules"
)

// arena plays one fight after another, on its own copies of the characters.
type arena struct {
	setup    *Setup
	fight    Fight
	dice     dice.Source
	resolver roll.Resolver
	members  []*Member // in the order of the entrants
	starts   []Member  // each of them as they are before a fight
	tally    Forecast
}

func newArena(setup *Setup) (*arena, error) {
	a := &arena{setup: setup, fight: Fight{Terms: setup.Terms}}
	a.resolver = roll.Resolver{Rules: setup.Rules, Dice: &a.dice}
	a.fight.adjust[FirstSide] = setup.Adjust
	members, err := a.fight.admit(&a.resolver, setup.Entrants)
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		m.Character = m.Clone()
	}
	a.members = members
	a.fight.Order = slices.Clone(members)
	a.fight.adoptHolds()
	for _, m := range members {
		a.starts = append(a.starts, Member{Character: m.Clone(), Standing: m.Standing})
		a.tally.Characters = append(a.tally.Characters, Fate{Subject: roll.SubjectOf(m.Character), Side: m.Side})
	}
	return a, nil
}

// play plays the fight of this number. The first is the one that starting with the
// seed, and then playing all with the next seed, would give.
func (a *arena) play(number int) error {
	f := &a.fight
	a.dice.Reseed(a.setup.Seed, uint64(number))
	if err := a.lineUp(); err != nil {
		return err
	}
	a.dice.Reseed(a.setup.Seed+1, uint64(number))
	if err := f.playWhile(&a.resolver, func() bool { return f.Round <= UsualRounds }); err != nil {
		return err
	}
	a.tally.count(f.Winner(), min(f.Round, UsualRounds))
	if err := f.playAftermath(&a.resolver); err != nil {
		return err
	}
	for i, m := range a.members {
		a.tally.Characters[i].count(m)
	}
	return a.dice.Err()
}

func (a *arena) lineUp() error {
	f := &a.fight
	r := &a.resolver
	for i, m := range a.members {
		m.CopyFrom(a.starts[i].Character)
		m.Standing = a.starts[i].Standing
		m.target = nil
		r.Adjust = f.adjust[m.Side]
		m.Initiative = r.RollInitiative(m.Character)
	}
	f.Order = f.Order[:0]
	for _, m := range a.members {
		f.enter(r, m)
	}
	return f.begin(r)
}

// playAftermath plays on after a victory, until nobody's life is in danger.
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
