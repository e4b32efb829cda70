package combat

import (
	"strconv"

	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/roll"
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
		words := defendWords(&plan[i], &call.Report.Attacks[i], request.Spread)
		for _, name := range defenderFlagNames {
			if call.Flags.Given(name) {
				words = append(words, "--"+name+"="+call.Flags.TextOf(name))
			}
		}
		call.Offer(introduction, shell.Join(words...))
	}
}

func defendWords(strike *roll.Strike, rolled *roll.Attack, spread roll.Spread) []string {
	words := []string{"jasci", "defend", "SHEET", "--vs", strconv.Itoa(rolled.Attack.Total)}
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
	return append(words, "--by", rolled.Attacker)
}
