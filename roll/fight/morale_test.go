package fight

import (
	"testing"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// playedTurn skips ahead to a combatant's turn, and has the automatic tactics
// play it with the given die faces.
func playedTurn(t *testing.T, f *Fight, name sheet.Path, faces ...int) roll.Log {
	t.Helper()
	m := f.At(name)
	for f.Current() != m {
		f.Current().Done = true
		must(t, f.passTurn(resolver()))
	}
	r := resolver(faces...)
	must(t, f.runAutomaticTurns(r, func() error { return f.takeTurn(r, m) }))
	must(t, f.passTurn(resolver()))
	return r.Log
}

func checksMorale(log roll.Log) bool {
	return len(log.Checks()) > 0 && log.Checks()[0].Purpose == roll.ForMorale
}

func ofNature(nature sheet.Nature, c *sheet.Character) *sheet.Character {
	c.Nature = nature
	return c
}

// gang starts a fight between a character named a and up to four featureless
// enemies, named b to e.
func gang(t *testing.T, terms Terms, count, feet int) *Fight {
	entrants := []Entrant{friend(npc(t, "blank", "a"))}
	for _, name := range []string{"b", "c", "d", "e"}[:count] {
		entrants = append(entrants, foe(npc(t, "blank", name), feet))
	}
	return lineUp(t, terms, entrants...)
}

func TestRule13_1_NatureDecidesWhatIsThoughtOf(t *testing.T) {
	burning := func(c *sheet.Character) { afflict(c, rules.Burning) }
	dying := func(c *sheet.Character) { inCrisis(c) }
	for _, c := range []struct {
		gear   []string
		befall func(*sheet.Character)
		want   [3]roll.EventType // the events expected of a person, a beast and a mindless creature
	}{
		{nil, burning, [3]roll.EventType{roll.EffectEnded, roll.EffectEnded, roll.Moved}},
		{nil, dying, [3]roll.EventType{roll.Tended, roll.Moved, roll.Moved}},
		{[]string{"knife"}, func(*sheet.Character) {}, [3]roll.EventType{roll.Placed, roll.Moved, roll.Moved}},
		{[]string{"dynamite"}, func(*sheet.Character) {}, [3]roll.EventType{roll.Threw, roll.Moved, roll.Moved}},
	} {
		for nature, want := range c.want {
			a := ofNature(sheet.Nature(nature), npc(t, "blank", "a", c.gear...))
			c.befall(a)
			faces := []int{20}
			if want == roll.Threw {
				faces = misses
			} else if want == roll.Moved {
				faces = nil
			}
			log := firstTurn(t, faces, friend(a), foe(npc(t, "blank", "b"), 60), foe(npc(t, "blank", "c"), 60))
			is(t, log.Changes()[0].Type, want)
		}
	}
}

func TestRule13_2_AWoundIsOneReasonAtDC12(t *testing.T) {
	for face, flees := range map[int]bool{11: true, 12: false} {
		f := gang(t, Terms{}, 3, 100)
		inCrisis(f.At("b").Character)
		is(t, checksMorale(playedTurn(t, f, "b", face, 1)), true)
		is(t, f.At("b").Fled, flees)
		if !flees {
			is(t, checksMorale(playedTurn(t, reopened(t, f), "b", 1)), false)
		}
	}
}

func TestRule13_2_HalfTheSideOutIsTheOther(t *testing.T) {
	f := gang(t, Terms{}, 4, 1000)
	f.At("e").Body.Dead = true
	is(t, checksMorale(playedTurn(t, f, "b")), false)
	must(t, f.Do(resolver(), f.At("d"), Surrender{}))
	must(t, f.Remove(resolver(), []*Member{f.At("e")}))
	is(t, checksMorale(playedTurn(t, f, "b", 20)), true)
	is(t, checksMorale(playedTurn(t, f, "b")), false)
}

func TestRule13_2_ALatecomerMindsOnlyNewLosses(t *testing.T) {
	f := gang(t, Terms{}, 4, 1000)
	for _, name := range []sheet.Path{"b", "c", "d"} {
		f.At(name).Body.Dead = true
	}
	must(t, f.Add(resolver(1), []Entrant{foe(npc(t, "blank", "x"), 1000)}))
	f = reopened(t, f)
	is(t, checksMorale(playedTurn(t, f, "x")), false)
	f.At("e").Fled = true
	is(t, checksMorale(playedTurn(t, f, "x", 20)), true)
}

func TestRule13_2_WhoNeverChecks(t *testing.T) {
	for name, exempt := range map[string]func(*Fight, *Member){
		"morale is off": func(f *Fight, _ *Member) { f.NoMorale = true },
		"mindless":      func(_ *Fight, m *Member) { m.Nature = sheet.Mindless },
		"fearless":      func(_ *Fight, m *Member) { m.Tactics.Fearless = true },
		"side 1":        func(_ *Fight, m *Member) { m.Side = FirstSide },
	} {
		f := gang(t, Terms{}, 3, 100)
		inCrisis(f.At("b").Character)
		exempt(f, f.At("b"))
		if checksMorale(playedTurn(t, f, "b")) {
			t.Error(name)
		}
	}
}

func TestRule13_2_ABeastWaitsUntilItCanMove(t *testing.T) {
	f := gang(t, Terms{}, 3, 100)
	b := ofNature(sheet.Beast, inCrisis(f.At("b").Character))
	afflict(b, rules.Stunned)
	is(t, checksMorale(playedTurn(t, f, "b")), false)
	is(t, checksMorale(playedTurn(t, f, "b", 1)), true)
	is(t, f.At("b").Fled, true)
}

func TestRule13_3_APersonWithNoWayOutSurrenders(t *testing.T) {
	for _, c := range []struct {
		count, feet int
		nature      sheet.Nature
		isStunned   bool
		want        roll.EventType
	}{
		{1, 5, sheet.Person, false, roll.Surrendered},
		{1, 6, sheet.Person, false, roll.Fled},
		{2, 5, sheet.Person, false, roll.Fled},
		{1, 5, sheet.Beast, false, roll.Fled},
		{2, 100, sheet.Person, true, roll.Surrendered},
	} {
		f := gang(t, Terms{}, c.count, c.feet)
		b := ofNature(c.nature, inCrisis(f.At("b").Character))
		if c.isStunned {
			afflict(b, rules.Stunned)
		}
		is(t, playedTurn(t, f, "b", 1).Changes()[0].Type, c.want)
	}
}

func TestRule13_4_APrisonerIsOutAndOnlyTreatsThemselves(t *testing.T) {
	f := gang(t, Terms{}, 2, 5)
	b := inCrisis(f.At("b").Character)
	f.At("b").Made = true
	f.At("a").SetHolder(b.Name, b.Origin)
	must(t, f.Do(resolver(), f.At("b"), Surrender{}))
	is(t, f.At("a").Status.IsGrappled(), false)
	is(t, story(playedTurn(t, f, "a", misses...)), "melee:c")
	is(t, playedTurn(t, f, "b", 1).Checks()[0].Patient, "b")
	is(t, b.Body.Parts[rules.Head].Crisis, 2)
	must(t, f.Do(resolver(20), f.At("a"), Treat{Care: roll.Treatment{Quality: rules.Standard}, Patient: f.At("b")}))
	is(t, story(playedTurn(t, f, "b")), "turn_ended")

	f.At("c").Fled = true
	is(t, f.Winner(), FirstSide)
	is(t, len(f.Aftermath(nil).Beaten), 2)
	is(t, len(f.Aftermath(nil).Disposable), 0)
	refused(t, f.Do(resolver(), f.At("b"), Surrender{}), fault.Rejoin)
}

func TestRule13_5_TheCrisesOfTheFledStop(t *testing.T) {
	f := gang(t, Terms{}, 3, 100)
	b := inCrisis(f.At("b").Character)
	playedTurn(t, f, "b", 1)
	turns(t, f, 9)
	is(t, b.Body.Parts[rules.Head].Crisis, 3)
}

func TestRule11_5_PuttingOutIsACheckAtDC10(t *testing.T) {
	for face, burns := range map[int]bool{9: true, 10: false} {
		f := gang(t, Terms{}, 1, 100)
		a := f.At("a")
		afflict(a.Character, rules.Burning)
		afflict(a.Character, "blinded")
		refused(t, f.Do(resolver(), a, PutOut{Effect: "blinded"}), fault.EndByHand)
		must(t, f.Do(resolver(face), a, PutOut{Effect: rules.Burning}))
		is(t, a.Status.Effects.Named(rules.Burning) != nil, burns)
		is(t, a.Acted, true)
	}
}

func TestRule10_7_SomeOfASideCanBeSurprised(t *testing.T) {
	asleep := foe(npc(t, "blank", "b"), 30)
	asleep.Surprised = true
	f := lineUp(t, Terms{}, friend(npc(t, "blank", "a")), asleep, foe(npc(t, "blank", "c"), 30))
	is(t, turns(t, f, 3), "a1 c1 a2 b2")
}

func TestRule10_8_TotalCoverIsLessFromNearOrAfterAnAttack(t *testing.T) {
	hiding := func(feet int) (f *Fight, a, b *sheet.Character) {
		hidden := foe(npc(t, "militia", "b"), feet)
		hidden.Cover = rules.TotalCover
		a = npc(t, "militia", "a")
		return lineUp(t, Terms{}, friend(a), hidden), a, hidden.Character
	}
	f, a, b := hiding(5)
	r := resolver(1, 20)
	must(t, attack(f, r, roll.Ranged, a, b))
	is(t, modifiers(r.Log.Attacks()[0].Defense), "[{armor 1} {cover 10}]")

	f, a, b = hiding(6)
	refused(t, attack(f, resolver(), roll.Ranged, a, b), fault.WaitOutCover)
	turns(t, f, 1)
	must(t, attack(f, resolver(1, 20), roll.Ranged, b, a))
	turns(t, f, 1)
	must(t, attack(reopened(t, f), resolver(1, 20), roll.Ranged, a, b))
	turns(t, f, 1)
	refused(t, attack(f, resolver(), roll.Ranged, a, b), fault.WaitOutCover)
}

func TestTheTacticsCloseInOnSomeoneInTotalCover(t *testing.T) {
	for feet, want := range map[int]string{35: "ranged:b moved fired", 36: "moved"} {
		hidden := foe(npc(t, "blank", "b"), feet)
		hidden.Cover = rules.TotalCover
		is(t, story(firstTurn(t, misses, friend(npc(t, "militia", "a")), hidden)), want)
	}
}

func TestAShooterMovesAfterALongShotOrIntoCover(t *testing.T) {
	// A shooter moves closer if their chance to hit is under 25%. Against an
	// unmodified defense, a shot at -5 hits 110 times in 400, and one at -6
	// only 97.
	for _, c := range []struct {
		bonus          int
		cover, terrain rules.Cover
		nature         sheet.Nature
		wantPosition   int
		wantCover      rules.Cover
	}{
		{-5, rules.NoCover, rules.NoCover, sheet.Person, 0, rules.NoCover},
		{-6, rules.NoCover, rules.NoCover, sheet.Person, 30, rules.NoCover},
		{-6, rules.NoCover, rules.HalfCover, sheet.Person, 30, rules.HalfCover},
		{-6, rules.NoCover, rules.HalfCover, sheet.Mindless, 30, rules.NoCover},
		{-6, rules.QuarterCover, rules.HalfCover, sheet.Person, 0, rules.HalfCover},
		{-5, rules.NoCover, rules.HalfCover, sheet.Person, 0, rules.HalfCover},
		{-5, rules.HalfCover, rules.QuarterCover, sheet.Person, 0, rules.HalfCover},
	} {
		shooter := friend(ofNature(c.nature, npc(t, "blank", "a", "derringer")))
		shooter.Cover = c.cover
		a := shooter.Character
		a.Move(a.Inventory[0], sheet.Place{Hand: sheet.MainHand})
		f := lineUp(t, Terms{Terrain: c.terrain}, shooter, foe(npc(t, "blank", "b"), 60))
		f.adjust[FirstSide].Bonus = c.bonus
		playedTurn(t, f, "a", misses...)
		is(t, f.At("a").Position, c.wantPosition)
		is(t, f.At("a").Cover, c.wantCover)
		is(t, f.At("a").isPosted(), c.cover != rules.NoCover)
	}
}

func TestAnAssignedTargetIsAttackedWhileTheyCanBe(t *testing.T) {
	f := lineUp(t, Terms{},
		friend(npc(t, "militia", "a")), foe(npc(t, "blank", "near"), 5), foe(npc(t, "blank", "far"), 20))
	refused(t, f.Assign(f.At("near"), f.At("far")), fault.SeeFight)
	must(t, f.Assign(f.At("a"), f.At("far")))
	f = reopened(t, f)
	is(t, story(playedTurn(t, f, "a", misses...)), "ranged:far fired")
	f.At("far").Cover = rules.TotalCover
	is(t, story(playedTurn(t, f, "a", misses...)), "ranged:near fired")
}

func TestRule13_2_BleedingIsAWoundToo(t *testing.T) {
	b := modern(t, "blank", "b")
	b.Body.Bleeding = 1
	f := lineUp(t, Terms{}, foe(b, 30), friend(modern(t, "blank", "a")))
	r := now(1)
	must(t, f.PlayTurn(r, sheet.AnyPlay))
	is(t, checksMorale(r.Log), true)
}

func TestRule13_2_NobodyChecksOnceTheFightIsOver(t *testing.T) {
	f := lineUp(t, Terms{}, foe(inCrisis(npc(t, "raider", "b")), 30), friend(npc(t, "blank", "a")))
	must(t, f.Do(resolver(), f.At("a"), Flee{}))
	r := resolver(1)
	must(t, f.PlayTurn(r, sheet.AnyPlay))
	is(t, r.Log.Checks()[0].Purpose, roll.ForTreatment)
}

func TestRule13_2_ATurnThatIsUnderWayHasNoCheck(t *testing.T) {
	f := gang(t, Terms{}, 1, 100)
	inCrisis(f.At("b").Character)
	turns(t, f, 1)
	must(t, f.Do(resolver(), f.At("b"), Move{}))
	is(t, checksMorale(playedTurn(t, f, "b", 1)), false)
}

func TestAPrisonerLeavesTheHoldAndComesBackAsTheyWere(t *testing.T) {
	f := gang(t, Terms{}, 2, 5)
	b := f.At("b")
	inCrisis(b.Character).SetHolder("a", f.At("a").Origin)
	playedTurn(t, f, "b", 1)
	is(t, b.Surrendered && !b.Status.IsGrappled(), true)
	must(t, f.Add(resolver(1), []Entrant{{Character: b.Character, Side: SecondSide}}))
	is(t, f.At("b").Position, 5)
	is(t, checksMorale(playedTurn(t, f, "b", 1)), false)
}

func TestEachMemberIsPlayedByWhomTheGMSays(t *testing.T) {
	f := gang(t, Terms{}, 3, 1000)
	must(t, f.At("b").SetControl(Automatic))
	must(t, f.At("d").SetControl(ByHand))
	turns(t, f, 1)
	must(t, f.PlayIfAuto(resolver()))
	is(t, f.Current().Name, "c")
	must(t, f.PlayTurn(resolver(), sheet.AnyPlay))
	is(t, f.Current().Name, "d")

	must(t, f.SetControlOfAll(ByHand))
	must(t, f.Add(resolver(1), []Entrant{foe(npc(t, "blank", "x"), 1000)}))
	f = reopened(t, f)
	is(t, f.ControlOf(f.At("b")), ByHand)
	is(t, f.ControlOf(f.At("x")), ByHand)
}

func TestAGrenadeGoesAtTheAssignedTargetOrNotAtAll(t *testing.T) {
	for target, want := range map[sheet.Path]string{"c": "grenade:c grenade:b thrown", "far": "ranged:far fired"} {
		f := lineUp(t, Terms{}, friend(npc(t, "soldier", "a")),
			foe(npc(t, "blank", "b"), 30), foe(npc(t, "blank", "c"), 30), foe(npc(t, "blank", "far"), 60))
		must(t, f.Assign(f.At("a"), f.At(target)))
		is(t, story(playedTurn(t, f, "a", misses...)), want)
	}
}

func TestCoverThatTheGMSetsIsKept(t *testing.T) {
	f := lineUp(t, Terms{Terrain: rules.HalfCover}, friend(npc(t, "militia", "a")), foe(npc(t, "soldier", "b"), 600))
	playedTurn(t, f, "a", misses...)
	must(t, f.Set(resolver(), f.At("a"), MemberEdit{Cover: new(rules.HalfCover)}))
	playedTurn(t, f, "a", misses...)
	is(t, f.At("a").Position, 30)
}

func TestARememberedShotIsNotUsedOnceTheCoverHasChanged(t *testing.T) {
	f := lineUp(t, Terms{}, friend(npc(t, "militia", "a")), foe(npc(t, "blank", "b"), 15))
	is(t, modifiers(playedTurn(t, f, "a", misses...).Attacks()[0].Defense), "[]")
	f.At("b").Cover = rules.TotalCover
	f.At("b").Exposed = true
	is(t, modifiers(playedTurn(t, f, "a", misses...).Attacks()[0].Defense), "[{cover 10}]")
}
