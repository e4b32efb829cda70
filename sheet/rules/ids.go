package rules

import (
	"slices"
	"strings"

	"jasci/sheet/names"
)

// This file maps the item ids of the game author's video game, found in
// imported files, to entries of the gear catalog.

// calibres maps the start of a video-game ammunition id, after "ammo_", to that
// round's name in the gear catalog and the number of rounds in a box.
var calibres = []struct {
	start, round string
	inBox        int
}{
	{"22", ".22 round", 100},
	{"9mm", "9mm round", 50},
	{"10mm", "10mm round", 50},
	{"32", ".32 round", 50},
	{"38", ".38 round", 50},
	{"357", ".357 round", 50},
	{"44", ".44 round", 50},
	{"45", ".45 round", 50},
	{"556", "5.56 round", 30},
	{"762x39", "7.62x39 round", 20},
	{"76239", "7.62x39 round", 20},
	{"762", "7.62 round", 20},
	{"10ga", "10-gauge shell", 10},
	{"12ga", "12-gauge shell", 10},
	{"444", ".444 round", smallBox},
	{"50ae", ".50 AE round", smallBox},
	{"50bmg", ".50 BMG round", smallBox},
	{"40mm", "40mm fragmentation grenade", smallBox},
	{"66mm", "66mm rocket", smallBox},
}

const smallBox = 5

// notLive are the words in a video-game item id that mark ammunition as not
// live. The gear catalog has no such ammunition.
var notLive = []string{"casing", "spent", "blank", "smoke", "flare"}

// categoryWords are the words that can end a video-game item id to give the
// item's category.
var categoryWords = []string{
	"food", "drink", "melee", "ranged", "thrown", "weapon", "tool", "armor", "clothing", "medical", "item", "basic",
}

// ByID returns the gear-catalog entry for an item id from the game author's
// video game, or nil. It also returns how many units one such item stands for,
// as with a box of rounds.
func (t *Tables) ByID(id string) (gear *Gear, count int) {
	if gear := t.Identify(id); gear != nil {
		return gear, 1
	}
	words := names.Split(strings.ToLower(names.Clip(id)))
	if len(words) > 1 && words[0] == "ammo" {
		return t.byCalibre(words[1:])
	}
	return t.byWords(words), 1
}

func (t *Tables) byCalibre(words []string) (*Gear, int) {
	if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(notLive, word) }) {
		return nil, 1
	}
	id := strings.Join(words, "")
	for _, calibre := range calibres {
		rest, isThat := strings.CutPrefix(id, calibre.start)
		if isThat && (words[0] == calibre.start || strings.IndexAny(rest, "0123456789") != 0) {
			return t.Lookup(calibre.round), calibre.inBox
		}
	}
	if gear := t.byWords(words); gear != nil && gear.Kind == Ammo {
		return gear, smallBox
	}
	return nil, 1
}

// byWords finds a gear-catalog entry from the words of a video-game item id. It
// first looks for a name with the same words in any order. Failing that, it
// takes the longest name that the id starts with.
func (t *Tables) byWords(words []string) *Gear {
	withoutCategory := words
	if len(words) > 1 && slices.Contains(categoryWords, words[len(words)-1]) {
		withoutCategory = words[:len(words)-1]
	}
	wanted := []string{wordSet(words), wordSet(withoutCategory)}
	for _, name := range t.GearNames() {
		if slices.Contains(wanted, wordSet(names.Split(strings.ToLower(name)))) {
			return t.Lookup(name)
		}
	}
	for length := len(words) - 1; length > 0; length-- {
		if gear := t.Identify(strings.Join(words[:length], "")); gear != nil {
			return gear
		}
	}
	return nil
}

// wordSet returns a key that ignores word order and plurals, so that "bottled
// water" and "water bottles" match.
func wordSet(words []string) string {
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = strings.TrimSuffix(strings.Replace(word, "bottled", "bottle", 1), "s")
	}
	slices.Sort(stems)
	return strings.Join(stems, " ")
}
