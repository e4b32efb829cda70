package cmd

import (
	"cmp"
	"slices"
	"strings"

	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

func fightCommand() *command {
	return &command{
		use: "fight", short: "Track initiative, turns, cover and movement", group: groupCombat,
		long: `Show the order of the fight that is on, and everyone's state.

During a fight, attacks take range, cover and movement from it unless a flag
says otherwise. Acting does not end a turn: fight next does. A second action,
or one out of turn, is resolved with a warning.`,
		example: "jasci fight start john ana npc:raider:2 --range close\njasci fight next\njasci fight\njasci fight end",
		result:  (*view.Fight)(nil), define: noFlags(runFight),
		subs: []*command{
			{
				use: "start SHEET...", short: "Roll initiative and begin",
				long: `Roll initiative and begin. Each stock character becomes a new sheet, such as
raider-1.json, so that its wounds last.`,
				example: "jasci fight start john ana npc:raider:3 --range 40ft --cover raider=half",
				traits:  changing | d20s, args: []completer{sheets}, result: (*view.Fight)(nil), define: defineFightStart,
			},
			{
				use: "next", short: "End this turn, counting crises down, and begin the next",
				example: "jasci fight start john ana\njasci fight next",
				traits:  changing, result: (*view.Fight)(nil), define: noFlags(runFightNext),
			},
			{
				use: "add SHEET...", short: "Bring latecomers in",
				long:    "Roll initiative for latecomers. One who beats whoever has the turn acts in the\nnext round.",
				example: "jasci fight start john ana\njasci fight add npc:dog:2 --cover dog=quarter",
				traits:  changing | d20s, args: []completer{sheets}, result: (*view.Fight)(nil), define: defineFightAdd,
			},
			{
				use: "remove SHEET...", short: "Take characters out, leaving their sheets alone",
				example: "jasci fight start john ana raider\njasci fight remove raider",
				traits:  changing, args: []completer{sheets}, result: (*view.Fight)(nil), define: noFlags(runFightRemove),
			},
			{
				use: "end", short: "End the fight, and list who is still in crisis",
				example: "jasci fight start john ana\njasci fight end",
				traits:  changing, result: (*view.Fight)(nil), define: noFlags(runFightEnd),
			},
		},
	}
}

// ongoing returns the fight, for a command that changes it.
func (c *call) ongoing() (*fight.Fight, error) {
	f, err := c.fight()
	if c.tracker.changed = true; err == nil && f == nil {
		err = fault.New(fault.NoFight, "no fight is on").Try("use jasci fight start SHEET...")
	}
	return f, err
}

// showFight replies with the board. A sheet that cannot be read is a warning.
func (c *call) showFight(f *fight.Fight, ended bool) {
	reply := &view.Fight{Report: c.report, Ended: ended}
	if c.reply(reply); f == nil {
		return
	}
	for _, seat := range f.Order {
		if seat.Character == nil {
			if err := c.loadSeat(seat); err != nil {
				c.r.Warn("%s", err)
			}
		}
	}
	reply.Fight = view.NewBoard(f)
}

// loadSeats loads every member's sheet. Those in spare may be unreadable.
func (c *call) loadSeats(f *fight.Fight, spare []*fight.Member) error {
	for _, seat := range f.Order {
		if err := c.loadSeat(seat); err != nil && !slices.Contains(spare, seat) {
			return err
		}
	}
	return nil
}

func runFight(c *call, _ []string) error {
	f, err := c.fight()
	c.showFight(f, false)
	return err
}

func runFightNext(c *call, _ []string) error {
	f, err := c.ongoing()
	if err == nil {
		err = c.loadSeats(f, nil)
	}
	if err == nil {
		err = f.Next(c.r)
		c.showFight(f, false)
	}
	return err
}

func runFightRemove(c *call, args []string) error {
	f, err := c.ongoing()
	if err != nil {
		return err
	}
	leaving := make([]*fight.Member, len(args))
	for i, name := range args {
		if leaving[i], err = c.findSeat(f, name); err != nil {
			return err
		}
	}
	if err := c.loadSeats(f, leaving); err != nil {
		return err
	}
	if f.Remove(c.r, leaving); len(f.Order) == 0 {
		c.tracker.fight = nil
	}
	c.showFight(c.tracker.fight, false)
	return nil
}

// findSeat finds a member even if their sheet is gone.
func (c *call) findSeat(f *fight.Fight, name string) (*fight.Member, error) {
	file, err := c.store.Find(name)
	for _, seat := range f.Order {
		if err == nil && seat.Sheet == file.Path || err != nil && isSheetName(seat.Sheet, name) {
			return seat, nil
		}
	}
	return nil, cmp.Or(err, error(fault.New(fault.NoFight, "%s is not in the fight", name).Try("jasci fight shows who is")))
}

func isSheetName(path, name string) bool {
	return names.Equal(strings.TrimSuffix(path, store.Ext), strings.TrimSuffix(name, store.Ext))
}

func runFightEnd(c *call, _ []string) error {
	f, err := c.ongoing()
	if fault.Is(err, fault.NoFight) && c.tracker.file.Data != nil {
		err = nil // this clears a damaged file
	}
	c.showFight(f, true)
	c.tracker.fight = nil
	return err
}
