// Package wording puts each kind of event into words.
package wording

import (
	"strings"

	"jasci/roll"
	"jasci/sheet/rules"
)

// Tone is how good or bad an event is for a character, or that it is too minor
// to list.
type Tone uint8

const (
	Plain Tone = iota
	Minor      // an event too minor for the history to list
	Good
	Worrying
	Grave
)

// Wording is the text templates that describe one kind of event. A template
// follows the character's name, and has placeholders in braces.
type Wording struct {
	Tone   Tone
	Banner string // a word such as CRISIS, printed before the character's name
	Full   string // the event's text in the output of the command that caused it
	Brief  string // the event's text in jasci log, if it differs from Full
	Action string // the event's text in the summary of an automatically played turn, if the event is an action
	Effect string // the text that jasci log appends, with no character's name, to the roll that caused the event
	Recap  string // the event's text in jasci recap; "" leaves the event out
}

var wordings = map[roll.EventType]Wording{
	roll.Attacked:  {Brief: " attacks{ other}"},
	roll.Struck:    {Brief: " hits{ other}"},
	roll.Missed:    {Brief: " misses{ other}"},
	roll.Struggled: {Brief: " is still held{ by other}"},
	roll.Passed:    {Brief: " passes a check of {trait}"},
	roll.Failed:    {Brief: " fails a check of {trait}"},

	roll.Damaged: {Brief: "'s {part} {change}", Effect: "{part} {change}"},
	roll.Healed:  {Brief: "'s {part} {change}"},
	roll.CrisisBegan: {
		Tone: Grave, Banner: "CRISIS", Full: "'s {part} ({cause}): treat it within {turns}",
		Brief: "'s {part} is in crisis ({cause})", Recap: "'s {part} was in crisis ({cause})",
	},
	roll.CountedDown: {Tone: Grave, Banner: "CRISIS", Full: "'s {part}: {turns} left"},
	roll.Stabilized:  {Full: "'s {part} is out of crisis", Recap: " was brought out of crisis"},
	roll.Destroyed: {
		Tone: Grave, Banner: "DESTROYED", Full: "'s {part}",
		Brief: "'s {part} is destroyed", Recap: "'s {part} was destroyed",
	},
	roll.Crippled: {
		Tone: Grave, Banner: "CRIPPLED", Full: "'s {part}",
		Brief: "'s {part} is crippled", Recap: "'s {part} was crippled",
	},
	roll.Bled: {
		Tone: Grave, Banner: "BLEEDING", Full: ": {to} to the torso each turn, until it is treated",
		Brief: " is bleeding",
	},
	roll.Died: {
		Tone: Grave, Banner: "DEAD", Full: " dies ({cause}{, untreated in the part})",
		Brief: " dies ({cause})", Recap: " died ({cause})",
	},
	roll.Revived:  {Full: " is alive again", Recap: " came back to life"},
	roll.Tended:   {Full: "'s {part} is tended: {quality}", Effect: "{quality} tending"},
	roll.Untended: {Tone: Minor, Full: "'s {part} needs tending again"},

	roll.Grappled: {Full: " is held by {other}"},
	roll.Freed:    {Full: " is free of {other}"},
	roll.Fired:    {Tone: Minor, Full: "'s {item} has {to} of {max} loaded ({count} fired)"},
	roll.Reloaded: {Full: " reloads the {item}: {change} of {max}", Action: "reloads the {item}: {change} of {max}"},
	roll.Unloaded: {Full: " unloads the {item}: {change} of {max}"},
	roll.Jammed: {
		Tone: Worrying, Full: "'s {item} is {name}: clear it with jasci unjam", Brief: "'s {item} is {name}",
	},
	roll.Unjammed: {Full: "'s {item} is clear"},
	roll.Threw:    {Tone: Minor, Full: " no longer has that {item}"},
	roll.Used:     {Full: " uses {things}"},

	roll.Ate:        {Full: " eats {things}{ from other}"},
	roll.Drank:      {Tone: Minor, Full: " drinks {things}{ from other}"},
	roll.AlreadyAte: {Full: " has had today's meal already, so nothing changes", Brief: " has eaten already"},
	roll.NoFood:     {Tone: Worrying, Full: " has nothing to eat", Recap: " went hungry{, for meals}"},
	roll.NoDrink:    {Tone: Worrying, Full: " has nothing to drink", Recap: " went thirsty{, for meals}"},
	roll.Poisoned: {
		Tone: Worrying, Full: " has FOOD POISONING: disadvantage on every roll until a night has passed",
		Brief: " has food poisoning", Recap: " fell ill from bad supplies",
	},
	roll.Recovered:   {Full: " is over the food poisoning"},
	roll.Exhausted:   {Full: "'s exhaustion: {change}{, from cause}"},
	roll.Rested:      {Full: " takes a short rest"},
	roll.Slept:       {Full: " sleeps through the night", Brief: " sleeps"},
	roll.StayedAwake: {Full: " stays awake: {remark}", Brief: " stays awake", Recap: " went without sleep"},
	roll.Foraged:     {Full: " forages"},

	roll.Gained:    {Full: " gets {things}{ from other}{ where}", Brief: " gets {things}{ from other}"},
	roll.Lost:      {Tone: Minor, Full: " gives up {things}"},
	roll.Placed:    {Full: " now has {things} ({place})"},
	roll.Uncovered: {Tone: Minor, Full: " is left with {things}"},

	roll.Created:   {Full: " has a new sheet"},
	roll.Deleted:   {Full: " is cleared away"},
	roll.Edited:    {Full: "'s sheet is updated: {name}"},
	roll.EarnedXP:  {Full: " earns {amount} XP: {change}", Brief: " earns {amount} XP"},
	roll.LeveledUp: {Tone: Good, Banner: "LEVEL UP", Full: " is level {to}", Recap: " reached level {to}"},
	roll.Awarded:   {Full: " gains {points} ({to} to spend)"},
	roll.Raised:    {Full: "'s {trait}: {change}"},
	roll.Chose:     {Full: " gains the attribute {name}"},

	roll.Joined:      {Tone: Minor}, // the initiative roll already shows that the character joined the fight
	roll.Left:        {Full: " leaves the fight"},
	roll.TurnBegan:   {Full: "'s turn begins"},
	roll.TurnEnded:   {Full: "'s turn ends"},
	roll.Moved:       {Full: " moves{ route} {cover}", Brief: " moves{ feet}", Action: "moves{ feet}"},
	roll.Waited:      {Full: " waits", Action: "waits"},
	roll.HungBack:    {Full: " hangs back behind {other}", Action: "hangs back behind {other}"},
	roll.Fled:        {Full: " flees", Action: "flees"},
	roll.Surrendered: {Full: " surrenders", Action: "surrenders"},
	roll.Reordered:   {Full: "'s initiative: {change}", Brief: " moves in the order, to initiative {to}"},
	roll.Interacted:  {Full: " spends the action on an object{: quote}"},

	roll.EffectBegan: {
		Tone: Worrying, Full: " is under an effect: {name}{, on the part}{, for duration}", Brief: " is {name}",
	},
	roll.EffectHurt:  {Tone: Worrying, Full: " suffers from {name}: {roll}", Brief: " suffers from {name}"},
	roll.EffectEnded: {Full: " is rid of an effect: {name}", Brief: " is no longer {name}"},
}

