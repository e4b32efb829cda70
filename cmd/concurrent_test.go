package cmd

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestCommandsAtOnceLoseNoUpdate(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"a", "b"} {
		must(t, os.Mkdir(filepath.Join(root, name), 0o777))
		play(t, filepath.Join(root, name), "new "+name+" --from npc:blank",
			"give "+name+" sack --kind gear --capacity 999", "give "+name+" ration --count 250",
			"give "+name+" soda --count 250")
	}
	// To expose any deadlock, the commands run from two campaign folders, and
	// name the same two sheets in both orders.
	lines := make(chan string, 200)
	for i := range cap(lines) {
		lines <- []string{"a eat a ../b/b", "a eat ../b/b a", "b eat b ../a/a", "b eat ../a/a b"}[i%4]
	}
	close(lines)
	var running sync.WaitGroup
	for range 16 {
		running.Go(func() {
			for line := range lines {
				args := strings.Fields(line)
				c := exec.Command("jasci", args[1:]...)
				c.Dir = filepath.Join(root, args[0])
				if out, err := c.CombinedOutput(); err != nil {
					t.Errorf("%s: %v: %s", line, err, out)
				}
			}
		})
	}
	running.Wait()
	for _, name := range []string{"a/a", "b/b"} {
		if out := play(t, root, "show "+name); !strings.Contains(out, "50 food, 50 drink") ||
			strings.Contains(out, "150") {
			t.Error(out)
		}
	}
}
