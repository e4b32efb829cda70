package cmd

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"jasci/cmd/shell"
)

// terminal is an interactive shell that runs in its own tmux server.
type terminal struct {
	t      *testing.T
	socket string
}

func (term terminal) tmux(args ...string) string {
	out, err := exec.Command("tmux", append([]string{"-S", term.socket, "-f", os.DevNull, "-u"}, args...)...).
		CombinedOutput()
	if err != nil {
		term.t.Fatalf("tmux %q: %v: %s", args, err, out)
	}
	return string(out)
}

// run types keys, in which \t is Tab, presses Enter, and waits for the wanted
// text to appear.
func (term terminal) run(keys, want string) {
	term.t.Helper()
	term.tmux("send-keys", "-l", keys+"\r")
	screen := ""
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		screen = term.tmux("capture-pane", "-p")
		if strings.Contains(screen, want) {
			return
		}
	}
	term.t.Fatalf("%q did not give %q:\n%s", keys, want, screen)
}

func TestTabCompletesNamesAndNeverRunsThem(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]struct{ program, flags, load string }{
		"bash": {"bash", "--norc", `eval "$(jasci completion bash)"`},
		"old":  {"bash", "--norc", `enable -n compopt; BASH_COMPAT=32; eval "$(jasci completion bash)"`},
		"zsh":  {"zsh", "-f", "autoload -U compinit; compinit -u -D; source <(jasci completion zsh)"},
		"fish": {"fish", "--no-config --private", "jasci completion fish | source"},
	} {
		t.Run(name, func(t *testing.T) {
			needShell(t, "tmux", start.program)
			t.Parallel()
			dir := t.TempDir()
			play(t, dir, "new John --from npc:blank --gear backpack", "new 'Big Al' --from npc:dog")
			for _, item := range []string{"q1 $(touch X)", "q2 `touch X` (touch X)", `z\b`, "it's"} {
				play(t, dir, "give john --kind gear "+shell.Join(item))
			}
			must(t, os.WriteFile(filepath.Join(dir, "evening.txt"), []byte("roll 1234"), 0o666))
			command := shell.Join("env", "HOME="+dir, "HISTFILE=", start.program) + " " + start.flags
			term := terminal{t, filepath.Join(dir, "tmux")}
			term.tmux("new-session", "-d", "-x", "120", "-y", "100", "-c", dir, command)
			defer term.tmux("kill-server")
			term.run(start.load+"; jasci roll 20+22", "= 42")

			term.run("jasci drop john q1\t--dry\t", "drops q1 $(touch X)")
			term.run("jasci drop john q2\t--dry\t", "drops q2 `touch X` (touch X)")
			term.run("jasci drop john z\t--dry\t", `drops z\b`)
			term.run("jasci drop john it\t--dry\t", "drops it's")
			term.run("jasci hurt bi\t1 --at left-a\t", "Big Al   left arm")
			term.run("jasci hurt npc:z\t1 --at=he\t", "Zombie   head")
			term.run("jasci edit john --scores gun\t7", "→ 7")
			if start.program == "bash" {
				term.run("jasci edit john --scores gun\t\t8; history 1", "--scores guns=8; history")
			}
			term.run("jasci batch eve\t", "1234 = 1234")
			if _, err := os.Stat(filepath.Join(dir, "X")); err == nil {
				t.Error("a name was run")
			}
		})
	}
}
