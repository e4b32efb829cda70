package cli

import (
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet/fault"
)

// EndTurn ends the current turn of the fight, then plays any automatic turns
// that follow.
func (c *Call) EndTurn() error {
	err := c.PassTurns(func(f *fight.Fight) error { return f.Next(c.Resolver) })
	if fault.Is(err, fault.NoFight) && c.Seat == nil {
		return fault.First(err).Try("without a tracked fight, end a turn with jasci turn; or use jasci fight start")
	}
	return err
}

// PassTurns runs a function that may end the fight's current turn. It then
// plays the enemy side's turns, if jasci controls that side. Last, it makes the
// output say whose turn it is.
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
	// The table of turn order fills the screen, so text output shows it only in
	// a new round.
	if c.JSON || f.Round != round {
		c.Report.Board = c.Tracker(f)
	}
	return nil
}

// Tracker returns a fight's turn order for display, and warns of each sheet
// that cannot be read.
func (c *Call) Tracker(f *fight.Fight) *view.Board {
	for _, m := range f.Order {
		if m.Missing != nil && c.Seat == nil { // players get no warning, since it could quote a hidden sheet
			c.Resolver.Warn("%s", m.Missing)
		}
	}
	return view.NewBoard(f)
}