// Of returns the text templates for an event. They depend on the event's type
// alone, except in a few cases, such as bleeding that stops.
func Of(e *roll.Event) Wording {
	switch {
	case e.Type == roll.Bled && number(e.To) == "0":
		return Wording{Tone: Good, Full: " stops bleeding"}
	case e.Type == roll.Attacked && e.Other != "": // a successful grapple, which the next event reports
		return Wording{Tone: Minor}
	case e.Type == roll.NoFood && e.Cause == roll.CauseRationing:
		return Wording{Tone: Worrying, Full: " goes without food", Recap: wordings[e.Type].Recap}
	case e.Type == roll.NoDrink && e.Cause == roll.CauseRationing:
		return Wording{Tone: Worrying, Full: " goes without drink", Recap: wordings[e.Type].Recap}
	case e.Type == roll.Lost && e.Other == "":
		return Wording{Full: " drops {things}"}
	case e.Type == roll.Edited && e.Part != nil && e.Max == 0:
		return Wording{Full: " has no {part}"}
	case e.Type == roll.Edited && e.Part != nil:
		return Wording{Full: "'s {part} has a maximum of {max}"}
	case e.Type == roll.Moved && e.Cover != rules.NoCover:
		moved := wordings[roll.Moved]
		moved.Action = "moves{ feet} {cover}"
		return moved
	case e.Type == roll.Waited && e.Cause != "":
		return Wording{Full: " is {cause}, and loses the turn", Action: "is {cause}, and loses the turn"}
	case e.Type == roll.Placed && strings.HasSuffix(e.Place, " hand"):
		return Wording{Full: " now has {things} ({place})", Action: "draws the {item}"}
	case e.Type == roll.EffectEnded && e.Name == rules.Aim:
		return Wording{Tone: Minor, Full: " is rid of an effect: {name}"}
	}
	return wordings[e.Type]
}
