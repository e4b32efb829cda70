package campaign

import (
	"cmp"
	"io"
	"path"
	"path/filepath"
	"strings"

	"jasci/loot"
	"jasci/sheet/fault"
	"jasci/sheet/store"
)

// The argument that means standard input, and its name in messages.
const (
	Stdin      = "-"
	StdinLabel = "standard input"
)

// LootSheet is the file in the campaign folder that holds the GM's own loot
// tables, one for each place that can be searched.
const LootSheet = "loot.csv"

// Input returns the bytes of a FILE argument, which may be standard input.
func (c *Campaign) Input(name string) ([]byte, error) {
	if name != Stdin {
		return c.Store.Input(name)
	}
	if c.stdinTaken {
		return nil, fault.New(fault.Usage, "standard input holds the batch, so - cannot be read from it").
			Try("put the batch in a file")
	}
	return c.Store.Stream(StdinLabel, func() (io.Reader, error) { return c.process.Stdin, nil })
}

// HasInput reports whether the file that a FILE argument names exists.
func (c *Campaign) HasInput(name string) bool { return c.Store.HasInput(name) }

// OpenInput opens a FILE argument, which may be standard input, for reading as
// a stream.
func (c *Campaign) OpenInput(name string) (io.ReadCloser, error) {
	if name == Stdin {
		return io.NopCloser(c.process.Stdin), nil
	}
	return c.Store.OpenInput(name)
}

// ReserveStdin stops the lines of a batch from reading standard input, which
// holds the batch itself.
func (c *Campaign) ReserveStdin() { c.stdinTaken = true }

// inputOr returns the contents of the named file. If no file is named, it reads
// the given default file from the campaign folder. A missing default file gives
// nil, not an error.
func (c *Campaign) inputOr(name, usual string) ([]byte, error) {
	if data, isNew := c.newFiles[cmp.Or(name, usual)]; isNew {
		return data, nil
	}
	if name == "" {
		return c.Store.Peek(usual)
	}
	return c.Store.Input(name)
}

// Inputs expands the glob patterns in FILE arguments, where no shell has done
// so.
func (c *Campaign) Inputs(args []string) []string {
	var files []string
	for _, arg := range args {
		files = append(files, c.inputsMatching(arg)...)
	}
	return files
}

func (c *Campaign) inputsMatching(arg string) []string {
	if !isPattern(arg) {
		return []string{arg}
	}
	dir, pattern := path.Split(withSlashes(arg))
	for _, place := range []string{cmp.Or(dir, "."), c.Store.Join(dir)} {
		if found := matching(dir, pattern, store.List(place).Files); len(found) > 0 {
			return found
		}
	}
	return []string{arg}
}

func isPattern(name string) bool { return strings.ContainsAny(name, "*?") }

// matching returns the paths of the visible files in dir that a pattern matches.
func matching(dir, pattern string, files []string) []string {
	var paths []string
	for _, file := range files {
		if matches, _ := path.Match(pattern, file); matches && !isHidden(file) {
			paths = append(paths, dir+file)
		}
	}
	return paths
}

// separator is the system's path separator. Tests replace it.
var separator = string(filepath.Separator)

// withSlashes converts a path to forward slashes, which jasci uses internally.
func withSlashes(name string) string { return strings.ReplaceAll(name, separator, "/") }

// OwnLoot returns the GM's loot tables from file. If file is "", it reads the
// campaign's loot.csv, and returns nil if there is none.
func (c *Cast) OwnLoot(file string) (loot.Table, error) {
	key := inEdition{file, c.Rules().Edition}
	if table, ok := c.campaign.loot[key]; ok {
		return table, nil
	}
	data, err := c.campaign.inputOr(file, LootSheet)
	if err != nil || data == nil {
		return nil, err
	}
	table, err := loot.Read(c.Rules(), cmp.Or(file, LootSheet), data)
	if err != nil {
		return nil, err
	}
	c.campaign.loot[key] = table
	return table, nil
}
