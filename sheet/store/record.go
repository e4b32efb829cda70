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
	Undone   bool // set by the history, and not stored

	changes []change
}

type change struct {
	path          string
	before, after []byte
}

// Paths returns the sheets that the step changed.
func (st *Step) Paths() []string {
	var paths []string
	for _, c := range st.changes {
		if !isOwn(c.path) {
			paths = append(paths, c.path)
		}
	}
	return paths
}

// dropBytes lets go of the files' contents, which a list of steps does not need.
func (st *Step) dropBytes() {
	for i, c := range st.changes {
		st.changes[i] = change{path: c.path}
	}
}

const (
	recordMagic  = "jasci step "
	recordFormat = recordMagic + "1\n"
	noFile       = -1
)

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("a newer jasci wrote it")
)

func checksum(data []byte) string {
	hash := fnv.New64a()
	hash.Write(data)
	return fmt.Sprintf("%016x", hash.Sum64())
}

func (st *Step) encode() []byte {
	var out recordWriter
	out.WriteString(recordFormat)
	out.number(st.Number)
	out.number(int(st.Time.Unix()))
	out.number(len(st.Commands))
	for _, command := range st.Commands {
		out.field([]byte(command))
	}
	out.number(len(st.changes))
	for _, c := range st.changes {
		out.field([]byte(c.path))
		out.field(c.before)
		out.field(c.after)
	}
	out.WriteString(checksum(out.Bytes()) + "\n")
	return out.Bytes()
}

type recordWriter struct{ bytes.Buffer }

func (w *recordWriter) number(n int) {
	w.WriteString(strconv.Itoa(n))
	w.WriteByte('\n')
}

func (w *recordWriter) field(data []byte) {
	if data == nil {
		w.number(noFile)
		return
	}
	w.number(len(data))
	w.Write(data)
	w.WriteByte('\n')
}

func readStep(path string) (*Step, error) {
	data, _, err := readOrdinary(path, maxOwnFile)
	if err != nil {
		return nil, err
	}
	return decode(data)
}

func decode(data []byte) (*Step, error) {
	end := max(0, len(data)-len(checksum(nil)+"\n"))
	if string(data[end:]) != checksum(data[:end])+"\n" || !bytes.HasPrefix(data, []byte(recordMagic)) {
		return nil, errDamaged
	}
	fields, isKnownFormat := bytes.CutPrefix(data[:end], []byte(recordFormat))
	if !isKnownFormat {
		return nil, errNewer
	}
	in := recordReader{rest: fields}
	st := &Step{}
	st.Number = in.number()
	st.Time = time.Unix(int64(in.number()), 0)
	for range in.count() {
		st.Commands = append(st.Commands, string(in.field()))
	}
	for range in.count() {
		st.changes = append(st.changes, change{path: string(in.field()), before: in.field(), after: in.field()})
	}
	if in.damaged {
		return nil, errDamaged
	}
	return st, nil
}

// recordReader gives empty values once it has met damage.
type recordReader struct {
	rest    []byte
	damaged bool
}

func (r *recordReader) number() int {
	line, rest, _ := bytes.Cut(r.rest, []byte("\n"))
	r.rest = rest
	n, err := strconv.Atoi(string(line))
	if err != nil {
		r.damaged = true
		return 0
	}
	return n
}

// count reads a number of things that must fit in the rest of the record.
func (r *recordReader) count() int {
	n := r.number()
	if n > len(r.rest) {
		r.damaged = true
		return 0
	}
	return n
}

func (r *recordReader) field() []byte {
	length := r.number()
	if length >= len(r.rest) {
		r.damaged = true
	}
	if length < 0 || r.damaged {
		return nil
	}
	data := r.rest[:length:length]
	r.rest = r.rest[length+1:]
	return data
}
