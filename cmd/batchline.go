package cmd

import (
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/pflag"

	"jasci/sheet/fault"
)

// parse binds fresh flags for every line, so that none can leak to the next.
func (b *batch) parse(words []string) (*invocation, error) {
	if words[0] == "jasci" && len(words) > 1 { // a line pasted from a shell
		words = words[1:]
	}
	words, found := commandFirst(b.commands, words)
	if found == nil {
		return nil, unknownCommand(b.commands, words[0], "jasci")
	}
	c, path, rest := found[len(found)-1], strings.Join(words[:len(found)], " "), words[len(found):]
	if c.traits&alone != 0 {
		return nil, fault.New(fault.Usage, "%s cannot be part of a batch", path).Try("run it on its own")
	}
	f := &flags{set: pflag.NewFlagSet(path, pflag.ContinueOnError)}
	f.set.Usage = func() {}
	inv := c.bind(f, path)
	if err := f.set.Parse(rest); err != nil {
		return nil, flagFault(f.set, "jasci "+path, err)
	}
	if inv.dir != "" || inv.rulesFile != "" {
		return nil, fault.New(fault.Usage, "-C and --rules hold for a whole batch").Try("give them to jasci batch")
	}
	inv.args, inv.line = f.set.Args(), words
	return inv, nil
}

// splitLine splits a line as a shell would, without its comment.
func splitLine(line string) ([]string, error) {
	line = strings.TrimSuffix(line, "\n")
	var quote byte
	wordStart := true
	for i := 0; i < len(line); i++ {
		c := line[i]
		switch {
		case c == '\\' && quote != '\'':
			i++
		case c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"'):
			quote = c
		case quote == 0 && c == '#' && wordStart:
			line = line[:i]
		}
		wordStart = c == ' ' || c == '\t'
	}
	words, err := shellquote.Split(line)
	if err != nil {
		return nil, fault.New(fault.Usage, "%s", strings.ToLower(err.Error())).Try(`close the quote; a name with an apostrophe goes in double quotes: "Ana's"`)
	}
	return words, nil
}
