package cmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/roll/dice/dicetest"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// moves are templates for random command lines. Each placeholder, such as
// <who>, is filled with a random choice from the blanks map.
var moves = []string{
	"melee <who> <who> --at <part> --defense <defense> <hand> <force>",
	"ranged <who> <who> --at <part> --mode burst <force>",
	"ranged <who> <who> -w carbine <force>",
	"thrown <who> <who> -w <item> --damage 2d4 --explosive --at <part> --spread blast <force>",
	"grapple <who> <who> <force>",
	"grapple <who> <who> --escape",
	"defend <who> --vs 15 --kind ranged --damage 2 --at <part>",
	"reload <who> <force>",
	"reload <who> -w carbine <force>",
	"treat <who> <who> --all --supplies bandage",
	"eat <who> <who> --share",
	"sleep <who> --skip <force>",
	"rest <who> <who> <force>",
	"downtime <who> <who> --days 2 --pantry <who> <force>",
	"hurt <who> 2d4 --at <part> --explosive",
	"heal <who> --revive",
	"turn <who>",
	"aim <who>",
	"ranged <who> <who> --dice 1 <force>",
	"unjam <who>",
	"thrown <who> <who> <who> -w grenade",
	"give <who> <item> --count <n> <force>",
	"give <who> <item> --from <who> --count <n> <force>",
	"give <who> <item> --from <who> --all <place> <force>",
	"give <who> <item> --from <who> <place> <force>",
	"give <who> <item> --from a --force",
	"drop <who> <item> <force>",
	"drop <who> <item> --all --with-contents",
	"equip <who> <item> <force>",
	"equip <who> <item> --hand off <force>",
	"unequip <who> <item> <force>",
	"loot <who> supermarket --take",
	"loot <who> --body <who> --take <force>",
	"loot <who> --bodies --into party",
	"loot <who> --bodies --take --only gun,food",
	"party <who> <who>",
	"downtime --days 2 --forage party",
	"treat <who> party",
	"unload <who> <force>",
	"give <who> '2 water bottles, knife' --from <who>",
	"drop <who> '2 water bottles, knife'",
	"note 'A quiet day.'",
	"defend <who> --vs 12 --kind ranged --damage 1 --range long --id <n> <force>",
	"send <who>",
	"mark <n>",
	"xp 400 <who>",
	"spend <who> guns=<n>",
	"edit <who> --name <name>",
	"fight start <who> <who>",
	"fight start <who> <who> --vs <who> --range close",
	"fight start <who> --vs <who> <who> --auto --surprised 1",
	"fight next",
	"next",
	"auto",
	"auto --rounds 2",
	"attack <who> --next <force>",
	"move --toward <who> <force>",
	"flee <force>",
	"eat <who> --skip food",
	"downtime <who> <who> --days 3 --ration both <force>",
	"attack <force>",
	"block <who> --at <part>",
	"check initiative <who>",
	"flee party <force>",
	"thrown <who> <who> -w grenade --splash none",
	"edit <who> --tactics block_with=left-leg",
	"fight delay --after <who>",
	"fight set <who> --initiative <n> --position <n>",
	"fight clear",
	"effect <who> <effect> <force>",
	"effect <who> <effect> --end",
	"fight add <who>",
	"fight remove <who>",
	"move <who> --cover half",
	"interact <who>",
	"fight end",
	"fight start <who> --vs <who> <who> --terrain <cover> --surprised <who> --range 200",
	"fight start <who> <who> --vs <who> --auto --morale=false",
	"fight set --auto=<bool> --terrain <cover> --morale=<bool>",
	"fight set <who> --auto=<bool>",
	"fight set <who> --target <who> --cover <cover>",
	"flee <who> --surrender",
	"effect <who> burning --put-out <force>",
	"effect <who> rage --turns 2 --bonus damage=<n>,initiative=-2",
	"spend <who> --attribute Keen --bonus attack=<n>,damage=-1 --force",
	"edit <who> --nature <nature> --tactics fearless=<bool>",
	"edit <who> --tactics line=back",
	"edit <who> --max <limbs>=<maximum>",
	"shoot <who> --at <pair>",
	"melee <who> --roll-only",
	"treat <who> --at <pair>",
	"hurt <who> <who> 1 --at <pair> --next",
	"check stealth <who> --next",
	"auto --play sharp",
	"auto --rounds 2 --play sharp",
	"fight start <who> --vs <who> <who> --auto --their-play sharp",
	"edit <who> --tactics play=sharp,at=<part>",
	"simulate --fights 2",
	"roll 2d6>=<n>",
	"seat <who> -- attack <who> --next",
	"seat <who> -- give <who> <item>",
	"seat <who> -- check stealth",
	"seat <who> -- roll 2d6",
}

