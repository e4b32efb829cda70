package combat

import (
	"slices"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

const attackFeatures = cli.Saves | cli.Adjustable | cli.HasOdds | cli.Acts

var attackResults = []view.Value{&view.Report{}, &view.Comparison{}}

// attackOptions is what melee, ranged, thrown, grapple and defend have in common.
type attackOptions struct {
	request       roll.Request
	circumstances fight.Circumstances
	splashed      []string
	allParts      bool
	allModes      bool
}

func newAttack(kind roll.Kind) attackOptions { return attackOptions{request: roll.Request{Kind: kind}} }

// Run resolves ATTACKER [DEFENDER...].
func (o *attackOptions) Run(call *cli.Call) (view.Value, error) {
	attacker, err := call.FirstSheet()
	if err != nil {
		return nil, err
	}
	return o.resolve(call, attacker, call.Args[1:])
}

func (o *attackOptions) parties(
	call *cli.Call, attacker *sheet.Character, defenderNames []string,
) (fight.Parties, error) {
	defenders, err := call.Cast.Party(defenderNames)
	if err != nil {
		return fight.Parties{}, err
	}
	splashed, err := call.Cast.Party(o.splashed)
	if err != nil {
		return fight.Parties{}, err
	}
	if len(splashed) > 0 && len(defenders) == 0 {
		return fight.Parties{}, fault.New(fault.Usage, "--splash needs a defender at the centre").Try("name one")
	}
	for _, c := range splashed {
		if slices.Contains(defenders, c) {
			return fight.Parties{}, fault.New(fault.Usage, "%s is both a defender and splashed", c.Name).
				Try("name them once")
		}
	}
	return fight.Parties{Attacker: attacker, Defenders: defenders, Splashed: splashed}, nil
}

func (o *attackOptions) resolve(call *cli.Call, attacker *sheet.Character, defenderNames []string) (view.Value, error) {
	if err := call.Flags.Exclusive("buckshot", "damage"); err != nil {
		return nil, err
	}
	parties, err := o.parties(call, attacker, defenderNames)
	if err != nil {
		return nil, err
	}
	everyone := slices.Concat(parties.Defenders, parties.Splashed, []*sheet.Character{attacker})
	encounter, err := call.Cast.FightFor(everyone...)
	if err != nil {
		return nil, err
	}
	request := o.request
	if err := encounter.Situate(call.Resolver, &request, parties, o.circumstances); err != nil {
		return nil, err
	}
	if o.allParts || o.allModes {
		return o.compare(call, request)
	}
	plan, err := call.Resolver.Plan(&request)
	if err != nil {
		return nil, err
	}
	if call.Odds {
		return attackOdds(call, plan)
	}
	encounter.Attack(call.Resolver, attacker, plan)
	if len(request.Defenders) == 0 {
		offerDefendLines(call, &request, plan)
	}
	return call.Report, nil
}

func attackOdds(call *cli.Call, plan roll.Plan) (view.Value, error) {
	odds, err := call.Resolver.AttackOdds(plan, &dice.Calc{})
	call.Report.Odds = odds
	return call.Report, err
}

func (o *attackOptions) compare(call *cli.Call, request roll.Request) (view.Value, error) {
	if !call.Odds {
		return nil, fault.New(fault.Usage, "all compares the choices, so it needs --odds").
			Try("add --odds, or choose one")
	}
	parts := []rules.Part{request.Target}
	if o.allParts {
		parts = call.Cast.Rules().Parts.Parts()
	}
	modes := []*rules.Mode{request.Mode}
	if o.allModes {
		modes = []*rules.Mode{new(rules.Single), new(rules.Burst), new(rules.Auto)}
	}
	choices, err := call.Resolver.Compare(request, parts, modes)
	if err != nil {
		return nil, err
	}
	call.Report.Odds = choices[0].Odds
	return &view.Comparison{Report: call.Report, Choices: choices}, nil
}
