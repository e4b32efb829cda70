package view

import (
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet/names"
)

// Columns of a sum: where its terms start and must end, and where "=" likes to be.
const (
	termsAt     = 11
	termsMargin = Width - 8
	totalAt     = 56
)

// sum writes a labelled row of terms and their total.
func (p *Page) sum(label string, terms []span, total int) {
	p.tab(2)
	p.put(label+" ", faint)
	p.tab(termsAt)
	for _, term := range terms {
		term.text += " "
		p.flow(termsAt, termsMargin, term.whole())
	}
	p.tab(max(totalAt, p.column+1))
	p.flow(termsAt, Width, normal.of("= "), strong.of(strconv.Itoa(total)))
	p.end()
}

func modifierTerms(terms []span, modifiers []roll.Modifier) []span {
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
	p.sum(label, modifierTerms([]span{die}, r.Modifiers), r.Total)
	if why := edge(r.Terms); why != "" {
		p.line(termsAt, wary.of(why))
	}
}

// edge words the reasons for advantage and disadvantage.
func edge(t roll.Terms) string {
	advantage, disadvantage := t.Advantage, t.Disadvantage
	words := func(reasons []roll.Reason) string {
		list := make([]string, len(reasons))
		for i, reason := range reasons {
			list[i] = strings.Replace(names.Words(reason.String()), "gm", "GM's call", 1)
		}
		return strings.Join(list, ", ")
	}
	switch {
	case len(advantage) > 0 && len(disadvantage) > 0:
		return "advantage (" + words(advantage) + ") cancels disadvantage (" + words(disadvantage) + ")"
	case len(advantage) > 0:
		return "advantage: " + words(advantage)
	case len(disadvantage) > 0:
		return "disadvantage: " + words(disadvantage)
	}
	return ""
}

// appendDice writes notation and its faces, with dropped ones in brackets.
func appendDice(out []byte, r *roll.Rolled) []byte {
	out = append(out, r.Expression...)
	for i, die := range r.Dice {
		out = append(out, [...]string{" (", ", "}[min(i, 1)]...)
		if die.Dropped {
			out = append(strconv.AppendInt(append(out, '['), int64(die.Face), 10), ']')
		} else {
			out = strconv.AppendInt(out, int64(die.Face), 10)
		}
	}
	if len(r.Dice) > 0 {
		out = append(out, ')')
	}
	return out
}

func rolledTerm(r *roll.Rolled) span { return normal.of(string(appendDice(nil, r))) }

func (p *Page) check(c *roll.Check) {
	what, label := "rolls "+names.Words(c.For.String()), "check"
	switch c.Purpose {
	case roll.ForTreatment:
		what = "treats " + c.Patient + "'s "
		if c.Patient == c.Who {
			what = "treats their own "
		} else if c.Patient == "" {
			what = "treats a patient's "
		}
		if c.Part != nil {
			what += c.Part.Words()
		} else {
			what += "wound"
		}
		what += " (quality: " + c.Quality.String() + ")"
	case roll.ForPoisoning:
		what = "risks food poisoning"
	case roll.ForStayAwake:
		what = "fights to stay awake"
	case roll.ForLoot:
		what = "searches"
	case roll.ForInitiative:
		p.d20(clip(c.Who, 20), &c.Roll)
		return
	}
	p.line(0, strong.of(c.Who), normal.of(" "+what))
	switch p.d20(label, &c.Roll); {
	case c.DC == nil:
	case c.Success:
		p.line(0, won.of("SUCCESS"), normal.f("  %d meets DC %d", c.Total, *c.DC))
	default:
		p.line(0, lost.of("FAILURE"), normal.f("  %d is under DC %d", c.Total, *c.DC))
	}
}
