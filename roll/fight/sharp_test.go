package fight

import (
	"fmt"
	"strings"
	"testing"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// sharpChoice describes the action that the cleverer (sharp) automatic tactics
// choose for the current turn.
func sharpChoice(f *Fight) string {
	m := f.Current()
	m.askedPlay = sheet.Sharp
	switch chosen := f.choose(roll.New(m.Rules(), dice.NewSource(1)), m).(type) {
	case *Attack:
		words := fmt.Sprint(chosen.Kind, " ", chosen.Targets[0].Name, " ", chosen.Target)
		if chosen.Mode != nil {
			words += " " + chosen.Mode.String()
		}
		return words
	case *Treat:
		return "treat " + chosen.Patient.Name
	default:
		return fmt.Sprintf("%T", chosen)
	}
}

func TestSharpPlayPicksThePart(t *testing.T) {
	against := func(change func(attacker, enemy *sheet.Character)) string {
		attacker, enemy := npc(t, "raider", "a"), npc(t, "raider", "b")
		change(attacker, enemy)
		return sharpChoice(lineUp(t, Terms{}, friend(attacker), foe(enemy, 5)))
	}
	is(t, against(func(_, _ *sheet.Character) {}), "melee b left_foot")
	is(t, against(func(_, b *sheet.Character) { b.Body.Parts[rules.RightLeg].CP = 1 }), "melee b right_leg")
	is(t, against(func(_, b *sheet.Character) { inCrisis(b) }), "melee b head")
	is(t, against(func(_, b *sheet.Character) { b.Body.Parts[rules.LeftFoot] = sheet.Part{} }), "melee b right_foot")
	is(t, against(func(a, _ *sheet.Character) { a.Tactics.At = rules.SetOf(rules.Torso) }), "melee b torso")
}

func TestSharpPlayLeavesLimbsAloneInTheRevisedEdition(t *testing.T) {
	enemy := converted(t, npc(t, "raider", "b"))
	enemy.Body.Parts[rules.RightLeg].CP = 1
	enemy.Body.Parts[rules.Torso].CP = 2
	is(t, sharpChoice(lineUp(t, Terms{}, friend(converted(t, npc(t, "raider", "a"))), foe(enemy, 5))), "melee b torso")
}

func TestSharpPlayPicksTheTargetAndTheMode(t *testing.T) {
	lineUpShooter := func() *Fight {
		return lineUp(t, Terms{}, friend(npc(t, "militia", "a")),
			foe(npc(t, "medic", "medic"), 20), foe(npc(t, "militia", "gunner"), 25))
	}
	f := lineUpShooter()
	is(t, sharpChoice(f), "ranged gunner left_hand single")

	f = lineUpShooter()
	must(t, f.Assign(f.Order[0], f.Order[1]))
	is(t, sharpChoice(f), "ranged medic left_foot single")

	soldier := npc(t, "soldier", "a")
	giant := npc(t, "zombie", "giant")
	for i := range giant.Body.Parts {
		giant.Body.Parts[i] = sheet.Part{CP: 200, Max: 200}
	}
	giant.Body.Parts[rules.Head] = sheet.Part{}
	is(t, sharpChoice(lineUp(t, Terms{}, friend(soldier), foe(giant, 20))), "ranged giant torso burst")
	soldier.Tactics.Modes = 1 << rules.Single
	is(t, sharpChoice(lineUp(t, Terms{}, friend(soldier), foe(giant, 20))), "ranged giant torso single")
}

func TestSharpPlayTreatsAnAllyAtTwoChancesInFive(t *testing.T) {
	withMedicine := func(modifier int) string {
		medic, ally := npc(t, "blank", "a"), inCrisis(npc(t, "medic", "b"))
		medic.Scores[rules.Medicine] = tables.ScoreFor(rules.Medicine, modifier)
		return sharpChoice(lineUp(t, Terms{}, friend(medic), friend(ally), foe(npc(t, "blank", "c"), 100)))
	}
	is(t, withMedicine(2), "treat b") // Medicine +2 passes DC 15 on a 13 or more: 40%, just enough to try treating
	is(t, withMedicine(1), "*fight.Move")
}

func TestDiceWithNoExactOddsArePlayedPlainly(t *testing.T) {
	attacker := npc(t, "raider", "a")
	blade := attacker.Held(sheet.MainHand)
	blade.Gear = new(*blade.Gear)
	blade.Damage = dice.Must("1d6!")
	is(t, sharpChoice(lineUp(t, Terms{}, friend(attacker), foe(npc(t, "raider", "b"), 5))), "melee b torso")
}

func TestSharpPlayBeatsPlainInAMirrorMatch(t *testing.T) {
	for _, edition := range []rules.Edition{rules.Classic, rules.Revised} {
		for stock, least := range map[string]float64{"raider": 0.85, "militia": 0.88, "soldier": 0.77} {
			mirror := trial{Rules: tables.Of(edition), Play: sheet.Sharp, Fights: 1000, Workers: 2}
			mirror.Terms.NoMorale = true
			for i := range 6 {
				c := npc(t, stock, fmt.Sprint(i))
				if edition == rules.Revised {
					c = converted(t, c)
				}
				mirror.Entrants = append(mirror.Entrants, []Entrant{friend(c), foe(c, 100)}[i%2])
			}
			if wins := simulate(t, mirror).WinRate; wins < least {
				t.Errorf("%s, %s: %v", edition, stock, wins)
			}
		}
	}
}

func TestSharpPlayThrowsFireThatAShotWouldBeatOnDamageAlone(t *testing.T) {
	withGrenade := func(grenade string) string {
		thrower := npc(t, "blank", "a", "Uzi", grenade)
		thrower.Move(thrower.Inventory[0], sheet.Place{Hand: sheet.MainHand})
		pair := blanks(t, "b c")
		return sharpChoice(lineUp(t, Terms{}, friend(thrower), foe(pair[0].Character, 20), foe(pair[1].Character, 20)))
	}
	is(t, strings.Fields(withGrenade("molotov"))[0], "thrown")
	is(t, strings.Fields(withGrenade("tear gas"))[0], "ranged")
}

func TestSharpPlayKeepsNoGrenadeForAShotThatItWouldNotTake(t *testing.T) {
	thrower := npc(t, "blank", "a", "M72A3 LAW", "dynamite")
	thrower.Move(thrower.Inventory[0], sheet.Place{Hand: sheet.MainHand})
	f := lineUp(t, Terms{}, friend(thrower), foe(npc(t, "raider", "b"), 15), foe(npc(t, "raider", "c"), 15))
	is(t, strings.Fields(sharpChoice(f))[0], "thrown")
}

func TestSharpPlayCountsWhatABlockingLimbTakes(t *testing.T) {
	blocker := npc(t, "blank", "b")
	blocker.Tactics.Defense = rules.Block
	blocker.Body.Parts[rules.LeftArm].CP = 1
	behindCover := foe(blocker, 5)
	behindCover.Cover = rules.NineTenthsCover // cover raises the defense so much that the blocking arm takes any hit
	is(t, sharpChoice(lineUp(t, Terms{}, friend(npc(t, "raider", "a")), behindCover)), "melee b torso")
}
