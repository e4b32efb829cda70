package fight

import (
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// This file has the automatic tactics by which characters who cannot shoot stay
// behind their allies in a gunfight.

// A combatant who keeps out of a gunfight stays this many feet behind an ally.
const feetBehind = 15

// hangBack is the choice to stay behind an ally for a turn. Any move that is
// needed follows as a separate action.
type hangBack struct {
	alone
	leader *Member
}

func (a hangBack) apply(_ *Fight, r *roll.Resolver, m *Member) (cost, error) {
	r.Tell(m.Character, roll.Event{Type: roll.HungBack, Other: a.leader.Name})
	return nothing, nil
}

// hangBackOrHelp returns the action of staying behind a given ally, or a move
// toward a dying ally whom the combatant would treat.
func (f *Fight) hangBackOrHelp(r *roll.Resolver, m, leader *Member) Action {
	for _, ally := range f.Order {
		if f.wouldHelp(r, m, ally) && f.canMove(m) && m.gapTo(ally) > 0 {
			return f.newMove(Move{Other: ally})
		}
	}
	return hangBack{leader: leader}
}

// leaderOf returns the ally behind whom a combatant shelters in this turn, or
// nil if the combatant should not stay back.
func (f *Fight) leaderOf(m *Member) *Member {
	if !m.Placed || m.Assigned != nil && m.Assigned.Stands() {
		return nil
	}
	isGunfight := m.Tactics.Line != sheet.Front && f.isGunfight()
	if !m.prefersRear(isGunfight) {
		return nil
	}
	var leader *Member
	for _, ally := range f.Order {
		isNearer := leader == nil || m.FeetTo(ally) < m.FeetTo(leader)
		if isNearer && m.IsAllyOf(ally) && ally.Stands() && !ally.prefersRear(isGunfight) {
			leader = ally
		}
	}
	if leader == nil || f.hasEnemyInReach(m) || f.hasEnemyInReach(leader) {
		return nil
	}
	if leader.Speed() == 0 && !leader.canShoot() {
		return nil
	}
	return leader
}

// prefersRear reports whether a combatant would rather stay behind an ally than
// advance: their sheet says so, or they are a person who cannot shoot in a
// gunfight.
func (m *Member) prefersRear(isGunfight bool) bool {
	if m.Tactics.Line != sheet.AnyLine {
		return m.Tactics.Line == sheet.Back
	}
	return isGunfight && m.Nature == sheet.Person && !m.canShoot()
}

// isGunfight reports whether, on each side, at least half of the members who
// are still fighting can shoot.
func (f *Fight) isGunfight() bool {
	for side := FirstSide; side <= SecondSide; side++ {
		majority := 0
		for _, m := range f.Order {
			switch {
			case m.Side != side || !m.Stands():
			case m.canShoot():
				majority++
			default:
				majority--
			}
		}
		if majority < 0 {
			return false
		}
	}
	return true
}

// canShoot reports whether a member holds or would draw a gun that has
// ammunition. A jammed gun counts.
func (m *Member) canShoot() bool {
	if !m.Kit().HasGun {
		return false
	}
	for _, item := range m.Inventory {
		if usable(item, rules.Gun) == nil {
			continue
		}
		isAtHand := item.Hand != sheet.NoHand || m.Nature == sheet.Person && m.HasHand()
		hasRounds := item.Magazine == 0 || item.Loaded > 0 || roll.CanFill(m.Character, item)
		if isAtHand && hasRounds {
			return true
		}
	}
	return false
}

// moveBehind returns a move toward the spot behind an ally, ending in whatever
// cover the terrain offers. It returns nil if the combatant is already there,
// cannot move, or was put in cover by the GM.
func (f *Fight) moveBehind(m, leader *Member) Action {
	enemy := f.targetFor(m)
	if enemy == nil || !f.canMove(m) || m.isPosted() {
		return nil
	}
	way := m.wayTo(enemy)
	place := leader.Position - way*feetBehind
	move := Move{Cover: f.coverFor(m), isTactic: true}
	if place == m.Position && m.Cover >= move.Cover {
		return nil
	}
	if place != m.Position {
		move.Other = enemy
		move.Away = (place-m.Position)*way < 0
		move.Feet = new(min(apart(place, m.Position), f.freeFeet(m)))
	}
	return f.newMove(move)
}
