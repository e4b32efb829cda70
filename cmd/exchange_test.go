package cmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"jasci/cmd/shell"
	"jasci/roll/dice/dicetest"
	"jasci/sheet"
	"jasci/sheet/exchange"
	"jasci/sheet/rules"
)

// sent runs jasci send on a sheet, and returns the text to pass to jasci
// receive.
func sent(t testing.TB, dir, name string) string {
	var result struct{ Next []string }
	must(t, json.Unmarshal([]byte(play(t, dir, "send --json "+name)), &result))
	return strings.TrimPrefix(result.Next[0], "jasci receive ")
}

// counters maps each countable thing on a sheet to a command that changes it by
// 1.
var counters = map[string]string{
	"torso": "hurt %s 1", "head": "hurt %s 1 --at head", "xp": "xp 1 %s",
	"bandage": "give %s bandage --force", "rope": "give %s rope --force", "soda": "drop %s soda",
}

const startingSodas = 2

func countsOf(t *testing.T, dir, name string) map[string]int {
	data, err := os.ReadFile(filepath.Join(dir, name+".json"))
	must(t, err)
	c, err := sheet.Read(rules.Default(), name, data)
	must(t, err)
	counts := map[string]int{
		"torso": c.Body.Parts[rules.Torso].Missing(), "head": c.Body.Parts[rules.Head].Missing(), "xp": c.XP,
		"soda": startingSodas, "bandage": 0, "rope": 0,
	}
	for _, item := range c.Inventory {
		if item.Name == "soda" {
			counts[item.Name] -= item.Count
		} else if _, isCounted := counts[item.Name]; isCounted {
			counts[item.Name] += item.Count
		}
	}
	return counts
}

// post models a GM and two players who exchange character sheets with jasci
// send and receive. Each player keeps their own sheet.
type post struct {
	t        *testing.T
	gm       string
	homes    map[string]string
	mail     []letter
	truth    map[string]map[string]int // the expected value of each counter, such as XP or bandages, by sheet
	disputed map[string]bool           // the sheet and counter, such as XP, of each merge conflict that was reported
}

type letter struct{ name, to, text string }

func newPost(t *testing.T, edition string) *post {
	p := &post{t: t, gm: t.TempDir(), homes: map[string]string{}, disputed: map[string]bool{}}
	p.truth = map[string]map[string]int{}
	for _, name := range []string{"ana", "bo"} {
		p.homes[name] = t.TempDir()
		play(t, p.gm, fmt.Sprintf("new %s --from npc:blank --gear 'backpack,%d soda'", name, startingSodas)+edition,
			"edit "+name+" --max torso=99,head=99")
		play(t, p.homes[name], "receive "+sent(t, p.gm, name))
		p.truth[name] = countsOf(t, p.gm, name)
	}
	return p
}

func (p *post) write(name, from, to string) letter { return letter{name, to, sent(p.t, from, name)} }

func (p *post) deliver(l letter, preference string) {
	got := jasci(l.to, "", "receive", l.text, "--json")
	if got.code == 0 {
		return
	}
	if got.code != 3 || !strings.Contains(got.err, `"conflict"`) {
		p.t.Fatal(got.err)
	}
	for thing := range counters {
		if strings.Contains(got.err, thing+" (mine") ||
			thing == "soda" && strings.Contains(got.err, "both have used up") {
			p.disputed[l.name+thing] = true
		}
	}
	play(p.t, l.to, "receive "+l.text+" "+preference)
}

func (p *post) move(rt *rapid.T) {
	name := rapid.SampledFrom([]string{"ana", "bo"}).Draw(rt, "sheet")
	ends := rapid.Permutation([]string{p.gm, p.homes[name]}).Draw(rt, "ends")
	switch rapid.IntRange(0, 3).Draw(rt, "move") {
	case 0:
		thing := rapid.SampledFrom(slices.Sorted(maps.Keys(counters))).Draw(rt, "thing")
		if jasci(ends[0], "", words(p.t, fmt.Sprintf(counters[thing], name))...).code == 0 {
			p.truth[name][thing]++
		}
	case 1:
		p.mail = append(p.mail, p.write(name, ends[0], ends[1]))
	default: // receive any version of a sheet that was ever sent, even an old or already received one
		if len(p.mail) > 0 {
			preference := rapid.SampledFrom([]string{"--mine", "--theirs"}).Draw(rt, "preference")
			p.deliver(rapid.SampledFrom(p.mail).Draw(rt, "letter"), preference)
		}
	}
}

