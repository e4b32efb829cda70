package roll_test

import (
	"fmt"
	"testing"

	. "jasci/roll"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func under(effects string) string { return Status(`"effects": [` + effects + `]`) }

func effectsOf(c *sheet.Character) (list []string) {
	for _, effect := range c.Status.Effects.All() {
		list = append(list, fmt.Sprint(effect.Name, " ", effect.Turns, " ", effect.At))
	}
	return list
}

func TestRule11_1_AnEffectTouchesWhatItNames(t *testing.T) {
	const charm = `{"name": "charm", "bonus": {"attack": 2, "all": 1, "dex": 4}, "advantage": ["defense"]}`
	a := attack(t, request(Melee, Who(t, "A", under(charm)), Who(t, "D", under(charm))), 1, 19, 20)
	Shows(t, "[{unarmed 0 false} {charm 3 false}] []", a.Attack.Modifiers, a.Attack.Advantage)
	Shows(t, "[{dexterity 0 false} {unarmed 0 false} {charm 5 false}] [charm]", a.Defense.Modifiers, a.Defense.Advantage)
	r := With(t, 10)
	OK(t, r.Check(Party(Who(t, "A", under(charm+`, "blinded"`))), rules.Stealth, nil))
	Is(t, r.Log.Checks()[0].Total, 11)
}

func TestRule11_1_ASecondEffectOfOneNameReplacesTheFirst(t *testing.T) {
	c := Who(t, "A", under(`{"name": "Burning", "turns": 1}, "choking"`))
	burning, _ := Classic.Effect(rules.Burning)
	OK(t, With(t).Afflict(c, burning))
	Shows(t, "[burning 3 torso choking 3 torso]", effectsOf(c))
}

func TestRule11_2_EffectsTickAfterTheCountdown(t *testing.T) {
	c := Who(t, "A", Carrying(Vest), Body(`"left_arm": {"destroyed": true}`),
		under(`{"name": "burning", "turns": 2}, {"name": "acid", "turns": 1, "at": "left_arm"}, {"name": "cursed"}`))
	With(t, 4, 3).Pass(c, Turn)
	Shows(t, "[1] [burning 1 torso cursed 0 torso]", CP(c, rules.Torso), effectsOf(c))
	With(t, 1).Pass(c, Turn)
	Is(t, Torso(c), sheet.Part{Max: 8, Crisis: 3, Cause: "burning"})

	dying := Who(t, "B", Body(`"head": {"crisis": 1}`), under(`"burning"`))
	With(t).Pass(dying, Turn)
	Is(t, dying.Body.Dead, true)
}

func TestRule11_3_ARestEndsWhatCountsTurns(t *testing.T) {
	for _, span := range []Span{ShortRest, NightAsleep, NightAwake} {
		c := Who(t, "A", under(`"burning", {"name": "cursed"}`))
		With(t).Pass(c, span)
		Shows(t, "[cursed 0 torso]", effectsOf(c))
	}
}

func TestRule11_4_AWeaponsEffectFallsWhereItHit(t *testing.T) {
	acid := Carrying(`{"name": "mild acid"}`)
	d := Who(t, "D", Carrying(Vest))
	attack(t, request(Thrown, Who(t, "A", acid), d), 20, 1, 1)
	Shows(t, "[8] [acid 3 torso]", CP(d, rules.Torso), effectsOf(d))

	d = Who(t, "D")
	attack(t, request(Thrown, Who(t, "A", acid), d).MetBy(rules.Block), 20, 11, 1)
	Shows(t, "[acid 3 left_arm]", effectsOf(d))

	d = Who(t, "D")
	attack(t, request(Thrown, Who(t, "A", acid), d), 1, 20)
	Shows(t, "[]", effectsOf(d))
}

func TestRule11_6_TheEdgeOfABlastTakesTheSplashDice(t *testing.T) {
	blast := func(item string, faces ...int) (damage []int) {
		req := request(Thrown, Who(t, "A", Carrying(`{"name": "`+item+`"}`)), Who(t, "B"), Who(t, "C"), Who(t, "D"))
		req.Defenders[1].Splashed = true
		req.Defenders[2].Splashed = true
		for _, a := range fight(t, With(t, faces...), req) {
			damage = append(damage, a.Damage)
		}
		return damage
	}
	Shows(t, "[3 7 7]", blast("fragmentation grenade", 10, 1, 1, 1, 1, 2, 7))
	Shows(t, "[0 7 0]", blast("fragmentation grenade", 10, 20, 1, 20, 7))
	Shows(t, "[3 0 0]", blast("fragmentation grenade", 10, 1, 20, 20, 1, 2))
	Shows(t, "[0 4 4]", blast("Molotov cocktail", 10, 20, 1, 1, 4))
}
