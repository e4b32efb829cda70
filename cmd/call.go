package cmd

import (
	"cmp"
	"io"
	"math/rand/v2"
	"slices"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/store"
)

// call is one command being run in a session.
type call struct {
	*session
	inv    *invocation
	r      *roll.Resolver
	report *view.Report // the reply, unless the runner gives others

	cast     []*member
	tracker  tracker
	replies  []view.Value
	verbatim io.WriterTo   // output that is ready, in place of replies
	asides   view.Warnings // for standard error
	// later is slow work, to be done when no lock is held and just before printing.
	later func() error
	// stopped is an error to exit with after the result has been printed.
	stopped error
}

// member is a character that a call has loaded.
type member struct {
	*sheet.Character
	file    *store.File // nil for one that is never saved
	name    string      // as typed
	created bool
}

// call resolves a command, and stages what it changes.
func (s *session) call(inv *invocation) (*call, error) {
	if err := inv.checkArgs(inv.path, inv.args); err != nil {
		return nil, err
	}
	if inv.traits&ruleless == 0 {
		if err := s.loadRules(); err != nil {
			return nil, err
		}
	}
	seed := rand.Uint64() & dice.MaxSeed
	if inv.seed != nil {
		seed = uint64(*inv.seed)
	}
	c := &call{session: s, inv: inv, r: roll.New(s.rules, dice.NewSource(seed, inv.faces...))}
	c.r.Adjust, c.r.Force = inv.adjust, inv.force
	c.report = &view.Report{Head: view.Head{Command: inv.path}, Result: c.r.Result, Seed: int(seed), DryRun: inv.dryRun}
	err := inv.runner(c, inv.args)
	if err = cmp.Or(c.r.Dice.Err(), err); err != nil {
		return nil, err
	}
	if inv.traits&changing != 0 && !inv.odds {
		c.releaseHolds()
		c.stage()
	}
	return c, nil
}

// dry reports whether the call's changes are to be thrown away.
func (c *call) dry() bool { return c.inv.dryRun || c.inv.odds }

// reply sets what is printed in place of the plain report.
func (c *call) reply(v view.Value) { c.replies = append(c.replies, v) }

func (c *call) head() view.Head { return c.report.Head }

// releaseHolds ends the holds of the dead, among the characters of the command
// and, after a death in a fight, among all who are in that.
func (c *call) releaseHolds() {
	if slices.ContainsFunc(c.r.Result.Events, func(e roll.Event) bool { return e.Type == roll.Died }) {
		c.loadComrades()
	}
	all := make([]*sheet.Character, len(c.cast))
	for i, m := range c.cast {
		all[i] = m.Character
	}
	c.r.ReleaseFromDead(all)
}

// stage marks for saving what the call has changed, and makes it a step.
func (c *call) stage() {
	step := c.tracker.stage(c.dry())
	for _, m := range c.cast {
		if m.file == nil {
			if !slices.Contains(c.report.Unsaved, m.name) {
				c.report.Unsaved = append(c.report.Unsaved, m.name)
			}
			continue
		}
		if step = true; c.dry() || !m.Sync() && !m.created {
			continue
		}
		if m.created {
			c.sheets[m.file], m.file.Data = m.Character, m.Bytes()
		}
		if c.report.Saved = append(c.report.Saved, m.file.Path); !slices.Contains(c.changed, m.file) {
			c.changed = append(c.changed, m.file)
		}
	}
	if step && !c.dry() {
		c.steps = append(c.steps, c.inv.replay(dice.Faces(c.r.Dice.Log)))
	}
}

// print writes the call's replies, and notes a failure for -e.
func (c *call) print(p *printer) error {
	if c.later != nil {
		if err := c.later(); err != nil {
			return err
		}
	}
	if c.verbatim != nil {
		_, err := c.verbatim.WriteTo(p.out)
		return writeFault(err)
	}
	if c.replies == nil {
		c.reply(c.report)
	}
	for _, v := range c.replies {
		p.write(c.inv.json, v)
	}
	if len(c.asides) > 0 {
		_ = c.global.print(c.Err, false, c.asides) // there is nowhere to report that to
	}
	if success := c.r.Result.Success; c.inv.exitStatus && success != nil && !*success {
		c.failed = true
	}
	return c.r.Dice.Err() // roll makes its dice as it prints
}