var blanks = map[string][]string{
	"<who>":     {"a", "b", "c", "d"},
	"<effect>":  {"burning", "stunned", "blinded", "prone", "exhaustion", "bleeding"},
	"<name>":    {"Ann", "'Big Al'"},
	"<part>":    {"torso", "left_arm", "right_hand", "left_leg"},
	"<defense>": {"dodge", "block", "none"},
	"<item>": {
		"backpack", "jeans", "'cargo pants'", "knife", "machete", "'water bottle'", "bandage", "'5.56 round'",
		"carbine", "microwave", "kevlar",
	},
	"<place>":   {"", "--in backpack", "--in jeans", "--hand main", "--worn"},
	"<cover>":   {"none", "half", "total"},
	"<bool>":    {"true", "false"},
	"<nature>":  {"person", "beast", "mindless"},
	"<limbs>":   {"arms", "left_leg", "head"},
	"<maximum>": {"0", "5"},
	"<pair>":    {"arm", "leg"},
	"<n>":       {"1", "2", "7"},
	"<hand>":    {"", "--dual", "--offhand"},
	"<force>":   {"", "", "--force"},
}

var blank = regexp.MustCompile(`<\w+>`)

var openingMoves = []string{
	"new a --from npc:soldier", "new b --from npc:survivor", "new c --from npc:raider", "new d --from npc:blank",
	"party a b",
}

// holdings totals the items on every sheet of a campaign.
type holdings struct {
	things   map[string]int
	loaded   int // the rounds of ammunition loaded in all the guns
	overfull bool
}

// validSheets caches parsed and validated sheets by their text, since a command
// leaves most sheets unchanged.
type validSheets map[string]*sheet.Character

