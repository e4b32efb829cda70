package names

import "slices"

// List is a fixed vocabulary, such as the body parts or the keys of an object.
// An empty name stands for "unset" and matches nothing.
type List struct {
	What  string // the noun for a name in error messages, such as "skill"
	Names []string
	Short int // how many names, from the start of the list, may be abbreviated to three letters
	// Aliases maps other accepted words, normalized by Fold, to the names that
	// they mean.
	Aliases map[string]string
	// Guesses maps likely wrong words, normalized by Fold, to the name that the
	// error suggests instead.
	Guesses map[string]string
}

// Index returns the position of a typed name in the list, or -1.
func (l *List) Index(text string) int {
	if i := slices.Index(l.Names, text); i >= 0 && text != "" {
		return i
	}
	if !IsASCII(text) {
		text = Fold(text) // normalize the text once, instead of in every comparison
	}
	for i, name := range l.Names {
		if name != "" && Equal(text, name) {
			return i
		}
		if i < l.Short && Equal(text, name[:3]) {
			return i
		}
	}
	if len(l.Aliases) == 0 {
		return -1
	}
	if name, isAlias := l.Aliases[Fold(text)]; isAlias {
		return slices.Index(l.Names, name)
	}
	return -1
}

// Find returns the position of a typed name in the list, or a fault if the name
// is unknown.
func (l *List) Find(text string) (int, error) {
	i := l.Index(text)
	if i >= 0 {
		return i, nil
	}
	err := Unknown(l.What, text, l.Choices())
	if name := l.Guesses[Fold(text)]; slices.Contains(l.Choices(), name) {
		err.Try("did you mean %q?", name)
	}
	return 0, err
}

// Choices returns the names in the list that a user can type, which leaves out
// the empty name for "unset".
func (l *List) Choices() []string {
	if l.Names[0] == "" {
		return l.Names[1:]
	}
	return l.Names
}

// Set is the list of names for an enumeration: each name's position is its
// value.
type Set[T ~uint8] struct{ List }

// NewSet returns a Set of names. Its first argument is the noun for a name in
// error messages.
func NewSet[T ~uint8](what string, names ...string) Set[T] {
	return Set[T]{List{What: what, Names: names}}
}

// Parse returns the enumeration value that a typed name stands for.
func (s *Set[T]) Parse(text string) (T, error) {
	i, err := s.Find(text)
	return T(i), err
}

// Of returns the name of each value.
func Of[T interface{ String() string }](values []T) []string { return By(values, T.String) }

// By returns the name of each value, as given by a function.
func By[T any](values []T, name func(T) string) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = name(value)
	}
	return list
}

// Unmarshal parses a name into an enumeration value, for use in UnmarshalText
// methods.
func (s *Set[T]) Unmarshal(text []byte, into *T) error {
	value, err := s.Parse(string(text))
	*into = value
	return err
}