func TestCopiesStayInStepThroughAnyPost(t *testing.T) { inEachEdition(t, exchangeAtRandom) }

func exchangeAtRandom(t *testing.T, edition string) {
	dicetest.SeedRapid(t, 25)
	rapid.Check(t, func(rt *rapid.T) {
		p := newPost(t, edition)
		for range 50 {
			p.move(rt)
		}
		for name, home := range p.homes {
			p.deliver(p.write(name, home, p.gm), "--theirs")
			p.deliver(p.write(name, p.gm, home), "--theirs")
			if here, there := play(t, p.gm, "show --json "+name), play(t, home, "show --json "+name); here != there {
				rt.Fatalf("the copies differ:\n%s\n%s", here, there)
			}
			for thing, count := range countsOf(t, home, name) {
				if want := p.truth[name][thing]; count != want && !p.disputed[name+thing] {
					rt.Fatalf("%s's %s is %d, and not %d, with no conflict", name, thing, count, want)
				}
			}
		}
	})
}

func TestReceivingWhatTheOtherSideDid(t *testing.T) {
	gm := t.TempDir()
	home := t.TempDir()
	play(t, gm, "new Sol --from npc:soldier")
	first := sent(t, gm, "sol")
	hasValues(t, play(t, home, "receive --json "+first), "received.0.created=true")
	must(t, os.Mkdir(filepath.Join(home, "party"), 0o777))
	must(t, os.Rename(filepath.Join(home, "sol.json"), filepath.Join(home, "party/sol.json")))

	// The GM's and the player's changes to different parts of a sheet merge,
	// and the player's own JSON keys and formatting are kept.
	own := strings.Replace(snapshot(home, false)["party/sol.json"], `"format"`, `"player" :  "Kim",  "format"`, 1)
	must(t, os.WriteFile(filepath.Join(home, "party/sol.json"), []byte(own), 0o666))
	play(t, home, "equip sol knife")
	if out := play(t, gm, "equip sol tourniquet --hand off", "hurt sol 3"); !strings.Contains(out, "jasci send sol") {
		t.Errorf("no reminder in %s", out)
	}
	wounded := sent(t, gm, "sol")
	before := snapshot(home, false)
	hasValues(t, play(t, home, "receive --json "+wounded), "received.0.unsent=true", `saved=["party/sol.json"]`,
		`received.0.changes.0={"what":"torso","from":"8/8","to":"5/8"}`)
	if text := snapshot(home, false)["party/sol.json"]; !strings.Contains(text, `"player" :  "Kim",  "format"`) {
		t.Errorf("got %s", text)
	}
	for _, stale := range []string{first, wounded} {
		hasValues(t, play(t, home, "receive --json "+stale), "received.0.stale=true", "saved=[]")
	}
	play(t, home, "undo")
	if !maps.Equal(before, snapshot(home, false)) {
		t.Error("undo did not take the line back")
	}

	// Taking 3 damage on both the GM's and the player's copy of a sheet is a
	// merge conflict, although both copies end with the same hit points.
	play(t, home, "hurt sol 3")
	if got := jasci(home, "", "receive", wounded); got.code != 3 ||
		!strings.Contains(got.err, "mine: 5/8; theirs: 5/8") {
		t.Errorf("got %+v", got)
	}
	play(t, home, "undo", "receive "+wounded)

	// If the GM sends a wounded sheet and then undoes the wound, the next send
	// heals the player's copy.
	play(t, gm, "undo")
	hasValues(t, play(t, home, "receive "+sent(t, gm, "sol"), "show sol --json"), "body.torso.cp=8")
}

