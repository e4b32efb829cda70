package cmd

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/doc"
)

// allCommands returns every command, keyed by its full name such as "fight
// start". The key for jasci itself is "".
func allCommands() map[string]*cobra.Command {
	program := Program()
	all := map[string]*cobra.Command{"": program}
	for _, c := range cli.Subcommands(program) {
		all[cli.PathOf(c)] = c
	}
	return all
}

// exampleCampaign makes the sheets and files that the help's examples name.
func exampleCampaign(t *testing.T) string {
	dir := t.TempDir()
	play(t, dir, "new John --from npc:survivor --gear 'backpack,rope'", "new Raider --from npc:raider",
		"new Ana --from npc:medic --gear 'Glock 17,9mm round' --hold glock", "ranged ana", "ranged ana",
		"give john beans --in backpack --count 2", "edit john --max torso=60,head=30,left_arm=30",
		"edit raider --max torso=40,left_arm=30", "hurt john 20", "hurt john 1 --at left-leg")
	must(t, os.Mkdir(filepath.Join(dir, "downloads"), 0o777))
	must(t, os.WriteFile(filepath.Join(dir, "downloads/hound.json"), []byte(`{"stats": {"Unarmed_Skill": 2}}`), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "evening.txt"), []byte("rest john\r\n"), 0o666))
	return dir
}

func needShell(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
}

// seededCommands is a pattern for the commands whose help lists --seed, as in "melee|fight start".
var seededCommands = sync.OnceValue(func() string {
	listsSeed := regexp.MustCompile(`--seed N`)
	var paths []string
	for path := range allCommands() {
		if listsSeed.MatchString(helpOf(path)) {
			paths = append(paths, path)
		}
	}
	return strings.Join(paths, "|")
})

func helpOf(path string) string { return jasci(".", "", append(strings.Fields(path), "--help")...).out }

// bash runs a shell script, and appends the given extra arguments to every
// jasci call in it. Commands that take a seed get a fixed one.
func bash(dir, more, script string) outcome {
	var out, errors strings.Builder
	c := exec.Command("bash", "-ec", `jasci() {
		local seeded='^(-C [^ ]+ )?(`+seededCommands()+`)( |$)'
		if [[ $* != *--seed* && $* != seat* && $* =~ $seeded ]]; then set -- "$@" --seed 8; fi
		command jasci "$@" `+more+`
	}
	`+script)
	c.Dir = dir
	c.Stdout = &out
	c.Stderr = &errors
	_ = c.Run() // a failure shows in the exit code
	return outcome{c.ProcessState.ExitCode(), out.String(), errors.String()}
}

// Every example in the help works, as text and as JSON that fits the schema.
func TestHelpExamples(t *testing.T) {
	needShell(t, "bash")
	t.Parallel()
	example := exampleCampaign(t)
	for path, command := range allCommands() {
		t.Run("jasci "+path, func(t *testing.T) {
			t.Parallel()
			help := helpOf(path)
			tooWide := func(line string) bool { return len(line) > view.Width }
			if slices.ContainsFunc(strings.Split(help, "\n"), tooWide) || !strings.Contains(help, "Examples:\n  ") {
				t.Errorf("the help is too wide, or has no example:\n%s", help)
			}
			if !strings.Contains(command.Example, "jasci "+path) {
				t.Error("no example shows the command")
			}
			for _, more := range []string{"", "--json"} {
				got := bash(copyOf(t, example), more, command.Example)
				if err := got.check([]string{command.Name(), more}); got.code != 0 || err != nil {
					t.Errorf("%s: exit %d: %s%v", more, got.code, got.err, err)
				}
			}
		})
	}
}

func TestSchemasRejectWhatIsWrong(t *testing.T) {
	attack := play(t, ".", "melee npc:dog npc:dog --json --dice 20,1,1")
	sheet := play(t, ".", "show npc:soldier --json")
	rules := play(t, ".", "rules --json")
	for _, c := range []struct{ schema, text, from, to string }{
		{"result", attack, `"type":"damage"`, `"type":"dent"`}, {"result", attack, `"checks":[]`, `"checks":null`},
		{"result", attack, `"natural":20,`, ``}, {"sheet", sheet, `"willpower":6,`, ``}, {"", sheet, `"hand":"main"`, `"hand":"left"`},
		{"rules", rules, `"half":4`, `"halve":4`},
	} {
		must(t, conforms(c.schema, c.text))
		if conforms(c.schema, strings.Replace(c.text, c.from, c.to, 1)) == nil {
			t.Errorf("the %s schema takes %s", c.schema, c.to)
		}
	}
}

// Strict validators, such as Ajv, refuse a schema with a non-standard keyword.
func TestSchemasHaveOnlyStandardKeywords(t *testing.T) {
	standard := []string{
		"$schema", "$defs", "title", "description", "type", "properties", "required", "additionalProperties",
		"anyOf", "allOf", "if", "then", "else",
	}
	for _, name := range []string{"", "sheet", "rules", "result", "error"} {
		r, err := doc.Parse("schema", []byte(play(t, ".", "schema "+name)))
		must(t, err)
		for _, keyword := range r.Root.Children {
			if !slices.Contains(standard, keyword.Key) {
				t.Errorf("schema %s has %q", name, keyword.Key)
			}
		}
	}
}

func TestTheHelpIsShort(t *testing.T) {
	overview := helpOf("")
	if lines := strings.Count(overview, "\n"); lines > 40 {
		t.Errorf("%d lines:\n%s", lines, overview)
	}
	all := play(t, ".", "help all")
	flags := play(t, ".", "help flags")
	for _, c := range Program().Commands() {
		if !regexp.MustCompile(` `+c.Name()+`\b`).MatchString(overview) || !strings.Contains(all, c.Short) {
			t.Errorf("%s is not listed", c.Name())
		}
		_, shared := cli.FlagLists(c)
		for _, flag := range shared {
			if !strings.Contains(flags, "--"+flag.Name) {
				t.Errorf("--%s is not explained", flag.Name)
			}
		}
	}
}

func TestAFlagThatDoesNothingIsTakenAndNotListed(t *testing.T) {
	if help := helpOf("spend"); strings.Contains(help, "--dice") || !strings.Contains(help, "--force") {
		t.Error(help)
	}
	play(t, exampleCampaign(t), "xp 3000 john --force", "spend john guns=1 --dice 4 --seed 1 -e")
}
