package roll_test

import (
	"fmt"
	"testing"

	. "jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func under(effects string) string { return status(`"effects": [` + effects + `]`) }

func effectsOf(c *sheet.Character) (list []string) {
	for _, effect := range c.Status.Effects.All() {
		list = append(list, fmt.Sprint(effect.Name, " ", effect.Turns, " ", effect.At))
	}
	return list
}

func TestRule11_1_AnEffectTouchesWhatItNames(t *testing.T) {
	const charm = `{"name": "charm", "bonus": {"attack": 2, "all": 1, "dex": 4}, "advantage": ["defense"]}`
	a := attack(t, request(Melee, who(t, "A", under(charm)), who(t, "D", under(charm))), 1, 19, 20)
	shows(t, "[{unarmed 0} {charm 3}] []", a.Attack.Modifiers, a.Attack.Advantage)
	shows(t, "[{dexterity 0} {unarmed 0} {charm 5}] [charm]", a.Defense.Modifiers, a.Defense.Advantage)
	r := with(t, 10)
	ok(t, r.Check(party(who(t, "A", under(charm+`, "blinded"`))), rules.Stealth, nil))
	is(t, r.Log.Checks()[0].Total, 11)
}

func TestRule11_1_ASecondEffectOfOneNameReplacesTheFirst(t *testing.T) {
	c := who(t, "A", under(`{"name": "Burning", "turns": 1}, "choking"`))
	burning, _ := tables.Effect(rules.Burning)
	ok(t, with(t).Afflict(c, burning))
	shows(t, "[burning 3 torso choking 3 torso]", effectsOf(c))
}

func TestRule11_2_EffectsTickAfterTheCountdown(t *testing.T) {
	c := who(t, "A", carrying(vest), body(`"left_arm": {"destroyed": true}`),
		under(`{"name": "burning", "turns": 2}, {"name": "acid", "turns": 1, "at": "left_arm"}, {"name": "cursed"}`))
	with(t, 4, 3).Pass(c, Turn)
	shows(t, "[1] [burning 1 torso cursed 0 torso]", cp(c, rules.Torso), effectsOf(c))
	with(t, 1).Pass(c, Turn)
	is(t, torso(c), sheet.Part{Max: 8, Crisis: 3, Cause: "burning"})

	dying := who(t, "B", body(`"head": {"crisis": 1}`), under(`"burning"`))
	with(t).Pass(dying, Turn)
	is(t, dying.Body.Dead, true)
}

func TestRule11_3_ARestEndsWhatCountsTurns(t *testing.T) {
	for _, span := range []Span{ShortRest, NightAsleep, NightAwake} {
		c := who(t, "A", under(`"burning", {"name": "cursed"}`))
		with(t).Pass(c, span)
		shows(t, "[cursed 0 torso]", effectsOf(c))
	}
}

func TestRule11_4_AWeaponsEffectFallsWhereItHit(t *testing.T) {
	acid := carrying(`{"name": "mild acid"}`)
	d := who(t, "D", carrying(vest))
	attack(t, request(Thrown, who(t, "A", acid), d), 20, 1, 1)
	shows(t, "[8] [acid 3 torso]", cp(d, rules.Torso), effectsOf(d))

	d = who(t, "D")
	attack(t, request(Thrown, who(t, "A", acid), d).MetBy(rules.Block), 20, 11, 1)
	shows(t, "[acid 3 left_arm]", effectsOf(d))

	d = who(t, "D")
	attack(t, request(Thrown, who(t, "A", acid), d), 1, 20)
	shows(t, "[]", effectsOf(d))
}

func TestRule11_6_TheEdgeOfABlastTakesTheSplashDice(t *testing.T) {
	blast := func(item string, faces ...int) (damage []int) {
		req := request(Thrown, who(t, "A", carrying(`{"name": "`+item+`"}`)), who(t, "B"), who(t, "C"), who(t, "D"))
		req.Defenders[1].Splashed = true
		req.Defenders[2].Splashed = true
		for _, a := range fight(t, with(t, faces...), req) {
			damage = append(damage, a.Damage)
		}
		return damage
	}
	shows(t, "[3 7 7]", blast("fragmentation grenade", 10, 1, 1, 1, 1, 2, 7))
	shows(t, "[0 7 0]", blast("fragmentation grenade", 10, 20, 1, 20, 7))
	shows(t, "[3 0 0]", blast("fragmentation grenade", 10, 1, 20, 20, 1, 2))
	shows(t, "[0 4 4]", blast("Molotov cocktail", 10, 20, 1, 1, 4))
}
