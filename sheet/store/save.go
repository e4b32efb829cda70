package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"jasci/sheet/fault"
)

// A save goes through these files. Renaming staging to pending is the commit:
// before it no sheet has been touched, and after it recovery only rolls forward.
const (
	stagingFile = Home + "/staging"
	pendingFile = Home + "/pending"
	// markerFile stands in every other folder that a save touches, and holds the
	// path to the campaign, so that a command run from there finds the record.
	markerFile = ".jasci-saving"
	tempSuffix = ".jasci-new"
)

// save is a transaction under way.
type save struct {
	*Store
	campaign string
	step     *Step
	files    []*File
	open     []*os.File // written, and yet to be synced
}

// commit writes every changed file, or none.
func (s *Store) commit(step *Step) error {
	if s.again {
		return errAgain
	}
	if s.cannotSave != nil {
		return s.cannotSave
	}
	t := &save{Store: s, campaign: s.dir, step: step}
	for _, f := range s.files {
		if !f.Changed() {
			continue
		}
		if f.info != nil && !own(f.Path) && (f.info.Mode()&0o222 == 0 || !writable(f.real)) {
			return fault.New(fault.FileAccess, "the sheet is read-only").At(f.Path, 0, 0).Try("make it writable, or use --dry-run")
		}
		t.files, step.changes = append(t.files, f), append(step.changes, change{f.Path, f.read, f.Data})
	}
	if err := t.promise(); err != nil {
		t.abandon()
		return err
	}
	if err := t.install(); err != nil {
		return t.rollBack(err)
	}
	_ = t.retire() // the sheets are saved, and the next command can finish this
	return nil
}

// promise writes the record and a temporary sibling of each file, and commits.
func (t *save) promise() error {
	home, staging := join(t.campaign, Home), join(t.campaign, stagingFile)
	if err := t.do("create", home, func() error { return makeHome(home) }); err != nil {
		return err
	}
	// The record holds the sheets, so it is as private as the most private one.
	mode := fs.FileMode(0o666)
	for _, f := range t.files {
		if f.info != nil && !own(f.Path) {
			mode &= f.info.Mode()
		}
	}
	if err := t.write(staging, staging, t.step.encode(), mode|0o600, nil); err != nil {
		return err
	}
	if err := t.mark(); err != nil {
		return err
	}
	if err := t.writeTemps(); err != nil {
		return err
	}
	for _, f := range t.files {
		if now, _, err := readCurrent(f.real, own(f.Path)); err != nil || !sameContent(now, f.read) {
			return fault.New(fault.FileChanged, "something else changed the file while the command ran").At(f.Path, 0, 0).Try("run the command again")
		}
	}
	pending := join(t.campaign, pendingFile)
	if err := t.do("commit", pending, func() error { return replaceOwn(staging, pending) }); err != nil {
		return err
	}
	return t.syncFolders([]string{home})
}

// mark points every other folder of the save to the campaign.
func (t *save) mark() error {
	for _, dir := range t.otherFolders() {
		back, err := filepath.Rel(dir, t.campaign)
		if err != nil { // another drive
			back = t.campaign
		}
		marker := filepath.Join(dir, markerFile)
		if err := t.write(marker, marker, []byte(back), 0o666, nil); err != nil {
			return err
		}
	}
	return t.syncFolders(t.otherFolders())
}

func (t *save) folders() (dirs []string) {
	for _, f := range t.files {
		if dir := filepath.Dir(f.real); !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func (t *save) otherFolders() []string {
	return slices.DeleteFunc(t.folders(), func(dir string) bool { return dir == t.campaign || dir == join(t.campaign, Home) })
}

// install moves the siblings into place.
func (t *save) install() error {
	for _, f := range t.files {
		err := t.do("replace", f.real, func() error {
			switch {
			case f.Data == nil:
				return os.Remove(f.real)
			case own(f.Path):
				return replaceOwn(tempPath(f.real), f.real)
			}
			return replace(tempPath(f.real), f.real)
		})
		if err != nil {
			return err
		}
	}
	// jasci's own folder needs no sync: until its renames are durable, neither is
	// the removal of the record that would repeat them.
	return t.syncFolders(slices.DeleteFunc(t.folders(), func(dir string) bool { return dir == join(t.campaign, Home) }))
}

// retire turns the pending record into history.
func (t *save) retire() error {
	pending := join(t.campaign, pendingFile)
	return t.do("retire", pending, func() error {
		t.removeMarkers()
		if t.step.Number == 0 {
			return os.Remove(pending)
		}
		return replaceOwn(pending, join(t.campaign, stepFile(t.step.Number)))
	})
}

func (t *save) removeMarkers() {
	for _, dir := range t.otherFolders() {
		_ = os.Remove(filepath.Join(dir, markerFile)) // one left behind is harmless
	}
}

// abandon removes every trace of a save that has changed no file. Whatever
// cannot be removed, the next command tries again.
func (t *save) abandon() {
	for _, f := range t.open {
		f.Close()
	}
	_ = os.Remove(join(t.campaign, pendingFile))
	for _, f := range t.files {
		_ = os.Remove(tempPath(f.real))
	}
	t.removeMarkers()
	_ = os.Remove(join(t.campaign, stagingFile))
	_ = os.Remove(join(t.campaign, Home)) // only if this save made it, and so it is empty
}

// rollBack undoes a committed save that could not be installed. If that fails
// too, the record stands and the next command finishes the save.
func (t *save) rollBack(cause error) error {
	back := &save{Store: t.Store, campaign: t.campaign}
	for _, f := range t.files {
		if now, _, _ := readCurrent(f.real, own(f.Path)); sameContent(now, f.Data) {
			back.files = append(back.files, &File{Path: f.Path, real: f.real, Data: f.read, info: f.info})
		}
	}
	if back.writeTemps() != nil || back.install() != nil {
		return fault.First(cause).Try("the change is recorded: once that is put right, the next command finishes saving it")
	}
	t.abandon()
	return cause
}
