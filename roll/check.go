package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// meets reports whether a total passes a check. Without a DC, any does.
func meets(total int, dc *int) bool { return dc == nil || total >= *dc }

// RollCheck rolls a test of c's, and records it as a check.
func (r *Resolver) RollCheck(c *sheet.Character, t *Test, trait rules.Trait, dc *int, why Purpose) (total int) {
	th := t.roll(r.Dice)
	if r.Result != nil {
		r.Result.Checks = append(r.Result.Checks, Check{
			Who: c.Name, For: trait, Roll: t.record(th), DC: dc, Success: meets(th.total, dc), Purpose: why, After: len(r.Result.Events),
		})
	}
	return th.total
}

// passes rolls a plain check of an acting character.
func (r *Resolver) passes(c *sheet.Character, trait rules.Trait, dc *int, why Purpose) bool {
	t := r.Test(c, trait)
	return meets(r.RollCheck(c, &t, trait, dc, why), dc)
}

// Check has each of a party roll a stat or skill. It succeeds if all of them do.
func (r *Resolver) Check(party []*sheet.Character, trait rules.Trait, dc *int) error {
	party, err := r.Living(party)
	for _, c := range party {
		r.require(r.passes(c, trait, dc, ForCheck))
	}
	return err
}
