package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// effectFields holds the flags that describe a new status effect, or override
// parts of a known one.
type effectFields struct {
	turns        *int
	damage       *dice.Expr
	at           rules.PartSet
	bonuses      cli.Bonuses
	advantage    []rules.Scope
	disadvantage []rules.Scope
	helpless     *bool
}

type effectOptions struct {
	effectFields
	end    bool
	putOut bool
}

func effectCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "effect [SHEET] NAME",
		Short:      "Put fire, gas, a stun or anything else on someone",
		SuggestFor: []string{"condition", "buff", "burn", "extinguish"},
		Long: `Put an effect on a character: one that jasci rules effects lists, or a new one
that the flags describe. It shows in every roll that it touches. At the end of
each of their turns it does its damage and loses a turn; with no turns, it lasts
until --end. With --put-out, they try to end their own burning or acid: that
is their action, and a Dexterity check at DC 10.

An effect touches attack, defense, checks, all, initiative, or one stat or
skill, and can add to damage. In the 2026 edition, exhaustion and bleeding gain
a level each time.`,
		Example: `jasci effect john burning --at left-arm
jasci effect john burning --put-out --dice 1
jasci effect john burning --end
jasci effect ana inspired --turns 3 --bonus attack=2 --adv-on willpower`,
		ValidArgsFunction: cli.CobraCompleter(effectNames),
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.Forcible|cli.CanFail|cli.Acts, effectOptions{}, &view.Report{})
}

func effectNames(at *cli.Completion) []string {
	return at.InEdition(func(c *campaign.Cast) ([]string, error) { return knownEffects(c.Rules()), nil })
}

func knownEffects(tables *rules.Tables) []string {
	return append(tables.EffectNames(), roll.LevelledNames(tables)...)
}

// defineTurnsAndDamage defines the --turns and --damage flags of a status
// effect, each with a prefix on its name.
func (o *effectFields) defineTurnsAndDamage(f *cli.Flags, prefix string) {
	cli.Optional(f, &o.turns, prefix+"turns N", "how long the effect lasts; 0 is until it is ended",
		cli.Between(0, rules.MaxEffectTurns))
	cli.Parsed(f, &o.damage, prefix+"damage DICE", "what the effect does at the end of each turn", dice.Parse)
}

func (o *effectOptions) Define(f *cli.Flags) {
	o.defineTurnsAndDamage(f, "")
	cli.PartFlag(f, &o.at, "the part that it damages (torso)")
	o.bonuses.Define(f)
	cli.List(f, &o.advantage, "adv-on LIST", "the rolls that have advantage", rules.D20Scopes.Parse).
		CompleteWith(cli.OneOf(&rules.D20Scopes.List))
	cli.List(f, &o.disadvantage, "dis-on LIST", "the rolls that have disadvantage", rules.D20Scopes.Parse).
		CompleteWith(cli.OneOf(&rules.D20Scopes.List))
	cli.Optional(f, &o.helpless, "helpless", "they cannot act or move", cli.ParseBool)
	f.Toggle(&o.end, "end", "end the effect, by the GM's hand")
	f.Toggle(&o.putOut, "put-out", "spend the action on a check to end burning or acid")
}

func (o *effectOptions) Run(call *cli.Call) (view.Value, error) {
	member, f, err := call.Member()
	if err != nil {
		return nil, err
	}
	character := member.Character
	name := call.Object()
	if o.end && o.putOut || (o.end || o.putOut) && o.describesAny() {
		return nil, fault.New(fault.Usage, "--end and --put-out take only the effect's name").
			Try("leave out the other flags")
	}
	if o.putOut {
		return call.Do(fight.PutOut{Effect: name})
	}
	if roll.IsLevelled(character.Rules(), name) {
		return call.Report, o.changeLevel(call.Resolver, character, name)
	}
	if o.end {
		return call.Report, endEffect(call.Resolver, character, name)
	}
	effect, err := o.effect(call, character, name)
	if err != nil {
		return nil, err
	}
	return call.Report, f.Afflict(call.Resolver, member, effect)
}

func endEffect(r *roll.Resolver, character *sheet.Character, name string) error {
	effect, err := roll.FindEffect(character, name)
	if err == nil {
		r.EndEffect(character, effect.Name)
	}
	return err
}

func (o *effectOptions) changeLevel(r *roll.Resolver, character *sheet.Character, name string) error {
	switch {
	case o.describesAny():
		return fault.New(fault.Usage, "the rules say what %s does", name).Try("leave out the flags, to add a level")
	case o.end:
		return r.Relieve(character, name)
	}
	return r.Worsen(character, name)
}

func (o *effectFields) describesAny() bool {
	hasLists := len(o.bonuses)+len(o.advantage)+len(o.disadvantage) > 0
	return hasLists || o.turns != nil || o.damage != nil || o.at != 0 || o.helpless != nil
}

// effect returns the named status effect for a character, with the flags'
// changes applied.
func (o *effectFields) effect(call *cli.Call, c *sheet.Character, name string) (rules.Effect, error) {
	effect, isKnown := roll.EffectFor(c, name)
	if names.Fold(name) == "" || len(name) > rules.MaxEffectName {
		return effect, fault.New(fault.Usage, "%q cannot name an effect", names.Clip(name)).
			Try("use letters or digits, up to %d bytes", rules.MaxEffectName)
	}
	if !isKnown && !o.describesAny() {
		if near := names.Suggest(name, knownEffects(call.Cast.Rules())); near != "" {
			return effect, fault.New(fault.UnknownName, "unknown effect %q", name).
				Try("did you mean %q? For a new one of this name, describe it, if only with --turns 0", near)
		}
		call.Note(name + " is only a label: it changes no roll")
	}
	if o.at != 0 {
		effect.At = call.Resolver.PartToAimAt(c, o.at)
		if err := roll.CheckEverHad(c, effect.At); err != nil {
			return effect, err
		}
	}
	o.applyTo(&effect)
	return effect, nil
}

func (o *effectFields) applyTo(effect *rules.Effect) {
	if o.turns != nil {
		effect.Turns = *o.turns
	}
	if o.damage != nil {
		effect.Damage = o.damage
	}
	if o.helpless != nil {
		effect.Helpless = *o.helpless
	}
	o.bonuses.ApplyTo(&effect.Bonus)
	effect.Advantage |= rules.ScopesOf(o.advantage...)
	effect.Disadvantage |= rules.ScopesOf(o.disadvantage...)
}
