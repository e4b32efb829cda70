package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func (r *Resolver) ranged(req *Request) (Plan, error) {
	plan, err := r.wield(req, rules.Gun)
	if err != nil {
		return nil, err
	}
	if len(plan) == 0 {
		where := "in hand"
		if req.Offhand {
			where = "in the off hand"
		}
		return nil, fault.New(fault.NoWeapon, "%s has no gun %s", req.Attacker.Name, where).
			Try("use jasci equip, or give the dice of a gun that is on no sheet with --damage")
	}
	mode := rules.Single
	if req.Mode != nil {
		mode = *req.Mode
	} else if gun := plan[0].item; gun != nil {
		mode = gun.Modes.Slowest()
	}
	for i := range plan {
		if err := r.shoot(&plan[i], req, mode); err != nil {
			return nil, err
		}
	}
	return plan, nil
}

func (r *Resolver) shoot(s *Strike, req *Request, mode rules.Mode) error {
	row, class := r.Rules.Mode[mode], rules.Pistol
	if s.item != nil {
		class = s.item.Class
	}
	if req.Class != nil {
		class = *req.Class
	}
	s.mode, s.rounds, s.bullets, s.Explosive = mode, row.Rounds, row.Bullets, class == rules.Launcher
	switch class {
	case rules.Launcher:
		class = rules.Rifle
	case rules.Bow:
		s.Cause = "arrow"
	}
	band := r.Rules.ShotBand(req.Range)
	s.hit = newTest(req.Attacker.Character, rules.Guns)
	s.hit.add(rangeName(band), r.Rules.Range[band].ToHit)
	if band >= rules.Long {
		s.hit.add(class.String(), r.Rules.Class[class])
	}
	s.hit.add(mode.String(), row.ToHit)
	if s.item == nil {
		return nil
	}
	return r.checkGun(s.item, mode)
}

func rangeName(band rules.Band) string { return band.String() + "_range" }

func (r *Resolver) checkGun(gun *sheet.Item, mode rules.Mode) error {
	if !gun.Modes.Has(mode) {
		refusal := fault.New(fault.NoMode, "%s has no %s mode", gun.Name, mode).Try("choose from %s", names.Some(rules.Names(gun.Modes.Modes())))
		if err := r.unlessForced(refusal); err != nil {
			return err
		}
	}
	if r.CanFire(gun, mode) {
		return nil
	}
	return r.unlessForced(fault.New(fault.NoRounds, "%s has %d loaded, and %s fire needs %d", gun.Name, gun.Loaded, mode, r.Rules.Mode[mode].Rounds).
		Try("use jasci reload"))
}

// CanFire reports whether a gun has the rounds for a mode.
func (r *Resolver) CanFire(gun *sheet.Item, mode rules.Mode) bool {
	return gun.Magazine == 0 || gun.Loaded >= r.Rules.Mode[mode].Rounds
}
