package seat

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"jasci/cmd/campaign"
	"jasci/cmd/shell"
	"jasci/sheet"
	"jasci/sheet/fault"
)

// seatLine returns the authorized_keys line that lets an ssh key play one
// character of a campaign.
func seatLine(dir string, path sheet.Path, key publicKey) (string, error) {
	program, err := os.Executable()
	if err != nil {
		return "", fault.New(fault.FileAccess, "cannot find where jasci is: %v", err).Try("run it by its full path")
	}
	command := shell.Join(program, "-C", dir, "seat", campaign.FileArgument(path))
	// Inside a quoted option, \" is the only escape that sshd understands.
	command = strings.ReplaceAll(command, `"`, `\"`)
	return fmt.Sprintf(`restrict,pty,command="%s" %s %s jasci-seat`, command, key.kind, key.encoded), nil
}

// isSeat reports whether an authorized_keys line has the options that seatLine
// writes, and no others.
func isSeat(line string) bool {
	options := splitOutsideQuotes(lineFields(line)[0], ",")
	if len(options) != 3 || options[0] != "restrict" || options[1] != "pty" {
		return false
	}
	command, isForced := strings.CutPrefix(options[2], "command=")
	return isForced && strings.Contains(command, " -C ") && strings.Contains(command, " seat ")
}

// isOn reports whether this public key appears on a line of authorized_keys.
func (k publicKey) isOn(line string) bool {
	fields := lineFields(line)
	if len(fields) < 2 || strings.HasPrefix(fields[0], "#") {
		return false
	}
	// In authorized_keys the key data is the second field, or the third if the
	// line starts with options.
	return fields[1] == k.encoded || len(fields) > 2 && fields[2] == k.encoded
}

func lineFields(line string) []string { return splitOutsideQuotes(line, " \t\r\n") }

// splitOutsideQuotes splits text at unquoted separators, as sshd splits a
// line's options, and drops empty pieces.
func splitOutsideQuotes(text, separators string) []string {
	var pieces []string
	start := 0
	isQuoted := false
	for i := 0; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], `\"`):
			i++
		case text[i] == '"':
			isQuoted = !isQuoted
		case !isQuoted && strings.IndexByte(separators, text[i]) >= 0:
			pieces = append(pieces, text[start:i])
			start = i + 1
		}
	}
	pieces = append(pieces, text[start:])
	return slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" })
}

// keyList is the lines of authorized_keys, each with its own line end.
type keyList []string

func (l keyList) has(key publicKey) bool { return slices.ContainsFunc(l, key.isOn) }

// isUnended reports whether the last line of authorized_keys lacks a newline.
func (l keyList) isUnended() bool { return len(l) > 0 && !strings.HasSuffix(l[len(l)-1], "\n") }

// with returns a copy of the authorized_keys lines that has exactly one line
// for a key. The new line replaces the key's first line, or else goes at the
// end.
func (l keyList) with(key publicKey, line string) keyList {
	place := slices.IndexFunc(l, key.isOn)
	if place < 0 {
		place = len(l)
	}
	others := slices.DeleteFunc(slices.Clone(l), key.isOn)
	if others.isUnended() {
		others[len(others)-1] += "\n"
	}
	return slices.Insert(others, place, line+"\n")
}
