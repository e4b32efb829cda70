package cmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/roll/dice/dicetest"
)

// seatFlags lists every command that a player may run through jasci seat, with
// its flags. It repeats the list in permits.go on purpose, as an independent
// check.
var seatFlags = map[string]string{
	"attack": "at weapon mode dual offhand unarmed buckshot odds", "melee": "at weapon dual offhand unarmed odds",
	"ranged": "at weapon mode dual offhand buckshot odds", "thrown": "at weapon odds",
	"grapple": "escape release odds", "treat": "at quality supplies odds",
	"reload": "weapon", "unload": "weapon", "unjam": "weapon odds", "aim": "", "interact": "", "effect": "put-out",
	"move": "toward away feet cover", "flee": "surrender", "next": "", "fight next": "", "fight delay": "after",
	"equip": "hand in spoiled", "unequip": "hand in", "drop": "count all hand in spoiled with-contents",
	"give": "count all hand in worn spoiled", "eat": "food drink no-spoiled skip", "spend": "", "edit": "tactics",
	"check": "dc odds", "roll": "adv dis odds", "log": "follow",
	"show": "", "fight": "", "party": "gear", "recap": "", "rules": "", "gear": "", "help": "", "version": "", "": "",
}

// spellings returns some ways to type a flag, with a value if it takes one.
func spellings(flag *cli.Flag) [][]string {
	ways := [][]string{{"--" + flag.Name + "=1"}, {"--" + flag.Name}}
	if flag.Shorthand != "" {
		ways = append(ways, []string{"-" + flag.Shorthand})
	}
	if flag.Placeholder != "" {
		for i := 1; i < len(ways); i++ {
			ways[i] = append(ways[i], "1")
		}
	}
	return ways
}

func TestEveryCommandAndFlagIsOnASeatsListOrRefused(t *testing.T) {
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "party sol")
	before := snapshot(dir, true)
	// With --help, a command that players may run does nothing, and a command
	// forbidden to them is still refused.
	isRefused := func(line ...string) bool {
		got := jasci(dir, "", slices.Concat([]string{"seat", "sol", "--"}, line, []string{"--help"})...)
		return got.code == 3 && strings.Contains(got.err, "a seat cannot")
	}
	for path, command := range allCommands() {
		flags, isListed := seatFlags[path]
		parent := strings.Fields(strings.TrimSuffix(path, command.Name()))
		for _, alias := range command.Aliases {
			if isRefused(append(parent, alias)...) == isListed {
				t.Errorf("the alias %s", alias)
			}
		}
		if isRefused(strings.Fields(path)...) == isListed {
			t.Errorf("%q: on the list is %v", path, isListed)
		}
		own, shared := cli.FlagLists(command)
		for _, flag := range slices.Concat(own, shared) {
			allowed := strings.Fields(flags + " json color exit-status verbose next")
			isAllowed := isListed && slices.Contains(allowed, flag.Name)
			for _, typed := range spellings(flag) {
				if isRefused(append(strings.Fields(path), typed...)...) == isAllowed {
					t.Errorf("%s %s: on the list is %v", path, typed, isAllowed)
				}
			}
		}
	}
	if !maps.Equal(before, snapshot(dir, true)) {
		t.Error("a file has changed")
	}
}

const secret = "xyzzy"

// guardedCampaign returns a campaign with a telltale word planted in every
// place that Sol's player may not see, to detect leaks.
func guardedCampaign(t *testing.T, edition string) string {
	outside := filepath.Join(t.TempDir(), secret)
	dir := filepath.Join(outside, "campaign")
	must(t, os.MkdirAll(dir, 0o777))
	play(t, outside, "new beyond --from npc:raider", "edit beyond --name "+secret)
	play(t, dir, withFlag(edition, "new Sol --from npc:soldier", "new Ana --from npc:medic",
		"new Boss --from npc:militia", "new hidden --from npc:raider")...)
	play(t, dir, "party sol ana", "note "+secret, "mark "+secret, "edit hidden --name "+secret,
		"give sol machete --from hidden --force", "give boss "+secret+" --kind gear", "edit boss --notes "+secret,
		"xp 9000 ana", "spend ana --attribute Calm --note "+secret+" --force", "edit ana --notes "+secret,
		"hurt ana 2", "hurt sol 1", "melee hidden sol --dice 1,20")
	ana := filepath.Join(dir, "ana.json")
	text, err := os.ReadFile(ana)
	must(t, err)
	withOwnKeys := strings.ReplaceAll(string(text), `"name":`, `"mine": "`+secret+`", "name":`)
	must(t, os.WriteFile(ana, []byte(withOwnKeys), 0o666))
	must(t, os.Symlink("../beyond.json", filepath.Join(dir, "link.json")))
	return dir
}

