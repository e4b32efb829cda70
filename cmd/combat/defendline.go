package combat

import (
	"slices"
	"strconv"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/roll"
	"jasci/sheet/rules"
)

// defenderFlagNames are the flags that an attack copies into the "jasci defend"
// command that it prints for the defender to run.
var defenderFlagNames = []string{
	"defense", "block-with", "cover", "armor", "defender-moving", "defense-bonus", "defense-adv", "defense-dis",
}

// rolledFlagNames are the flags of a printed "jasci defend" command that carry
// the attacker's rolls. The checksum in its --id covers them.
var rolledFlagNames = []string{
	"vs", "natural-20", "kind", "escape", "explosive", "offhand", "attacker-moving", "at", "damage", "cause", "by",
	"range", "class", "mode", "effect", "effect-turns", "effect-damage", "scattered",
}

// offerDefendLines prints one "jasci defend" command per strike, when an attack
// names no defender. The defender's player runs these commands. The attacker's
// rolls come last in each, so that a command cut short always fails its
// checksum.
func offerDefendLines(call *cli.Call, request *roll.Request, plan roll.Plan) {
	introduction := "The defender runs, with their own sheet:"
	if plan[0].Kind.OffersChoice() && !request.Guarding.Declared() {
		introduction = "The defender adds --defense dodge, block or none, and runs with their own sheet:"
	}
	for i := range plan {
		attack := call.Resolver.Log.Attacks()[i]
		if attack.Hit != nil { // already a miss: the gun jammed, or the throw scattered wide
			continue
		}
		rolled := rolledFlags(call.Cast.Rules(), request, &plan[i], attack)
		if plan[i].Effect != nil {
			addEffect(call, &rolled, *plan[i].Effect)
		}
		words := []string{"jasci", "defend", campaign.MySheet, "--id", call.NewID(rolled)}
		call.SuggestLines(introduction, shell.Join(slices.Concat(words, defenderWords(call), rolled.Words())...))
	}
}

func defenderWords(call *cli.Call) (words []string) {
	if edition := call.Cast.Rules().Edition; edition != rules.Classic {
		words = append(words, "--edition", edition.String())
	}
	for _, name := range defenderFlagNames {
		if call.Flags.Given(name) {
			words = append(words, "--"+name+"="+call.Flags.TextOf(name))
		}
	}
	return words
}

func rolledFlags(tables *rules.Tables, request *roll.Request, strike *roll.Strike, attack *roll.Attack) cli.RolledFlags {
	var flags cli.RolledFlags
	flags.Add("vs", strconv.Itoa(attack.Attack.Total))
	flags.AddIf(attack.Attack.Natural == 20, "natural-20")
	flags.Add("kind", strike.Kind.String())
	flags.AddIf(attack.Escape, "escape")
	flags.AddIf(strike.Explosive && strike.Kind != roll.Grenade, "explosive")
	flags.AddIf(attack.Scatter != nil, "scattered")
	flags.AddIf(strike.OffHand, "offhand")
	flags.AddIf(request.Attacker.Moving, "attacker-moving")
	if strike.Target != rules.Torso {
		flags.Add("at", strike.Target.String())
	}
	if request.Spread.Given() {
		flags.Add("spread", request.Spread.String())
	}
	if len(attack.Soaked) > 0 {
		flags.Add("damage", cli.JoinNumbers(attack.Soaked))
	}
	if strike.Cause != strike.Kind.Cause(strike.Explosive) {
		flags.Add("cause", strike.Cause)
	}
	flags.Add("by", attack.Attacker)
	if strike.Kind.HasRange() {
		flags.Add("range", strike.Band.String())
	}
	if strike.Class != rules.Pistol {
		flags.Add("class", strike.Class.String())
	}
	if attack.Mode != nil && tables.Mode[*attack.Mode].Margin > 0 {
		flags.Add("mode", attack.Mode.String())
	}
	return flags
}

// addEffect adds an attack's status effect to a printed "jasci defend" command.
// The effect's duration and damage are included only if the rule tables do not
// already give them.
func addEffect(call *cli.Call, flags *cli.RolledFlags, effect rules.Effect) {
	flags.Add("effect", effect.Name)
	known, isKnown := call.Cast.Rules().Effect(effect.Name)
	if effect.Turns != known.Turns || !isKnown {
		flags.Add("effect-turns", strconv.Itoa(effect.Turns))
	}
	if effect.Damage != known.Damage {
		flags.Add("effect-damage", effect.Damage.String())
	}
	effect.Turns = known.Turns
	effect.Damage = known.Damage
	effect.At = known.At
	if effect != known {
		call.Resolver.Warn("the line cannot carry all that %s does: after a hit, use jasci effect", effect.Name)
	}
}
