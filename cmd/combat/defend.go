package combat

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type defendOptions struct {
	attackOptions
	incoming   roll.Incoming
	id         string
	effectName string
	effect     effectFields
}

func defendCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "defend [SHEET] [--vs TOTAL]",
		Short:   "Dodge or block an attack that was rolled elsewhere",
		Aliases: []string{"dodge", "block"},
		Long: `Roll the defender's half of an attack, and apply a hit. An attack with no
defender prints this line, ready to paste. Against melee and thrown attacks the
defender must choose a --defense, which the words dodge and block do too.
With no --vs, it rolls only the defense, shows the armor, and changes nothing.

As for every attack, success means that it hit.`,
		Example: `jasci dodge john
jasci defend john --vs 16 --at head --damage 5 --defense block
jasci defend john --vs 12 --kind ranged --damage 2,1 --cover half
jasci defend john --vs 14 --kind grapple --by Zombie`,
	}
	return cli.Bind(c, defenseFeatures, defendOptions{}, &view.Report{})
}

func (o *defendOptions) Define(f *cli.Flags) {
	in := &o.incoming
	f.Number(&in.Total, "vs TOTAL", "the total of the attack roll", -rules.MaxXP, rules.MaxXP)
	f.Toggle(&in.Natural20, "natural-20", "the attack was a natural 20")
	cli.Choice(f, &in.Kind, "kind KIND", "melee, ranged, thrown, grenade or grapple (melee)", &roll.Kinds)
	cli.List(f, &in.Damage, "damage DICE", "dice, or each bullet's damage before armor, as in 5,3", dice.Parse)
	cli.PartFlag(f, &o.at, "the part aimed at (torso)")
	cli.SpreadFlag(f, &in.Spread)
	cli.Optional(f, &in.Assumed, "range RANGE", "that the total assumed; a fight corrects it", rules.ParseDistance).
		CompleteWith(cli.OneOf(&rules.Bands.List))
	cli.Choice(f, &in.Class, "class CLASS", "the gun's, for that correction (pistol)", &rules.Classes)
	cli.Choice(f, &in.Mode, "mode MODE", "the shot's, where its margin decides how many bullets land", &rules.Modes)
	cli.IDFlag(f, &o.id)
	f.Text(&in.By, "by NAME", "who is attacking")
	f.Text(&in.Cause, "cause TEXT", "what to record as the cause of a crisis")
	f.Toggle(&in.Explosive, "explosive", "the damage is an explosion")
	f.Toggle(&in.Scattered, "scattered", "the grenade has scattered, and the defender is at its edge")
	f.Toggle(&in.Escape, "escape", "the attacker is breaking out of this sheet's hold")
	f.Toggle(&in.OffHand, "offhand", "the attack was made with the off hand")
	cli.Optional(f, &in.Moving, "attacker-moving", "the total has the attacker's movement in it", cli.ParseBool)
	f.Text(&o.effectName, "effect NAME", "what a hit brings, such as burning").CompleteWith(effectNames)
	o.effect.defineTurnsAndDamage(f, "effect-")
	o.defenseFlags(f, "dodge, block or none")
	o.protectionFlags(f)
	cli.Optional(f, &o.circumstances.DefenderMoving, "moving", "the same as --defender-moving", cli.ParseBool)
}

func (o *defendOptions) Run(call *cli.Call) (view.Value, error) {
	if err := cmp.Or(call.CheckID(o.id, rolledFlagNames, "spread"), o.useAlias(call)); err != nil {
		return nil, err
	}
	defender, f, err := call.Member()
	if err != nil {
		return nil, err
	}
	if !call.Flags.Given("vs") {
		return call.Report, o.rollAlone(call, f, defender)
	}
	rolled, err := o.rolled(call, defender)
	if err != nil {
		return nil, err
	}
	attack := &fight.Attack{Request: o.request, Overrides: o.circumstances, Rolled: rolled}
	attack.Targets = []*fight.Member{defender}
	attack.Kind = rolled.Kind
	attack.Escape = rolled.Escape
	attack.IsRepeat, err = call.Cast.UseOnce(o.id, defender.Character)
	if err != nil && !call.Odds {
		return nil, err
	}
	attacker := f.At(rolled.Origin.Path)
	if attacker == nil {
		attacker = f.Member(sheet.New(defender.Rules(), rolled.By))
	}
	if rolled.By != "" && defender.Placed && !attacker.Placed {
		call.Resolver.Warn("nobody with a place in the fight is named %s, so the attack is taken as it is", rolled.By)
	}
	if call.Odds {
		return o.odds(call, f, attacker, attack)
	}
	if err := f.Do(call.Resolver, attacker, attack); err != nil {
		return nil, err
	}
	if rolled.Escape && !call.Resolver.HasFailed() {
		call.SuggestLines("The one who broke free runs, with their own sheet:", "jasci grapple SHEET --release")
	}
	return call.Report, nil
}

// useAlias sets the defense if the command was typed as "dodge" or "block".
func (o *defendOptions) useAlias(call *cli.Call) error {
	if call.Alias == "" {
		return nil
	}
	defense, err := rules.Defenses.Parse(call.Alias)
	if given := o.request.Guarding.Defense; given != rules.Undeclared && given != defense {
		return fault.New(fault.Usage, "%s and --defense %s do not go together", call.Alias, given).
			Suggest(fault.LeaveOutDefense)
	}
	o.request.Guarding.Defense = defense
	call.Amend("--defense", call.Alias)
	return err
}

var flagsThatNeedTotal = []string{
	"natural-20", "escape", "explosive", "offhand", "attacker-moving", "damage", "cause", "range", "class", "mode",
	"effect", "effect-turns", "effect-damage", "scattered", "id", "spread", "odds",
}

// rollAlone rolls only the defense, for a GM who has rolled the attack by hand.
func (o *defendOptions) rollAlone(call *cli.Call, f *fight.Fight, defender *fight.Member) error {
	if slices.ContainsFunc(flagsThatNeedTotal, call.Flags.Given) {
		return call.Flags.Required("vs", "14")
	}
	call.MarkReadOnly()
	part := call.Resolver.PartToAimAt(defender.Character, o.at)
	return call.Resolver.Defend(f.AsDefender(defender, o.circumstances), o.incoming.Kind, part, o.request.Guarding)
}

// rolled returns the attacker's rolls and choices, from the flags of "jasci
// defend". For a grapple, or an attack in the current fight, it also looks for
// the attacker's sheet in this campaign.
func (o *defendOptions) rolled(call *cli.Call, defender *fight.Member) (*roll.Incoming, error) {
	incoming := o.incoming
	incoming.Target = call.Resolver.PartToAimAt(defender.Character, o.at)
	if incoming.Escape && !call.Flags.Given("kind") {
		incoming.Kind = roll.Grapple
	}
	if incoming.Moving == nil && cli.IsPrinted(o.id) {
		incoming.Moving = new(false)
	}
	if o.effectName != "" {
		effect, err := o.effect.effect(call, defender.Character, o.effectName)
		if err != nil {
			return nil, err
		}
		incoming.Effect = &effect
	}
	if incoming.By == "" || incoming.Kind != roll.Grapple && !defender.IsPresent() {
		return &incoming, nil
	}
	origin, err := call.Cast.Namesake(incoming.By, defender.Character)
	incoming.Origin = origin
	return &incoming, err
}
