package view

import (
	"fmt"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func (p *Page) event(indent int, e *roll.Event) {
	switch e.Type {
	case roll.Damaged, roll.Healed:
		p.conditionChange(e)
	case roll.CrisisBegan:
		p.line(0, alarm.of("CRISIS"),
			grave.f("  %s's %s (%s): treat it within %s", e.Who, e.Part.Words(), e.Cause, count(e.Turns, "turn")))
	case roll.CountedDown:
		p.line(0, crisisCountdown(e.Who, *e.Part, e.Turns)...)
	case roll.Destroyed:
		p.line(0, alarm.of("DESTROYED"), grave.f("  %s's %s", e.Who, e.Part.Words()))
	case roll.Crippled:
		p.line(0, alarm.of("CRIPPLED"), grave.f("  %s's %s", e.Who, e.Part.Words()))
	case roll.Bled:
		p.bleeding(indent, e)
	case roll.Died:
		p.line(0, alarm.of("DEAD"), grave.f("  %s dies (%s)", e.Who, causeOfDeath(e)))
	case roll.LeveledUp:
		p.line(0, won.of("LEVEL UP"), normal.f("  %s is level %d", e.Who, *e.To))
	case roll.NoFood, roll.NoDrink, roll.Poisoned, roll.EffectBegan, roll.EffectHurt, roll.Jammed:
		p.line(indent, strong.of(e.Who), wary.of(happening(e)))
	case roll.Joined: // the initiative roll has said so
	default:
		p.line(indent, strong.of(e.Who), normal.of(happening(e)))
	}
}

func (p *Page) bleeding(indent int, e *roll.Event) {
	if *e.To == 0 {
		p.line(indent, strong.of(e.Who), good.of(" stops bleeding"))
		return
	}
	p.line(0, alarm.of("BLEEDING"), grave.f("  %s: %d to the torso each turn, until it is treated", e.Who, *e.To))
}

// conditionChange lines a part and its bar up with the terms of the rolls above.
func (p *Page) conditionChange(e *roll.Event) {
	who := strong.of(e.Who)
	padding := spaces(max(1, termsAt-2-width(who.text)))
	p.line(2, who, padding, normal.f("%-10s ", e.Part.Words()), bar(*e.To, e.Max), normal.of(" "+change(e)))
}

func causeOfDeath(e *roll.Event) string {
	if e.Part == nil {
		return e.Cause
	}
	return e.Cause + ", untreated in the " + e.Part.Words()
}

func change(e *roll.Event) string { return strconv.Itoa(*e.From) + " → " + strconv.Itoa(*e.To) }

// happening words an event as what follows its character's name.
func happening(e *roll.Event) string {
	things := times(e.Count, e.Item)
	switch e.Type {
	case roll.Stabilized:
		return "'s " + e.Part.Words() + " is out of crisis"
	case roll.Tended:
		return "'s " + e.Part.Words() + " is tended: " + e.Quality.String()
	case roll.Untended:
		return "'s " + e.Part.Words() + " needs tending again"
	case roll.Revived:
		return " is alive again"
	case roll.Grappled:
		return " is held by " + e.Other
	case roll.Freed:
		return " is free of " + e.Other
	case roll.Fired:
		return fmt.Sprintf("'s %s has %d of %d loaded (%d fired)", e.Item, *e.To, e.Max, e.Count)
	case roll.Reloaded:
		return fmt.Sprintf(" reloads the %s: %s of %d", e.Item, change(e), e.Max)
	case roll.Unloaded:
		return fmt.Sprintf(" unloads the %s: %s of %d", e.Item, change(e), e.Max)
	case roll.Jammed:
		return "'s " + e.Item + " is " + e.Name + ": clear it with jasci unjam"
	case roll.Unjammed:
		return "'s " + e.Item + " is clear"
	case roll.Exhausted:
		return "'s exhaustion: " + change(e) + prefixed(", from ", e.Cause)
	case roll.Threw:
		return " no longer has that " + e.Item
	case roll.Used:
		return " uses " + things
	case roll.Ate:
		return " eats " + things + prefixed(" from ", e.Other)
	case roll.Drank:
		return " drinks " + things + prefixed(" from ", e.Other)
	case roll.AlreadyAte:
		return " has had today's meal already, so nothing changes"
	case roll.NoFood:
		return " has nothing to eat"
	case roll.NoDrink:
		return " has nothing to drink"
	case roll.Poisoned:
		return " has FOOD POISONING: disadvantage on every roll until a night has passed"
	case roll.Recovered:
		return " is over the food poisoning"
	case roll.Rested:
		return " takes a short rest"
	case roll.Slept:
		return " sleeps through the night"
	case roll.StayedAwake:
		return " stays awake: " + e.Remark
	case roll.Gained:
		return " gets " + things + prefixed(" from ", e.Other) + " (" + e.Place + ")"
	case roll.Lost:
		if e.Other == "" {
			return " drops " + things
		}
		return " gives up " + things
	case roll.Placed:
		return " now has " + things + " (" + e.Place + ")"
	case roll.Created:
		return " has a new sheet"
	case roll.Edited:
		if e.Part != nil {
			return fmt.Sprintf("'s %s has a maximum of %d", e.Part.Words(), e.Max)
		}
		return "'s sheet is updated: " + e.Name
	case roll.EarnedXP:
		return fmt.Sprintf(" earns %d XP: %s", e.Amount, change(e))
	case roll.Awarded:
		kind := strings.TrimSuffix(names.Words(e.Name), "s")
		return fmt.Sprintf(" gains %s (%d to spend)", count(e.Amount, kind), *e.To)
	case roll.Raised:
		return "'s " + names.Words(e.Trait.String()) + ": " + change(e)
	case roll.Chose:
		return " gains the attribute " + e.Name
	case roll.Left:
		return " leaves the fight"
	case roll.TurnBegan:
		return "'s turn begins"
	case roll.TurnEnded:
		return "'s turn ends"
	case roll.Moved:
		return movement(e)
	case roll.Waited:
		if e.Cause != "" {
			return " is " + e.Cause + ", and loses the turn"
		}
		return " waits"
	case roll.Fled:
		return " flees"
	case roll.Reordered:
		return "'s initiative: " + change(e)
	case roll.EffectBegan:
		return " is under an effect: " + e.Name + affliction(e)
	case roll.EffectHurt:
		return fmt.Sprintf(" suffers from %s: %s = %d", e.Name, rolledTerm(e.Roll).text, e.Roll.Total)
	case roll.EffectEnded:
		return " is rid of an effect: " + e.Name
	case roll.Interacted:
		return " spends the action on an object" + prefixed(": ", e.Name)
	}
	return ": " + string(e.Type)
}

func coverWords(c rules.Cover) string { return names.Words(c.String()) + " cover" }

func movement(e *roll.Event) string {
	text := " moves"
	if e.Feet > 0 {
		text += fmt.Sprintf(" %s, to %s,", feet(e.Feet), feet(*e.To))
	}
	if e.Cover == rules.NoCover {
		return text + " in the open"
	}
	return text + " into " + coverWords(e.Cover)
}

// affliction says where a new effect is, and for how long.
func affliction(e *roll.Event) string {
	text := ""
	if e.Part != nil {
		text = ", on the " + e.Part.Words()
	}
	if e.Turns > 0 {
		text += ", for " + count(e.Turns, "turn")
	}
	return text
}
