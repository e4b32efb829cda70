package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/fight"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

const attackFeatures = cli.Saves | cli.Adjustable | cli.HasOdds

var attackResults = []view.Value{&view.Report{}, &view.Comparison{}}

// attackOptions is what melee, ranged, thrown, grapple and defend have in common.
type attackOptions struct {
	request       roll.Request
	circumstances fight.Circumstances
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
	defenders, err := call.Cast.Party(call.Args[1:])
	if err != nil {
		return nil, err
	}
	encounter, err := call.Cast.FightFor(append(defenders, attacker)...)
	if err != nil {
		return nil, err
	}
	request := o.request
	encounter.Situate(&request, attacker, defenders, o.circumstances)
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
	call.Resolver.Attack(plan)
	if len(defenders) == 0 {
		offerDefendLines(call, &request, plan)
	}
	encounter.Act(call.Resolver, attacker, fight.ActionOf(plan))
	return call.Report, nil
}

func attackOdds(call *cli.Call, plan roll.Plan) (view.Value, error) {
	odds, err := call.Resolver.AttackOdds(plan, &dice.Calc{})
	call.Report.Odds = odds
	return call.Report, err
}

func (o *attackOptions) compare(call *cli.Call, request roll.Request) (view.Value, error) {
	if !call.Odds {
		return nil, fault.New(fault.Usage, "all compares the choices, so it needs --odds").Try("add --odds, or choose one")
	}
	parts := []rules.Part{request.Target}
	if o.allParts {
		parts = rules.AllParts.Parts()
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
