package cmd

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"jasci/cmd/shell"
)

const sshd = "/usr/sbin/sshd"

// server is an sshd with no port: each client starts its own, and talks to it through pipes.
type server struct {
	t   *testing.T
	dir string
}

func newServer(t *testing.T) *server {
	needShell(t, "bash", "ssh", "ssh-keygen", sshd)
	if _, err := os.Stat("/run/sshd"); err != nil {
		t.Skip(err)
	}
	s := &server{t, t.TempDir()}
	s.makeKey("host")
	config := fmt.Sprintf("HostKey %[1]s/host\nAuthorizedKeysFile %[1]s/authorized_keys\n", s.dir) +
		"StrictModes no\nUsePAM no\nPidFile none\nLogLevel QUIET\nPasswordAuthentication no\n"
	must(t, os.WriteFile(filepath.Join(s.dir, "config"), []byte(config), 0o600))
	return s
}

func (s *server) makeKey(name string) {
	must(s.t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", filepath.Join(s.dir, name)).Run())
}

// seat gives a character's player a key, as the GM would.
func (s *server) seat(campaign, name string) {
	s.makeKey(name)
	line := shell.Join("jasci", "seat", name, "--key", filepath.Join(s.dir, name+".pub"))
	keys := shell.Join(filepath.Join(s.dir, "authorized_keys"))
	if got := bash(campaign, "", "command "+line+" >> "+keys); got.code != 0 {
		s.t.Fatal(got.err)
	}
}

func (s *server) ssh(name, line string) *exec.Cmd {
	me, err := user.Current()
	must(s.t, err)
	return exec.Command("ssh", "-F", "none", "-i", filepath.Join(s.dir, name),
		"-o", "ProxyCommand="+sshd+" -i -f "+filepath.Join(s.dir, "config"),
		"-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "BatchMode=yes", "-o", "LogLevel=ERROR",
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null", "-o", "KexAlgorithms=curve25519-sha256",
		me.Username+"@table", line)
}

// typed runs a line in a shell that has the manual's function, with this server in place of the GM's.
func (s *server) typed(name, line string) string {
	function := regexp.MustCompile(`(?s)jasci\(\) \{.*?\n\}`).FindString(page(s.t, "players.md"))
	login := s.ssh(name, "").Args
	function = strings.NewReplacer("-i ~/.ssh/jasci", "", "gm@table", shell.Join(login[1:len(login)-1]...)).Replace(function)
	out, _ := exec.Command("bash", "-c", function+"\n"+line).CombinedOutput()
	return string(out)
}

// linesOf starts a command, and returns a function that waits for its next line to have some text.
func linesOf(t *testing.T, c *exec.Cmd) (waitFor func(text string) (skipped string)) {
	out, err := c.StdoutPipe()
	must(t, err)
	must(t, c.Start())
	t.Cleanup(func() {
		c.Process.Kill()
		c.Wait()
	})
	lines := bufio.NewReader(out)
	return func(text string) (skipped string) {
		t.Helper()
		must(t, out.(*os.File).SetReadDeadline(time.Now().Add(30*time.Second)))
		for !strings.Contains(skipped, text) {
			line, err := lines.ReadString('\n')
			if err != nil {
				t.Fatalf("waiting for %q: %v, after:\n%s", text, err, skipped)
			}
			skipped += line
		}
		return skipped
	}
}

func TestAWholeFightThroughSSH(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dir := filepath.Join(t.TempDir(), `the "GM's" $(table) \`)
	must(t, os.Mkdir(dir, 0o777))
	play(t, dir, "new Sol --from npc:soldier", "new Ana --from npc:soldier", "party sol ana",
		"edit sol --scores guns=900 --max torso=999", "edit ana --scores guns=900 --max torso=999")
	s.seat(dir, "sol")
	s.seat(dir, "ana")
	follow := s.ssh("ana", "log 1 --follow --color never")
	follow.Args = slices.Insert(follow.Args, 1, "-tt")
	waitFor := linesOf(t, follow)
	waitFor("Ana")

	if out := s.typed("sol", `jasci equip 'm4 carbine'; jasci roll 'd1 * (2+5)' --json`); !strings.Contains(out, `"total":7`) {
		t.Errorf("through the manual's function: %s", out)
	}
	out, err := s.ssh("sol", "show; touch mine").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "cannot") {
		t.Fatalf("%v: %s", err, out)
	}
	play(t, dir, "note "+secret, "fight start party --vs npc:raider:2 --range close --morale=false")
	for turns := 0; ; turns++ {
		var now struct {
			Fight struct {
				Turn   string
				Winner int
				Order  []struct {
					Sheet string
					Side  int
					Dead  bool
				}
			}
		}
		must(t, json.Unmarshal([]byte(play(t, dir, "fight --json")), &now))
		if now.Fight.Winner == 1 {
			break
		}
		if turns > 100 {
			t.Fatal("the fight goes on and on")
		}
		if strings.HasPrefix(now.Fight.Turn, "Raider") {
			play(t, dir, "auto")
			continue
		}
		line := ""
		for _, m := range now.Fight.Order {
			if m.Side == 2 && !m.Dead {
				line = "attack " + m.Sheet + " --at 'right hand' --next"
			}
		}
		if out, err := s.ssh(strings.ToLower(now.Fight.Turn), line).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", line, err, out)
		}
	}
	play(t, dir, "fight end")
	followed := waitFor("the fight ended")
	play(t, dir, "undo")
	waitFor("undone")
	for _, want := range []string{"initiative was rolled", "Sol hits Raider", "Ana is up", "Raider 2 dies"} {
		if !strings.Contains(followed, want) || strings.Contains(followed, secret) {
			t.Errorf("wanted %q, and no secret, in:\n%s", want, followed)
		}
	}
}

func TestFollowingTheLog(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier")
	waitFor := linesOf(t, exec.Command("jasci", "-C", dir, "log", "1", "--follow", "--json"))
	waitFor("has a new sheet")
	play(t, dir, "hurt sol 1")
	must(t, conforms("result", waitFor("8 → 7")))

	// Between two looks, the step is undone and another takes its number.
	jasci(dir, "undo\nhurt sol 2\n", "batch", "--stream")
	hasValues(t, waitFor("8 → 7"), "step=2", "undone=true")
	hasValues(t, waitFor("8 → 6"), "step=2", "undone=false")
}

func TestFollowingEndsWhenItsReaderHasGone(t *testing.T) {
	t.Parallel()
	needShell(t, "bash", "timeout")
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier")
	if got := bash(dir, "", "set -o pipefail; timeout 20 jasci log 1 --follow | head -1"); got.code != 0 {
		t.Errorf("exit %d: %s", got.code, got.err)
	}
}

func TestASeatTakesEachTypeOfKeyOnlyWhole(t *testing.T) {
	t.Parallel()
	needShell(t, "bash", "ssh-keygen")
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "party sol")
	for _, kind := range []string{"ed25519", "ecdsa", "rsa -b 1024"} {
		bash(dir, "", "rm -f key*; ssh-keygen -q -N '' -f key -t "+kind)
		key := strings.Fields(snapshot(dir, false)["key.pub"])
		if line := play(t, dir, "seat sol --key key.pub"); !strings.Contains(line, key[0]+" "+key[1]) {
			t.Errorf("%s: %s", kind, line)
		}
		must(t, os.WriteFile(filepath.Join(dir, "cut.pub"), []byte(key[0]+" "+key[1][:len(key[1])-4]), 0o666))
		for _, file := range []string{"cut.pub", "key"} {
			if got := jasci(dir, "", "seat", "sol", "--key", file); got.code != 4 {
				t.Errorf("%s, %s: %+v", kind, file, got)
			}
		}
	}
}
