package cmd

import (
	"cmp"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// compare works out the odds of each part and mode that the rules allow.
func (o *attackOptions) compare(c *call, req *roll.Request) error {
	if !c.inv.odds {
		return fault.New(fault.Usage, "all compares the choices, so it needs --odds").Try("add --odds, or choose one")
	}
	parts, modes := []rules.Part{req.Target}, []*rules.Mode{req.Mode}
	if o.allParts {
		parts = rules.PartSet(1<<rules.NumParts - 1).Parts()
	}
	if o.allFire {
		modes = []*rules.Mode{new(rules.Single), new(rules.Burst), new(rules.Auto)}
	}
	var calc dice.Calc
	var refusal error
	comparison := &view.Comparison{Report: c.report}
	for _, req.Target = range parts {
		for _, req.Mode = range modes {
			plan, err := c.r.Plan(req)
			if err != nil {
				refusal = cmp.Or(refusal, err)
				c.r.Warn("left out: %s", fault.First(err).Message)
				continue
			}
			odds, err := c.r.AttackOdds(plan, &calc)
			if err != nil {
				return err
			}
			comparison.Choices = append(comparison.Choices, view.Choice{At: req.Target, Mode: req.Mode, Odds: odds})
		}
	}
	if len(comparison.Choices) == 0 {
		return refusal
	}
	c.report.Odds = comparison.Choices[0].Odds
	c.reply(comparison)
	return nil
}
