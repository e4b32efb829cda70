package cli

import (
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Bonuses is the value of --bonus: the modifiers that a character gets from an
// effect or an attribute, as in attack=-2,stealth=1.
type Bonuses []scopedBonus

type scopedBonus struct {
	scope rules.Scope
	value int
}

// Define defines the --bonus flag, which lists modifiers such as attack=-2.
func (b *Bonuses) Define(f *Flags) {
	List(f, (*[]scopedBonus)(b), "bonus LIST", "what it adds, as in attack=-2,damage=1,stealth=1", parseScopedBonus).
		CompleteWith(Assignments(&rules.Scopes.List))
}

// ApplyTo sets each bonus that --bonus listed, and leaves the other bonuses
// alone.
func (b Bonuses) ApplyTo(bonuses *rules.Bonuses) {
	for _, bonus := range b {
		bonuses[bonus.scope] = bonus.value
	}
}

func parseScopedBonus(text string) (scopedBonus, error) {
	name, number, hasNumber := strings.Cut(text, "=")
	if !hasNumber {
		return scopedBonus{}, fault.New(fault.Usage, "%q does not say what it adds to which rolls", names.Clip(text)).
			Try("write it as attack=-2, or all=1")
	}
	scope, err := rules.Scopes.Parse(name)
	if err != nil {
		return scopedBonus{}, err
	}
	value, err := names.Number(number, -rules.MaxModifier, rules.MaxModifier)
	return scopedBonus{scope, value}, err
}
