package cmd

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// playedRound is the JSON result of jasci auto for one round, in which nobody
// has two turns.
type playedRound struct {
	Attacks []playedAttack
	Checks  []playedCheck
	Events  []playedEvent
	Fight   struct{ Winner int }
}

type playedAttack struct {
	Attacker string `json:"attacker_sheet"`
	Defender string `json:"defender_sheet"`
	Style    string `json:"defense_style"`

	Kind, Weapon, Mode, Target string
}

type playedCheck struct {
	Sheet, Purpose, Effect string
	Patient                string `json:"patient_sheet"`
}

type playedEvent struct {
	Type, Sheet, Item, Cover, Place string
	Other                           string
	Feet                            int
}

// typed returns the commands that a GM would type to reproduce a round that
// jasci auto played.
func (round *playedRound) typed() []string {
	var lines []string
	turn := map[string]playedEvent{}
	for _, event := range round.Events {
		if event.Type == "placed" && event.Place == "main hand" {
			event.Type = "drew"
		}
		switch event.Type {
		case "turn_began":
			clear(turn)
		case "turn_ended":
			lines = append(lines, round.action(event.Sheet, turn)...)
			lines = append(lines, "next")
		default:
			turn[event.Type] = event
		}
	}
	return lines
}

// action returns the commands that reproduce one character's turn. A melee
// attack or a treatment includes its own movement, so it needs no move command.
func (round *playedRound) action(who string, turn map[string]playedEvent) (lines []string) {
	closesIn := false
	if drawn, hasDrawn := turn["drew"]; hasDrawn {
		lines = append(lines, fmt.Sprintf("equip . %q --hand main", drawn.Item))
	}
	for _, check := range round.Checks {
		if check.Sheet == who {
			lines = append(lines, typedCheck(check, turn["used"].Item))
			closesIn = check.Purpose == "treatment"
		}
	}
	attacks := slices.DeleteFunc(slices.Clone(round.Attacks), func(a playedAttack) bool { return a.Attacker != who })
	if len(attacks) > 0 {
		lines = append(lines, typedAttack(attacks))
		closesIn = attacks[0].Kind == "melee"
	}
	for _, kind := range []string{"moved", "reloaded", "fled", "surrendered"} {
		if event, happened := turn[kind]; happened && event.Sheet == who && !closesIn {
			lines = append(lines, typedEvent(event))
		}
	}
	return lines
}

func typedAttack(attacks []playedAttack) string {
	a := attacks[0]
	switch a.Kind {
	case "ranged":
		return fmt.Sprintf("ranged . %s --at %s --mode %s", a.Defender, a.Target, a.Mode)
	case "grapple":
		return "grapple . --escape"
	case "grenade":
		return fmt.Sprintf("thrown . %s -w %q", a.Defender, a.Weapon)
	}
	if a.Style == "dodge" || a.Style == "none" {
		return fmt.Sprintf("melee . %s --at %s --defense %s", a.Defender, a.Target, a.Style)
	}
	return fmt.Sprintf("melee . %s --at %s --defense block", a.Defender, a.Target)
}

func typedCheck(check playedCheck, supplies string) string {
	switch {
	case check.Purpose == "morale":
		return "check willpower . --dc 12"
	case check.Purpose == "put_out":
		return "effect . " + check.Effect + " --put-out"
	case check.Purpose == "unjam":
		return "unjam ."
	case supplies == "":
		return "treat . " + check.Patient
	}
	return fmt.Sprintf("treat . %s --supplies %q", check.Patient, supplies)
}

func typedEvent(event playedEvent) string {
	switch event.Type {
	case "moved":
		isAway := event.Other == "" && event.Feet > 0
		return fmt.Sprintf("move --feet %d --away=%t --cover %s", event.Feet, isAway, cmp.Or(event.Cover, "none"))
	case "reloaded":
		return "reload ."
	case "fled":
		return "flee"
	}
	return "flee --surrender"
}

// lastFaces returns the die faces that the undo history recorded for the last
// command.
func lastFaces(t *testing.T, dir string) []string {
	var log struct{ Steps []struct{ Commands []string } }
	must(t, json.Unmarshal([]byte(play(t, dir, "log 1 --json")), &log))
	_, faces, _ := strings.Cut(log.Steps[0].Commands[0], "--dice ")
	return strings.FieldsFunc(faces, func(r rune) bool { return r == ',' })
}

// typeRound runs command lines in order, giving each the dice faces that
// earlier lines did not use.
func typeRound(t *testing.T, dir string, lines, faces []string) {
	for _, line := range lines {
		if len(faces) > 0 {
			line += " --dice " + strings.Join(faces, ",")
		}
		play(t, dir, line)
		if strings.HasPrefix(line, "check") { // jasci check adds nothing to the undo history, and uses one die
			faces = faces[1:]
			continue
		}
		used := lastFaces(t, dir)
		if len(used) > len(faces) {
			t.Fatalf("%s took more dice than the tactics did", line)
		}
		faces = faces[len(used):]
	}
}

func TestAnAutomaticFightLeavesTheSameSheetsAsTypingIt(t *testing.T) {
	t.Parallel()
	used := map[string]bool{}
	for seed, edition := range []string{"classic", "2026"} {
		automatic := t.TempDir()
		play(t, automatic,
			"new Sol --from npc:soldier --edition "+edition,
			"new bestiary/Coward --from npc:militia",
			"edit npc:coward --tactics flees",
			"effect sol burning",
			fmt.Sprint("fight start sol npc:medic npc:soldier --vs npc:raider:4 npc:coward npc:dog",
				" --range raider=50ft,coward=90ft --initiative soldier=30 --terrain quarter --seed ", seed))
		typed := copyOf(t, automatic)
		for round := (playedRound{}); round.Fight.Winner == 0; {
			result := play(t, automatic, fmt.Sprint("auto --rounds 1 --json --seed ", seed))
			round = playedRound{}
			must(t, json.Unmarshal([]byte(result), &round))
			lines := round.typed()
			typeRound(t, typed, lines, lastFaces(t, automatic))
			if got, want := contents(t, typed), contents(t, automatic); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: typing %q left\n%v\nand auto left\n%v", edition, lines, got, want)
			}
			for _, line := range lines {
				used[strings.Fields(line)[0]] = true
			}
			seed += 100
		}
	}
	for _, command := range strings.Fields("melee ranged thrown treat move equip effect flee check") {
		if !used[command] {
			t.Errorf("the fights never came to %s", command)
		}
	}
}
