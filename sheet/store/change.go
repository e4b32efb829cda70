package store

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// digest is a short hash of a file's bytes. A missing file has the empty
// digest.
type digest string

func digestOf(data []byte) digest {
	if data == nil {
		return ""
	}
	sum := sha256.Sum256(data)
	return digest(hex.EncodeToString(sum[:8]))
}

// change is what one saved command did to one file, as recorded for undo.
type change struct {
	path          string
	before, after digest
	edits         []edit
	// base is the whole file before the change, compressed. It lets a lost file
	// be rebuilt, and is stored only when the earlier undo history cannot give
	// those bytes.
	base []byte
}

// edit replaces a run of bytes in a file. The old and new bytes both include a
// little surrounding context.
type edit struct {
	at       int // where the replaced bytes start in the old file
	old, new []byte
}

func newChange(path string, before, after []byte) change {
	return change{path: path, before: digestOf(before), after: digestOf(after), edits: compare(before, after)}
}

// span is a range of bytes in a file before a change, and the range that
// replaced it.
type span struct{ oldStart, oldEnd, newStart, newEnd int }

// narrowed shrinks a changed range of a file by dropping the prefix and suffix
// that its old and new bytes share.
func (s span) narrowed(before, after []byte) span {
	for s.oldStart < s.oldEnd && s.newStart < s.newEnd && before[s.oldStart] == after[s.newStart] {
		s.oldStart++
		s.newStart++
	}
	for s.oldStart < s.oldEnd && s.newStart < s.newEnd && before[s.oldEnd-1] == after[s.newEnd-1] {
		s.oldEnd--
		s.newEnd--
	}
	return s
}

// compare returns the edits between two versions of a file. It diffs the pieces
// between commas, which suits JSON in any layout.
func compare(before, after []byte) []edit {
	middle := span{0, len(before), 0, len(after)}.narrowed(before, after)
	oldPieces, oldOffsets := splitAtCommas(before, middle.oldStart, middle.oldEnd)
	newPieces, newOffsets := splitAtCommas(after, middle.newStart, middle.newEnd)
	var spans []span
	for _, d := range lcs.DiffLines(oldPieces, newPieces) {
		pieces := span{oldOffsets[d.Start], oldOffsets[d.End], newOffsets[d.ReplStart], newOffsets[d.ReplEnd]}
		spans = append(spans, pieces.narrowed(before, after))
	}
	return withSurroundings(spans, before, after)
}

func splitAtCommas(data []byte, start, end int) (pieces []string, offsets []int) {
	pieces = strings.SplitAfter(string(data[start:end]), ",")
	offsets = append(make([]int, 0, len(pieces)+1), start)
	for i, piece := range pieces {
		offsets = append(offsets, offsets[i]+len(piece))
	}
	return pieces, offsets
}

// withSurroundings merges a file's nearby changed ranges into edits, each with
// a margin of unchanged bytes as context.
func withSurroundings(spans []span, before, after []byte) []edit {
	const margin = 24
	var edits []edit
	for i := 0; i < len(spans); i++ {
		first := spans[i]
		for i+1 < len(spans) && spans[i+1].oldStart-spans[i].oldEnd <= 2*margin {
			i++
		}
		last := spans[i]
		lead := min(margin, first.oldStart)
		trail := min(margin, len(before)-last.oldEnd)
		edits = append(edits, edit{
			at:  first.oldStart - lead,
			old: before[first.oldStart-lead : last.oldEnd+trail],
			new: after[first.newStart-lead : last.newEnd+trail],
		})
	}
	return edits
}

// reversed returns the change to a file that undoes this change.
func (c *change) reversed() *change {
	back := &change{path: c.path, before: c.after, after: c.before}
	shift := 0
	for _, e := range c.edits {
		back.edits = append(back.edits, edit{at: e.at + shift, old: e.new, new: e.old})
		shift += len(e.new) - len(e.old)
	}
	return back
}

// apply returns a file's bytes after a recorded change, given its bytes before.
// It reports whether the result has the hash that the change recorded.
func (c *change) apply(before []byte) ([]byte, bool) {
	if c.after == "" {
		return nil, true
	}
	after := make([]byte, 0, len(before))
	done := 0
	for _, e := range c.edits {
		if e.at < done || e.at > len(before)-len(e.old) {
			return nil, false
		}
		after = append(after, before[done:e.at]...)
		after = append(after, e.new...)
		done = e.at + len(e.old)
	}
	after = append(after, before[done:]...)
	return after, digestOf(after) == c.after
}

// original returns a file's bytes from before a recorded change, if that record
// alone is enough to recover them.
func (c *change) original() (data []byte, isKnown bool) {
	switch {
	case c.before == "":
		return nil, true
	case c.base != nil:
		data, _ = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(c.base)), MaxFile)) // the hash check below catches any error
	case len(c.edits) == 1:
		data = c.edits[0].old
	}
	return data, digestOf(data) == c.before
}

// keepBase adds a full copy of a file's old bytes to an undo record. It does
// nothing if the record is already enough to recover those bytes.
func (c *change) keepBase(before []byte) {
	if _, isKnown := c.original(); isKnown {
		return
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed) // the compression level is valid; buffers never fail
	w.Write(before)
	w.Close()
	c.base = packed.Bytes()
}
