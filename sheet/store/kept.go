package store

import (
	"fmt"
	"path"
	"strings"
)

// A kept file is a plain copy of a file that a forced undo or redo overwrote.
// It belongs to no step, so it survives when steps are discarded.
const keptExt = ".kept"

func isKept(path string) bool { return isOwn(path) && strings.HasSuffix(path, keptExt) }

// keep adds a copy of a file's bytes to the kept files of an undo or redo,
// unless the file is missing.
func (j *journey) keep(f *File) {
	if f.Data == nil {
		return
	}
	kept := j.freeKeptPath(shortened(path.Base(f.Path)))
	j.kept = append(j.kept, &File{Path: kept, Real: join(j.store.dir, kept), Data: f.Data, given: ownerOnly(f.Real)})
}

// freeKeptPath returns an unused path for a kept file. No number is used twice
// in one undo or redo, because sheets in two folders may have the same name.
func (j *journey) freeKeptPath(name string) string {
	for {
		j.keptNumber++
		kept := fmt.Sprintf("%s/%s.%d%s", Home, name, j.keptNumber, keptExt)
		if !exists(join(j.store.dir, kept)) {
			return kept
		}
	}
}

// Kept returns the paths of the kept files, the backups that a forced undo or
// redo writes.
func (s *Store) Kept() []string {
	var paths []string
	for _, f := range s.changedFiles() {
		if isKept(f.Path) {
			paths = append(paths, f.Path)
		}
	}
	return paths
}
