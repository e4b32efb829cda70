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
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"jasci/cmd/shell"
)

const sshd = "/usr/sbin/sshd"

// server is an sshd with no port: each ssh client starts its own sshd, and
// talks to it through pipes.
type server struct {
	t    *testing.T
	home string // the GM's home folder, which also holds the server's files and the players' keys
}

func newServer(t *testing.T) *server {
	needShell(t, "bash", "ssh", "ssh-keygen", sshd)
	if _, err := os.Stat("/run/sshd"); err != nil {
		t.Skip(err)
	}
	s := &server{t, trustedHome(t)}
	s.makeKey("host")
	config := fmt.Sprintf(`HostKey %[1]s/host
AuthorizedKeysFile %[1]s/.ssh/authorized_keys
SetEnv HOME=%[1]s
StrictModes yes
UsePAM no
PidFile none
LogLevel QUIET
PasswordAuthentication no
`, s.home)
	must(t, os.WriteFile(filepath.Join(s.home, "config"), []byte(config), 0o600))
	return s
}

// trustedHome returns a scratch home folder with no ancestor that other users
// can write to. As it is not the account's real home, sshd checks every
// ancestor.
func trustedHome(t *testing.T) string {
	for _, parent := range []string{"/run", fmt.Sprint("/run/user/", os.Getuid())} {
		if !isPrivate(parent) {
			continue
		}
		if home, err := os.MkdirTemp(parent, "jasci-home"); err == nil {
			t.Cleanup(func() { os.RemoveAll(home) })
			return home
		}
	}
	t.Skip("there is nowhere to make a home folder that sshd would trust")
	return ""
}

// isPrivate reports whether a folder and all its ancestors are writable only by
// their owners.
func isPrivate(dir string) bool {
	info, err := os.Stat(dir)
	if err != nil || info.Mode()&0o022 != 0 {
		return false
	}
	return dir == "/" || isPrivate(filepath.Dir(dir))
}

func (s *server) makeKey(name string) {
	must(s.t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", filepath.Join(s.home, name)).Run())
}

// install lets a player's ssh key play a character, by running jasci seat
// --install as a GM with a loose umask would.
func (s *server) install(campaign, player, character string) {
	line := shell.Join("jasci", "seat", character, "--key", filepath.Join(s.home, player+".pub"), "--install")
	if got := bash(campaign, "", "umask 002; HOME="+shell.Join(s.home)+" command "+line); got.code != 0 {
		s.t.Fatal(got.err)
	}
}

// seat makes an ssh key that is named after a character, and authorizes the key
// to play that character.
func (s *server) seat(campaign, name string) {
	s.makeKey(name)
	s.install(campaign, name, name)
}

func (s *server) ssh(name, line string) *exec.Cmd {
	me, err := user.Current()
	must(s.t, err)
	return exec.Command("ssh", "-F", "none", "-i", filepath.Join(s.home, name),
		"-o", "ProxyCommand="+sshd+" -i -f "+filepath.Join(s.home, "config"),
		"-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "BatchMode=yes", "-o", "LogLevel=ERROR",
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null", "-o", "KexAlgorithms=curve25519-sha256",
		me.Username+"@table", line)
}

// manualsFunction returns the shell function that docs/players.md gives to
// players.
func manualsFunction(t *testing.T) string {
	return regexp.MustCompile(`(?s)jasci\(\) \{.*?\n\}`).FindString(page(t, "players.md"))
}

// typed runs a line in a shell that has the jasci function from
// docs/players.md, pointed at the test server.
func (s *server) typed(program, name, line string) string {
	login := s.ssh(name, "").Args
	toThisServer := strings.NewReplacer("-i ~/.ssh/jasci", "", "gm@table", shell.Join(login[1:len(login)-1]...))
	c := exec.Command(program, "-c", toThisServer.Replace(manualsFunction(s.t))+"\n"+line)
	c.Env = append(os.Environ(), "HOME="+s.home, "LC_ALL=C")
	out, _ := c.CombinedOutput()
	return string(out)
}

// follow runs jasci log --follow as a player over ssh, on a terminal, and waits
// for the first entry.
func (s *server) follow(name string) (waitFor func(text string) (skipped string)) {
	follow := s.ssh(name, "log 1 --follow --color never")
	follow.Args = slices.Insert(follow.Args, 1, "-tt")
	waitFor = linesOf(s.t, follow)
	waitFor("Ana")
	return waitFor
}

// linesOf starts a command, and returns a function that reads the command's
// output until a given text appears.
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
	followers := map[string]func(string) string{"sol": s.follow("sol"), "ana": s.follow("ana")}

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
					Who  string
					Side int
					Dead bool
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
				line = shell.Join("attack", m.Who, "--at", "right hand", "--next")
			}
		}
		if out, err := s.ssh(strings.ToLower(now.Fight.Turn), line).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", line, err, out)
		}
	}
	play(t, dir, "fight end")
	for name, waitFor := range followers {
		followed := waitFor("the fight ended")
		hasEveryDie(t, followed, play(t, dir, "log --json"))
		for _, want := range []string{"initiative was rolled", "Sol hits Raider", "Ana is up", "Raider 2 dies"} {
			if !strings.Contains(followed, want) || strings.Contains(followed, secret) {
				t.Errorf("%s wanted %q, and no secret, in:\n%s", name, want, followed)
			}
		}
	}
	play(t, dir, "undo")
	for _, waitFor := range followers {
		waitFor("undone")
	}
}

