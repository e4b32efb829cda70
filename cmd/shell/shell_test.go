package shell

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"jasci/sheet/names"
)

var awkward = []string{
	"plain", "two words", "it's", `a\'; echo x`, "$(echo x)", "`x`", `a\b`, `a\\b\`, "#c", "~", "=ls", "*", "{a,b}",
	"", "!x", "李", "$'x'", `say "%PATH%"`, "a&b|c",
}

const twoLines = "it's \"one\"\n\\two\x1b\u009b$(echo x)"

func TestShellsReadBackQuotedWords(t *testing.T) {
	for _, program := range []string{"sh", "bash", "zsh", "fish"} {
		t.Run(program, func(t *testing.T) {
			if _, err := exec.LookPath(program); err != nil {
				t.Skip(err)
			}
			words := awkward
			if program == "bash" || program == "zsh" {
				words = append(slices.Clone(awkward), twoLines)
			}
			out, err := exec.Command(program, "-c", `printf '%s¶' `+unix.join(words)).Output()
			got := strings.Split(strings.TrimSuffix(string(out), "¶"), "¶")
			if err != nil || !slices.Equal(got, words) {
				t.Errorf("got %q, %v", got, err)
			}
		})
	}
}

func TestSplitReadsBackQuotedWords(t *testing.T) {
	words := append(slices.Clone(awkward), twoLines)
	line := unix.join(words)
	got, err := unix.split(line + " # a comment\n")
	if err != nil || !slices.Equal(got, words) || strings.ContainsFunc(line, names.Unsafe) {
		t.Errorf("%s: got %q, %v", line, got, err)
	}
}

func TestWindowsLinesSuitCmdAndPowerShell(t *testing.T) {
	if got := windows.join([]string{"--by", "Big Al", "it's"}); got != `--by "Big Al" "it's"` {
		t.Errorf("got %s", got)
	}
	for _, word := range awkward {
		quoted := windows.quote(word)
		inside := strings.TrimSuffix(strings.TrimPrefix(quoted, `"`), `"`)
		if strings.ContainsAny(inside, "\"$%`") || strings.HasSuffix(inside, `\`) {
			t.Errorf("a shell would act on %s", quoted)
		}
		got, err := windows.split(quoted)
		if err != nil || len(got) != 1 || !names.Equal(got[0], word) {
			t.Errorf("%s: got %q, %v", quoted, got, err)
		}
	}
}

func TestWindowsPathsKeepTheirBackslashes(t *testing.T) {
	got, err := windows.split(`show party\john "C:\My Game\ana.json" \\nas\game\rex Big\ Al`)
	want := []string{"show", `party\john`, `C:\My Game\ana.json`, `\\nas\game\rex`, "Big Al"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}
