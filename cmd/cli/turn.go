package cli

import (
	"jasci/cmd/view"
	"jasci/roll/fight"
)

// EndTurn ends the turn of the fight that is on, and plays any that play themselves.
func (c *Call) EndTurn() error {
	return c.PassTurns(func(encounter *fight.Encounter) error { return encounter.Next(c.Resolver) })
}

// PassTurns runs something that may pass the turn on, lets the second side play if it
// plays itself, and has the report say who is up.
func (c *Call) PassTurns(pass func(*fight.Encounter) error) error {
	encounter, err := c.Cast.OngoingFight()
	if err != nil {
		return err
	}
	round := encounter.Round
	if err := pass(encounter); err != nil {
		return err
	}
	if err := encounter.PlayIfAuto(c.Resolver); err != nil {
		return err
	}
	c.Report.Up = view.NewUp(encounter)
	// The tracker fills the screen, and means reading every sheet.
	if c.JSON || encounter.Round != round {
		c.Report.Board = c.Tracker(encounter)
	}
	return nil
}

// Tracker describes a fight, with a warning for each sheet that cannot be read.
func (c *Call) Tracker(encounter *fight.Encounter) *view.Board {
	return view.NewBoard(encounter, func(err error) { c.Resolver.Warn("%s", err) })
}
