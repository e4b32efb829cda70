package fight

import (
	"slices"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// arena plays one fight after another, on its own copies of the characters.
type arena struct {
	setup     *Setup
	encounter *Encounter
	dice      dice.Source
	resolver  roll.Resolver
	starters  []starter
	tally     Forecast
}

// starter is a member as they are before each fight.
type starter struct {
	*Member
	original   *sheet.Character
	standing   Standing
	initiative roll.Test
}

func newArena(setup *Setup) (*arena, error) {
	a := &arena{setup: setup, encounter: &Encounter{Terms: setup.Terms}}
	a.resolver = roll.Resolver{Rules: setup.Rules, Dice: &a.dice}
	a.encounter.adjust[FirstSide] = setup.Adjust
	entrants := slices.Clone(setup.Entrants)
	for i := range entrants {
		entrants[i].Character = entrants[i].Character.Clone()
	}
	members, err := a.encounter.admit(&a.resolver, entrants)
	if err != nil {
		return nil, err
	}
	a.encounter.Order = members
	a.encounter.adoptHolds()
	for _, m := range members {
		a.resolver.Adjust = a.encounter.adjust[m.Side]
		a.starters = append(a.starters, starter{m, m.character.Clone(), m.Standing, a.resolver.Test(m.character, rules.Dexterity)})
		a.tally.Characters = append(a.tally.Characters, Fate{Subject: roll.SubjectOf(m.character), Side: m.Side})
	}
	return a, nil
}

// fight plays the fight of this number. The first is the one that starting with the
// seed, and then playing all with the next seed, would give.
func (a *arena) fight(number int) error {
	e := a.encounter
	r := &a.resolver
	a.dice.Reseed(a.setup.Seed, uint64(number))
	if err := a.lineUp(); err != nil {
		return err
	}
	a.dice.Reseed(a.setup.Seed+1, uint64(number))
	if err := e.playRounds(r, UsualRounds+1-e.Round); err != nil {
		return err
	}
	a.tally.count(e.Winner(), min(e.Round, UsualRounds))
	if err := e.playAftermath(r); err != nil {
		return err
	}
	for i := range a.starters {
		a.tally.Characters[i].count(a.starters[i].Member)
	}
	return a.dice.Err()
}

func (a *arena) lineUp() error {
	e := a.encounter
	r := &a.resolver
	for i := range a.starters {
		s := &a.starters[i]
		s.character.CopyFrom(s.original)
		s.Standing = s.standing
		s.rollInitiative(r, &s.initiative)
	}
	e.Order = e.Order[:0]
	for i := range a.starters {
		e.enter(r, a.starters[i].Member)
	}
	if err := e.muster(r); err != nil {
		return err
	}
	return e.begin(r)
}

// playAftermath plays on after a victory, until nobody's life is in danger.
func (e *Encounter) playAftermath(r *roll.Resolver) error {
	for last := e.Round + UsualRounds; e.IsOver() && e.Round <= last && slices.ContainsFunc(e.Order, isInDanger); {
		if err := e.playTurn(r); err != nil {
			return err
		}
	}
	return nil
}

func isInDanger(m *Member) bool {
	doesDamage := func(effect *rules.Effect) bool { return effect.Damage != nil }
	return m.fielded && m.ailing && (m.needy || m.character.Status.Effects.First(doesDamage) != nil)
}
