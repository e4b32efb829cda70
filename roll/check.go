package roll

import (
	"cmp"

	"jasci/sheet"
	"jasci/sheet/rules"
)

// Check has each character of a party roll a stat or skill. It succeeds if they
// all pass.
func (r *Resolver) Check(party []*sheet.Character, trait rules.Trait, dc *int) error {
	party, err := r.Living(party)
	if err := cmp.Or(err, r.Rules.CheckTraits(trait)); err != nil {
		return err
	}
	for _, c := range party {
		if !r.PassesCheck(c, trait, dc, ForCheck) {
			r.Fail()
		}
	}
	return nil
}

// RollCheck rolls a character's d20 with modifiers that are already gathered,
// and logs it as a stat or skill check.
func (r *Resolver) RollCheck(c *sheet.Character, t *Test, trait rules.Trait, dc *int, why Purpose) (total int) {
	thrown := t.roll(r.Dice)
	if r.Recording {
		r.recordCheck(c, t, thrown, Check{For: rules.Scope(trait), DC: dc, Success: Meets(thrown.total, dc), Purpose: why})
	}
	return thrown.total
}

// RollInitiative rolls a character's initiative, and returns the total.
func (r *Resolver) RollInitiative(c *sheet.Character) int {
	t := r.newTest(c, rules.Initiative, rules.Dexterity)
	t.adjust(r.Adjust)
	return r.RollCheck(c, &t, rules.Dexterity, nil, ForInitiative)
}

// CheckInitiative rolls initiative for each character of a party, without
// starting a fight.
func (r *Resolver) CheckInitiative(party []*sheet.Character) error {
	party, err := r.Living(party)
	for _, c := range party {
		r.RollInitiative(c)
	}
	return err
}

// recordCheck fills in a check's character and roll, and logs it.
func (r *Resolver) recordCheck(c *sheet.Character, t *Test, thrown throw, check Check) {
	if !r.Recording {
		return
	}
	check.Subject = SubjectOf(c)
	check.Roll = t.record(thrown)
	e := Event{Type: Failed, Check: &check}
	if check.For < rules.NumTraits {
		e.Trait = new(rules.Trait(check.For))
	}
	if check.Success {
		e.Type = Passed
	}
	r.Tell(c, e)
}

// PassesCheck rolls a character's stat or skill check, with any bonus that the
// GM gave the command, and reports whether the total meets the DC.
func (r *Resolver) PassesCheck(c *sheet.Character, trait rules.Trait, dc *int, why Purpose) bool {
	t := r.Test(c, trait)
	return Meets(r.RollCheck(c, &t, trait, dc, why), dc)
}

// Meets reports whether a total meets a DC. Any total meets a nil DC.
func Meets(total int, dc *int) bool { return dc == nil || total >= *dc }