// hasEveryDie fails unless the output that a player sees has every d20 roll of
// the GM's log, in order.
func hasEveryDie(t *testing.T, text, log string) {
	var history struct {
		Steps []struct {
			Rolls []struct{ Natural, Total int }
		}
	}
	must(t, json.Unmarshal([]byte(log), &history))
	var want []string
	for _, step := range slices.Backward(history.Steps) {
		for _, d20 := range step.Rolls {
			want = append(want, fmt.Sprintf("%d (d20: %d)", d20.Total, d20.Natural))
		}
	}
	got := regexp.MustCompile(`-?\d+ \(d20: \d+\)`).FindAllString(strings.Join(strings.Fields(text), " "), -1)
	if len(want) < 8 || !slices.Equal(got, want) {
		t.Errorf("the dice were %q, and a seat saw %q", want, got)
	}
}

func TestAKeyMovesToItsNewSeat(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "new Ana --from npc:medic", "party sol ana")
	s.seat(dir, "sol")
	s.install(dir, "sol", "ana")
	out, err := s.ssh("sol", "show --json").Output()
	must(t, err)
	hasValues(t, string(out), "name=Ana")
}

func TestTheManualsFunctionKeepsEachWordWhole(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "party sol")
	s.seat(dir, "sol")
	for _, program := range []string{"bash", "zsh"} {
		t.Run(program, func(t *testing.T) {
			needShell(t, program)
			if out := s.typed(program, "sol", `jasci roll 'd1 * (2+5)' --json`); !strings.Contains(out, `"total":7`) {
				t.Errorf("the roll: %s", out)
			}
			for _, word := range []string{"Zoë's knife", `a\b $HOME & ''`} {
				if out := s.typed(program, "sol", shell.Join("jasci", word)); !strings.Contains(out, strconv.Quote(word)) {
					t.Errorf("the refusal does not quote %s: %s", word, out)
				}
			}
		})
	}
}

// A player's output over ssh is coloured only on a terminal, so the shell
// function in docs/players.md honours NO_COLOR by asking ssh for no terminal.
func TestTheManualsFunctionHeedsNoColor(t *testing.T) {
	t.Parallel()
	needShell(t, "bash")
	// These shell functions fake ssh, and pretend to be on a terminal.
	const pretence = `ssh() { echo "$1"; }; [() { test "$1" = -t || builtin [ "$@"; }` + "\n"
	got := bash(t.TempDir(), "", pretence+manualsFunction(t)+"\nNO_COLOR= jasci; NO_COLOR=1 jasci")
	if got.out != "-t\n-T\n" {
		t.Errorf("ssh was given %+v", got)
	}
}

func TestASeatQuitsWithoutATraceback(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("there is no such signal")
	}
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "party sol", "hurt sol 1")
	var complaints strings.Builder
	follow := exec.Command("jasci", "-C", dir, "seat", "sol", "--", "log", "1", "--follow")
	follow.Stderr = &complaints
	linesOf(t, follow)("Sol")
	must(t, follow.Process.Signal(syscall.SIGQUIT))
	defer time.AfterFunc(30*time.Second, func() { follow.Process.Kill() }).Stop()
	_ = follow.Wait() // a failure shows in the exit code
	if code := follow.ProcessState.ExitCode(); code != 131 || complaints.Len() > 0 {
		t.Errorf("exit %d: %s", code, &complaints)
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

	// Between two polls by jasci log --follow, the last undo step is undone and
	// a new step takes its number.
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
