package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"time"
)

// Step is one saved command in the undo history: its command lines, its results
// and the bytes that it changed.
//
// A Step's file, called its record, is first the write-ahead log that commits a
// save, and then becomes the entry in the history. A record is a line with the
// format, a series of fields, and a checksum. A field is a line with its length
// (-1 for none), its bytes and a line end, so that a person can read the
// record.
type Step struct {
	Number   int // the position in the undo history; 0 for a save that adds no step, such as an undo
	Time     time.Time
	Commands []string
	Journal  []byte // what the command did, in a format that the caller defines

	// Undone and Damaged are set when a step is read from the undo history, and
	// are not stored in the step's file.
	Undone  bool
	Damaged bool // this undo step's file is unreadable, so only its number is known

	changes []change
}

// Paths returns the paths of the sheets that the saved command changed.
func (st *Step) Paths() []string {
	var paths []string
	for _, c := range st.changes {
		if !isOwn(c.path) {
			paths = append(paths, c.path)
		}
	}
	return paths
}

const (
	recordMagic = "jasci step "
	// recordFormat is the current version of an undo step's file format.
	// Version 1 does not store the command's results, and holds each changed
	// file whole, before and after.
	recordFormat = 2
	noField      = -1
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
	out.WriteString(recordMagic)
	out.number(recordFormat)
	out.number(st.Number)
	out.number(int(st.Time.Unix()))
	out.number(len(st.Commands))
	for _, command := range st.Commands {
		out.field([]byte(command))
	}
	out.field(st.Journal)
	out.number(len(st.changes))
	for i := range st.changes {
		out.change(&st.changes[i])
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
		w.number(noField)
		return
	}
	w.number(len(data))
	w.Write(data)
	w.WriteByte('\n')
}

func (w *recordWriter) change(c *change) {
	w.field([]byte(c.path))
	w.field([]byte(c.before))
	w.field([]byte(c.after))
	w.field(c.base)
	w.number(len(c.edits))
	for _, e := range c.edits {
		w.number(e.at)
		w.field(e.old)
		w.field(e.new)
	}
}

func readStep(path string) (*Step, error) {
	data, _, err := readOrdinary(path, maxOwnFile)
	if err != nil {
		return nil, err
	}
	return decode(data)
}

// numberOf returns the number of an encoded undo step, without checking the
// rest of its bytes.
func numberOf(data []byte) int {
	in := recordReader{rest: bytes.TrimPrefix(data, []byte(recordMagic))}
	in.number()
	return in.number()
}

func decode(data []byte) (*Step, error) {
	end := max(0, len(data)-len(checksum(nil)+"\n"))
	fields, isRecord := bytes.CutPrefix(data[:end], []byte(recordMagic))
	if !isRecord || string(data[end:]) != checksum(data[:end])+"\n" {
		return nil, errDamaged
	}
	in := recordReader{rest: fields}
	format := in.number()
	if format > recordFormat {
		return nil, errNewer
	}
	st := &Step{}
	st.Number = in.number()
	st.Time = time.Unix(int64(in.number()), 0)
	for range in.count() {
		st.Commands = append(st.Commands, string(in.field()))
	}
	readChange := in.wholeFiles
	if format == recordFormat {
		st.Journal = in.field()
		readChange = in.change
	}
	for range in.count() {
		st.changes = append(st.changes, readChange())
	}
	if in.damaged {
		return nil, errDamaged
	}
	return st, nil
}

// recordReader parses the fields of an encoded undo step. Once it finds damage,
// it returns empty fields.
type recordReader struct {
	rest    []byte
	damaged bool
}

func (r *recordReader) change() change {
	c := change{path: string(r.field()), before: digest(r.field()), after: digest(r.field()), base: r.field()}
	for range r.count() {
		c.edits = append(c.edits, edit{at: r.number(), old: r.field(), new: r.field()})
	}
	return c
}

// wholeFiles reads one file's change from an old-format undo step, which holds
// the whole file before and after.
func (r *recordReader) wholeFiles() change {
	path := string(r.field())
	before := r.field()
	after := r.field()
	whole := edit{old: before, new: after}
	return change{path: path, before: digestOf(before), after: digestOf(after), edits: []edit{whole}}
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

// count reads the length of a list in an encoded undo step. A length greater
// than the bytes left marks the step as damaged.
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
