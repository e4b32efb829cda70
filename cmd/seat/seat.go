// Package seat runs a player's command in the GM's folder, as that player's
// character and no other. The GM does not wholly trust the player's input, so
// whatever permits.go does not list is refused.
package seat

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// MaxLine is the longest command line that a player may send, in bytes.
const MaxLine = 500

// sshVariable is the environment variable in which sshd passes the client's
// command line to a forced command.
const sshVariable = "SSH_ORIGINAL_COMMAND"

// sit runs a command that a player typed, as that player's character.
func sit(call *cli.Call) (view.Value, error) {
	words, err := typedWords(call)
	if err != nil {
		return nil, err
	}
	line, parseErr := call.ParseForSeat(words)
	character, err := occupant(call)
	if err != nil && !fault.Is(err, fault.FileInvalid) {
		err = cli.NotInParty()
	}
	if err := cmp.Or(err, call.Cast.CheckSheetsAreInside()); err != nil {
		return nil, err
	}
	value, err := answer(call, call.Cast.SubjectAt(character.Origin.Path), line, parseErr)
	if err != nil {
		return nil, err
	}
	return call.FitForSeat(value)
}

// typedWords returns the player's command: the words after --, or else the line
// that came through ssh.
func typedWords(call *cli.Call) ([]string, error) {
	words := call.Args[1:]
	line := strings.Join(words, " ")
	isFromSSH := call.Flags.ArgsBeforeDash() < 0 && len(words) == 0 && !call.IsPiped()
	if isFromSSH {
		line = os.Getenv(sshVariable)
	}
	// Look for --json now, so that a line refused before parsing gets a JSON error.
	call.JSON = call.JSON || slices.Contains(strings.Fields(line), "--json")
	switch {
	case call.Flags.ArgsBeforeDash() != 1 && len(words) > 0:
		return nil, fault.New(fault.Usage, "a player's words go after --").Try("as in: jasci seat sol -- check stealth")
	case len(line) > MaxLine:
		return nil, fault.New(fault.Limit, "the line is past a seat's limit of %d bytes", MaxLine).Try("type less")
	case strings.ContainsAny(line, "\n\r"):
		return nil, fault.New(fault.NotAllowed, "a seat takes one line at a time").Try("send each by itself")
	case isFromSSH:
		words, err := shell.SplitPOSIX(line)
		return withoutProgram(words), err
	}
	return withoutProgram(words), nil
}

func withoutProgram(words []string) []string {
	if len(words) > 0 && words[0] == "jasci" {
		return words[1:]
	}
	return words
}

// occupant returns the character that the GM has assigned to the player. The
// character must be in the party.
func occupant(call *cli.Call) (*sheet.Character, error) {
	character, err := call.Cast.One(call.Args[0])
	if err != nil {
		return nil, err
	}
	party, err := call.Cast.PartyPaths() // an error in the party file is returned as it is, for the GM to see
	if err == nil && !slices.Contains(party, character.Origin.Path) {
		return nil, cli.NotInParty()
	}
	return character, err
}

// answer runs a player's parsed command line, if players are allowed to run it.
// A line that is both forbidden and malformed is reported as forbidden.
func answer(call *cli.Call, who roll.Subject, line *cli.Line, parseErr error) (view.Value, error) {
	p, err := permitForLine(line)
	switch {
	case err != nil:
		return nil, err
	case errors.Is(parseErr, pflag.ErrHelp):
		return helpFor(line.Command, p), nil
	case parseErr != nil:
		return nil, parseErr
	case p.command == "help":
		return help(line)
	case p.command == "":
		return overview(call, who)
	}
	wrongArgs := refuse("a seat types that as: jasci %s", p.usage()).Try("it is always %s who acts", who.Who)
	return call.RunAtSeat(line, cli.Seat{Subject: who, Permit: p.check, WrongArgs: wrongArgs})
}

// permitForLine returns the rule that lets players run a command line, or an
// error if the command or any of its flags is forbidden to them.
func permitForLine(line *cli.Line) (permit, error) {
	name := line.Path
	if line.Command.HasSubCommands() && len(line.Args) > 0 {
		name = strings.TrimSpace(name + " " + line.Args[0])
	}
	if name == "defend" {
		return permit{}, refuse("a seat cannot run %q, as its character defends by themselves", cmp.Or(line.Alias, name)).
			Try("say how with: jasci edit --tactics defense=%s", cmp.Or(line.Alias, "block"))
	}
	p, err := permitFor(name)
	if err != nil {
		return p, err
	}
	for flag := range line.Flags.Typed {
		if !p.allows(flag) {
			return p, refuse("a seat cannot use %s here", dashed(flag)).
				Try("leave it out; jasci help %s has what it can use", p.command)
		}
	}
	return p, nil
}

func dashed(flag string) string {
	if len(flag) == 1 {
		return "-" + flag
	}
	return "--" + names.Clip(flag)
}
