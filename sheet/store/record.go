package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"time"
)

// Step is one saved command: what it was, and each file before and after.
//
// The same record is first the promise that commits a save, then the entry in
// the history. On disk it is a line with the format, a series of fields, and a
// checksum. A field is a line with its length (-1 for no file), its bytes and a
// line end, so sheets can be read out of it by eye.
type Step struct {
	Number   int // 0 for an undo or a redo, which is not kept
	Time     time.Time
	Commands []string
	Undone   bool // set by Log

	changes []change
}

type change struct {
	path          string
	before, after []byte
}

// Paths returns the sheets that the step changed.
func (st *Step) Paths() (paths []string) {
	for _, c := range st.changes {
		if !own(c.path) {
			paths = append(paths, c.path)
		}
	}
	return paths
}

const (
	recordMagic  = "jasci step "
	recordFormat = recordMagic + "1\n"
)

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("a newer jasci wrote it")
)

func checksum(data []byte) []byte {
	h := fnv.New64a()
	h.Write(data)
	return fmt.Appendf(nil, "%016x\n", h.Sum64())
}

func (st *Step) encode() []byte {
	size := 256
	for _, c := range st.changes {
		size += len(c.before) + len(c.after) + 64
	}
	out := append(make([]byte, 0, size), recordFormat...)
	number := func(n int) { out = append(strconv.AppendInt(out, int64(n), 10), '\n') }
	field := func(data []byte) {
		if data == nil {
			number(-1)
			return
		}
		number(len(data))
		out = append(append(out, data...), '\n')
	}
	number(st.Number)
	number(int(st.Time.Unix()))
	number(len(st.Commands))
	for _, command := range st.Commands {
		field([]byte(command))
	}
	number(len(st.changes))
	for _, c := range st.changes {
		field([]byte(c.path))
		field(c.before)
		field(c.after)
	}
	return append(out, checksum(out)...)
}

func decode(data []byte) (*Step, error) {
	end := max(0, len(data)-len(checksum(nil)))
	if !bytes.Equal(data[end:], checksum(data[:end])) || !bytes.HasPrefix(data, []byte(recordMagic)) {
		return nil, errDamaged
	}
	rest, ok := bytes.CutPrefix(data[:end], []byte(recordFormat))
	if !ok {
		return nil, errNewer
	}
	number := func() int {
		var line []byte
		line, rest, _ = bytes.Cut(rest, []byte("\n"))
		n, err := strconv.Atoi(string(line))
		ok = ok && err == nil
		return n
	}
	field := func() []byte {
		n := number()
		if ok = ok && n < len(rest); n < 0 || !ok {
			return nil
		}
		data := rest[:n:n]
		rest = rest[n+1:]
		return data
	}
	st := &Step{Number: number(), Time: time.Unix(int64(number()), 0)}
	for n := number(); n > 0 && ok; n-- {
		st.Commands = append(st.Commands, string(field()))
	}
	for n := number(); n > 0 && ok; n-- {
		st.changes = append(st.changes, change{string(field()), field(), field()})
	}
	if !ok {
		return nil, errDamaged
	}
	return st, nil
}

func readStep(path string) (*Step, error) {
	data, _, err := readRegular(path, 8*MaxTotal)
	if err != nil {
		return nil, err
	}
	return decode(data)
}
