package cmd

import (
	"cmp"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/fight"
	"jasci/sheet"
)

const attackTraits = changing | d20s | hasOdds

// run resolves ATTACKER [DEFENDER...].
func (o *attackOptions) run(c *call, args []string) error {
	req, err := o.declare(c, args)
	if err != nil {
		return err
	}
	if o.allParts || o.allFire {
		return o.compare(c, req)
	}
	plan, err := c.r.Plan(req)
	if err != nil {
		return err
	}
	if err := c.resolve(plan); err != nil || c.inv.odds {
		return err
	}
	if len(req.Defenders) == 0 {
		o.handOver(c, plan)
	}
	action := fight.OtherAction
	if len(plan) == 1 && plan[0].Kind != roll.Grapple {
		if action = fight.MainHandAttack; plan[0].OffHand {
			action = fight.OffHandAttack
		}
	}
	return c.act(req.Attacker.Character, action)
}

// resolve rolls a plan, or works out its odds.
func (c *call) resolve(plan roll.Plan) (err error) {
	if c.inv.odds {
		c.report.Odds, err = c.r.AttackOdds(plan, &dice.Calc{})
	} else {
		c.r.Attack(plan)
	}
	return err
}

// declare loads the characters, and takes from the fight what no flag says.
func (o *attackOptions) declare(c *call, args []string) (*roll.Request, error) {
	req := o.request
	attacker, err := c.one(args[0])
	if err != nil {
		return nil, err
	}
	defenders, err := c.party(args[1:])
	if err != nil {
		return nil, err
	}
	req.Attacker.Character = attacker
	seat, err := c.seat(attacker)
	if seat != nil && !o.flags.given("moving") {
		req.Attacker.Moving = seat.Moving
	}
	inFight := seat != nil
	for _, d := range defenders {
		fighter, seated, e := o.stance(c, d)
		req.Defenders, inFight, err = append(req.Defenders, fighter), inFight || seated, cmp.Or(err, e)
	}
	if inFight && !o.flags.given("range") {
		req.Range = c.tracker.fight.Range
	}
	return &req, err
}

func (o *attackOptions) stance(c *call, defender *sheet.Character) (fighter roll.Fighter, inFight bool, err error) {
	fighter = roll.Fighter{Character: defender, Stance: o.defender}
	seat, err := c.seat(defender)
	if seat != nil && !o.flags.given("cover") {
		fighter.Cover = seat.Cover
	}
	if seat != nil && !o.flags.given("defender-moving") {
		fighter.Moving = seat.Moving
	}
	return fighter, seat != nil, err
}
