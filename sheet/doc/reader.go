package doc

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

const maxFaults = 100

// Reader takes typed values from a tree, and collects every fault on the way.
// A getter that finds a fault returns a harmless value, so reading goes on.
type Reader struct {
	Root       *Node
	file, text string
	faults     fault.List
}

// NewReader reads a tree that was built in memory, and has no positions.
// One that is past the limits of a file starts with that fault.
func NewReader(root *Node) *Reader {
	r := &Reader{Root: root}
	if values, depth := root.size(); values > MaxValues || depth > MaxDepth {
		r.Fail(root, "it is "+pastLimits, MaxValues, MaxDepth)
	}
	return r
}

// Err returns the faults so far in the order of the file, or nil.
func (r *Reader) Err() error {
	if len(r.faults) == 0 {
		return nil
	}
	slices.SortStableFunc(r.faults, func(a, b *fault.Error) int { return cmp.Compare(a.Line, b.Line) })
	return r.faults
}

// Fail records a fault at n.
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
		err = faultAt(r.file, r.text, n.at, "%s", message)
	}
	r.faults = append(r.faults, err.Try("correct the value, or leave the key out"))
	return err
}

// Check records err, if there is one, at n.
func (r *Reader) Check(n *Node, err error) {
	if err != nil {
		r.Fail(n, "%s", fault.First(err).Message).Hint = fault.First(err).Hint
	}
}

func pathTo(from, to *Node) (path string, found bool) {
	for i, kid := range from.Kids {
		if path, found := pathTo(kid, to); found && from.Kind == KindObject {
			return "." + kid.Key + path, true
		} else if found {
			return "[" + strconv.Itoa(i) + "]" + path, true
		}
	}
	return "", from == to
}

// Policy says what becomes of a key that is not in the vocabulary.
type Policy uint8

const (
	// Strict makes it a fault.
	Strict Policy = iota
	// Open leaves it to its owner, unless it looks like a slip of the finger.
	Open
)

// Fields yields the members of an object whose keys are in keys (64 at most),
// each with its position there. Null counts as left out, and so does a nil n.
func (r *Reader) Fields(n *Node, keys *names.List, policy Policy) iter.Seq2[int, *Node] {
	return func(yield func(int, *Node) bool) {
		var seen uint64
		var others []*Node
		for _, kid := range r.kids(n, KindObject, "an object, in { }") {
			i := keys.Index(kid.Key)
			switch {
			case i < 0:
				others = append(others, kid)
			case seen&(1<<i) != 0:
				r.duplicate(kid)
			default:
				seen |= 1 << i
				kid.Key, kid.Known = keys.Names[i], true
				if kid.Kind != KindNull && !yield(i, kid) {
					return
				}
			}
		}
		if len(others) > 0 {
			r.checkOthers(others, keys, seen, policy)
		}
	}
}

func (r *Reader) duplicate(n *Node) {
	r.Fail(n, "duplicate key").Try("keys match whatever their case and spacing: keep one of the two")
}

func (r *Reader) checkOthers(others []*Node, keys *names.List, seen uint64, policy Policy) {
	taken := map[string]bool{}
	for _, kid := range others {
		folded := names.Fold(kid.Key)
		switch {
		case len(r.faults) == maxFaults:
			return
		case policy == Strict:
			r.Check(kid, names.Unknown(keys.What, kid.Key, keys.Choices()))
		case taken[folded]:
			r.duplicate(kid)
		default:
			taken[folded] = true
			for i, key := range keys.Names {
				if seen&(1<<i) == 0 && SlipOf(folded, key) {
					r.Fail(kid, "unknown key").Try("did you mean %q? A key of your own must differ more from it", key)
					break
				}
			}
		}
	}
}

// SlipOf reports whether typed would be taken for a mistyped key.
func SlipOf(typed, key string) bool {
	return len(key) >= 5 && len(typed) <= 4*len(key) && names.OneSlip(names.Fold(typed), names.Fold(key))
}

// Members returns the members of an object whose keys are the user's to choose.
func (r *Reader) Members(n *Node) []*Node {
	kids := r.kids(n, KindObject, "an object, in { }")
	r.checkOthers(kids, &names.List{}, 0, Open)
	return kids
}

// List returns the entries of a list. n may be nil.
func (r *Reader) List(n *Node) []*Node { return r.kids(n, KindList, "a list, in [ ]") }

func (r *Reader) kids(n *Node, kind Kind, want string) []*Node {
	if n == nil {
		return nil
	}
	if n.Kind != kind {
		r.mismatch(n, want)
		return nil
	}
	return n.Kids
}

func (r *Reader) mismatch(n *Node, want string) {
	r.Fail(n, "%s should be %s", names.Clip(strings.Join(strings.Fields(string(n.appendTo(nil))), " ")), want)
}

// Int reads a whole number from least to most. It may be written 3, 3.0 or "3".
func (r *Reader) Int(n *Node, least, most int) int {
	text := strings.TrimSpace(n.Text)
	value, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil && !math.IsInf(value, 0), strings.ContainsAny(text, "xXnN_"):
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

// Bool reads true or false, which may be in quotes.
func (r *Reader) Bool(n *Node) bool {
	if !names.Equal(n.Text, "true") && !names.Equal(n.Text, "false") {
		r.mismatch(n, "true or false")
	}
	return names.Equal(n.Text, "true")
}

// String reads text. A number counts as its digits.
func (r *Reader) String(n *Node) string {
	if n.Kind != KindString && n.Kind != KindNumber {
		r.mismatch(n, "text, in quotes")
	}
	return n.Text
}

// Enum reads one of a set of names. Empty text is the set's unset value, if it
// has one.
func Enum[T ~uint8](r *Reader, n *Node, set *names.Set[T]) T {
	if n.Kind != KindString {
		r.mismatch(n, "one of "+names.Some(set.Choices()))
		return 0
	}
	if set.Names[0] == "" && (n.Text == "" || names.Equal(n.Text, "none")) {
		return 0
	}
	value, err := set.Parse(n.Text)
	r.Check(n, err)
	return value
}

// Enums reads a list of names. A single one needs no brackets.
func Enums[T ~uint8](r *Reader, n *Node, set *names.Set[T]) []T {
	if n.Kind == KindString {
		return []T{Enum(r, n, set)}
	}
	values := make([]T, 0, len(n.Kids))
	for _, kid := range r.List(n) {
		values = append(values, Enum(r, kid, set))
	}
	return values
}

// Format checks the root's "format" against the newest that this program
// knows. Nothing else in a newer file can be judged, so call it first.
func (r *Reader) Format(newest int) error {
	for _, kid := range r.Root.Kids {
		if kid.Kind == KindNull || !names.Equal(kid.Key, "format") {
			continue
		}
		if format := r.Int(kid, 1, math.MaxInt32); format > newest {
			err := r.Fail(kid, "%d is newer than the %d that this jasci reads", format, newest).Try("upgrade jasci")
			err.Code = fault.FileTooNew
			return err
		}
	}
	return nil
}
