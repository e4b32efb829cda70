package combat

import (
	"strconv"

	"jasci/cmd/cli"
	"jasci/roll"
	"jasci/sheet/campaign"
	"jasci/sheet/rules"
)

// defenderFlagNames are the flags of an attack that its defend line repeats.
var defenderFlagNames = []string{
	"defense", "block-with", "cover", "armor", "defender-moving", "defense-bonus", "defense-adv", "defense-dis",
}

// offerDefendLines writes the line that finishes each strike of half an attack.
func offerDefendLines(call *cli.Call, request *roll.Request, plan roll.Plan) {
	introduction := "The defender runs, with their own sheet:"
	if plan[0].Kind.OffersChoice() && !request.Guarding.Declared() {
		introduction = "The defender adds --defense dodge, block or none, and runs with their own sheet:"
	}
	for i := range plan {
		rolled := &call.Report.Attacks[i]
		if rolled.Hit != nil { // it has jammed, or scattered
			continue
		}
		words := defendWords(&plan[i], rolled, request.Spread)
		words = append(words, editionWords(call.Cast.Rules(), rolled)...)
		if plan[i].Effect != nil {
			words = append(words, effectWords(call, *plan[i].Effect)...)
		}
		for _, name := range defenderFlagNames {
			if call.Flags.Given(name) {
				words = append(words, "--"+name+"="+call.Flags.TextOf(name))
			}
		}
		call.OfferOnce(introduction, words...)
	}
}

func defendWords(strike *roll.Strike, rolled *roll.Attack, spread roll.Spread) []string {
	words := []string{"jasci", "defend", campaign.MySheet, "--vs", strconv.Itoa(rolled.Attack.Total)}
	if rolled.Attack.Natural == 20 {
		words = append(words, "--natural-20")
	}
	words = append(words, "--kind", strike.Kind.String())
	if rolled.Escape {
		words = append(words, "--escape")
	}
	if strike.Explosive && strike.Kind != roll.Grenade {
		words = append(words, "--explosive")
	}
	if strike.Target != rules.Torso {
		words = append(words, "--at", strike.Target.String())
	}
	if spread.Given() {
		words = append(words, "--spread", spread.String())
	}
	if len(rolled.Soaked) > 0 {
		words = append(words, "--damage", cli.JoinNumbers(rolled.Soaked))
	}
	if strike.Cause != strike.Kind.Cause(strike.Explosive) {
		words = append(words, "--cause", strike.Cause)
	}
	words = append(words, "--by", rolled.Attacker)
	if strike.Kind.HasRange() {
		words = append(words, "--range", strike.Band.String())
	}
	if strike.Class != rules.Pistol {
		words = append(words, "--class", strike.Class.String())
	}
	return words
}

// editionWords says by which rules the line was rolled, and what else those need to know.
func editionWords(tables *rules.Tables, rolled *roll.Attack) (words []string) {
	if rolled.Mode != nil && tables.Mode[*rolled.Mode].Margin > 0 {
		words = append(words, "--mode", rolled.Mode.String())
	}
	if tables.Edition != rules.Classic {
		words = append(words, "--edition", tables.Edition.String())
	}
	return words
}

// effectWords names an effect, with whatever the other side cannot look up.
func effectWords(call *cli.Call, effect rules.Effect) []string {
	words := []string{"--effect", effect.Name}
	known, isKnown := call.Cast.Rules().Effect(effect.Name)
	if effect.Turns != known.Turns || !isKnown {
		words = append(words, "--effect-turns", strconv.Itoa(effect.Turns))
	}
	if effect.Damage != known.Damage {
		words = append(words, "--effect-damage", effect.Damage.String())
	}
	effect.Turns = known.Turns
	effect.Damage = known.Damage
	effect.At = known.At
	if effect != known {
		call.Resolver.Warn("the line cannot carry all that %s does: after a hit, use jasci effect", effect.Name)
	}
	return words
}
