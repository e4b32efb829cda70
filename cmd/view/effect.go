package view

import (
	"strconv"
	"strings"

	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// effectLabel returns a status effect's name, with its turns left.
func effectLabel(e *rules.Effect) string {
	if e.Turns == 0 {
		return e.Name
	}
	return e.Name + " " + strconv.Itoa(e.Turns)
}

// effectFacts describes everything that a status effect does, and how long it
// lasts.
func effectFacts(e *rules.Effect) string {
	var facts []string
	if e.Helpless {
		facts = append(facts, "cannot act or move")
	}
	if e.Damage != nil {
		facts = append(facts, e.Damage.String()+" a turn to the "+e.At.Words())
	}
	for scope, bonus := range e.Bonus {
		if bonus != 0 {
			facts = append(facts, signed(bonus)+" "+names.Words(rules.Scope(scope).String()))
		}
	}
	if e.Advantage != 0 {
		facts = append(facts, "advantage on "+scopeWords(e.Advantage))
	}
	if e.Disadvantage != 0 {
		facts = append(facts, "disadvantage on "+scopeWords(e.Disadvantage))
	}
	if e.Turns == 0 {
		return strings.Join(append(facts, "until it is ended"), "; ")
	}
	return strings.Join(append(facts, "for "+count(e.Turns, "turn")), "; ")
}

func scopeWords(set rules.ScopeSet) string {
	return names.Words(strings.Join(names.Of(set.Scopes()), ", "))
}

func (p *Page) effects(effects []rules.Effect) {
	rows := make([][]cell, len(effects))
	for i := range effects {
		rows[i] = []cell{{wary.of(clip(effects[i].Name, longestName))}, {normal.of(effectFacts(&effects[i]))}}
	}
	p.table(2, rows)
}