func (known validSheets) read(t *rapid.T, name, text string) *sheet.Character {
	if c, isKnown := known[text]; isKnown {
		return c
	}
	c, err := sheet.Read(rules.Default(), name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if err := conforms("sheet", text); err != nil {
		t.Fatal(err)
	}
	known[text] = c
	return c
}

// takeStock totals the items on a campaign's sheets, which must all be valid.
func takeStock(t *rapid.T, dir string, known validSheets) holdings {
	all := holdings{things: map[string]int{}}
	for name, text := range snapshot(dir, false) {
		if name == campaign.PartyFile {
			continue
		}
		c := known.read(t, name, text)
		for _, item := range c.Inventory {
			all.things[item.Name] += item.Count
			all.loaded += item.Count * item.Loaded
		}
		if strings.Contains(strings.Join(c.Warnings(), ""), "overfull") {
			all.overfull = true
		}
	}
	return all
}

type toldEvent struct {
	Type, Item string
	Count      int
}

func eventsOf(t *rapid.T, result string) []toldEvent {
	var told struct{ Events []toldEvent }
	if err := json.Unmarshal([]byte(result), &told); err != nil {
		t.Fatal(err)
	}
	return told.Events
}

// checkAccounts fails unless a command's events account for every change in
// items and loaded rounds.
func checkAccounts(t *rapid.T, line string, before, after holdings, events []toldEvent) {
	signs := map[string]int{"gained": 1, "lost": -1, "used": -1, "ate": -1, "drank": -1, "thrown": -1, "uncovered": 1}
	things := maps.Clone(before.things)
	loaded := before.loaded
	for _, e := range events {
		things[e.Item] += e.Count * signs[e.Type]
		loaded += e.Count * map[string]int{"reloaded": 1, "fired": -1, "unloaded": -1}[e.Type]
	}
	maps.DeleteFunc(things, func(_ string, n int) bool { return n == 0 })
	if !maps.Equal(after.things, things) {
		t.Fatalf("%s: the sheets hold\n%v\nand the events say\n%v", line, after.things, things)
	}
	// A gun that is gained or lost takes its loaded rounds along, so the count
	// of rounds is then not checked.
	const carbine, round = "M4 Carbine", "5.56 round"
	if before.things[carbine] != after.things[carbine] {
		return
	}
	if after.loaded != loaded {
		t.Fatalf("%s: the guns hold %d rounds, and the events say %d", line, after.loaded, loaded)
	}
	isPlainReload := strings.HasPrefix(line, "reload") && before.things[round] != after.things[round]
	if isPlainReload && before.things[round]+before.loaded != after.things[round]+after.loaded {
		t.Fatalf("%s made or lost rounds", line)
	}
}

func drawMove(t *rapid.T) string {
	return blank.ReplaceAllStringFunc(rapid.SampledFrom(moves).Draw(t, "move"), func(name string) string {
		return rapid.SampledFrom(blanks[name]).Draw(t, name)
	})
}

// tryMove runs a command line as a dry run and then for real, and returns its
// JSON if the command was accepted. A refused command must leave the files
// unchanged.
func tryMove(t *testing.T, rt *rapid.T, dir, line string, before map[string]string) (result string, accepted bool) {
	dry := words(t, withOwnFlag(line, " -n"))
	if err := jasci(dir, "", dry...).check(dry); err != nil {
		rt.Fatalf("%s: %v", line, err)
	}
	args := words(t, line+" --json")
	got := jasci(dir, "", args...)
	if err := got.check(args); err != nil || got.code == 4 || strings.Contains(got.err, `"limit"`) {
		rt.Fatalf("%s: %v %s", line, err, got.err)
	}
	if got.code != 0 && !maps.Equal(before, snapshot(dir, true)) {
		rt.Fatalf("%s failed, and changed a file", line)
	}
	return got.out, got.code == 0
}

// checkHelpLists fails if a command's help omits a flag that its result shows
// to be relevant, such as --dice when dice were rolled.
func checkHelpLists(t *testing.T, rt *rapid.T, line, result string) {
	var told struct {
		Success                *bool
		Warnings               []string
		Attacks, Checks, Rolls []struct{}
	}
	must(t, json.Unmarshal([]byte(result), &told))
	command, _, _ := Program().Find(words(t, line))
	for flag, wasOfUse := range map[string]bool{
		"--force":       strings.Contains(strings.Join(told.Warnings, ""), "forced: "),
		"--dice":        len(told.Attacks)+len(told.Checks)+len(told.Rolls) > 0,
		"--exit-status": told.Success != nil && !*told.Success,
	} {
		if wasOfUse && !strings.Contains(helpOf(cli.PathOf(command)), flag) {
			rt.Fatalf("the help of %q lacks %s", line, flag)
		}
	}
}

// withOwnFlag adds a flag to a command line. For jasci seat, the flag goes
// before the "--" that starts the player's command.
func withOwnFlag(line, flag string) string {
	if own, seated, isSeat := strings.Cut(line, " -- "); isSeat {
		return own + flag + " -- " + seated
	}
	return line + flag
}

// inEachEdition runs a test once for each edition of the game's rules, and
// passes it the --edition flag.
func inEachEdition(t *testing.T, test func(t *testing.T, flag string)) {
	for _, edition := range rules.Editions.Names {
		t.Run(edition, func(t *testing.T) { test(t, " --edition "+edition) })
	}
}

func withFlag(flag string, lines ...string) []string {
	flagged := make([]string, len(lines))
	for i, line := range lines {
		flagged[i] = line + flag
	}
	return flagged
}

func TestRandomPlayConservesThingsAndUndoes(t *testing.T) { inEachEdition(t, playAtRandom) }

func playAtRandom(t *testing.T, edition string) {
	dicetest.SeedRapid(t, 30)
	root := t.TempDir()
	rapid.Check(t, func(rt *rapid.T) {
		dir, _ := os.MkdirTemp(root, "")
		play(t, dir, withFlag(edition, openingMoves...)...)
		first := snapshot(dir, false)
		known := validSheets{}
		before := takeStock(rt, dir, known)
		files := snapshot(dir, true)
		steps := 0
		forced := false
		for i := range 60 {
			line := withOwnFlag(drawMove(rt), " --seed "+strconv.Itoa(i))
			result, accepted := tryMove(t, rt, dir, line, files)
			if !accepted {
				continue
			}
			files = snapshot(dir, true)
			onlyLooks := slices.Contains([]string{"send", "simulate", "roll", "block", "check"}, words(t, line)[0])
			if !onlyLooks || strings.Contains(line, "--next") {
				steps++
			}
			checkHelpLists(t, rt, line, result)
			forced = forced || strings.Contains(line, "--force")
			after := takeStock(rt, dir, known)
			checkAccounts(rt, line, before, after, eventsOf(rt, result))
			if after.overfull && !forced {
				rt.Fatalf("%s overfilled a container", line)
			}
			before = after
		}
		checkLogReplays(t, rt, dir)
		if got := jasci(dir, "", "undo", strconv.Itoa(steps)); got.code != 0 ||
			!maps.Equal(first, snapshot(dir, false)) {
			rt.Fatalf("undoing %d steps: %s", steps, got.err)
		}
		if _, err := os.Stat(filepath.Join(dir, campaign.FightFile)); err == nil {
			rt.Fatal("the fight outlived its undoing")
		}
	})
}

// loggedLines returns the command lines of the whole history, as input for
// jasci batch.
func loggedLines(t testing.TB, dir string) string {
	var log struct{ Steps []struct{ Commands []string } }
	must(t, json.Unmarshal([]byte(play(t, dir, "log --json")), &log))
	var lines []string
	for _, step := range slices.Backward(log.Steps) {
		lines = append(lines, step.Commands...)
	}
	return strings.Join(lines, "\n")
}

// checkLogReplays runs the logged commands as one batch in a new folder, and
// fails unless they produce the same sheets.
func checkLogReplays(t *testing.T, rt *rapid.T, dir string) {
	replay := t.TempDir()
	if got := jasci(replay, loggedLines(t, dir), "batch"); got.code != 0 {
		rt.Fatalf("the log does not replay: %s", got.err)
	}
	const showAll = "show *.json --json"
	if want, got := play(t, dir, showAll), play(t, replay, showAll); got != want {
		rt.Fatalf("the log replays to\n%s\nand not to\n%s", got, want)
	}
}

func TestEveryLoggedLineIsOneThatABatchTakes(t *testing.T) {
	dir := t.TempDir()
	house := filepath.Join(t.TempDir(), "house.txt")
	must(t, os.WriteFile(house, []byte(`{"constants": {"crisis_turns": 7}}`), 0o666))
	for _, args := range [][]string{
		{"--json", "new", "--from=npc:soldier", "--", "-Sol-"},
		{"--seed", "1", "-e", "fight", "--color", "never", "start", "sol"},
		{"hurt", "sol", "--rules", house, "8"},
		{"edit", "sol", "--notes", "it's two\nlines", "--name", "--dice"},
		{"heal", "sol", "10000d1000000/1000000000"},
	} {
		if got := jasci(dir, "", args...); got.code != 0 {
			t.Fatalf("%q: %s", args, got.err)
		}
	}
	replay := t.TempDir()
	got := jasci(replay, loggedLines(t, dir), "batch")
	if got.code != 0 || play(t, replay, "show sol") != play(t, dir, "show sol") {
		t.Errorf("%s\n%s", loggedLines(t, dir), got.err)
	}
}

// FuzzBatch feeds any text to a dry run of jasci batch, which must end in a
// result or a well-formed error, and change no file.
func FuzzBatch(f *testing.F) {
	for _, move := range moves {
		fill := func(name string) string { return blanks[name][len(move)%len(blanks[name])] }
		f.Add("# note\r\n" + blank.ReplaceAllStringFunc(move, fill) + "\nshow a b\n")
	}
	f.Add(`new "X y" --from npc:dog:1
edit x-y --max torso=1 --name 'a#'
melee a x-y --at all --odds
roll 4d6kh3 --odds
check str a --dc hard`)
	dir := f.TempDir()
	play(f, dir, openingMoves...)
	before := snapshot(dir, true)
	// Skip input with a path, which could lead out of the test's folder, or
	// with --times or simulate, which can be very slow.
	unwanted := regexp.MustCompile(`[/\\]|\.\.|times|simulate`)
	f.Fuzz(func(t *testing.T, text string) {
		if unwanted.MatchString(text) {
			t.Skip()
		}
		got := jasci(dir, text, "batch", "-n", "--seed", "1")
		printsItsOwnWay := strings.Contains(text, "schema") || strings.Contains(text, "color")
		if err := got.check(nil); err != nil && !printsItsOwnWay {
			t.Fatal(err)
		}
		if !maps.Equal(before, snapshot(dir, true)) {
			t.Fatal("a file changed")
		}
	})
}

// The first fight of jasci simulate has the same outcome as playing it with
// jasci fight start and jasci auto, given the same seeds.
func TestAutoAndSimulateGiveTheSameOutcomes(t *testing.T) { inEachEdition(t, compareAutoAndSimulate) }

func compareAutoAndSimulate(t *testing.T, edition string) {
	dicetest.SeedRapid(t, 15)
	side := rapid.SliceOfN(rapid.SampledFrom(rules.StockNames()), 1, 3)
	rapid.Check(t, func(rt *rapid.T) {
		seed := rapid.IntRange(0, 1000).Draw(rt, "seed")
		lineup := fmt.Sprintf("npc:%s --vs npc:%s --range %dft --seed %d",
			strings.Join(side.Draw(rt, "first"), " npc:"), strings.Join(side.Draw(rt, "second"), " npc:"),
			rapid.IntRange(5, 200).Draw(rt, "feet"), seed)
		lineup += edition
		dir := t.TempDir()
		var played struct{ Fight struct{ Winner, Round int } }
		result := play(t, dir, "fight start "+lineup, fmt.Sprint("auto --all --json --seed ", seed+1))
		must(t, json.Unmarshal([]byte(result), &played))
		hasValues(t, play(t, dir, "simulate --json --fights 1 "+lineup),
			[]string{"draws=1", "wins=1", "losses=1"}[played.Fight.Winner],
			fmt.Sprint("mean_rounds=", min(100, played.Fight.Round)))
	})
}

// In a fight that is under way, the first fight of jasci simulate has the same
// outcome as jasci auto with the same seed, whatever happened earlier.
func TestTheForecastOfARunningFightAgreesWithPlayingItOut(t *testing.T) {
	inEachEdition(t, compareForecastAndAuto)
}

func compareForecastAndAuto(t *testing.T, edition string) {
	dicetest.SeedRapid(t, 25)
	preludes := []string{
		"auto --rounds 1", "auto", "next", "grapple a raider-1 --force", "effect b burning", "hurt a 5 --at head",
		"fight set raider-2 --cover half --target b", "move --toward raider-1", "flee raider-2", "fight remove dog-1",
	}
	rapid.Check(t, func(rt *rapid.T) {
		dir := t.TempDir()
		seed := fmt.Sprint(" --seed ", rapid.IntRange(0, 1000).Draw(rt, "seed"))
		play(t, dir, "new a --from npc:soldier"+edition, "new b --from npc:survivor"+edition,
			"fight start a b --vs npc:raider:2 npc:militia npc:dog"+seed)
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(preludes), 0, 4).Draw(rt, "prelude") {
			jasci(dir, "", words(t, line+seed)...) // the game's rules may refuse this random command, which is fine
		}
		flags := " --json --play " + rapid.SampledFrom([]string{"plain", "sharp"}).Draw(rt, "play") + seed
		forecast := jasci(dir, "", words(t, "simulate --fights 1"+flags)...)
		var before, after struct{ Fight struct{ Winner, Round int } }
		must(t, json.Unmarshal([]byte(play(t, dir, "fight --json")), &before))
		if before.Fight.Winner != 0 {
			return
		}
		must(t, json.Unmarshal([]byte(play(t, dir, "auto --all"+flags)), &after))
		hasValues(t, forecast.out, []string{"draws=1", "wins=1", "losses=1"}[after.Fight.Winner],
			fmt.Sprint("mean_rounds=", min(100, after.Fight.Round-before.Fight.Round+1)))
	})
}
