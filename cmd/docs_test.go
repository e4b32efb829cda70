package cmd

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"jasci/cmd/campaign"
	"jasci/roll"
	"jasci/sheet/fault"
)

var update = flag.Bool("update", false, "rewrite the output shown in the manual")

func page(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join("../docs", name))
	must(t, err)
	return string(text)
}

func block(language string) *regexp.Regexp {
	return regexp.MustCompile("(?s)```" + language + "\n(.*?)```")
}

var prompt = regexp.MustCompile(`(?m)^\$ ((?:.*\\\n)*.*\n)`)

// The console blocks of each docs page are run in one empty folder, and must
// show their real output.
func TestManual(t *testing.T) {
	needShell(t, "bash", "jq")
	for _, name := range []string{"tutorial.md", "players.md", "odds.md", "scripting.md", "loot.md"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			shown := page(t, name)
			if notes := block("markdown").FindStringSubmatch(shown); notes != nil {
				must(t, os.WriteFile(filepath.Join(dir, "road.md"), []byte(notes[1]), 0o666))
			}
			real := block("console").ReplaceAllStringFunc(shown, func(session string) string {
				text := "```console\n"
				for _, command := range prompt.FindAllStringSubmatch(session, -1) {
					c := exec.Command("bash", "-c", command[1])
					c.Dir = dir
					out, err := c.Output()
					if err != nil {
						t.Fatalf("%s%v: %s", command[0], err, err.(*exec.ExitError).Stderr)
					}
					text += command[0] + string(out)
				}
				return text + "```"
			})
			if *update {
				must(t, os.WriteFile(filepath.Join("../docs", name), []byte(real), 0o666))
			} else if real != shown || !strings.Contains(real, "\n$ jasci") {
				t.Errorf("the page is out of date; run with -update. It should be:\n%s", real)
			}
		})
	}
}

// linesIn returns the sh blocks of a docs page as one script.
func linesIn(t *testing.T, name string) (script string) {
	for _, lines := range block("sh").FindAllStringSubmatch(page(t, name), -1) {
		script += lines[1]
	}
	return script
}

// scratchHome returns a temporary home folder in which an ssh key can be
// installed, whatever the umask.
func scratchHome(t *testing.T) string {
	home := t.TempDir()
	must(t, os.Chmod(home, 0o700))
	return home
}

func TestNoLineOfTheReadmeIsRefused(t *testing.T) {
	t.Parallel()
	needShell(t, "bash", "ssh-keygen")
	for _, opening := range []string{"", `echo '{"edition": "2026"}' > jasci.rules.json`} {
		script := strings.Replace(linesIn(t, "../README.md"), "cd campaign\n", "cd campaign\n"+opening+"\n", 1)
		got := bash(scratchHome(t), "", "unset -f jasci; export HOME=$PWD\n"+script+"cat ~/.ssh/authorized_keys")
		if got.code != 0 || !strings.Contains(got.out, "The next 7 days") || !strings.Contains(got.out, "restrict,pty") {
			t.Errorf("exit %d\n%s%s", got.code, got.out, got.err)
		}
	}
}

func TestNoLineOfTheCardIsRefused(t *testing.T) {
	t.Parallel()
	needShell(t, "bash")
	const linesOnAPage = 50
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "new Ana --from npc:medic", "party sol ana")
	// Fearless raiders do not flee, so there are bodies to loot.
	play(t, dir, "new bestiary/Raider --from npc:raider", "edit npc:raider --tactics fearless")
	got := bash(dir, "", linesIn(t, "card.md"))
	if got.code != 0 || !strings.Contains(got.out, "3 days of downtime") || strings.Count(page(t, "card.md"), "\n") > linesOnAPage {
		t.Errorf("exit %d\n%s%s", got.code, got.out, got.err)
	}
}

func TestTheManualsFilesOpen(t *testing.T) {
	dir := t.TempDir()
	for file, source := range map[string][2]string{"mara.json": {"sheet.md", "json"}, campaign.HouseRules: {"house-rules.md", "json"}, campaign.LootSheet: {"loot.md", "csv"}} {
		text := block(source[1]).FindStringSubmatch(page(t, source[0]))[1]
		must(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o666))
		if schema := map[string]string{"mara.json": "sheet", campaign.HouseRules: "rules"}[file]; schema != "" {
			must(t, conforms(schema, text))
		}
	}
	if out := play(t, dir, "give mara nail-gun", "loot mara lighthouse --take",
		"validate mara"); strings.Contains(out, "warning") {
		t.Error(out)
	}
}

func TestTheManualListsEverything(t *testing.T) {
	mentions := func(name, word string) {
		if text := page(t, name); !strings.Contains(text, "`"+word+"`") && !strings.Contains(text, "`"+word+" ") {
			t.Errorf("%s does not list %s", name, word)
		}
	}
	for _, event := range roll.EventTypes {
		mentions("scripting.md", string(event))
	}
	for _, code := range fault.Codes {
		mentions("scripting.md", code)
	}
}

func TestExampleScripts(t *testing.T) {
	t.Parallel()
	needShell(t, "bash", "jq")
	examples, err := filepath.Abs("../docs/examples")
	must(t, err)
	for between, want := range map[string]struct {
		code int
		says string
	}{
		"true":                           {0, `(?s)brings back.*John heals.*a quiet week`},
		"jasci drop pantry ration --all": {1, `day \d: stopped: (short|poisoned)`},
	} {
		got := bash(t.TempDir(), "", "bash '"+examples+"/party.sh'; "+between+"; bash '"+examples+"/week.sh' 1")
		if got.code != want.code || !regexp.MustCompile(want.says).MatchString(got.out) {
			t.Errorf("after %s: exit %d\n%s%s", between, got.code, got.out, got.err)
		}
	}
}

func TestTheJourneyRepeatsAndUndoes(t *testing.T) {
	t.Parallel()
	needShell(t, "bash", "jq")
	examples, err := filepath.Abs("../docs/examples")
	must(t, err)
	var recaps []string
	for range 2 {
		dir := t.TempDir()
		bash(dir, "", "bash '"+examples+"/party.sh'")
		before := snapshot(dir, false)
		got := bash(dir, "", "bash '"+examples+"/journey.sh' 5")
		recaps = append(recaps, got.out)
		hasValues(t, play(t, dir, "party --json"), "day=31")
		if got.code != 0 || !regexp.MustCompile(`(?s)An encounter.* fought .* won .*found`).MatchString(got.out) {
			t.Fatalf("exit %d\n%s%s", got.code, got.out, got.err)
		}
		var recap struct{ Days []struct{ Lines []string } }
		must(t, json.Unmarshal([]byte(play(t, dir, "recap --json")), &recap))
		for _, day := range recap.Days {
			if strings.Count(strings.Join(day.Lines, " "), "An encounter") > 1 {
				t.Errorf("one day had several rolls: %q", day.Lines)
			}
		}
		play(t, dir, "undo --to journey")
		if after := snapshot(dir, false); !maps.Equal(before, after) {
			t.Errorf("undoing left %v", slices.Collect(maps.Keys(after)))
		}
	}
	if recaps[0] != recaps[1] {
		t.Errorf("%s\n%s", recaps[0], recaps[1])
	}
}
