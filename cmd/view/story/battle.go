package story

import (
	"fmt"
	"slices"

	"jasci/cmd/journal"
	"jasci/cmd/view/wording"
	"jasci/roll"
	"jasci/sheet/names"
)

// battle collects the outcomes of a fight, which are summarized in a few lines
// when the fight ends.
type battle struct {
	*journal.Fight
	dead, fled []string
	prisoners  []string
	maimed     []roll.Event
	crises     []string // the characters who have been in crisis: a countdown to death
	rescued    []string // the characters whose crisis countdown was stopped
}

// take records an event if it belongs in the fight's summary, and reports
// whether it did.
func (b *battle) take(e *roll.Event) bool {
	switch e.Type {
	case roll.Died:
		b.dead = append(b.dead, e.Who)
	case roll.Revived:
		b.dead = without(b.dead, e.Who)
		b.crises = without(b.crises, e.Who)
	case roll.Joined:
		b.fled = without(b.fled, e.Who)
		b.prisoners = without(b.prisoners, e.Who)
	case roll.Surrendered:
		b.prisoners = append(b.prisoners, e.Who)
	case roll.Fled:
		b.fled = append(b.fled, e.Who)
	case roll.Destroyed, roll.Crippled:
		b.maimed = append(b.maimed, *e)
	case roll.CrisisBegan:
		b.crises = append(without(b.crises, e.Who), e.Who)
		b.rescued = without(b.rescued, e.Who)
	case roll.Stabilized:
		b.rescued = append(without(b.rescued, e.Who), e.Who)
	default:
		return false
	}
	return true
}

func (t *teller) endBattle() {
	b := t.battle
	if b == nil {
		return
	}
	t.battle = nil
	t.say("%s%s", b.opening(), b.result())
	t.sayOfEach(b.dead, "died")
	t.sayOfEach(without(b.fled, b.dead...), "fled")
	t.sayOfEach(without(b.prisoners, slices.Concat(b.dead, b.fled)...), "surrendered")
	for i := range b.maimed {
		if !slices.Contains(b.dead, b.maimed[i].Who) {
			t.say("%s%s.", b.maimed[i].Who, recap(&b.maimed[i]))
		}
	}
	gone := slices.Concat(b.dead, b.fled)
	t.sayOfEach(without(b.rescued, gone...), "came through a crisis")
	t.sayOfEach(without(b.crises, slices.Concat(gone, b.rescued)...), "ended the fight in crisis")
}

func (t *teller) sayOfEach(who []string, predicate string) {
	if len(who) > 0 {
		t.say("%s %s.", wording.And(counted(who)), predicate)
	}
}

func (b *battle) opening() string {
	first := b.Sides[1]
	second := b.Sides[2]
	if len(first) == 0 || len(second) == 0 {
		return "A fight broke out among " + wording.And(counted(slices.Concat(b.Sides[0], first, second)))
	}
	return wording.And(counted(first)) + " fought " + wording.And(counted(second))
}

func (b *battle) result() string {
	rounds := fmt.Sprintf("%d rounds", b.Round)
	if b.Round == 1 {
		rounds = "one round"
	}
	switch {
	case !b.Ended:
		return ", and it is not over."
	case b.Winner == 1:
		return ", and won in " + rounds + "."
	case b.Winner == 2:
		return ", and lost in " + rounds + "."
	}
	return ", for " + rounds + "."
}

// counted turns "Dog 1" and "Dog 2" into "2 Dogs".
func counted(who []string) []string {
	var kinds groups
	for _, name := range who {
		kinds.add(names.Unnumbered(name), name)
	}
	list := make([]string, len(kinds))
	for i, kind := range kinds {
		list[i] = kind.members[0]
		if len(kind.members) > 1 {
			list[i] = fmt.Sprintf("%d %s", len(kind.members), plural(kind.key))
		}
	}
	return list
}
