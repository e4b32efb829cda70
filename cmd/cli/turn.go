package cli

import (
	"jasci/cmd/view"
	"jasci/roll/fight"
)

// EndTurn ends the turn of the fight that is on, and plays any that play themselves.
func (c *Call) EndTurn() error {
	return c.PassTurns(func(f *fight.Fight) error { return f.Next(c.Resolver) })
}

// PassTurns runs something that may pass the turn on, lets the second side play if it
// plays itself, and has the report say who is up.
func (c *Call) PassTurns(pass func(*fight.Fight) error) error {
	f, err := c.Cast.OngoingFight()
	if err != nil {
		return err
	}
	round := f.Round
	if err := pass(f); err != nil {
		return err
	}
	if err := f.PlayIfAuto(c.Resolver); err != nil {
		return err
	}
	c.Report.Up = &view.Up{Fight: f}
	// The tracker fills the screen.
	if c.JSON || f.Round != round {
		c.Report.Board = c.Tracker(f)
	}
	return nil
}

// Tracker describes a fight, with a warning for each sheet that cannot be read.
func (c *Call) Tracker(f *fight.Fight) *view.Board {
	for _, m := range f.Order {
		if m.Missing != nil && c.Seat == nil { // since the fault may quote the sheet
			c.Resolver.Warn("%s", m.Missing)
		}
	}
	return view.NewBoard(f)
}
