package fight

import (
	"testing"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func TestRule13_6_WhoHangsBack(t *testing.T) {
	type scene struct{ me, ally, other, enemy *Member }
	for name, test := range map[string]struct {
		change func(scene)
		want   bool
	}{
		"with no gun in a gunfight":    {func(scene) {}, true},
		"with half of each side armed": {func(s scene) { s.other.Body.Dead = true }, true},
		"behind a jammed gun":          {func(s scene) { s.ally.SetJam(s.ally.Held(sheet.MainHand), sheet.Jammed) }, true},
		"behind a gun to reload":       {func(s scene) { dry(s.ally.Character, true) }, true},
		"behind a gun that is rooted":  {func(s scene) { s.ally.Pace = sheet.Pace{Given: true} }, true},
		"with under half armed":        {func(s scene) { dry(s.other.Character, false) }, false},
		"against no gun":               {func(s scene) { dry(s.enemy.Character, false) }, false},
		"a beast":                      {func(s scene) { s.me.Nature = sheet.Beast }, false},
		"a sheet that says never":      {func(s scene) { s.me.Tactics.Line = sheet.Front }, false},
		"one who was given a target":   {func(s scene) { s.me.Assigned = s.enemy }, false},
		"with an enemy by the ally":    {func(s scene) { s.ally.Position, s.other.Position = 95, 95 }, false},
		"a sheet that says always": {func(s scene) {
			s.me.Tactics.Line = sheet.Back
			dry(s.enemy.Character, false)
		}, true},
		"with no ally in front": {func(s scene) {
			s.ally.Tactics.Line = sheet.Back
			s.other.Tactics.Line = sheet.Back
		}, false},
		"behind one who can neither shoot nor move": {func(s scene) {
			s.me.Tactics.Line = sheet.Back
			s.ally.Pace = sheet.Pace{Given: true}
			dry(s.ally.Character, false)
		}, false},
	} {
		f := lineUp(t, Terms{}, friend(npc(t, "raider", "me")), friend(npc(t, "militia", "ally")),
			friend(npc(t, "militia", "other")), foe(npc(t, "militia", "enemy"), 100))
		test.change(scene{f.Order[0], f.Order[1], f.Order[2], f.Order[3]})
		r := resolver()
		must(t, f.takeTurn(r, f.Order[0]))
		if got := r.Log.Has(roll.HungBack); got != test.want {
			t.Errorf("%s: %s", name, story(r.Log))
		}
	}
}

func TestRule13_6_WhereTheyKeep(t *testing.T) {
	for _, test := range []struct{ from, want int }{{0, -15}, {-15, -15}, {-40, -15}, {-60, -30}, {40, 10}} {
		f := lineUp(t, Terms{Terrain: rules.HalfCover}, friend(npc(t, "medic", "me")), friend(npc(t, "militia", "ally")),
			foe(npc(t, "militia", "enemy"), 100))
		me := f.Order[0]
		me.Position = test.from
		must(t, f.takeTurn(resolver(), me))
		is(t, me.Position, test.want)
		is(t, me.Cover, rules.HalfCover)
	}
}

func TestRule13_6_TheyComeForwardToTreat(t *testing.T) {
	for _, gear := range []string{"rope", "Glock 17"} {
		f := lineUp(t, Terms{}, friend(npc(t, "medic", "me", gear)), friend(npc(t, "militia", "ally")),
			friend(npc(t, "survivor", "patient")), foe(npc(t, "militia", "enemy"), 100))
		me, patient := f.Order[0], f.Order[2]
		patient.Position = 50
		inCrisis(patient.Character)
		must(t, f.takeTurn(resolver(misses...), me))
		is(t, me.Position, 30)
	}
}

func TestRule13_6_AShooterWhoHangsBackStillShoots(t *testing.T) {
	sniper := npc(t, "militia", "me")
	sniper.Tactics.Line = sheet.Back
	log := firstTurn(t, misses, friend(sniper), friend(npc(t, "raider", "ally")), foe(npc(t, "dog", "enemy"), 100))
	is(t, story(log), "ranged:enemy fired hung_back moved")
}

func TestAMedicMakesAGunfightNoWorse(t *testing.T) {
	for edition := range rules.Edition(rules.NumEditions) {
		chanceOfDeath := func(stocks ...string) float64 {
			entrants := []Entrant{foe(npc(t, "militia", "x"), 60), foe(npc(t, "militia", "y"), 60)}
			for i, stock := range stocks {
				entrants = append(entrants, friend(npc(t, stock, string(rune('a'+i)))))
			}
			for i := range entrants {
				if edition == rules.Revised {
					entrants[i].Character = converted(t, entrants[i].Character)
				}
			}
			return simulate(t, trial{Rules: tables.Of(edition), Entrants: entrants, Fights: 2000, Workers: 1}).AnyDeath
		}
		without := chanceOfDeath("militia", "militia", "militia")
		if with := chanceOfDeath("militia", "militia", "militia", "medic"); with > without {
			t.Errorf("%s: someone dies in %v with a medic, and in %v without", edition, with, without)
		}
	}
}
