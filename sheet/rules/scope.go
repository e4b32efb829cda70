package rules

import (
	"slices"

	"jasci/sheet/names"
)

// Scope says which rolls a bonus or penalty applies to: the rolls of one stat
// or skill, or a category such as attacks. The Scope of a stat or skill has the
// same numeric value as its Trait.
type Scope uint8

const (
	Attacks Scope = NumTraits + iota
	Defending
	Checks
	AllRolls
	Initiative
	Damage    // damage rolls; a bonus to "all rolls" skips them, and they never have advantage
	NumScopes = NumTraits + iota
)

// Scopes holds the name of each kind of roll that a bonus or penalty can apply
// to.
var Scopes = names.Set[Scope]{List: names.List{
	What:    "sort of roll",
	Names:   slices.Concat(Traits.Names, []string{"attack", "defense", "checks", "all", "initiative", "damage"}),
	Short:   NumStats,
	Aliases: map[string]string{"attacks": "attack", "defence": "defense", "check": "checks"},
}}

// D20Scopes names the kinds of roll that can have advantage or disadvantage:
// all but damage.
var D20Scopes = func() names.Set[Scope] {
	set := Scopes
	set.Names = set.Names[:Damage]
	return set
}()

func (s Scope) String() string               { return Scopes.Names[s] }
func (s Scope) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// ScopeSet is a set of kinds of roll, such as attacks and initiative.
type ScopeSet uint32

// ScopesOf returns a set of the given kinds of roll.
func ScopesOf(scopes ...Scope) ScopeSet { return setOf[ScopeSet](scopes) }

// Has reports whether a kind of roll is in the set.
func (set ScopeSet) Has(s Scope) bool { return set&(1<<s) != 0 }

// Scopes lists the kinds of roll in the set.
func (set ScopeSet) Scopes() []Scope { return members[Scope](set) }

// Bonuses is what a temporary effect or a character's attribute (perk) adds to
// each kind of roll.
type Bonuses [NumScopes]int

// To returns the total bonus to a roll that is of all the given kinds, such as
// both an attack and a Guns roll.
func (b *Bonuses) To(scopes ScopeSet) (sum int) {
	for scope, amount := range b {
		if scopes.Has(Scope(scope)) {
			sum += amount
		}
	}
	return sum
}
