package view

import (
	"fmt"
	"slices"
	"strings"

	"jasci/cmd/view/wording"
	"jasci/roll"
	"jasci/sheet/rules"
)

// brief tells an automatic turn in a line of what was done, and one more if anything
// grave came of it, or the turn's end did harm.
func (p *Page) brief(turn roll.Log) {
	end := slices.IndexFunc(turn, func(e roll.Event) bool { return e.Type == roll.TurnEnded })
	actor := turn[end].Subject
	name := cell{strong.of(clip(actor.Who, shortName)), normal.of(" ")}
	p.clipped(append(name, joined(briefActions(turn[:end], actor), ", ")...), Width)
	p.end()
	results := joined(alarms(turn), " ")
	for _, result := range endOfTurn(turn[end:]) {
		if results.width()+len("; ")+width(result.text) > Width-2 {
			break
		}
		if len(results) > 0 {
			results = append(results, normal.of("; "))
		}
		results = append(results, result)
	}
	if len(results) > 0 {
		p.line(2, results...)
	}
}

func briefActions(turn roll.Log, actor roll.Subject) []span {
	var actions []span
	for _, e := range turn {
		if action := wording.Of(&e).Action; action != "" && e.Subject == actor {
			actions = append(actions, normal.of(wording.Fill(action, &e)))
		}
		if e.Check != nil {
			actions = append(actions, briefCheck(e.Check))
		}
	}
	if attacks := turn.Attacks(); len(attacks) > 0 {
		actions = append(actions, briefAttacks(attacks, turn)...)
	}
	return actions
}

func briefCheck(c *roll.Check) span {
	verb := "clear"
	object := "the gun"
	if c.Purpose == roll.ForTreatment {
		verb = "treat"
		object = treatedWound(c)
	}
	if c.Success {
		return good.f("%ss %s (%d vs DC %d)", verb, object, c.Total, *c.DC)
	}
	return normal.f("fails to %s %s (%d vs DC %d)", verb, object, c.Total, *c.DC)
}

func briefAttacks(attacks []*roll.Attack, events []roll.Event) []span {
	first := attacks[0]
	if first.Scatter != nil {
		distance := feet(first.Scatter.Feet)
		return []span{normal.f("throws a grenade, which scatters %s %s", distance, first.Scatter.Direction)}
	}
	if len(attacks) == 1 {
		return []span{attackStyle(first).of(loneAttack(first) + woundsOf(first, events))}
	}
	var list []span
	for _, a := range attacks {
		text := "misses " + clip(*a.Defender, shortName)
		if *a.Hit {
			text = fmt.Sprintf("hits %s for %d", clip(*a.Defender, shortName), a.Damage)
		}
		list = append(list, attackStyle(a).of(text))
	}
	if first.Kind == roll.Grenade {
		return slices.Insert(list, 0, normal.of("throws a grenade"))
	}
	return list
}

func attackStyle(a *roll.Attack) style {
	if *a.Hit {
		return wary
	}
	return normal
}

var briefFire = [...]string{rules.Single: "fires and ", rules.Burst: "fires a burst and ", rules.Auto: "opens up and "}

func loneAttack(a *roll.Attack) string {
	verb := "misses"
	switch {
	case a.Escape && *a.Hit:
		verb = "breaks free of"
	case a.Escape:
		verb = "is still held by"
	case *a.Hit:
		verb = "hits"
	}
	if a.Mode != nil {
		verb = briefFire[*a.Mode] + verb
	}
	return fmt.Sprintf("%s %s (%d vs %d)", verb, clip(*a.Defender, shortName), a.Attack.Total, a.Defense.Total)
}

// woundsOf says what a lone attack did to its defender.
func woundsOf(a *roll.Attack, events []roll.Event) string {
	var wounds []string
	for _, e := range events {
		if e.Type == roll.Damaged {
			wounds = append(wounds, e.Part.Words()+" "+wording.Change(&e))
		}
	}
	if *a.Hit && a.Damage == 0 && !a.Escape {
		wounds = append(wounds, "no damage")
	}
	return prefixed(": ", strings.Join(wounds, ", "))
}

// alarms returns a word for each sort of thing that must not be missed, followed by whom it befell.
func alarms(events []roll.Event) []span {
	var dead, destroyed, crises, bleeding, afflicted []string
	for _, e := range events {
		who := clip(e.Who, shortName)
		isDeath := func(other roll.Event) bool { return other.Type == roll.Died && other.Subject == e.Subject }
		switch {
		case e.Type == roll.Died:
			dead = append(dead, who)
		case slices.ContainsFunc(events, isDeath):
		case e.Type == roll.Destroyed:
			destroyed = append(destroyed, who+"'s "+e.Part.Words())
		case e.Type == roll.CrisisBegan, e.Type == roll.CountedDown:
			crises = append(crises, fmt.Sprintf("%s's %s (%d left)", who, e.Part.Words(), e.Turns))
		case e.Type == roll.Bled && *e.To > 0:
			bleeding = append(bleeding, fmt.Sprintf("%s (%d)", who, *e.To))
		case e.Type == roll.Jammed:
			afflicted = append(afflicted, who+"'s gun is "+e.Name)
		case e.Type == roll.EffectBegan:
			afflicted = append(afflicted, who+" is "+e.Name)
		}
	}
	list := appendAlarm(nil, "DEAD", dead)
	list = appendAlarm(list, "CRISIS", crises)
	list = appendAlarm(list, "BLEEDING", bleeding)
	list = appendAlarm(list, "DESTROYED", destroyed)
	return appendList(list, wary, "", afflicted)
}

func appendAlarm(list []span, word string, victims []string) []span {
	if len(victims) == 0 {
		return list
	}
	return append(list, alarm.of(word), grave.of(strings.Join(victims, ", ")))
}

func endOfTurn(events []roll.Event) []span {
	var list []span
	for _, e := range events {
		switch e.Type {
		case roll.Damaged:
			list = append(list, wary.f("%s: %s %s", e.Cause, e.Part.Words(), wording.Change(&e)))
		case roll.EffectEnded:
			list = append(list, normal.of(e.Name+" ends"))
		}
	}
	return list
}
