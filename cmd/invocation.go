package cmd

import (
	"slices"
	"strings"

	"jasci/sheet/names"
)

// invocation is a command with its flags and arguments.
type invocation struct {
	*command
	global
	shared
	path       string // as in "fight start"
	args, line []string
	runner     runner
}

// bind defines all of a command's flags, so that parsing fills the invocation.
func (c *command) bind(f *flags, path string) *invocation {
	f.set.SortFlags = false
	inv := &invocation{command: c, path: path, runner: c.define(f)}
	f.common = true
	inv.shared.define(f, c.traits)
	inv.global.define(f)
	return inv
}

// replay returns the command line, with the dice that give the same result.
func (inv *invocation) replay(faces []int) string {
	var more []string
	if len(faces) > 0 {
		more = []string{"--dice", joinInts(faces)}
	}
	return inv.rewrite([]string{"--dice"}, nil, more)
}

// rewrite returns the command line without some flags that take a value and
// some that do not, and with more.
func (inv *invocation) rewrite(valued, toggles, more []string) string {
	var words, rest []string
	for i := 0; i < len(inv.line) && rest == nil; i++ {
		word := inv.line[i]
		switch name, _, _ := strings.Cut(word, "="); {
		case word == "--":
			rest = inv.line[i:]
		case slices.Contains(valued, word):
			i++
		case !slices.Contains(valued, name) && !slices.Contains(toggles, name):
			words = append(words, word)
		}
	}
	return names.Shell(slices.Concat(words, more, rest)...)
}
