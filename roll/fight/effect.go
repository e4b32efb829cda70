package fight

import (
	"slices"

	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Afflict puts a status effect on a combatant at the GM's command.
func (f *Fight) Afflict(r *roll.Resolver, m *Member, effect rules.Effect) error {
	if m.LostTurn && effect.Is(rules.Stunned) {
		refusal := fault.New(fault.NotAllowed, "%s lost their last turn, and nobody is stunned two turns running",
			m.Name)
		if err := r.UnlessForced(refusal.Try("let them have a turn first")); err != nil {
			return err
		}
	}
	from := len(r.Log)
	err := r.Afflict(m.Character, effect)
	f.noteFresh(r.Log[from:])
	return err
}

// noteFresh records the status effects in a log that began during their
// victim's own turn, so that they neither deal damage nor count down at the end
// of it.
func (f *Fight) noteFresh(log roll.Log) {
	for i := range log {
		if log[i].Type != roll.EffectBegan {
			continue
		}
		if m := f.Member(log[i].Of); f.HasTurn(m) {
			m.Fresh = append(slices.Clip(m.Fresh), log[i].Name)
		}
	}
}
