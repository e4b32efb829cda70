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

	"jasci/roll/dice/dicetest"
	"jasci/sheet/doc"
)

// settings lists sheet fields that the test edits to unique values, with the
// flag that sets each field and its JSON path.
var settings = map[string]struct{ flag, path string }{
	"notes": {"--notes %d", "notes"},
	"name":  {"--name %d", "name"},
	"speed": {"--speed %d", "speed"},
	"guns":  {"--scores guns=%d", "skills.guns"},
	"torso": {"--max torso=%d", "body.torso.max"},
}

// knowledge is the set of field values that one person's copy of a shared sheet
// has held, or knows to be outdated.
type knowledge map[string]bool

// keeper is a GM or a player who keeps a copy of a sheet through undos, renames
// and restored backups.
type keeper struct {
	t      *testing.T
	dir    string
	file   string
	knows  knowledge
	steps  []knowledge // for each undo step, the sheet values that this person still knows once the step is undone; nil if undoing it changes nothing that they know
	inbox  []sentLine
	backup *keeper
}

type sentLine struct {
	text   string
	values map[string]string
	knows  knowledge
}

func (k *keeper) values() map[string]string {
	r, err := doc.Parse("sheet", []byte(play(k.t, k.dir, "show --json "+k.file)))
	must(k.t, err)
	values := map[string]string{}
	for thing, setting := range settings {
		values[thing] = thing + "=" + valueAt(r.Root, setting.path)
	}
	return values
}

func (k *keeper) look() {
	for _, value := range k.values() {
		k.knows[value] = true
	}
}

func (k *keeper) send() sentLine {
	return sentLine{sent(k.t, k.dir, k.file), k.values(), maps.Clone(k.knows)}
}

// receive runs jasci receive on a sheet that the other person sent. The test
// fails if the merge silently replaces a value that the other side never saw.
func (k *keeper) receive(rt *rapid.T, line sentLine, preference string) {
	before := k.values()
	got := jasci(k.dir, "", "receive", line.text, "--json")
	conflict := got.err
	if got.code == 3 && strings.Contains(conflict, "both sides have changed") {
		got = jasci(k.dir, "", "receive", line.text, "--json", preference)
	}
	var result struct {
		Received []struct{ Stale, Created bool }
	}
	if err := json.Unmarshal([]byte(got.out), &result); err != nil || result.Received[0].Created {
		rt.Fatalf("%s%s", got.out, got.err)
	}
	for thing, now := range k.values() {
		lostMine := now != before[thing] && !line.knows[before[thing]]
		lostTheirs := now != line.values[thing] && !k.knows[line.values[thing]]
		if (lostMine || lostTheirs) && !strings.Contains(conflict, thing+" (mine") {
			rt.Fatalf("%s and the line's %s gave %s, with no conflict", before[thing], line.values[thing], now)
		}
	}
	if !result.Received[0].Stale {
		k.steps = append(k.steps, maps.Clone(k.knows))
	}
	maps.Copy(k.knows, line.knows)
}

func (k *keeper) undo() {
	if len(k.steps) == 0 || jasci(k.dir, "", "undo").code != 0 { // jasci undo can fail, for example after the sheet's file was renamed
		return
	}
	last := len(k.steps) - 1
	if k.steps[last] != nil {
		k.knows = k.steps[last]
	}
	k.steps = k.steps[:last]
}

// copyTo makes another person's folder a copy of this person's. The other
// person then counts as having seen the same sheet values.
func (k *keeper) copyTo(other *keeper) {
	must(k.t, os.RemoveAll(other.dir))
	must(k.t, os.CopyFS(other.dir, os.DirFS(k.dir)))
	other.file = k.file
	other.knows = maps.Clone(k.knows)
	other.steps = nil
}

func (k *keeper) move(rt *rapid.T, other *keeper, unique int) {
	mishaps := []string{"change", "change", "send", "send", "receive", "receive", "undo", "rename", "back up", "restore"}
	switch rapid.SampledFrom(mishaps).Draw(rt, "move") {
	case "change":
		thing := rapid.SampledFrom(slices.Sorted(maps.Keys(settings))).Draw(rt, "thing")
		play(k.t, k.dir, "edit "+k.file+" "+fmt.Sprintf(settings[thing].flag, unique))
		k.steps = append(k.steps, nil)
		k.look()
	case "send":
		other.inbox = append(other.inbox, k.send())
	case "receive": // receive any version of the sheet that was ever sent, even an old or already received one
		if len(k.inbox) > 0 {
			line := k.inbox[len(k.inbox)-1-rapid.IntRange(0, len(k.inbox)-1).Draw(rt, "age")]
			k.receive(rt, line, rapid.SampledFrom([]string{"--mine", "--theirs"}).Draw(rt, "preference"))
		}
	case "undo":
		k.undo()
	case "rename":
		renamed := fmt.Sprintf("file-%d.json", unique)
		must(k.t, os.Rename(filepath.Join(k.dir, k.file), filepath.Join(k.dir, renamed)))
		k.file = renamed
	case "back up":
		k.copyTo(k.backup)
	case "restore":
		k.backup.copyTo(k)
	}
}

func TestNoMishapLosesAChangeWithoutAConflict(t *testing.T) {
	dicetest.SeedRapid(t, 25)
	rapid.Check(t, func(rt *rapid.T) {
		gm := &keeper{t: t, dir: t.TempDir(), file: "sol.json", knows: knowledge{}}
		player := &keeper{t: t, dir: t.TempDir(), file: "sol.json", knows: knowledge{}}
		play(t, gm.dir, "new Sol --from npc:soldier")
		play(t, player.dir, "receive "+gm.send().text)
		for _, k := range []*keeper{gm, player} {
			k.look()
			k.backup = &keeper{t: t, dir: t.TempDir()}
			k.copyTo(k.backup)
		}
		for i := range 50 {
			ends := rapid.Permutation([]*keeper{gm, player}).Draw(rt, "ends")
			ends[0].move(rt, ends[1], 100+i)
		}
		gm.receive(rt, player.send(), "--theirs")
		player.receive(rt, gm.send(), "--theirs")
		if here, there := gm.values(), player.values(); !maps.Equal(here, there) {
			rt.Fatalf("the copies differ:\n%v\n%v", here, there)
		}
	})
}