// seatLine returns a random command for a player, either allowed or close to an
// allowed one, and whether jasci seat must refuse it.
func seatLine(rt *rapid.T) (line []string, isUnlawful bool) {
	lawful := []string{
		"attack boss", "attack raider-1 --next", "thrown boss", "grapple raider-1", "grapple --release",
		"treat", "treat ana", "move --toward boss", "next", "reload", "equip knife", "give ana MRE", "drop MRE", "eat",
		"check stealth", "roll d6", "show", "show party", "fight", "party", "log 100", "recap",
		"edit --tactics defense=block", "help", "",
	}
	unlawful := []string{"hurt boss 9", "heal", "undo", "batch", "seat ana", "fight set", "xp 99", "send"}
	extras := []string{
		"sol", "ana", "boss", "hidden", "link", "../beyond", "party", ".", "*", "npc:raider", "-", "--", "SHEET", "x",
		"--json", "-v", "--next", "--odds", "--at=head", "--weapon=x", "--supplies=x", "--toward=link",
		"--after=hidden", "--release", "--escape=false", "\x1b[2J",
	}
	forbidden := []string{
		"--force", "-n", "--dice=20,1", "--damage=99", "--from=ana", "--as=ana", "--rules=../beyond.json", "-C..",
		"--html", "\nhurt boss 9",
	}
	command := rapid.SampledFrom(slices.Concat(lawful, lawful, unlawful)).Draw(rt, "line")
	line = strings.Fields(command)
	hasForbidden := false
	for _, extra := range rapid.SliceOfN(rapid.SampledFrom(slices.Concat(extras, forbidden)), 0, 2).Draw(rt, "extras") {
		line = slices.Insert(line, rapid.IntRange(0, len(line)).Draw(rt, "where"), extra)
		hasForbidden = hasForbidden || slices.Contains(forbidden, extra)
	}
	mayBeAValue := slices.Contains(line, "--") || slices.Contains(line, "--toward")
	return line, slices.Contains(unlawful, command) || hasForbidden && !mayBeAValue
}

// Players must also not see the name of the campaign's parent folder, or the
// sheet in that folder.
func TestRandomLinesAtASeatChangeOnlyWhatIsLawfulAndShowNoSecret(t *testing.T) {
	inEachEdition(t, sitAtRandom)
}

func sitAtRandom(t *testing.T, edition string) {
	dicetest.SeedRapid(t, 20)
	rapid.Check(t, func(rt *rapid.T) {
		dir := guardedCampaign(t, edition)
		hasFight := rapid.Bool().Draw(rt, "fight")
		if hasFight {
			play(t, dir, "fight start party --vs boss npc:raider --range 10 --initiative sol=30 --seed 1",
				"give boss "+secret+"-2 --kind gear", "drop boss "+secret, "spend boss --attribute "+secret+" --force")
		}
		for i := range 50 {
			var tracker struct{ Fight struct{ Turn string } }
			must(t, json.Unmarshal([]byte(play(t, dir, "fight --json")), &tracker))
			before := snapshot(filepath.Dir(dir), true)
			line, isUnlawful := seatLine(rt)
			got := jasci(dir, "", slices.Concat([]string{"seat", "sol", fmt.Sprint("--seed=", i), "--"}, line)...)
			if strings.Contains(strings.ToLower(got.out+got.err), secret) || strings.Contains(got.out+got.err, "\x1b") {
				rt.Fatalf("%q shows too much:\n%s%s", line, got.out, got.err)
			}
			if isUnlawful && got.code <= 1 {
				rt.Fatalf("%q was not refused", line)
			}
			for _, file := range changedFiles(before, snapshot(filepath.Dir(dir), true)) {
				if got.code > 1 || !mayChange(line, file, hasFight, tracker.Fight.Turn == "Sol") {
					rt.Fatalf("%q changed %s", line, file)
				}
			}
			if hasFight && tracker.Fight.Turn != "Sol" && rapid.Bool().Draw(rt, "the GM goes on") {
				jasci(dir, "", "next")
			}
		}
	})
}

