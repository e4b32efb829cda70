package combat

import (
	"cmp"
	"slices"

	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

const (
	defenseFeatures = cli.HasActor | cli.Saves | cli.Forcible | cli.Adjustable | cli.HasOdds | cli.Acts
	attackFeatures  = defenseFeatures | cli.ByTurn
)

var attackResults = []view.Value{&view.Report{}, &view.Comparison{}}

// attackOptions holds the options that melee, ranged, thrown, grapple and
// defend share.
type attackOptions struct {
	request       roll.Request
	circumstances fight.Circumstances
	splashed      []string
	at            rules.PartSet
	rollOnly      bool
	allParts      bool
	allModes      bool
}

func newAttack(kind roll.Kind) attackOptions { return attackOptions{request: roll.Request{Kind: kind}} }

// IsTarget treats the only character named in an attack as the defender, if
// they are an enemy of whoever has the turn.
func (o *attackOptions) IsTarget(call *cli.Call, named *sheet.Character) bool {
	return !o.rollOnly && !o.request.Escape && call.IsActedOnByTurn(named, (*fight.Member).Opposes)
}

// attack returns the attack that the arguments and flags describe, and the
// fight that it is made in.
func (o *attackOptions) attack(call *cli.Call) (*fight.Attack, *fight.Fight, error) {
	defenders, err := call.Cast.All(call.Objects...)
	if err != nil {
		return nil, nil, err
	}
	splashed, err := o.splashedOnes(call)
	if err != nil {
		return nil, nil, err
	}
	if len(splashed) > 0 && len(defenders) == 0 {
		return nil, nil, fault.New(fault.Usage, "--splash needs a defender at the centre").Try("name one")
	}
	for _, c := range splashed {
		if slices.Contains(defenders, c) {
			return nil, nil, fault.New(fault.Usage, "%s is both a defender and splashed", c.Name).Try("name them once")
		}
	}
	targets := slices.Concat(defenders, splashed)
	f, err := call.Cast.FightFor(append(targets, call.Actor)...)
	if err != nil {
		return nil, nil, err
	}
	attack := &fight.Attack{Request: o.request, Overrides: o.circumstances, Targets: f.Members(targets)}
	attack.Splashed = len(splashed)
	attack.NoBystanders = call.Flags.Given("splash")
	attack.RollOnly = o.rollOnly
	attack.Target = call.Resolver.PartToAimAt(cmp.Or(defenders...), o.at)
	return attack, f, nil
}

func (o *attackOptions) splashedOnes(call *cli.Call) ([]*sheet.Character, error) {
	if len(o.splashed) == 1 && names.Equal(o.splashed[0], nobody) {
		return nil, nil
	}
	return call.Cast.All(o.splashed...)
}

func (o *attackOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.Flags.Exclusive("buckshot", "damage"); err != nil {
		return nil, err
	}
	if o.rollOnly && len(call.Objects) > 0 {
		return nil, fault.New(fault.Usage, "--roll-only is for a defender whose sheet is elsewhere").
			Try("leave out the defender, or the flag")
	}
	attack, f, err := o.attack(call)
	if err != nil {
		return nil, err
	}
	actor := f.Member(call.Actor)
	if call.Odds || o.allParts || o.allModes {
		return o.odds(call, f, actor, attack)
	}
	if err := f.Do(call.Resolver, actor, attack); err != nil {
		return nil, err
	}
	f.WarnOfThoseSpared(call.Resolver, attack)
	if len(attack.Targets) == 0 {
		offerDefendLines(call, &attack.Request, attack.Plan)
		o.hintAtAttack(call)
	}
	return call.Report, nil
}

// hintAtAttack adds a note for a player who has rolled another character's
// attack, and may have meant to attack that character.
func (o *attackOptions) hintAtAttack(call *cli.Call) {
	if o.rollOnly || !call.ActedForAnother() {
		return
	}
	call.Note("that was " + call.Actor.Name + "'s attack; for yours on them: " + shell.Join("jasci", "attack", call.Args[0]))
}

func (o *attackOptions) odds(call *cli.Call, f *fight.Fight, m *fight.Member, a *fight.Attack) (view.Value, error) {
	if err := f.ReadyForOdds(call.Resolver, m, a); err != nil {
		return nil, err
	}
	if o.allParts || o.allModes {
		return o.compare(call, f, m, *a)
	}
	plan, err := f.PlanAttack(call.Resolver, m, *a)
	if err != nil {
		return nil, err
	}
	odds, err := call.Resolver.AttackOdds(plan, &dice.Calc{})
	call.Report.Odds = odds
	return call.Report, err
}

func (o *attackOptions) compare(call *cli.Call, f *fight.Fight, m *fight.Member, a fight.Attack) (view.Value, error) {
	if !call.Odds {
		return nil, fault.New(fault.Usage, "all compares the choices, so it needs --odds").
			Try("add --odds, or choose one")
	}
	parts := []rules.Part{a.Target}
	if o.allParts {
		parts = call.Cast.Rules().Parts.Parts()
	}
	modes := []*rules.Mode{a.Mode}
	if o.allModes {
		modes = []*rules.Mode{new(rules.Single), new(rules.Burst), new(rules.Auto)}
	}
	choices, err := call.Resolver.Compare(parts, modes, func(part rules.Part, mode *rules.Mode) (roll.Plan, error) {
		a.Target = part
		a.Mode = mode
		return f.PlanAttack(call.Resolver, m, a)
	})
	if err != nil {
		return nil, err
	}
	call.Report.Odds = choices[0].Odds
	return &view.Comparison{Report: call.Report, Choices: choices}, nil
}

// loneNameHelp ends the help text of each attack command.
const loneNameHelp = `

In a fight, name only the enemy, and whoever has the turn attacks them. Anyone
else who is named alone, or with --roll-only, is the attacker: that rolls their
half, and prints a defend line for the other side to run. With no name, it is
the half of whoever has the turn, or else of your own sheet.`
