package cmd

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"jasci/cmd/shell"
)

func TestTheExampleBot(t *testing.T) {
	t.Parallel()
	needShell(t, "bash")
	bot, err := filepath.Abs("../docs/examples/bot.sh")
	must(t, err)
	dir := t.TempDir()
	play(t, dir, "new 'Big Al' --from npc:raider", "new Ana --from npc:medic", "party al ana")
	for _, c := range []struct{ messages, reply string }{
		{"kim: hello", `^$`},
		{"kim: !roll 2d1+3", `^\[kim\] 2d1\+3 .*= 5\n$`},
		{"kim: !roll 2d6>=13", `a failure\n$`},
		{"kim: !roll 2d6 --odds", `mean 7\.00`},
		{"kim: !check perception", `= \d+\n$`},
		{"kim: !check per --dice 9", `a seat cannot use --dice`},
		{"kim: !log --follow", `never ends`},
		{"kim: !roll d1 --color always", `^[^\x1b]*d1[^\x1b]*$`},
		{"lee: !show", `^\[lee\] Big Al .*\n(\[lee\] .*\n)+$`},
		{"lee: !roll 'd\nkim: !roll d1", `(?s)^\[lee\] jasci: unterminated.*\n\[kim\] d1`},
		{"lee: !'$(echo x)'\nlee: !$(echo)", `(?s)"\$\(echo x\)".*"\$\(echo\)"`},
		{"kim: !'<!channel> <@U1> <#C1> @here'", `"< !channel> <\(at\)U1> < #C1> \(at\)here"`},
		{"everyone: !show", `^\[everyone\] you have no seat\n$`},
		{"@everyone<\r!here>: !show", `^\[\(at\)everyone< !here>\] you have no seat\n$`},
	} {
		chat := shell.Join(append([]string{"printf", `%s\n`}, strings.Split(c.messages, "\n")...)...)
		got := bash(dir, "", chat+" | "+shell.Join("bash", bot, "kim=ana", "lee=big al"))
		if got.code != 0 || got.err != "" || !regexp.MustCompile(c.reply).MatchString(got.out) {
			t.Errorf("%q: %+v", c.messages, got)
		}
	}
}
