package doc

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

const maxFaults = 100

// Reader reads typed values from a JSON tree, and collects every fault on the
// way. A getter that finds a fault returns a harmless value, so reading goes
// on.
type Reader struct {
	Root       *Node
	file, text string
	faults     fault.List
}

// NewReader returns a Reader for a JSON tree that was built in memory, and so
// has no file positions. It records an error at once if the tree is too large
// or too deep to be a valid file.
func NewReader(root *Node) *Reader {
	r := &Reader{Root: root}
	if values, depth := root.size(); values > MaxValues || depth > MaxDepth {
		r.Fail(root, "it is "+pastLimits, MaxValues, MaxDepth)
	}
	return r
}

// Err returns the errors found so far in the JSON file, sorted by line, or nil.
func (r *Reader) Err() error {
	if len(r.faults) == 0 {
		return nil
	}
	slices.SortStableFunc(r.faults, func(a, b *fault.Error) int { return cmp.Compare(a.Line, b.Line) })
	return r.faults
}

// Fail records an error at a JSON value's position in the file.
func (r *Reader) Fail(n *Node, format string, args ...any) *fault.Error {
	if len(r.faults) == maxFaults {
		return &fault.Error{}
	}
	message := fmt.Sprintf(format, args...)
	if path, _ := pathTo(r.Root, n); path != "" {
		message = names.Clip(strings.TrimPrefix(path, ".")) + ": " + message
	}
	err := fault.New(fault.Usage, "%s", message)
	if r.text != "" {
		err = faultAt(r.file, r.text, n.offset, "%s", message)
	}
	r.faults = append(r.faults, err.Try("correct the value, or leave the key out"))
	return err
}

// Check records an error at a JSON value's position in the file, unless the
// error is nil.
func (r *Reader) Check(n *Node, err error) {
	if err == nil {
		return
	}
	cause := fault.First(err)
	placed := r.Fail(n, "%s", cause.Message).Try("%s", cause.Hint).For(cause.Subject)
	placed.Choices = cause.Choices
}

func pathTo(from, to *Node) (path string, found bool) {
	for i, child := range from.Children {
		rest, found := pathTo(child, to)
		if !found {
			continue
		}
		if from.Kind == KindObject {
			return "." + child.Key + rest, true
		}
		return "[" + strconv.Itoa(i) + "]" + rest, true
	}
	return "", from == to
}

// List returns the entries of a JSON list. The node may be nil.
func (r *Reader) List(n *Node) []*Node { return r.children(n, KindList, "a list, in [ ]") }

func (r *Reader) children(n *Node, kind Kind, want string) []*Node {
	if n == nil {
		return nil
	}
	if n.Kind != kind {
		r.mismatch(n, want)
		return nil
	}
	return n.Children
}

func (r *Reader) mismatch(n *Node, want string) {
	oneLine := strings.Join(strings.Fields(string(n.appendTo(nil, keysAsWritten))), " ")
	r.Fail(n, "%s should be %s", names.Clip(oneLine), want)
}

// Int reads a whole number within a range. The number may be written 3, 3.0 or
// "3".
func (r *Reader) Int(n *Node, least, most int) int {
	text := strings.TrimSpace(n.Text)
	value, isNumber := ParseDecimal(text)
	switch {
	case !isNumber:
		r.mismatch(n, "a whole number")
	case value != math.Trunc(value):
		r.Fail(n, "%s is a fraction, and should be a whole number", names.Clip(text)).Try("round it")
	case value < float64(least) || value > float64(most):
		r.Fail(n, "%s should be from %d to %d", names.Clip(text), least, most)
	default:
		return int(value)
	}
	return max(least, min(most, 0))
}

// ParseDecimal parses a number as people write numbers: not in hexadecimal, and
// not as "NaN" or "Inf". A number that is too large comes out as infinite.
func ParseDecimal(text string) (value float64, ok bool) {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil && !math.IsInf(value, 0) {
		return 0, false
	}
	return value, !strings.ContainsAny(text, "xXnN_")
}

// Bool reads true or false, which may be in quotes.
func (r *Reader) Bool(n *Node) bool {
	if !names.Equal(n.Text, "true") && !names.Equal(n.Text, "false") {
		r.mismatch(n, "true or false")
	}
	return names.Equal(n.Text, "true")
}

// String reads a JSON string. A number is accepted, and read as its digits.
func (r *Reader) String(n *Node) string {
	if n.Kind != KindString && n.Kind != KindNumber {
		r.mismatch(n, "text, in quotes")
	}
	return n.Text
}

// Enum reads a JSON string that must be one of a fixed set of names. If the set
// has a value for "unset", empty text and "none" are read as that value.
func Enum[T ~uint8](r *Reader, n *Node, set *names.Set[T]) T {
	if n.Kind != KindString {
		r.mismatch(n, "one of "+names.Some(set.Choices()))
		return 0
	}
	canBeUnset := set.Names[0] == ""
	if canBeUnset && (n.Text == "" || names.Equal(n.Text, "none")) {
		return 0
	}
	value, err := set.Parse(n.Text)
	r.Check(n, err)
	return value
}

// Enums reads a JSON list of names from a fixed set. A single name needs no
// brackets.
func Enums[T ~uint8](r *Reader, n *Node, set *names.Set[T]) []T {
	if n.Kind == KindString {
		return []T{Enum(r, n, set)}
	}
	values := make([]T, 0, len(n.Children))
	for _, entry := range r.List(n) {
		values = append(values, Enum(r, entry, set))
	}
	return values
}

// Format checks the file's "format" against the newest version that this
// program knows. Call it first, because nothing else in a newer file can be
// validated.
func (r *Reader) Format(newest int) error {
	n := r.Root.Find("format")
	if !n.Given() {
		return nil
	}
	format := r.Int(n, 1, math.MaxInt32)
	if format <= newest {
		return nil
	}
	err := r.Fail(n, "%d is newer than the %d that this jasci reads", format, newest).Try("upgrade jasci")
	err.Code = fault.FileTooNew
	return err
}
