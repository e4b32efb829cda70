//go:build unix

package cmd

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	solsKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f"
	gmsKey  = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g"
)

// gmsHome is a temporary home folder for the GM. It is also a campaign folder,
// and has a player's ssh key in sol.pub.
type gmsHome struct {
	t   *testing.T
	dir string
}

func newGMsHome(t *testing.T) gmsHome {
	needShell(t, "bash")
	home := gmsHome{t, scratchHome(t)}
	play(t, home.dir, "new Sol --from npc:soldier", "party sol")
	must(t, os.WriteFile(filepath.Join(home.dir, "sol.pub"), []byte(solsKey), 0o600))
	return home
}

func (h gmsHome) run(script string) outcome { return bash(h.dir, "", "export HOME=$PWD; "+script) }

func (h gmsHome) install() outcome { return h.run("jasci seat sol --key sol.pub --install") }

func (h gmsHome) keyFile() string { return filepath.Join(h.dir, ".ssh/authorized_keys") }

func (h gmsHome) keys() string { return snapshot(h.dir, false)[".ssh/authorized_keys"] }

func (h gmsHome) setKeys(text string) {
	must(h.t, os.MkdirAll(filepath.Dir(h.keyFile()), 0o700))
	must(h.t, os.WriteFile(h.keyFile(), []byte(text), 0o600))
}

func hasMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if got := info.Mode().Perm(); got != want {
		t.Errorf("%s has mode %o, want %o", path, got, want)
	}
}

func TestInstallingAKeyKeepsEveryOtherByte(t *testing.T) {
	t.Parallel()
	home := newGMsHome(t)
	seat := home.run("jasci seat sol --key sol.pub").out
	earlier := `restrict,pty,command="/old/jasci -C '/a \"b, c' seat ana.json" ` + solsKey + " Kim's"
	others := "# \xff\r\n\n  " + gmsKey + " \"gm\r\n#" + solsKey + "\n# " + solsKey + "\n" +
		`command="echo ` + solsKey + ` " ` + gmsKey + "\n"
	for before, want := range map[string]string{
		"":                                   seat,
		gmsKey:                               gmsKey + "\n" + seat,
		others:                               others + seat,
		others + earlier:                     others + seat,
		earlier + "\r\n" + others:            seat + others,
		others + seat + gmsKey + "\n" + seat: others + seat + gmsKey + "\n",
	} {
		home.setKeys(before)
		if got := home.install(); got.code != 0 || home.keys() != want {
			t.Errorf("%q became %q: %+v", before, home.keys(), got)
		}
	}
}

func TestInstallingRefusesAKeyWithOtherRights(t *testing.T) {
	t.Parallel()
	home := newGMsHome(t)
	const forced = `command="jasci -C /camp seat sol.json"`
	for _, options := range []string{
		"", "\t", "restrict ", "cert-authority ", forced + " ", "no-pty,pty," + forced + " ",
		"restrict,port-forwarding," + forced + " ", "restrict,pty," + forced + ",port-forwarding ",
		`restrict,pty,command="echo \" hello" `, `restrict,pty,environment="A= -C . seat b" `,
	} {
		before := "restrict,pty," + forced + " " + solsKey + "\n" + options + solsKey + "\r\n"
		home.setKeys(before)
		if got := home.install(); got.code != 4 || !strings.Contains(got.err, "line 2") || home.keys() != before {
			t.Errorf("%s: %+v", options, got)
		}
	}
}

func TestPrintingAKeyWarnsOfALastLineWithNoNewline(t *testing.T) {
	t.Parallel()
	home := newGMsHome(t)
	home.setKeys(gmsKey)
	if got := home.run("jasci seat sol --key sol.pub"); got.code != 0 || !strings.Contains(got.err, "newline") {
		t.Errorf("%+v", got)
	}
}

func TestInstallingGivesTheModesThatSSHDAsksFor(t *testing.T) {
	t.Parallel()
	home := newGMsHome(t)
	home.run("umask 000; jasci seat sol --key sol.pub --install")
	hasMode(t, filepath.Dir(home.keyFile()), 0o700)
	hasMode(t, home.keyFile(), 0o600)
	must(t, os.Chmod(home.keyFile(), 0o644))
	if got := home.install(); got.code != 0 {
		t.Fatal(got.err)
	}
	hasMode(t, home.keyFile(), 0o644)
}

func TestInstallingRefusesAnotherAccountsFile(t *testing.T) {
	t.Parallel()
	home := newGMsHome(t)
	home.setKeys("")
	if err := os.Chown(home.keyFile(), os.Getuid()+1, -1); err != nil {
		t.Skip(err)
	}
	if got := home.install(); got.code != 4 || !strings.Contains(got.err, "another account") {
		t.Errorf("%+v", got)
	}
}

func TestInstallingDoesNotAdviseChangingASharedFolder(t *testing.T) {
	t.Parallel()
	home := newGMsHome(t)
	must(t, os.Chmod(home.dir, 0o777|fs.ModeSticky))
	if got := home.install(); got.code != 4 || strings.Contains(got.err, "chmod") {
		t.Errorf("%+v", got)
	}
}

func TestAFailedInstallLeavesTheKeysAsTheyWere(t *testing.T) {
	t.Parallel()
	home := newGMsHome(t)
	before := strings.Repeat(gmsKey+"\n", 100)
	home.setKeys(before)
	got := home.run("ulimit -f 1; jasci seat sol --key sol.pub --install")
	if left := snapshot(filepath.Dir(home.keyFile()), true); got.code != 4 || home.keys() != before || len(left) != 2 {
		t.Errorf("%d files and folders are left: %+v", len(left), got)
	}
}

func TestKeysInstalledAtOnceAreAllKept(t *testing.T) {
	t.Parallel()
	const keys = 20
	home := newGMsHome(t)
	home.setKeys(strings.Repeat(gmsKey+"\n", 5000)) // a long authorized_keys makes each concurrent install slow enough to overlap the others
	for i := range keys {
		key := fmt.Sprintf("%s%04d", solsKey[:len(solsKey)-4], i)
		must(t, os.WriteFile(filepath.Join(home.dir, fmt.Sprint("key", i)), []byte(key), 0o600))
	}
	got := home.run("for key in key*; do jasci seat sol --key $key --install & done; wait")
	if kept := strings.Count(home.keys(), "jasci-seat"); kept != keys {
		t.Errorf("%d were kept: %s", kept, got.err)
	}
}

func TestASeatTakesEachTypeOfKeyOnlyWhole(t *testing.T) {
	t.Parallel()
	needShell(t, "ssh-keygen")
	home := newGMsHome(t)
	for _, kind := range []string{"ed25519", "ecdsa", "ecdsa -b 384", "ecdsa -b 521", "rsa -b 1024"} {
		home.run("rm -f key*; ssh-keygen -q -N '' -f key -t " + kind)
		words := strings.Fields(snapshot(home.dir, false)["key.pub"])
		key := words[0] + " " + words[1]
		if got := home.run("jasci seat sol --key key.pub"); !strings.Contains(got.out, key) {
			t.Errorf("%s: %+v", kind, got)
		}
		must(t, os.WriteFile(filepath.Join(home.dir, "cut.pub"), []byte(key[:len(key)-4]), 0o666))
		for _, file := range []string{"cut.pub", "key"} {
			if got := home.run("jasci seat sol --key " + file); got.code != 4 {
				t.Errorf("%s, %s: %+v", kind, file, got)
			}
		}
	}
}