// changedFiles lists the files that were created, changed or deleted between
// two snapshots.
func changedFiles(before, after map[string]string) []string {
	all := slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after)))
	return slices.DeleteFunc(all, func(file string) bool { return before[file] == after[file] })
}

// mayChange reports whether a command from Sol's player is allowed to change a
// file.
func mayChange(line []string, file string, hasFight, isTheirTurn bool) bool {
	has := func(commands ...string) bool {
		return slices.ContainsFunc(line, func(word string) bool { return slices.Contains(commands, word) })
	}
	file = strings.TrimPrefix(filepath.ToSlash(file), "campaign/")
	switch {
	case file == filepath.ToSlash(campaign.FightFile):
		return hasFight && isTheirTurn
	case strings.HasPrefix(file, ".jasci/"): // any command may add to the history
		return true
	case hasFight && !isTheirTurn:
		return file == "sol.json" && has("edit")
	case file == "ana.json":
		return has("treat", "give", "thrown")
	case file == "boss.json", file == "raider-1.json":
		return hasFight && has("attack", "thrown", "grapple")
	}
	return file == "sol.json"
}

func TestEightSeatsAtOnceLoseNoStep(t *testing.T) {
	t.Parallel()
	needShell(t, "bash")
	const seats, lines = 8, 10
	dir := t.TempDir()
	play(t, dir, "new P --from npc:survivor --count 8 --gear '10 9mm rounds'", "party p-*")
	var typing sync.WaitGroup
	for seat := 1; seat <= seats; seat++ {
		typing.Go(func() {
			line := fmt.Sprintf("command jasci seat p-%d -- give p-%d 9mm round\n", seat, seat%seats+1)
			if got := bash(dir, "", strings.Repeat(line, lines)); got.code != 0 {
				t.Error(got.err)
			}
		})
	}
	typing.Wait()
	hasValues(t, play(t, dir, "log --json"), fmt.Sprint("steps.length=", 2+seats*lines))
	for seat := 1; seat <= seats; seat++ {
		play(t, dir, fmt.Sprintf("drop p-%d 10 9mm rounds", seat))
		if got := jasci(dir, "", "drop", fmt.Sprint("p-", seat), "9mm round"); got.code == 0 {
			t.Errorf("seat %d has a round too many", seat)
		}
	}
}

func TestEachLineOfAStreamAtASeatHasOneAnswer(t *testing.T) {
	dir := guardedCampaign(t, "")
	lines := []string{
		"", "# nothing", "help", "show party", "roll d4 d6 --odds", "log --follow", "attack 'boss", "rules",
		"--json=false gear", "attack --help", "roll 1000000000#d20", strings.Repeat("long ", 200), "version",
	}
	got := jasci(dir, "seat sol -- "+strings.Join(lines, "\nseat sol -- "), "batch", "--stream", "--json")
	answers := slices.Collect(strings.Lines(got.out))
	if len(answers) != len(lines) || got.err != "" {
		t.Fatalf("%d answers to %d lines:\n%s%s", len(answers), len(lines), got.out, got.err)
	}
	for _, answer := range answers {
		if !strings.HasPrefix(answer, `{"error"`) {
			must(t, conforms("result", answer))
		}
	}
}

func TestAStreamDoesNotWaitOnAPipe(t *testing.T) {
	t.Parallel()
	needShell(t, "bash", "mkfifo", "timeout")
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "party sol")
	lines := []string{
		"rules --rules p", "table p", "import p", "receive p", "send sol --out p", "show p", "seat sol --key p",
		"loot sol house --table p",
	}
	must(t, os.WriteFile(filepath.Join(dir, "lines"), []byte(strings.Join(lines, "\n")), 0o666))
	got := bash(dir, "", "mkfifo p; timeout 20 jasci batch --stream --json lines")
	if got.code != 0 || strings.Count(got.out, "not an ordinary file") != len(lines) {
		t.Errorf("exit %d\n%s%s", got.code, got.out, got.err)
	}
}
