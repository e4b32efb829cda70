package cmd

import (
	"cmp"
	"os"

	"jasci/loot"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

const houseRules = "jasci.rules.json"

// session is one transaction on a campaign: a command, or a whole batch.
type session struct {
	*app
	store *store.Store
	rules *rules.Tables // once needed

	found   map[string]*store.File // by the name as typed
	sheets  map[*store.File]*sheet.Character
	stock   map[string]*sheet.Character
	changed []*store.File            // sheets that need writing
	steps   []string                 // the command lines that make up the step for undo
	loot    map[string][2]loot.Table // by --table

	inBatch    bool
	stdinTaken bool // by the lines of the batch
}

// run is the path of every command: load, resolve, save, print.
func (a *app) run(inv *invocation) error {
	campaign := store.New(a.campaign())
	var c *call
	err := campaign.Run(func() (err error) {
		s := a.newSession(campaign)
		if c, err = s.call(inv); err != nil {
			return err
		}
		return s.save()
	})
	if err != nil {
		return err
	}
	p := a.printer(a.Out, a.Out)
	if err := c.print(p); err != nil {
		return err
	}
	if err := p.flush(); err != nil {
		return err
	}
	return c.stopped
}

func (a *app) newSession(campaign *store.Store) *session {
	return &session{
		app: a, store: campaign,
		found: map[string]*store.File{}, sheets: map[*store.File]*sheet.Character{}, stock: map[string]*sheet.Character{},
		loot: map[string][2]loot.Table{},
	}
}

// loadRules reads the tables, with any house rules.
func (s *session) loadRules() error {
	if s.rules != nil {
		return nil
	}
	file := cmp.Or(s.rulesFile, houseRules)
	data, err := s.store.InputOr(s.rulesFile, houseRules)
	if _, missing := os.Stat(s.store.Dir()); missing != nil {
		return fault.New(fault.FileMissing, "there is no campaign folder %s", s.store.Dir()).Try("check -C and JASCI_DIR")
	}
	if s.rules = rules.Default(); len(data) > 0 || data != nil && !s.printsTo(s.store.Join(file)) {
		err = s.rules.Override(file, data)
	}
	return firstFault(err, "the rest show once this one is put right")
}

// printsTo reports whether the output goes to a file. The shell has emptied that
// already, as in: jasci rules --json > jasci.rules.json
func (a *app) printsTo(path string) bool {
	out, ok := a.Out.(*os.File)
	if !ok {
		return false
	}
	target, err := out.Stat()
	file, err2 := os.Stat(path)
	return err == nil && err2 == nil && os.SameFile(target, file)
}

// firstFault keeps an error to one line, however many faults a file has.
func firstFault(err error, rest string) error {
	if err == nil {
		return nil
	}
	faults := fault.All(err)
	if more := len(faults) - 1; more > 0 {
		faults[0].Try("%s (and %d more: %s)", faults[0].Hint, more, rest)
	}
	return faults[0]
}

// save commits what the session's calls have changed, as one step.
func (s *session) save() error {
	if len(s.steps) == 0 {
		return nil
	}
	for _, file := range s.changed {
		file.Data = s.sheets[file].Bytes()
		// Whatever the command did, never write a sheet that would not open.
		err := s.sheets[file].Check()
		if err == nil && len(file.Data) > store.MaxFile {
			err = fault.New(fault.Limit, "it would be over %d MB", store.MaxFile>>20)
		}
		if err != nil {
			return fault.New(fault.Limit, "this would leave %s invalid: %s", file.Path, fault.First(err).Message).Try("use a smaller number")
		}
	}
	return s.store.Commit(s.steps)
}
