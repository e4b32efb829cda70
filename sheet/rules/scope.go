package rules

import (
	"slices"

	"jasci/sheet/names"
)

// Scope is the rolls that an effect touches: those that use one stat or skill,
// which has the same value as its Trait, or those of one sort.
type Scope uint8

const (
	Attacks Scope = NumTraits + iota
	Defending
	Checks
	AllRolls
	NumScopes = NumTraits + iota
)

// Scopes names every Scope.
var Scopes = names.Set[Scope]{List: names.List{
	What:    "sort of roll",
	Names:   slices.Concat(Traits.Names, []string{"attack", "defense", "checks", "all"}),
	Short:   NumStats,
	Aliases: map[string]string{"attacks": "attack", "defence": "defense", "check": "checks"},
}}

func (s Scope) String() string { return Scopes.Names[s] }

// ScopeSet is a set of scopes.
type ScopeSet uint32

// ScopesOf returns the set of these scopes.
func ScopesOf(scopes ...Scope) ScopeSet { return setOf[ScopeSet](scopes) }

// Has reports whether s is in the set.
func (set ScopeSet) Has(s Scope) bool { return set&(1<<s) != 0 }

// Scopes lists the set.
func (set ScopeSet) Scopes() []Scope { return members[Scope](set) }
