package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"jasci/sheet/fault"
)

// recoverFolder finishes or cleans up any interrupted save that touched a
// locked folder.
func (s *Store) recoverFolder(dir string) error {
	if err := s.recoverCampaign(dir); err != nil {
		return err
	}
	marker := filepath.Join(dir, markerFile)
	wayBack, _, err := readOrdinary(marker, MaxFile)
	if err != nil {
		return nil
	}
	campaign := join(dir, string(wayBack))
	if exists(join(campaign, Home)) {
		if err := s.hold(campaign, false); err != nil {
			return err
		}
		if err := s.recoverCampaign(campaign); err != nil {
			return err
		}
	}
	if s.attempt.cannotSave == nil {
		_ = os.Remove(marker) // a leftover "save in progress" marker file is harmless
	}
	return nil
}

// recoverCampaign cleans up after a crash in the middle of a save. It finishes
// a save that reached its commit point, and abandons a save that did not.
func (s *Store) recoverCampaign(campaign string) error {
	committed, err := s.interrupted(campaign, pendingFile)
	if err != nil {
		return err
	}
	if committed != nil {
		committed.finish()
	}
	staged, err := s.interrupted(campaign, stagingFile)
	if err != nil {
		return err
	}
	if staged != nil {
		staged.abandon()
	}
	return nil
}

// interrupted loads an interrupted save from the given write-ahead log file, or
// returns nil if there is no such save.
func (s *Store) interrupted(campaign, name string) (*transaction, error) {
	path := join(campaign, name)
	if !exists(path) {
		return nil, nil
	}
	record, err := readStep(path)
	switch {
	case err == nil:
		return s.resume(campaign, record)
	case errors.Is(err, errNewer):
		return nil, fault.New(fault.FileTooNew, "a newer jasci left a save unfinished").In(path).
			Try("run any command with that version")
	case errors.Is(err, fs.ErrPermission) && name == pendingFile:
		s.attempt.cannotSave = accessFault("finish an interrupted save", path, err).
			Try("run any command from the account that was saving")
	default: // the save's log is unusable; dropping it leaves every sheet whole, whether old or new
		_ = os.RemoveAll(path)
	}
	return nil, nil
}

// resume locks and reads the files that an interrupted save was changing. Files
// that were already saved, or have been edited since, are treated as unchanged.
func (s *Store) resume(campaign string, record *Step) (*transaction, error) {
	t := &transaction{store: s, campaign: campaign, record: record}
	for _, c := range record.changes {
		f := &File{Path: c.path, Real: resolve(campaign, c.path)}
		dir := filepath.Dir(f.Real)
		if dir != campaign && dir != t.path(Home) {
			// An interrupted save may have come with somebody else's campaign
			// and name any path. So write only to a folder that has the marker
			// file that a real save leaves there.
			if !exists(filepath.Join(dir, markerFile)) {
				continue
			}
			if err := s.hold(dir, false); err != nil {
				return nil, err
			}
		}
		if isKept(c.path) {
			f.given = ownerOnly(t.path(pendingFile))
		}
		err := f.load()
		f.Data = f.read
		if after, ok := c.apply(f.read); err == nil && ok && digestOf(f.read) == c.before {
			f.Data = after
		}
		t.files = append(t.files, f)
	}
	return t, nil
}

// finish completes a save that was interrupted after its commit point. If that
// fails, reads still see all of the save's changes, and further saves are
// refused.
func (t *transaction) finish() {
	var left []*File
	for _, f := range t.files {
		if f.Changed() {
			left = append(left, f)
		} else {
			_ = os.Remove(tempPath(f.Real)) // a temporary copy remains only if the sheet was edited after the crash
		}
	}
	if err := t.withFiles(left).rewrite(); err != nil {
		t.store.attempt.giveUp(left, err)
		return
	}
	if err := t.retire(); err != nil {
		t.store.attempt.giveUp(left, err)
	}
}

func (a *attempt) giveUp(unsaved []*File, cause error) {
	a.cannotSave = fault.First(cause).
		Try("an earlier save is unfinished: put that right, and any command will finish it")
	for _, f := range unsaved {
		a.unsaved[f.Real] = f.Data
	}
}
