package cmd

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// unrepeatable matches output that differs between runs: times, and random
// seeds and ids.
var unrepeatable = regexp.MustCompile(`\d{4}-\d\d-\d\d[ T][\d:]+Z?|\b\d{10,16}(,"saved")|--id \w+`)

// Each file in testdata/golden is a series of commands, each followed by its
// text and JSON output. The commands run in two folders, one for each form of
// output.
func TestGoldenOutput(t *testing.T) {
	files, err := filepath.Glob("testdata/golden/*.txt")
	must(t, err)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(file)
			must(t, err)
			got := transcript(t, string(want))
			if *update {
				must(t, os.WriteFile(file, []byte(got), 0o666))
				return
			}
			wantSteps := strings.Split(string(want), "\n$ ")
			for i, step := range strings.Split(got, "\n$ ") {
				if step != wantSteps[i] {
					t.Errorf("got:\n%s\nwant:\n%s", step, wantSteps[i])
				}
			}
		})
	}
}

// transcript runs the commands of a golden file, and returns the file's text
// with fresh output.
func transcript(t *testing.T, golden string) string {
	textDir := t.TempDir()
	jsonDir := t.TempDir()
	var out strings.Builder
	for line := range strings.Lines(golden) {
		command, isCommand := strings.CutPrefix(line, "$ ")
		if !isCommand {
			continue
		}
		args := words(t, command)
		t.Setenv("JASCI_DIR", textDir)
		asText := run("", args...)
		t.Setenv("JASCI_DIR", jsonDir)
		asJSON := run("", append(args, "--json")...)
		out.WriteString(line + asText.out + asText.err + asJSON.out + asJSON.err)
		if asText.code != 0 {
			fmt.Fprintf(&out, "[exit %d]\n", asText.code)
		}
	}
	portable := strings.NewReplacer(textDir, "DIR", jsonDir, "DIR").Replace(out.String())
	return unrepeatable.ReplaceAllString(portable, "*$1")
}
