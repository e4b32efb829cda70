package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"jasci/sheet/fault"
)

// recoverFolder finishes or clears away whatever a save left in a locked folder.
func (s *Store) recoverFolder(dir string) error {
	if err := s.recoverCampaign(dir); err != nil {
		return err
	}
	marker := filepath.Join(dir, markerFile)
	back, _, err := readRegular(marker, MaxFile)
	if err != nil {
		return nil
	}
	if campaign := join(dir, string(back)); exists(join(campaign, Home)) {
		if err := s.hold(campaign, false); err != nil {
			return err
		}
		if err := s.recoverCampaign(campaign); err != nil {
			return err
		}
	}
	if s.cannotSave == nil {
		_ = os.Remove(marker) // one left behind is harmless
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (s *Store) recoverCampaign(campaign string) error {
	for _, name := range []string{pendingFile, stagingFile} {
		record := join(campaign, name)
		if !exists(record) {
			continue
		}
		step, err := readStep(record)
		switch {
		case errors.Is(err, errNewer):
			return fault.New(fault.FileTooNew, "a newer jasci left a save unfinished").At(record, 0, 0).Try("run any command with that version")
		case errors.Is(err, fs.ErrPermission) && name == pendingFile:
			s.cannotSave = accessFault("finish an interrupted save", record, err).Try("run any command from the account that was saving")
		case err != nil:
			// Nothing can be learned from it, and every sheet is whole: old or new.
			_ = os.RemoveAll(record)
		default:
			t, err := s.resume(campaign, step)
			if err != nil {
				return err
			}
			if name == stagingFile {
				t.abandon()
			} else {
				t.finish()
			}
		}
	}
	return nil
}

// resume locks and reads the files of a record. Those that are saved already,
// or have been edited since, come out as unchanged.
func (s *Store) resume(campaign string, step *Step) (*save, error) {
	t := &save{Store: s, campaign: campaign, step: step}
	for _, c := range step.changes {
		f := &File{Path: c.path, real: resolve(campaign, c.path)}
		// A record may have come with somebody else's campaign, so it writes
		// nowhere that a save did not mark.
		dir := filepath.Dir(f.real)
		if dir != campaign && dir != join(campaign, Home) {
			if !exists(filepath.Join(dir, markerFile)) {
				continue
			}
			if err := s.hold(dir, false); err != nil {
				return nil, err
			}
		}
		var err error
		f.read, f.info, err = readCurrent(f.real, own(c.path))
		if f.Data = f.read; err == nil && sameContent(f.read, c.before) {
			f.Data = c.after
		}
		t.files = append(t.files, f)
	}
	return t, nil
}

// finish rolls a committed save forward. If it cannot, reading still sees the
// whole save, and saving is refused.
func (t *save) finish() {
	rest := &save{Store: t.Store, campaign: t.campaign}
	for _, f := range t.files {
		if f.Changed() {
			rest.files = append(rest.files, f)
		} else {
			_ = os.Remove(tempPath(f.real)) // there is one only if the file was edited since
		}
	}
	err := rest.writeTemps()
	if err == nil {
		err = rest.install()
	}
	if err == nil {
		err = t.retire()
	}
	if err == nil {
		return
	}
	t.cannotSave, t.unsaved = fault.First(err).Try("an earlier save is unfinished: put that right, and any command will finish it"), map[string][]byte{}
	for _, f := range rest.files {
		t.unsaved[f.real] = f.Data
	}
}
