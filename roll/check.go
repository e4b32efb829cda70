package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Check has each of a party roll a stat or skill. It succeeds if all of them do.
func (r *Resolver) Check(party []*sheet.Character, trait rules.Trait, dc *int) error {
	party, err := r.Living(party)
	if err != nil {
		return err
	}
	for _, c := range party {
		if !r.passes(c, trait, dc, ForCheck) {
			r.fail()
		}
	}
	return nil
}

// RollCheck rolls a test of c's, and records it as a check.
func (r *Resolver) RollCheck(c *sheet.Character, t *Test, trait rules.Trait, dc *int, why Purpose) (total int) {
	thrown := t.roll(r.Dice)
	if r.Recording() {
		r.Result.Checks = append(r.Result.Checks, Check{
			Subject: SubjectOf(c),
			For:     trait,
			Roll:    t.record(thrown),
			DC:      dc,
			Success: meets(thrown.total, dc),
			Purpose: why,
			After:   len(r.Result.Events),
		})
	}
	return thrown.total
}

// passes rolls a plain check of an acting character.
func (r *Resolver) passes(c *sheet.Character, trait rules.Trait, dc *int, why Purpose) bool {
	t := r.Test(c, trait)
	return meets(r.RollCheck(c, &t, trait, dc, why), dc)
}

// meets reports whether a total passes a check. Without a DC, any does.
func meets(total int, dc *int) bool { return dc == nil || total >= *dc }
