package campaign

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

func TestWindowsPaths(t *testing.T) {
	native := separator
	separator = `\`
	t.Cleanup(func() { separator = native })

	dir := t.TempDir()
	dog, err := rules.Stock("dog")
	must(t, err)
	must(t, os.Mkdir(filepath.Join(dir, "party"), 0o777))
	for _, name := range []string{"ana.json", "john.json", HouseRules} {
		must(t, os.WriteFile(filepath.Join(dir, "party", name), dog, 0o666))
	}
	s := store.New(dir)
	must(t, s.Run(func() error {
		c := Open(s, Process{})
		must(t, c.UseRules(""))
		cast := c.NewCast(roll.New(nil, dice.NewSource(1)), Options{})
		party, err := cast.All(`party\JOHN`, `party\*.json`, `party\`+HouseRules)
		must(t, err)
		if len(party) != 2 || party[0].Origin.Path != "party/john.json" {
			t.Errorf("got %d characters, and first %s", len(party), party[0].Origin.Path)
		}
		if got := c.Inputs([]string{`party\a*.json`}); !slices.Equal(got, []string{"party/ana.json"}) {
			t.Errorf("the pattern gave %q", got)
		}
		got, err := c.Choices(`party\j`)
		if !slices.Equal(got, []string{`party\ana`, `party\john`}) {
			t.Errorf("Tab offers %q", got)
		}
		return err
	}))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
