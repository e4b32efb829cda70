package names

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"jasci/sheet/fault"
)

// Unknown returns the error for a typed name that matches no valid name, with a
// hint that suggests or lists valid names.
func Unknown(what, text string, candidates []string) *fault.Error {
	err := fault.New(fault.UnknownName, "unknown %s %q", what, Clip(text)).For(text)
	offer(err, candidates)
	return err
}

func offer(err *fault.Error, candidates []string) {
	switch near := Suggest(err.Subject, candidates); {
	case near != "":
		err.Try("did you mean %q?", near)
	case len(candidates) == 0:
		err.Try("there is none to choose from")
	default:
		err.Try("choose from: %s", Some(candidates))
	}
	err.Choices = candidates
}

// Withhold filters an error's "did you mean" suggestions, dropping each name
// that the caller's function rejects.
func Withhold(err error, isUnfit func(name string) bool) {
	for _, cause := range fault.All(err) {
		if slices.ContainsFunc(cause.Choices, isUnfit) {
			offer(cause, slices.DeleteFunc(slices.Clone(cause.Choices), isUnfit))
		}
	}
}

// Pick returns the one candidate that a query names. It tries, in order: an
// exact name, a name containing the query, both again with the query made
// singular, and a name whose words start with the query's words. Several
// matches are a fault.
func Pick(what, query string, candidates []string) (string, error) {
	if slices.Contains(candidates, query) {
		return query, nil
	}
	found := Fitting(query, candidates)
	if len(found) == 0 {
		return "", Unknown(what, query, candidates)
	}
	return Only(what, query, found)
}

// Only returns the single name that a query matched, or a fault if the query
// matched several names or none.
func Only(what, query string, found []string) (string, error) {
	switch len(found) {
	case 0:
		return "", Unknown(what, query, nil)
	case 1:
		return found[0], nil
	}
	return "", fault.New(fault.Ambiguous, "%q could be more than one %s", query, what).
		Try("choose from: %s", Some(found))
}

// Fitting returns every name that a typed query matches, where Pick insists on
// exactly one.
func Fitting(query string, candidates []string) []string {
	for _, form := range Singulars(Fold(query)) {
		if found := containing(form, candidates); len(found) > 0 {
			return found
		}
	}
	starts := Split(query)
	var found []string
	for _, name := range candidates {
		if len(starts) > 1 && slices.EqualFunc(starts, Split(name), startsWord) && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	return found
}

func startsWord(start, word string) bool {
	beginsWord := func(form string) bool { return strings.HasPrefix(Fold(word), form) }
	return slices.ContainsFunc(Singulars(Fold(start)), beginsWord)
}

// Singulars returns a name that Fold has normalized, followed by its possible
// singular forms.
func Singulars(folded string) []string {
	forms := []string{folded}
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "fe"}} {
		stem, isPlural := strings.CutSuffix(folded, ending[0])
		if isPlural && len(stem) > 2 {
			forms = append(forms, stem+ending[1])
		}
	}
	return forms
}

// containing returns the distinct names that contain a query, comparing both as
// normalized by Fold. An exact match is returned alone.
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

// Suggest returns the candidate that the user most likely mistyped or
// abbreviated, or "" if no candidate is close.
func Suggest(text string, candidates []string) string {
	want := Fold(Clip(text))
	best := ""
	least := math.MaxInt
	for _, name := range candidates {
		if edits, isClose := closeness(want, Fold(Clip(name))); isClose && edits < least {
			best = name
			least = edits
		}
	}
	return best
}

// closeness returns the edit distance between typed text and a name, and
// whether the name is close enough to suggest. Both must be normalized by Fold.
// Longer text is allowed more edits.
func closeness(typed, name string) (edits int, isClose bool) {
	const mostEdits, lettersPerEdit = 3, 3
	switch {
	case len(typed) > 2 && OneSlip(typed, name):
		return 1, true
	case len(typed) < 2 || name == "":
		return 0, false
	case strings.HasPrefix(name, typed):
		return min(len(name)-len(typed), 2), true
	}
	edits = levenshtein.ComputeDistance(typed, name)
	return edits, typed[0] == name[0] && edits <= min(mostEdits, len(typed)/lettersPerEdit)
}

// OneSlip reports whether two names, normalized by Fold, differ by one typo:
// one edit, or one swap of neighbouring letters.
func OneSlip(a, b string) bool {
	const longestCharacter = 4 // the most bytes in a UTF-8 character
	if len(a) > len(b)+longestCharacter || len(b) > len(a)+longestCharacter {
		return false
	}
	return oneSwap(a, b) || levenshtein.ComputeDistance(a, b) == 1
}

func oneSwap(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Some joins a list with commas for a message, truncating a long list.
func Some(list []string) string {
	const most = 24
	if len(list) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(list[:most], ", "), len(list)-most)
	}
	return strings.Join(list, ", ")
}