func TestSheetsWithNoSharedPast(t *testing.T) {
	gm := t.TempDir()
	same := t.TempDir()
	other := t.TempDir()
	for dir, stock := range map[string]string{gm: "soldier", same: "soldier", other: "dog"} {
		play(t, dir, "new Sol --from npc:"+stock)
	}
	line := sent(t, gm, "sol")
	hasValues(t, play(t, same, "receive --json "+line), "received.0.changes=[]")
	if got := jasci(other, "", "receive", line); got.code != 3 || !strings.Contains(got.err, "no shared past") {
		t.Errorf("got %+v", got)
	}
	if got := play(t, other, "receive --theirs "+line, "show sol --json"); got != play(t, gm, "show sol --json") {
		t.Errorf("got %s", got)
	}
}

func TestACopyOfTheWholeCampaignIsAnotherCopy(t *testing.T) {
	gm := t.TempDir()
	home := t.TempDir()
	play(t, gm, "new Sol --from npc:soldier", "send sol")
	must(t, os.CopyFS(home, os.DirFS(gm)))
	play(t, home, "xp 5 sol", "send sol")
	play(t, gm, "hurt sol 1")
	hasValues(t, play(t, home, "receive "+sent(t, gm, "sol"), "show sol --json"), "xp=1805", "body.torso.cp=7")
}

func TestAWellUsedSheetOfSixtyItemsFitsAChatMessage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier --gear 'storage crate'", "xp 3000 sol", "hurt sol 3")
	catalog := rules.Default().GearNames()
	for i := range 48 + 30 {
		item := shell.Join(catalog[i*len(catalog)/78])
		play(t, dir, "give sol --force "+item, "send sol")
		if i >= 48 {
			play(t, dir, "drop sol --all --force "+item)
		}
	}
	if length := len("jasci receive " + sent(t, dir, "sol")); length > exchange.ChatMessage {
		t.Errorf("the line has %d characters", length)
	}
}

func TestAWrappedLineIsReadAsWords(t *testing.T) {
	gm := t.TempDir()
	play(t, gm, "new Sol --from npc:soldier")
	line := sent(t, gm, "sol")
	got := play(t, t.TempDir(), "receive --json '`"+line[:80]+"' "+line[80:160]+" '"+line[160:]+"`'")
	hasValues(t, got, "received.0.created=true")
}

func TestALineAfterManyLostOnesHasAllThatTheyHad(t *testing.T) {
	t.Parallel()
	gm := t.TempDir()
	home := t.TempDir()
	play(t, gm, "new Sol --from npc:soldier", "send sol", "xp 1 sol")
	play(t, home, "receive "+sent(t, gm, "sol"), "hurt sol 1")
	for range 100 {
		play(t, gm, "xp 1 sol", "send sol")
	}
	hasValues(t, play(t, home, "receive "+sent(t, gm, "sol"), "show sol --json"), "xp=1901", "body.torso.cp=7")
}

func TestALineIsNotReceivedThroughALinkOutOfTheCampaign(t *testing.T) {
	gm := t.TempDir()
	home := t.TempDir()
	outside := t.TempDir()
	play(t, home, "new Sol --from npc:soldier")
	play(t, gm, "receive "+sent(t, home, "sol"))
	must(t, os.Rename(filepath.Join(gm, "sol.json"), filepath.Join(outside, "sol.json")))
	if err := os.Symlink(filepath.Join(outside, "sol.json"), filepath.Join(gm, "sol.json")); err != nil {
		t.Skip(err)
	}
	before := snapshot(outside, true)

	play(t, home, "hurt sol 3")
	got := jasci(gm, "", "receive", sent(t, home, "sol"))
	if got.code != 3 || !strings.Contains(got.err, "leads out of the campaign") {
		t.Errorf("got %+v", got)
	}
	if !maps.Equal(before, snapshot(outside, true)) {
		t.Error("the sheet outside the campaign has changed")
	}
}
