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
		return nil, noGun(req)
	}
	mode := rules.Single
	if req.Mode != nil {
		mode = *req.Mode
	} else if gun := plan[0].item; gun != nil {
		mode = gun.Modes.Slowest()
	}
	for i := range plan {
		r.shoot(&plan[i], req, mode)
		if i == 0 && !req.Attacker.Moving && IsAiming(req.Attacker.Character) {
			plan[i].toHit.add(rules.Aim, r.Rules.AimBonus)
		}
		if err := r.checkGun(plan[i].item, mode); err != nil {
			return nil, err
		}
	}
	return plan, nil
}

func noGun(req *Request) error {
	where := "in hand"
	if req.Offhand {
		where = "in the off hand"
	}
	return fault.New(fault.NoWeapon, "%s has no gun %s", req.Attacker.Name, where).Suggest(fault.HoldAGun)
}

func (r *Resolver) shoot(s *Strike, req *Request, mode rules.Mode) {
	row := r.Rules.Mode[mode]
	s.mode = mode
	s.rounds = row.Rounds
	s.bullets = row.Bullets
	s.perBullet = row.Margin

	s.Class = classOf(s.item, req)
	s.canJam = r.Rules.Has(rules.Jamming) && s.Class != rules.Bow
	switch s.Class {
	case rules.Launcher:
		s.Explosive = true
	case rules.Bow:
		s.Cause = "arrow"
	}

	s.toHit = r.newTest(req.Attacker.Character, rules.Attacks, rules.Guns)
	s.Band = r.addRange(&s.toHit, Ranged, s.Class, req.Range)
	s.toHit.add(mode.String(), row.ToHit)
}

func classOf(gun *sheet.Item, req *Request) rules.Class {
	switch {
	case req.Class != nil:
		return *req.Class
	case gun != nil:
		return gun.Class
	}
	return rules.Pistol
}

// addRange adds the distance modifiers of a shot or a throw to its attack roll,
// and returns the distance's category, such as close or long.
func (r *Resolver) addRange(t *Test, kind Kind, class rules.Class, distance rules.Distance) rules.Band {
	if kind != Ranged {
		band := r.Rules.ThrownBand(distance)
		t.add(rangeName(band), r.Rules.Thrown[band].ToHit)
		return band
	}
	if class == rules.Launcher {
		class = rules.Rifle
	}
	band := r.Rules.ShotBand(distance)
	t.add(rangeName(band), r.Rules.Range[band].ToHit)
	if band >= rules.Long {
		t.add(class.String(), r.Rules.Class[class])
	}
	return band
}

func rangeName(band rules.Band) string { return band.String() + "_range" }

// checkGun refuses a shot if the gun lacks the fire mode, is jammed, or has too
// few rounds. A nil gun, meaning one given only as damage dice, can always
// fire.
func (r *Resolver) checkGun(gun *sheet.Item, mode rules.Mode) error {
	if gun == nil {
		return nil
	}
	if !gun.Modes.Has(mode) {
		refusal := fault.New(fault.NoMode, "%s has no %s mode", gun.Name, mode).
			Try("choose from %s", names.Some(names.Of(gun.Modes.Modes())))
		if err := r.UnlessForced(refusal); err != nil {
			return err
		}
	}
	if gun.Jam != sheet.Clear {
		refusal := fault.New(fault.NotAllowed, "%s is %s", gun.Name, gun.Jam).Suggest(fault.ClearJam)
		if err := r.UnlessForced(refusal); err != nil {
			return err
		}
	}
	if r.CanFire(gun, mode) {
		return nil
	}
	needed := r.Rules.Mode[mode].Rounds
	refusal := fault.New(fault.NoRounds, "%s has %d loaded, and %s fire needs %d", gun.Name, gun.Loaded, mode, needed)
	return r.UnlessForced(refusal.Suggest(fault.Reload))
}

// CanFire reports whether a gun has enough rounds loaded for a fire mode.
func (r *Resolver) CanFire(gun *sheet.Item, mode rules.Mode) bool {
	return gun.Magazine == 0 || gun.Loaded >= r.Rules.Mode[mode].Rounds
}
