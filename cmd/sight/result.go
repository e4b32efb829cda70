package sight

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
)

// Result returns what a player may see of a command's result. The player is
// identified by the path of their character sheet.
func (a *Audience) Result(v view.Value, seat sheet.Path) (view.Value, error) {
	switch v := v.(type) {
	case view.Several:
		return a.each(v, seat)
	case *view.Report:
		return a.report(v), nil
	case *view.Fight:
		report := a.report(v.Report)
		return &view.Fight{Report: report, Fight: report.Board}, nil
	case *view.Comparison:
		return &view.Comparison{Report: a.report(v.Report), Choices: a.choices(v.Choices)}, nil
	case *view.Dice:
		return &view.Dice{Report: a.report(v.Report), Rolls: v.Rolls}, nil
	case *view.Sheet:
		return sheetFor(v.Character, seat), nil
	case *view.History: // Audience.Step has already removed what players may not see of the history
		return &view.History{Report: a.report(v.Report), Steps: v.Steps, Empty: v.Empty, IsDetailed: true}, nil
	case *view.Company: // the result lists only party members
		v.Report = a.report(v.Report)
		return v, nil
	case view.Party, *view.Backlog, *view.Recap, *view.Rules, *view.Catalog, *view.Version:
		return v, nil // these results cover only the party, are already filtered, or involve no character
	}
	return nil, fault.New(fault.NotAllowed, "a seat is not shown that").Try("ask the GM")
}

func (a *Audience) each(values view.Several, seat sheet.Path) (view.Value, error) {
	seen := make(view.Several, len(values))
	for i, v := range values {
		part, err := a.Result(v, seat)
		if err != nil {
			return nil, err
		}
		seen[i] = part
	}
	return seen, nil
}

func (a *Audience) report(r *view.Report) *view.Report {
	seen := &view.Report{
		Head:       r.Head,
		LogSummary: view.NewLogSummary(a.log(r.Log), r.Success, r.Warnings),
		Seed:       r.Seed,
		Saved:      a.files(r.Saved),
		Changed:    a.files(r.Changed),
		DryRun:     r.DryRun,
		Odds:       a.odds(r.Odds),
		Day:        r.Day,
		Notes:      r.Notes,
		Verbose:    r.Verbose,
		IsForSeat:  true,
	}
	if r.Up != nil {
		seen.Up = &view.Up{Fight: a.fight(r.Up.Fight)}
	}
	if r.Board != nil {
		seen.Board = view.NewBoard(seen.Up.Fight)
	}
	return seen
}

// files filters a list of paths down to the party's sheets.
func (a *Audience) files(paths []string) (seen []string) {
	for _, path := range paths {
		if a.isOfParty(sheet.Path(path)) {
			seen = append(seen, path)
		}
	}
	return seen
}

func (a *Audience) log(log roll.Log) (seen roll.Log) {
	for i := range log {
		e := &log[i]
		if !a.notices(e) {
			continue
		}
		event := a.event(e)
		if e.Attack != nil {
			event.Attack = a.attack(e.Attack)
		}
		if e.Check != nil {
			event.Check = a.check(e.Check)
		}
		seen = append(seen, event)
	}
	return seen
}

func (a *Audience) attack(at *roll.Attack) *roll.Attack {
	attacker := a.subject(roll.Subject{Who: at.Attacker, Sheet: at.AttackerSheet})
	seen := &roll.Attack{
		Attacker: attacker.Who, AttackerSheet: attacker.Sheet, Defender: at.Defender,
		Attack:  *a.roll(&at.Attack, at.AttackerSheet),
		Defense: a.roll(at.Defense, at.DefenderSheet), Evasion: a.roll(at.Evasion, at.DefenderSheet),
		Kind: at.Kind, Weapon: at.Weapon, Mode: at.Mode, Target: at.Target, Escape: at.Escape, Unlisted: at.Unlisted,
		Style: at.Style, Limb: at.Limb, LimbFrom: at.LimbFrom, Armor: at.Armor, Sheltered: at.Sheltered,
		Hit: at.Hit, Verdict: at.Verdict, Jammed: at.Jammed, Scatter: at.Scatter, Splashed: at.Splashed, Shared: at.Shared,
		Bullets: at.Bullets, BulletRoll: at.BulletRoll, Damage: at.Damage, DamageRolls: at.DamageRolls, Soaked: at.Soaked,
	}
	if at.Defender != nil {
		seen.DefenderSheet = a.subject(roll.Subject{Who: *at.Defender, Sheet: at.DefenderSheet}).Sheet
	}
	return seen
}

func (a *Audience) check(c *roll.Check) *roll.Check {
	patient := a.subject(roll.Subject{Who: c.Patient, Sheet: c.PatientSheet})
	return &roll.Check{
		Subject: a.subject(c.Subject), Roll: *a.roll(&c.Roll, c.Sheet),
		For: c.For, Purpose: c.Purpose, DC: c.DC, Against: c.Against, Success: c.Success,
		Patient: patient.Who, PatientSheet: patient.Sheet, Part: c.Part, Quality: c.Quality, Effect: c.Effect,
	}
}

// roll returns what the players may see of a character's d20 roll, or nil for a
// nil roll.
func (a *Audience) roll(r *roll.Roll, of sheet.Path) *roll.Roll {
	if r == nil {
		return nil
	}
	return &roll.Roll{Dice: r.Dice, Natural: r.Natural, Terms: a.terms(r.Terms, of), Total: r.Total}
}

// terms copies a roll's modifiers for players to see. For a roller outside the
// party, it hides the names of attributes, which are traits granted by the GM.
func (a *Audience) terms(t roll.Terms, of sheet.Path) roll.Terms {
	seen := roll.Terms{Advantage: t.Advantage, Disadvantage: t.Disadvantage}
	for _, m := range t.Modifiers {
		name := m.Name
		if m.IsAttribute && !a.isOfParty(of) {
			name = "attribute"
		}
		seen.Modifiers = append(seen.Modifiers, roll.Modifier{Name: name, Value: m.Value})
	}
	return seen
}

func (a *Audience) odds(o *roll.Odds) *roll.Odds {
	if o == nil {
		return nil
	}
	seen := &roll.Odds{
		Success: o.Success, MeanDamage: o.MeanDamage, Crisis: o.Crisis, Death: o.Death, Mean: o.Mean,
		Distribution: o.Distribution, Expression: o.Expression, HasGoal: o.HasGoal, IsCount: o.IsCount,
	}
	for _, c := range o.Rolls {
		chance := roll.Chance{Subject: a.subject(c.Subject), For: c.For, DC: c.DC, Success: c.Success}
		chance.Terms = a.terms(c.Terms, c.Sheet)
		seen.Rolls = append(seen.Rolls, chance)
	}
	for _, bystander := range o.Splashed {
		seen.Splashed = append(seen.Splashed, a.subject(bystander))
	}
	return seen
}

func (a *Audience) choices(choices []roll.Choice) (seen []roll.Choice) {
	for _, c := range choices {
		seen = append(seen, roll.Choice{At: c.At, Mode: c.Mode, Odds: a.odds(c.Odds)})
	}
	return seen
}
