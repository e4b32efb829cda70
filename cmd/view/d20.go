package view

import (
	"cmp"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet/names"
)

// Terminal columns for printing a roll as "die + modifiers = total": where the
// die usually starts, the right margin for the modifiers, and where "=" usually
// goes.
const (
	usualTermsAt = 11
	termsMargin  = Width - 8
	totalAt      = 56
)

// longestLabel is the most terminal columns that a character's name may take at
// the start of a line that shows a roll or a wound.
const longestLabel = 20

// alignWith sets the column where printed rolls start, far enough right to fit
// the character names that label them.
func (p *Page) alignWith(log roll.Log) {
	p.termsAt = usualTermsAt
	for i := range log {
		e := &log[i]
		isInitiative := e.Check != nil && e.Check.Purpose == roll.ForInitiative
		if isInitiative || e.Type == roll.Damaged || e.Type == roll.Healed {
			p.termsAt = max(p.termsAt, min(width(e.Who), longestLabel)+len("  ")+1)
		}
	}
}

// sum prints a labelled line of a roll's terms, such as its die and modifiers,
// and their total.
func (p *Page) sum(label string, terms []span, total int) {
	p.tab(2)
	p.put(label+" ", faint)
	p.tab(p.termsAt)
	for _, term := range terms {
		term.text += " "
		p.flow(p.termsAt, termsMargin, term.whole())
	}
	p.tab(max(totalAt, p.column+1))
	p.flow(p.termsAt, Width, normal.of("= "), strong.of(strconv.Itoa(total)))
	p.end()
}

func modifierTerms(die span, modifiers []roll.Modifier) []span {
	terms := []span{die}
	for _, m := range modifiers {
		terms = append(terms, normal.of(signed(m.Value)+" "+names.Words(m.Name)))
	}
	return terms
}

func (p *Page) d20(label string, r *roll.Roll) {
	die := normal.of("d20 (" + strconv.Itoa(r.Natural) + ")")
	if len(r.Dice) == 2 {
		die = normal.f("d20 (%d, %d → %d)", r.Dice[0], r.Dice[1], r.Natural)
	}
	p.sum(label, modifierTerms(die, r.Modifiers), r.Total)
	if why := advantageWords(r.Terms); why != "" {
		p.line(p.termsAt, wary.of(why))
	}
}

// advantageWords lists the reasons for a roll's advantage and disadvantage, or
// returns "" if there are none.
func advantageWords(t roll.Terms) string {
	advantage := reasonWords(t.Advantage)
	disadvantage := reasonWords(t.Disadvantage)
	if advantage != "" && disadvantage != "" {
		return "advantage (" + advantage + ") cancels disadvantage (" + disadvantage + ")"
	}
	return prefixed("advantage: ", advantage) + prefixed("disadvantage: ", disadvantage)
}

func reasonWords(reasons []roll.Reason) string {
	list := make([]string, len(reasons))
	for i, reason := range reasons {
		list[i] = names.Words(string(reason))
		if reason == roll.ByGM {
			list[i] = "GM's call"
		}
	}
	return strings.Join(list, ", ")
}

func (p *Page) check(c *roll.Check) {
	if c.Purpose == roll.ForInitiative {
		p.d20(clip(c.Who, longestLabel), &c.Roll)
		return
	}
	if c.Purpose == roll.ForDefense {
		p.defense(c)
		return
	}
	p.line(0, strong.of(c.Who), normal.of(" "+attempt(c)))
	p.d20("check", &c.Roll)
	switch {
	case c.Against != nil && c.Success:
		p.line(0, won.of("SUCCESS"), normal.f("  %d beats %d", c.Total, *c.Against))
	case c.Against != nil:
		p.line(0, lost.of("FAILURE"), normal.f("  %d does not beat %d", c.Total, *c.Against))
	case c.DC == nil:
	case c.Success:
		p.line(0, won.of("SUCCESS"), normal.f("  %d meets DC %d", c.Total, *c.DC))
	default:
		p.line(0, lost.of("FAILURE"), normal.f("  %d is under DC %d", c.Total, *c.DC))
	}
}

// defense prints a defense roll made apart from its attack, starting with the
// total that the player reads out to the GM.
func (p *Page) defense(c *roll.Check) {
	line := cell{strong.of(c.Who), normal.of(" defends with "), won.of(strconv.Itoa(c.Total))}
	if c.Limb != nil {
		line = append(line, normal.of(", blocking with the "+c.Limb.Words()))
	}
	p.line(0, line...)
	p.d20(defenseLabels[c.Style], &c.Roll)
	if c.Armor != nil {
		p.line(0, normal.f("armor on the %s takes %d off each hit", c.Part.Words(), *c.Armor))
	}
}

// attempt returns the words that follow a character's name in a check, such as
// "rolls stealth".
func attempt(c *roll.Check) string {
	switch c.Purpose {
	case roll.ForTreatment:
		return "treats " + treatedWound(c) + " (quality: " + c.Quality.String() + ")"
	case roll.ForPoisoning:
		return "risks food poisoning"
	case roll.ForUnjam:
		return "works at the jam"
	case roll.ForMorale:
		return "checks their morale"
	case roll.ForPutOut:
		verb, object := puttingOut(c)
		return "tries to " + verb + " " + object
	case roll.ForStayAwake:
		return "fights to stay awake"
	case roll.ForOpposing:
		return "opposes with " + names.Words(c.For.String())
	case roll.ForLoot:
		return "searches"
	}
	return "rolls " + names.Words(c.For.String())
}

func treatedWound(c *roll.Check) string {
	wound := "wound"
	if c.Part != nil {
		wound = c.Part.Words()
	}
	switch c.Patient {
	case c.Who:
		return "their own " + wound
	case "":
		return "a patient's " + wound
	}
	return c.Patient + "'s " + wound
}

// whoPassed lists who passed and who failed, when several characters have
// rolled an ordinary check.
func (p *Page) whoPassed(checks []*roll.Check) {
	var passed, failed []string
	for _, c := range checks {
		switch {
		case c.Purpose != roll.ForCheck || c.DC == nil && c.Against == nil:
		case c.Success:
			passed = append(passed, c.Who)
		default:
			failed = append(failed, c.Who)
		}
	}
	if len(passed)+len(failed) > 1 && len(checks) > 1 {
		passers := cmp.Or(strings.Join(passed, ", "), "nobody")
		p.line(0, good.of("passed: "+passers), wary.of(prefixed("; failed: ", strings.Join(failed, ", "))))
	}
}

func signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}
