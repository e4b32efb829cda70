package fight

import (
	"cmp"

	"jasci/roll"
	"jasci/roll/camp"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/fault"
)

// This file has the free actions, which use no part of a turn. A character who
// cannot act cannot take free actions either.

// free is embedded in an action to mark it as using no part of a turn.
type free struct{ alone }

func (free) costsNothing() {}

func isFree(a Action) bool {
	_, isSo := a.(interface{ costsNothing() })
	return isSo
}

// Equip holds or wears a carried item.
type Equip struct {
	free
	Lot  gear.Lot
	Hand sheet.Hand
}

func (a Equip) apply(_ *Fight, r *roll.Resolver, m *Member) (cost, error) {
	return handling, gear.Equip(r, m.Character, a.Lot, a.Hand)
}

// Draw takes a carried weapon in hand, even if there is no room to pack what
// that hand held.
type Draw struct {
	free
	Weapon *sheet.Item
}

func (a Draw) apply(_ *Fight, r *roll.Resolver, m *Member) (cost, error) {
	gear.Draw(r, m.Character, a.Weapon)
	return handling, nil
}

// Unequip packs an item away, in the named container or else in any.
type Unequip struct {
	free
	Item, In string
	Hand     sheet.Hand
}

func (a Unequip) apply(_ *Fight, r *roll.Resolver, m *Member) (cost, error) {
	return handling, gear.Unequip(r, m.Character, a.Item, a.In, a.Hand)
}

// Drop discards items.
type Drop struct {
	free
	Lot          gear.Lot
	WithContents bool
}

func (a Drop) apply(_ *Fight, r *roll.Resolver, m *Member) (cost, error) {
	return handling, gear.Drop(r, m.Character, a.Lot, a.WithContents)
}

// Give hands items to someone in reach, or moves them between the giver's own
// containers.
type Give struct {
	free
	To    *Member
	Lot   gear.Lot
	Place sheet.Place
}

func (a Give) ready(_ *Fight, r *roll.Resolver, m *Member) error {
	return m.checkTarget(r, a.To, r.UnlessLenient)
}

func (a Give) apply(_ *Fight, r *roll.Resolver, m *Member) (cost, error) {
	if err := cmp.Or(a.checkReach(r, m), a.checkHand(r, m)); err != nil {
		return nothing, err
	}
	return handling, gear.Transfer(r, m.Character, a.To.Character, a.Lot, a.Place)
}

func (a Give) checkReach(r *roll.Resolver, giver *Member) error {
	if giver.Body.Dead || giver.gapTo(a.To) == 0 {
		return nil
	}
	refusal := fault.New(fault.NotAllowed, "%s is out of reach of %s", a.To.Name, giver.Name)
	return r.UnlessLenient(refusal.Suggest(fault.MoveCloser).ForSheet(string(a.To.Origin.Path), a.To.Name))
}

// checkHand keeps a player from putting an item into another character's
// occupied hand.
func (a Give) checkHand(r *roll.Resolver, giver *Member) error {
	if a.Place.Hand == sheet.NoHand || a.To.Character == giver.Character {
		return nil
	}
	held := a.To.Held(a.Place.Hand)
	if held == nil {
		return nil
	}
	refusal := fault.New(fault.NotAllowed, "%s would have to put away the %s", a.To.Name, held.Name)
	return r.UnlessGM(refusal.Try("let them pack it"))
}

// Release is the action of letting go of a grappled character. If Held is nil,
// it frees whomever the actor is grappling in the fight.
type Release struct {
	free
	Held *sheet.Character
}

func (a Release) apply(f *Fight, r *roll.Resolver, m *Member) (cost, error) {
	if a.Held != nil {
		return nothing, r.Release(m.Character, a.Held)
	}
	victim := f.VictimOf(m)
	if victim == nil {
		return nothing, fault.New(fault.NotAllowed, "%s is holding nobody", m.Name).Suggest(fault.SeeFight)
	}
	r.Free(victim.Character)
	return nothing, nil
}

// sitDown is an action that does nothing and costs nothing. Each character
// takes it before a meal, so that the fight can refuse anyone who is unable to
// act.
type sitDown struct{ free }

func (sitDown) apply(*Fight, *roll.Resolver, *Member) (cost, error) { return nothing, nil }

// Eat has a party take a meal together, as a free action for each character.
func (f *Fight) Eat(r *roll.Resolver, party []*sheet.Character, menu camp.Menu) error {
	for _, c := range party {
		if err := f.Do(r, f.Member(c), sitDown{}); err != nil {
			return err
		}
	}
	return camp.Eat(r, party, menu)
}
