package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// meets reports whether a total passes a check. Without a DC, any does.
func meets(total int, dc *int) bool { return dc == nil || total >= *dc }

// RollCheck rolls a test for c, and completes and records the check, of which
// the caller gives For, DC and Purpose.
func (r *Resolver) RollCheck(c *sheet.Character, t *Test, check *Check) {
	th := t.roll(r.Dice)
	check.Total, check.Success = th.total, meets(th.total, check.DC)
	if r.Result != nil {
		check.Who, check.Roll, check.After = c.Name, t.record(th), len(r.Result.Events)
		r.Result.Checks = append(r.Result.Checks, *check)
	}
}

// passes rolls a plain check of an acting character.
func (r *Resolver) passes(c *sheet.Character, trait rules.Trait, dc *int, why Purpose) bool {
	t, check := r.Test(c, trait), Check{For: trait, DC: dc, Purpose: why}
	r.RollCheck(c, &t, &check)
	return check.Success
}

// Check has each of a party roll a stat or skill. It succeeds if all of them do.
func (r *Resolver) Check(party []*sheet.Character, trait rules.Trait, dc *int) error {
	party, err := r.Living(party)
	for _, c := range party {
		r.require(r.passes(c, trait, dc, ForCheck))
	}
	return err
}
