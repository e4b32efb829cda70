package names

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"jasci/sheet/fault"
)

// List is a fixed vocabulary, such as the body parts or the keys of an object.
// An empty name stands for "unset" and matches nothing.
type List struct {
	What  string // what one of the names is called in an error
	Names []string
	Short int // the first Short names also go by their first three letters
}

// Index returns the position of text in the list, or -1.
func (l *List) Index(text string) int {
	if i := slices.Index(l.Names, text); i >= 0 && text != "" {
		return i
	}
	if !IsASCII(text) {
		text = Fold(text) // once, and not for each name
	}
	for i, name := range l.Names {
		if name != "" && (Equal(text, name) || i < l.Short && Equal(text, name[:3])) {
			return i
		}
	}
	return -1
}

// Choices returns the names that can be typed.
func (l *List) Choices() []string {
	if l.Names[0] == "" {
		return l.Names[1:]
	}
	return l.Names
}

// Set is a List whose positions are the values of an enumeration.
type Set[T ~uint8] struct{ List }

// Parse returns the value that text names.
func (s *Set[T]) Parse(text string) (T, error) {
	i := s.Index(text)
	if i < 0 {
		return 0, Unknown(s.What, text, s.Choices())
	}
	return T(i), nil
}

// Unknown is the fault for a name that is none of the candidates.
func Unknown(what, text string, candidates []string) *fault.Error {
	err := fault.New(fault.UnknownName, "unknown %s %q", what, Clip(text))
	if near := Suggest(text, candidates); near != "" {
		return err.Try("did you mean %q?", near)
	}
	if len(candidates) == 0 {
		return err.Try("there is none to choose from")
	}
	return err.Try("choose from: %s", Some(candidates))
}

// Pick returns the candidate that query names: an exact name, else the only
// one that contains it, else the same for the singular of a plural.
func Pick(what, query string, candidates []string) (string, error) {
	if i := slices.Index(candidates, query); i >= 0 {
		return query, nil
	}
	want := Fold(query)
	found := containing(want, candidates)
	for _, ending := range []string{"s", "es"} {
		if stem, plural := strings.CutSuffix(want, ending); plural && len(found) == 0 && len(stem) > 2 {
			found = containing(stem, candidates)
		}
	}
	switch len(found) {
	case 0:
		return "", Unknown(what, query, candidates)
	case 1:
		return found[0], nil
	}
	return "", fault.New(fault.Ambiguous, "%q could be more than one %s", query, what).Try("choose from: %s", Some(found))
}

// containing returns the distinct candidates that contain want once folded,
// or only the one that equals it.
func containing(want string, candidates []string) []string {
	if want == "" {
		return nil
	}
	var found []string
	seen := map[string]bool{}
	for _, name := range candidates {
		folded := Fold(name)
		if folded == want {
			return []string{name}
		}
		if strings.Contains(folded, want) && !seen[folded] {
			seen[folded] = true
			found = append(found, name)
		}
	}
	return found
}

// Suggest returns the candidate closest to text, or "" if none is close.
func Suggest(text string, candidates []string) string {
	want := Fold(Clip(text))
	tolerance := min(3, len(want)/4+1)
	best, least := "", tolerance+1
	for _, name := range candidates {
		folded := Fold(Clip(name))
		distance := levenshtein.ComputeDistance(want, folded)
		if OneSlip(want, folded) {
			distance = 1
		} else if len(want) > 1 && strings.HasPrefix(folded, want) {
			distance = min(distance, tolerance)
		}
		if distance < least {
			best, least = name, distance
		}
	}
	return best
}

// OneSlip reports whether two folded names are one edit or one swap of
// neighbours apart.
func OneSlip(a, b string) bool {
	if len(a) > len(b)+4 || len(b) > len(a)+4 {
		return false
	}
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
				return true
			}
			break
		}
	}
	return levenshtein.ComputeDistance(a, b) == 1
}

// Some joins a list for a message, cutting a long one short.
func Some(list []string) string {
	const most = 24
	if len(list) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(list[:most], ", "), len(list)-most)
	}
	return strings.Join(list, ", ")
}
