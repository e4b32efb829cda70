package rules

import (
	"slices"

	"jasci/sheet/names"
)

// Scope says which rolls an effect applies to: the rolls of one stat or skill,
// or a category such as attacks. The Scope of a stat or skill has the same
// value as its Trait.
type Scope uint8

const (
	Attacks Scope = NumTraits + iota
	Defending
	Checks
	AllRolls
	Initiative
	Damage    // damage of a blow or bullet; takes only a bonus, and is not part of AllRolls
	NumScopes = NumTraits + iota
)

// Scopes names every Scope.
var Scopes = names.Set[Scope]{List: names.List{
	What:    "sort of roll",
	Names:   slices.Concat(Traits.Names, []string{"attack", "defense", "checks", "all", "initiative", "damage"}),
	Short:   NumStats,
	Aliases: map[string]string{"attacks": "attack", "defence": "defense", "check": "checks"},
}}

// D20Scopes names the scopes that can have advantage or disadvantage.
var D20Scopes = func() names.Set[Scope] {
	set := Scopes
	set.Names = set.Names[:Damage]
	return set
}()

func (s Scope) String() string               { return Scopes.Names[s] }
func (s Scope) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// ScopeSet is a set of scopes.
type ScopeSet uint32

// ScopesOf returns a set of the given scopes.
func ScopesOf(scopes ...Scope) ScopeSet { return setOf[ScopeSet](scopes) }

// Has reports whether a scope is in the set.
func (set ScopeSet) Has(s Scope) bool { return set&(1<<s) != 0 }

// Scopes lists the scopes in the set.
func (set ScopeSet) Scopes() []Scope { return members[Scope](set) }

// Bonuses is what an effect or an attribute adds to rolls, by scope.
type Bonuses [NumScopes]int

// To returns the total bonus to a roll that falls under the given scopes.
func (b *Bonuses) To(scopes ScopeSet) (sum int) {
	for scope, amount := range b {
		if scopes.Has(Scope(scope)) {
			sum += amount
		}
	}
	return sum
}
