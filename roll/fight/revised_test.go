package fight

import (
	"testing"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// modern returns a ready-made NPC of the game's 2026 edition, with extra gear.
func modern(t testing.TB, stock, name string, gear ...string) *sheet.Character {
	t.Helper()
	return converted(t, npc(t, stock, name, gear...))
}

func converted(t testing.TB, classic *sheet.Character) *sheet.Character {
	t.Helper()
	c, err := sheet.Convert(classic, tables.Of(rules.Revised))
	must(t, err)
	return c.Character
}

func now(faces ...int) *roll.Resolver {
	r := resolver(faces...)
	r.Rules = tables.Of(rules.Revised)
	return r
}

func Test2026_6_4_DodgesCostTheNextMovement(t *testing.T) {
	dodger := modern(t, "blank", "d")
	attacker := modern(t, "blank", "a")
	f := lineUp(t, Terms{}, friend(attacker), foe(dodger, Reach))
	for _, want := range []roll.Style{roll.Dodging, roll.Dodging, roll.Dodging, roll.LimbBlock} {
		r := now(2, 19)
		must(t, attack(f, r, roll.Melee, attacker, dodger))
		is(t, r.Log.Attacks()[0].Style, want)
	}
	f = reopened(t, f)
	must(t, f.Next(now()))
	refused(t, f.Do(now(), f.Member(dodger), Move{Away: true, Feet: new(5)}), fault.MoveLess)
	must(t, f.Next(now()))
	must(t, f.Next(now()))
	must(t, f.Do(now(), f.Member(dodger), Move{Away: true, Feet: new(30)}))
}

func Test2026_6_7_TheOneWhoIsHeldIsAtCloseRange(t *testing.T) {
	holder := modern(t, "militia", "a")
	held := modern(t, "militia", "d")
	held.SetHolder(holder.Name, holder.Origin)
	f := lineUp(t, Terms{}, friend(holder), foe(held, Reach))
	is(t, tables.ShotBand(f.rangeBetween(f.Order[0], f.Order[1])), rules.PointBlank)
	is(t, tables.ShotBand(f.rangeBetween(f.Order[1], f.Order[0])), rules.Close)
}

func Test2026_6_8_MovingLosesTheAim(t *testing.T) {
	shooter := modern(t, "militia", "a")
	f := lineUp(t, Terms{}, friend(shooter), foe(modern(t, "dog", "d"), 60))
	must(t, now().Aim(shooter))
	must(t, f.Do(now(), f.Member(shooter), Move{Cover: rules.HalfCover}))
	is(t, roll.IsAiming(shooter), false)
}

func Test2026_5_3_TacticsStopBleedingAndClearJams(t *testing.T) {
	c := modern(t, "militia", "a")
	gun := c.Held(sheet.MainHand)
	c.SetJam(gun, sheet.Jammed)
	c.Body.Parts[rules.LeftLeg].CP = 0
	c.Body.Bleeding = 1
	f := lineUp(t, Terms{}, friend(c), foe(modern(t, "zombie", "z"), 500))
	must(t, f.PlayTurn(now(15), sheet.AnyPlay))
	is(t, c.Body.Bleeding, 0)
	is(t, gun.Jam, sheet.Jammed)
	must(t, f.PlayTurn(now(15), sheet.AnyPlay))
	is(t, gun.Jam, sheet.Clear)
}
