package cmd

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"time"

	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func simulateCommand() *command {
	return &command{
		use: "simulate SHEET... --vs SHEET,...", short: "Fight one side against another many times", group: groupRolls,
		long: `Run a fight many times, on every core, and report how it goes for the first
side. No sheet changes. Ctrl-C stops early and reports the fights so far.

On each turn a character treats a crisis, their own or that of an ally who is
worse at Medicine; else shoots a held gun; else reloads; else strikes with what
is held. Each picks an enemy at random and attacks their torso until they die.
Defenders dodge or block, whichever is better. --bonus, --adv and --dis apply to
the first side.`,
		example: "jasci simulate john ana --vs npc:raider:3\njasci simulate npc:soldier --vs npc:zombie:4,npc:dog --range long",
		traits:  rolling | d20s, args: []completer{sheets}, result: (*view.Simulation)(nil),
		define: func(f *flags) runner {
			var enemies []string
			var distance rules.Distance
			fights := 10_000
			list(f, &enemies, "vs SHEETS", "the other side", sheets, verbatim)
			f.number(&fights, "fights N", "how many (10000)", 1, fight.MaxFights)
			rangeFlag(f, &distance)
			return func(c *call, args []string) error {
				if len(enemies) == 0 || len(c.inv.faces) > 0 {
					return fault.New(fault.Usage, "simulate needs --vs, and takes no --dice").Try("as in: jasci simulate john --vs npc:raider:2 --seed 1")
				}
				setup := &fight.Setup{Rules: c.rules, Range: distance, Adjust: c.r.Adjust, Fights: fights, Seed: uint64(c.report.Seed), Workers: runtime.GOMAXPROCS(0)}
				for side, list := range [2][]string{args, enemies} {
					party, err := c.party(list)
					if err != nil {
						return err
					}
					if setup.Sides[side], err = c.r.Living(party); err != nil {
						return err
					}
				}
				c.later = func() error { return simulate(c, setup) }
				return setup.Check()
			}
		},
	}
}

func simulate(c *call, setup *fight.Setup) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if isTerminal(c.Err) {
		defer showProgress(c.Err, setup)()
	}
	forecast, err := fight.Simulate(ctx, setup)
	if c.reply(&view.Simulation{Report: c.report, Forecast: forecast}); err == nil && forecast.Fights < setup.Fights {
		c.r.Result.Success = new(false)
		c.stopped = fault.New(fault.Interrupted, "stopped after %d of %d fights", forecast.Fights, setup.Fights).Try("the result covers the fights that were run")
	}
	return err
}

// showProgress keeps a line up to date until the function that it returns is called.
func showProgress(w io.Writer, setup *fight.Setup) (stop func()) {
	done, cleared := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(cleared)
		ticks, shown := time.NewTicker(250*time.Millisecond), 0
		defer ticks.Stop()
		for {
			select {
			case <-ticks.C:
				n := int(setup.Done.Load())
				shown, _ = fmt.Fprintf(w, "\r%d of %d fights (%d%%)", n, setup.Fights, n*100/setup.Fights)
			case <-done:
				if shown > 0 {
					fmt.Fprintf(w, "\r%*s\r", shown+2, "") // and any ^C
				}
				return
			}
		}
	}()
	return func() { close(done); <-cleared }
}
