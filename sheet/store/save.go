package store

import (
	"os"
	"path/filepath"
	"slices"

	"jasci/sheet/fault"
)

// A save first writes a log of all its changes, its "record", to stagingFile.
// It commits by renaming stagingFile to pendingFile. A crash before the rename
// leaves every sheet untouched. After the rename, crash recovery always
// finishes the save.
const (
	stagingFile = Home + "/staging"
	pendingFile = Home + "/pending"
	// markerFile is written in each folder that a save touches, other than the
	// campaign folder itself. It holds the path to the campaign, so that after
	// a crash, a command run from that folder can find and finish the save.
	markerFile = ".jasci-saving"
	tempSuffix = ".jasci-new"
)

// transaction is an all-or-nothing save of several files, in progress.
type transaction struct {
	store    *Store
	campaign string // the campaign folder's real path; in crash recovery, it may be another campaign's
	record   *Step
	files    []*File
	unsynced []*os.File
}

// withFiles returns a new transaction that saves the given files in the same
// campaign.
func (t *transaction) withFiles(files []*File) *transaction {
	return &transaction{store: t.store, campaign: t.campaign, files: files}
}

func (t *transaction) path(name string) string { return join(t.campaign, name) }

// commit writes every changed file, or none. The given Step is the save's
// write-ahead log, and must have a change for each of those files.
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
	_ = t.retire() // the sheets are saved; if clearing the save's log fails, the next command does it
	return nil
}

// gitAttributesFile keeps git from changing line endings in the undo history's
// files, which depend on exact byte counts.
const gitAttributesFile = Home + "/.gitattributes"

// shieldFromGit makes a save also create the .gitattributes file that protects
// the undo history's line endings, unless that file exists.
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

// promise takes a save to its commit point: it writes the write-ahead log and a
// temporary copy of each file's new bytes, and then renames the log to mark the
// save as committed.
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

// markOtherFolders writes a marker file in each folder that a save touches,
// other than the campaign folder. The marker leads crash recovery back to the
// campaign.
func (t *transaction) markOtherFolders() error {
	folders := t.otherFolders()
	for _, dir := range folders {
		if err := t.makeIfNew(dir); err != nil {
			return err
		}
		wayBack, err := filepath.Rel(dir, t.campaign)
		if err != nil { // the folder is on another drive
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

// sheetFolders returns the folders of the files being saved, except jasci's own
// folder.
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

// install renames a save's temporary files into place, and removes the files
// that the save deletes.
func (t *transaction) install() error {
	for _, f := range t.files {
		if err := t.step("replace", f.Real, f.install); err != nil {
			return err
		}
	}
	// The .jasci folder needs no fsync. If its renames are lost in a crash, the
	// save's write-ahead log is still there, and recovery repeats them.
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

// retire turns a finished save's write-ahead log into a step of the undo
// history, or deletes the log if the save is not one that can be undone.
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
		_ = os.Remove(filepath.Join(dir, markerFile)) // a leftover "save in progress" marker file is harmless
	}
}

// abandon removes every trace of a save that has changed no file. The next
// command retries any removal that fails.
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
	_ = os.Remove(t.path(Home)) // succeeds only if the folder is empty, as when this save created it
}

// rollBack undoes a committed save whose files could not all be renamed into
// place. If the rollback fails too, the write-ahead log stays, and the next
// command finishes the save.
func (t *transaction) rollBack(cause error) error {
	var installed []*File
	for _, f := range t.files {
		if f.holdsOnDisk(f.Data) {
			installed = append(installed, &File{Path: f.Path, Real: f.Real, Data: f.read, info: f.info})
		}
	}
	if err := t.withFiles(installed).rewrite(); err != nil {
		return fault.First(cause).
			Try("the change is recorded: once that is put right, the next command finishes saving it")
	}
	t.abandon()
	return cause
}

// rewrite writes a save's files and renames them into place, without first
// writing a log for crash recovery.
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
