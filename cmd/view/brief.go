package view

import (
	"fmt"
	"slices"
	"strings"

	"jasci/cmd/view/wording"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// brief prints a turn that jasci played automatically as one line, plus a line
// for each further character attacked.
func (p *Page) brief(turn roll.Log) {
	end := slices.IndexFunc(turn, func(e roll.Event) bool { return e.Type == roll.TurnEnded })
	t := turnTeller{page: p, actor: turn[end].Subject}
	for i := range turn[:end] {
		t.action(&turn[i], turn[i+1:end])
	}
	for i := end; i < len(turn); i++ {
		t.aftermath(&turn[i], turn[i+1:])
	}
	t.flush()
}

// turnTeller builds the one-line summary of a turn that jasci played
// automatically.
type turnTeller struct {
	page  *Page
	actor roll.Subject

	line         cell
	victim       string // the target of the attack in the turn's summary, or "" if there is no attack yet
	namesOther   bool   // the summary has named someone else, so the acting character must be named again
	hasWounds    bool   // the summary already has a wound from the latest attack
	hasCountdown bool
}

// add appends a phrase to a turn's summary, after a separator. The first phrase
// follows the acting character's name instead.
func (t *turnTeller) add(separator string, phrase ...span) {
	if t.line == nil {
		t.line = cell{strong.of(t.actor.Who)}
		separator = " "
	}
	t.line = append(t.line, normal.of(separator))
	for _, s := range phrase {
		t.line = append(t.line, s.whole())
	}
}

func (t *turnTeller) flush() {
	if t.line != nil {
		t.page.line(0, t.line...)
	}
	t.line = nil
}

// action adds an event, such as an attack or a move, to a turn's summary. The
// wording can depend on the turn's later events.
func (t *turnTeller) action(e *roll.Event, rest roll.Log) {
	switch {
	case e.Attack != nil:
		t.attack(e.Attack)
	case e.Type == roll.Passed && rest.Has(roll.Fled): // omit a passed check if the character flees anyway
	case e.Check != nil:
		if e.Check.Patient != "" && e.Check.Patient != e.Who {
			t.namesOther = true
		}
		t.add(", ", briefCheck(e.Check))
	case e.Type == roll.Moved && e.Other != "" && t.victim != "":
		t.add(", ", normal.of("advances "+feet(e.Feet)+coverTaken(e.Cover)))
	case e.Type == roll.Moved && e.Other != "" && len(rest.Attacks())+len(rest.Checks()) == 0:
		t.namesOther = true
		t.add(", ", normal.of(wording.Fill("moves {feet} toward {other}", e)))
	case e.Type == roll.Freed && e.Subject != t.actor:
		t.add(", ", normal.of(e.Who+" is free"))
	case e.Subject == t.actor && wording.Of(e).Action != "":
		t.add(", ", normal.of(wording.Fill(wording.Of(e).Action, e)))
	case e.Type == roll.Damaged && !t.hasWounds:
		t.hasWounds = true
		t.add(": ", wary.of(wound(e)))
	case e.Type == roll.Damaged:
		t.add(", ", wary.of(wound(e)))
	case e.Type == roll.Died:
		t.add(", ", grave.of(e.Who+" is "), alarm.of("DEAD"))
	case e.Type == roll.EffectBegan:
		t.add(", ", wary.of(e.Who+" is "+e.Name))
	case e.Type == roll.Jammed && e.Name != sheet.Jammed.String():
		t.add(", ", wary.of("leaves it "+e.Name))
	default:
		t.banner(e, rest)
	}
}

func coverTaken(cover rules.Cover) string {
	if cover == rules.NoCover {
		return ""
	}
	return " to " + wording.Cover(cover)
}

// banner adds a grave event's alert word, such as CRISIS, to a turn's summary,
// unless the same character dies later in the turn.
func (t *turnTeller) banner(e *roll.Event, rest roll.Log) {
	if word := wording.Of(e).Banner; word != "" && !dies(e.Subject, rest) {
		t.add(", ", alarm.of(word))
	}
}

func dies(who roll.Subject, log roll.Log) bool {
	return slices.ContainsFunc(log, func(e roll.Event) bool { return e.Type == roll.Died && e.Subject == who })
}

// aftermath adds to a turn's summary what happens to the acting character as
// the turn ends, such as bleeding.
func (t *turnTeller) aftermath(e *roll.Event, rest roll.Log) {
	isSooner := func(other roll.Event) bool { return other.Type == roll.CountedDown && other.Turns < e.Turns }
	switch {
	case e.Subject != t.actor:
	case e.Type == roll.Damaged:
		t.befalls(wary.f("is %s: %s", suffering(e.Cause), wound(e)))
	case e.Type == roll.EffectEnded:
		t.befalls(normal.of("is no longer " + e.Name))
	case e.Type == roll.Died:
		t.befalls(grave.of("is "), alarm.of("DEAD"), grave.of(" of their wounds"))
	case e.Type != roll.CountedDown:
		t.banner(e, rest)
	case !dies(e.Subject, rest) && !slices.ContainsFunc(rest, isSooner) && !t.hasCountdown:
		t.hasCountdown = true
		t.befalls(grave.f("has %s to live", count(e.Turns, "turn")))
	}
}

// befalls adds a phrase about the acting character to a turn's summary, and
// repeats their name if the summary has named someone else.
func (t *turnTeller) befalls(phrase ...span) {
	if t.namesOther {
		phrase[0].text = t.actor.Who + " " + phrase[0].text
		t.namesOther = false
	}
	t.add("; ", phrase...)
}

func suffering(cause string) string {
	if cause == rules.Burning || cause == "bleeding" {
		return cause
	}
	return "hurt by " + cause
}

func wound(e *roll.Event) string {
	if *e.From == 0 {
		return fmt.Sprintf("%d more to the %s", e.Amount, e.Part.Words())
	}
	return e.Part.Words() + " " + wording.Change(e)
}

func briefCheck(c *roll.Check) span {
	figures := fmt.Sprintf("(%d vs DC %d)", c.Total, *c.DC)
	verb := "clear"
	object := "the gun"
	switch {
	case c.Purpose == roll.ForMorale && c.Success:
		return normal.of("holds firm")
	case c.Purpose == roll.ForMorale:
		return wary.of("loses their nerve " + figures)
	case c.Purpose == roll.ForTreatment:
		verb = "treat"
		object = strings.Replace(treatedWound(c), "their own ", "their ", 1)
	case c.Purpose == roll.ForPutOut:
		verb, object = puttingOut(c)
	}
	if c.Success {
		return good.f("%ss %s %s", verb, object, figures)
	}
	return normal.f("fails to %s %s %s", verb, object, figures)
}

func puttingOut(c *roll.Check) (verb, object string) {
	if names.Equal(c.Effect, rules.Acid) {
		return "wipe", "off the acid"
	}
	return "put", "out the fire"
}

var briefFire = [...]string{rules.Single: "fires and ", rules.Burst: "fires a burst and ", rules.Auto: "opens up and "}

func (t *turnTeller) attack(a *roll.Attack) {
	t.namesOther = true
	t.hasWounds = false
	switch {
	case a.Jammed:
		t.add(", ", wary.of("fires, and the gun jams"))
		return
	case a.Scatter.IsWide():
		t.victim = *a.Defender
		t.add(", ", normal.f("throws a grenade at %s, which lands %s off", t.victim, feet(a.Scatter.Feet)))
		return
	}
	manner := ""
	switch {
	case t.victim != "" && t.victim != *a.Defender:
		t.flush()
		t.line = cell{strong.of(t.actor.Who), normal.of("'s blast")}
		t.add(" ", outcomeOf(a))
		t.victim = *a.Defender
		return
	case a.Mode != nil && t.victim == "":
		manner = briefFire[*a.Mode]
	case a.Scatter != nil:
		manner = "throws a grenade " + feet(a.Scatter.Feet) + " wide and "
	case a.Kind == roll.Grenade:
		manner = "throws a grenade and "
	}
	t.victim = *a.Defender
	phrase := outcomeOf(a)
	phrase.text = manner + phrase.text
	t.add(", ", phrase)
}

func outcomeOf(a *roll.Attack) span {
	figures := fmt.Sprintf("(%d vs %d)", a.Attack.Total, a.Defense.Total)
	switch {
	case a.Sheltered:
		figures = "(total cover)"
	case a.Verdict == roll.Halved:
		figures = "(for half)"
	case a.Verdict == roll.HeadShot || a.Verdict == roll.Doubled:
		figures = "(head shot)"
	case *a.Hit && a.Attack.Natural == 20:
		figures = "(natural 20)"
	case *a.Hit && a.Attack.Total == a.Defense.Total:
		figures = "(on a tie)"
	}
	switch {
	case a.Escape && *a.Hit:
		return wary.f("breaks free of %s %s", *a.Defender, figures)
	case a.Escape:
		return normal.f("is still held by %s %s", *a.Defender, figures)
	case !*a.Hit && a.Target != nil && *a.Target != rules.Torso:
		return normal.f("misses %s's %s %s", *a.Defender, a.Target.Words(), figures)
	case !*a.Hit:
		return normal.f("misses %s %s", *a.Defender, figures)
	case a.Damage == 0 && a.Verdict != roll.HeadShot:
		return normal.f("hits %s %s: no damage", *a.Defender, figures)
	}
	return wary.f("hits %s %s", *a.Defender, figures)
}
