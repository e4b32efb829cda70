package store

import (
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

// transaction is a save under way.
type transaction struct {
	store    *Store
	campaign string // its real path; recovery may finish the save of another
	record   *Step
	files    []*File
	unsynced []*os.File
}

// of returns a transaction on other files of the same campaign.
func (t *transaction) of(files []*File) *transaction {
	return &transaction{store: t.store, campaign: t.campaign, files: files}
}

func (t *transaction) path(name string) string { return join(t.campaign, name) }

// commit writes every changed file, or none. The record has a change for each.
func (s *Store) commit(record *Step) error {
	if s.attempt.startOver {
		return errStartOver
	}
	if s.attempt.cannotSave != nil {
		return s.attempt.cannotSave
	}
	if err := s.shieldFromGit(record); err != nil {
		return err
	}
	t := &transaction{store: s, campaign: s.dir, record: record, files: s.changedFiles()}
	for _, f := range t.files {
		if f.isReadOnlySheet() {
			return fault.New(fault.FileAccess, "the sheet is read-only").In(f.Path).Suggest(fault.MakeWritable)
		}
	}
	s.packBefore(record.Number)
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

// gitAttributesFile keeps git from changing line ends in the history, which counts its bytes.
const gitAttributesFile = Home + "/.gitattributes"

// shieldFromGit adds that file to a save, unless it is there.
func (s *Store) shieldFromGit(record *Step) error {
	f, err := s.Read(gitAttributesFile)
	if err != nil || f.Data != nil {
		return err
	}
	f.Data = []byte("* -text\n")
	record.changes = append(record.changes, newChange(f.Path, nil, f.Data))
	return nil
}

func (f *File) isReadOnlySheet() bool {
	const anyWriteBit = 0o222
	if f.info == nil || isOwn(f.Path) {
		return false
	}
	return f.info.Mode()&anyWriteBit == 0 || !writable(f.Real)
}

// promise writes the record and a temporary sibling of each file, and commits.
func (t *transaction) promise() error {
	home := t.path(Home)
	staging := t.path(stagingFile)
	pending := t.path(pendingFile)
	if err := t.step("create", home, func() error { return makeFolder(home) }); err != nil {
		return err
	}
	writeRecord := func() error { return t.create(staging, t.record.encode(), strictestRights(t.files)) }
	if err := t.step("write", staging, writeRecord); err != nil {
		return err
	}
	if err := t.markOtherFolders(); err != nil {
		return err
	}
	if err := t.writeTemps(); err != nil {
		return err
	}
	if err := t.checkUntouched(); err != nil {
		return err
	}
	if err := t.step("commit", pending, func() error { return replaceOwn(staging, pending) }); err != nil {
		return err
	}
	return t.syncFolders(home)
}

func (t *transaction) checkUntouched() error {
	for _, f := range t.files {
		if !f.holdsOnDisk(f.read) {
			return fault.New(fault.FileChanged, "something else changed the file while the command ran").
				In(f.Path).Try("run the command again")
		}
	}
	return nil
}

// markOtherFolders points every other folder of the save to the campaign.
func (t *transaction) markOtherFolders() error {
	folders := t.otherFolders()
	for _, dir := range folders {
		if err := t.makeIfNew(dir); err != nil {
			return err
		}
		wayBack, err := filepath.Rel(dir, t.campaign)
		if err != nil { // another drive
			wayBack = t.campaign
		}
		marker := filepath.Join(dir, markerFile)
		writeMarker := func() error { return t.create(marker, []byte(wayBack), rights{mode: anyoneMode}) }
		if err := t.step("write", marker, writeMarker); err != nil {
			return err
		}
	}
	return t.syncFolders(folders...)
}

// sheetFolders returns the folders of the files, without jasci's own.
func (t *transaction) sheetFolders() []string {
	var dirs []string
	for _, f := range t.files {
		if !isOwn(f.Path) {
			dirs = append(dirs, filepath.Dir(f.Real))
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

func (t *transaction) otherFolders() []string {
	return slices.DeleteFunc(t.sheetFolders(), func(dir string) bool { return dir == t.campaign })
}

// install moves the siblings into place.
func (t *transaction) install() error {
	for _, f := range t.files {
		if err := t.step("replace", f.Real, f.install); err != nil {
			return err
		}
	}
	// jasci's own folder needs no sync: until its renames are durable, neither is
	// the removal of the record that would repeat them.
	return t.syncFolders(t.sheetFolders()...)
}

func (f *File) install() error {
	switch {
	case f.Data == nil:
		return os.Remove(f.Real)
	case isOwn(f.Path):
		return replaceOwn(tempPath(f.Real), f.Real)
	}
	return replace(tempPath(f.Real), f.Real)
}

// retire turns the pending record into history.
func (t *transaction) retire() error {
	pending := t.path(pendingFile)
	return t.step("retire", pending, func() error {
		t.removeMarkers()
		if t.record.Number == 0 {
			return os.Remove(pending)
		}
		return replaceOwn(pending, t.path(stepFile(t.record.Number)))
	})
}

func (t *transaction) removeMarkers() {
	for _, dir := range t.otherFolders() {
		_ = os.Remove(filepath.Join(dir, markerFile)) // one left behind is harmless
	}
}

// abandon removes every trace of a save that has changed no file. Whatever
// cannot be removed, the next command tries again.
func (t *transaction) abandon() {
	for _, f := range t.unsynced {
		f.Close()
	}
	_ = os.Remove(t.path(pendingFile))
	for _, f := range t.files {
		_ = os.Remove(tempPath(f.Real))
	}
	t.removeMarkers()
	_ = os.Remove(t.path(stagingFile))
	_ = os.Remove(t.path(Home)) // only if this save made it, and so it is empty
}

// rollBack undoes a committed save that could not be installed. If that fails
// too, the record stands and the next command finishes the save.
func (t *transaction) rollBack(cause error) error {
	var installed []*File
	for _, f := range t.files {
		if f.holdsOnDisk(f.Data) {
			installed = append(installed, &File{Path: f.Path, Real: f.Real, Data: f.read, info: f.info})
		}
	}
	if err := t.of(installed).rewrite(); err != nil {
		return fault.First(cause).
			Try("the change is recorded: once that is put right, the next command finishes saving it")
	}
	t.abandon()
	return cause
}

// rewrite puts the files in place, under a record that is already committed.
func (t *transaction) rewrite() error {
	if err := t.writeTemps(); err != nil {
		return err
	}
	return t.install()
}

func (t *transaction) makeIfNew(dir string) error {
	if !isFolderToMake(t.campaign, dir) {
		return nil
	}
	return t.step("create", dir, func() error { return makeFolder(dir) })
}
