package cmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"jasci/roll/dice/dicetest"
)

// seatMoves pairs commands that a player types through jasci seat with the GM's
// equivalents. ME stands for the player's character.
var seatMoves = [][2]string{
	{"attack <foe> --at <aim>", "attack ME <foe> --at <aim>"},
	{"attack <foe> --offhand", "attack ME <foe> --offhand"},
	{"attack <foe> --dual", "attack ME <foe> --dual"},
	{"melee <foe> --unarmed --next", "melee ME <foe> --unarmed --next"},
	{"shoot <foe> --mode burst", "ranged ME <foe> --mode burst"},
	{"throw <foe>", "thrown ME <foe>"},
	{"grapple <foe>", "grapple ME <foe>"},
	{"grapple --escape", "grapple ME --escape"},
	{"grapple <foe> --release", "grapple ME <foe> --release"},
	{"treat <friend>", "treat ME <friend>"},
	{"treat party", "treat ME party"},
	{"move --toward <foe>", "move ME --toward <foe>"},
	{"move --away --cover half", "move ME --away --cover half"},
	{"equip <arm> --hand <hand>", "equip ME <arm> --hand <hand>"},
	{"unequip <arm>", "unequip ME <arm>"},
	{"drop <arm>", "drop ME <arm>"},
	{"give <friend> <arm>", "give <friend> <arm> --from ME"},
	{"reload", "reload ME"},
	{"unjam", "unjam ME"},
	{"aim", "aim ME"},
	{"interact door", "interact ME door"},
	{"effect burning --put-out", "effect ME burning --put-out"},
	{"edit --tactics block_with=left-arm", "edit ME --tactics block_with=left-arm"},
	{"fight delay --after <friend>", "fight delay ME --after <friend>"},
	{"flee <yield>", "flee ME <yield>"},
	{"next", "next"},
	{"next", "next"},
	{"next", "next"},
}

var seatBlanks = map[string][]string{
	"<foe>":    {"raider-1", "raider-2", "gunner-1", "dog-1"},
	"<friend>": {"sol", "ana", "kim"},
	"<aim>":    {"torso", "head", "left-arm"},
	"<arm>":    {"knife", "glock", "machete", "grenade"},
	"<hand>":   {"main", "off"},
	"<yield>":  {"", "--surrender"},
}

// drawSeatMove returns a random command for a player to type, and the GM's
// equivalent.
func drawSeatMove(rt *rapid.T, me string) (seated, typed string) {
	move := rapid.SampledFrom(seatMoves).Draw(rt, "move")
	seated = move[0]
	typed = strings.Replace(move[1], "ME", me, 1)
	for _, name := range blank.FindAllString(seated, -1) {
		word := rapid.SampledFrom(seatBlanks[name]).Draw(rt, name)
		seated = strings.Replace(seated, name, word, 1)
		typed = strings.Replace(typed, name, word, 1)
	}
	return seated, typed
}

// seatThatIsUp returns the sheet name of the party member whose turn it is, or
// "" if the turn is not a party member's.
func seatThatIsUp(t *testing.T, dir string) string {
	var tracker struct {
		Fight struct {
			Sheet string `json:"turn_sheet"`
		}
	}
	must(t, json.Unmarshal([]byte(play(t, dir, "fight --json")), &tracker))
	me := strings.TrimSuffix(tracker.Fight.Sheet, ".json")
	if !slices.Contains(seatBlanks["<friend>"], me) {
		return ""
	}
	return me
}

func TestSeatsPlayTheSameGameAsTheGM(t *testing.T) { inEachEdition(t, fightThroughSeats) }

func fightThroughSeats(t *testing.T, edition string) {
	dicetest.SeedRapid(t, 15)
	start := t.TempDir()
	play(t, start, withFlag(edition, "new Sol --from npc:soldier", "new Ana --from npc:medic",
		"new Kim --from npc:survivor", "new bestiary/Gunner --from npc:militia")...)
	play(t, start, "party sol ana kim", "give party 'Glock 17, machete, Molotov cocktail' --force",
		"give bestiary/gunner 'stun gun' --hand off --force", "equip sol glock --hand off --force")
	rapid.Check(t, func(rt *rapid.T) {
		seats := copyOf(t, start)
		play(t, seats, fmt.Sprintf("fight start party --vs npc:raider:2 npc:gunner npc:dog --auto --terrain half "+
			"--range %d --seed %d", rapid.IntRange(5, 60).Draw(rt, "feet"), rapid.IntRange(0, 1000).Draw(rt, "seed")))
		gm := copyOf(t, seats)
		for step := range 60 {
			me := seatThatIsUp(t, seats)
			if me == "" {
				checkOnlyTheEndIsLeft(t, rt, seats)
				return
			}
			if got := jasci(seats, "", "seat", me, "-n", "--", "next"); got.code != 0 {
				checkOnlyTheEndIsLeft(t, rt, seats)
				return
			}
			seated, typed := drawSeatMove(rt, me)
			seed := fmt.Sprint(" --seed ", step)
			if jasci(seats, "", words(t, "seat "+me+seed+" -- "+seated)...).code != 0 {
				continue
			}
			got := jasci(gm, "", words(t, typed+seed)...)
			if got.code != 0 || strings.Contains(got.out, "this turn") || strings.Contains(got.out, "'s turn\n") {
				rt.Fatalf("%s could %q, and the GM got:\n%s%s", me, seated, got.out, got.err)
			}
			if !maps.Equal(snapshot(seats, false), snapshot(gm, false)) {
				rt.Fatalf("%s's %q left other sheets than %q", me, seated, typed)
			}
		}
	})
}

// checkOnlyTheEndIsLeft fails unless the fight is over, and no party member has
// a turn to end.
func checkOnlyTheEndIsLeft(t *testing.T, rt *rapid.T, dir string) {
	tracker := play(t, dir, "fight")
	isUp := func(name string) bool { return strings.Contains(strings.ToLower(tracker), name+" is up") }
	if !strings.Contains(tracker, "jasci fight end") || slices.ContainsFunc(seatBlanks["<friend>"], isUp) {
		rt.Fatalf("no seat can end this turn:\n%s", tracker)
	}
}
