package store

import (
	"fmt"
	"path"
	"strings"
)

// A kept file is a backup of a hand-edited file that a forced undo or redo
// overwrote. It is separate from the undo history, so it survives when undo
// steps are discarded.
const keptExt = ".kept"

func isKept(path string) bool { return isOwn(path) && strings.HasSuffix(path, keptExt) }

// keep queues a backup of a file that a forced undo or redo is about to
// overwrite, unless the file is missing.
func (j *journey) keep(f *File) {
	if f.Data == nil {
		return
	}
	kept := j.freeKeptPath(shortened(path.Base(f.Path)))
	j.kept = append(j.kept, &File{Path: kept, Real: join(j.store.dir, kept), Data: f.Data, given: ownerOnly(f.Real)})
}

// freeKeptPath returns an unused, numbered path for the backup of a file that a
// forced undo or redo overwrites. No number is used twice in one undo or redo,
// because sheets in two folders may have the same name.
func (j *journey) freeKeptPath(name string) string {
	for {
		j.keptNumber++
		kept := fmt.Sprintf("%s/%s.%d%s", Home, name, j.keptNumber, keptExt)
		if !exists(join(j.store.dir, kept)) {
			return kept
		}
	}
}

// Kept returns the paths of the backups that a forced undo or redo makes of the
// files it overwrites.
func (s *Store) Kept() []string {
	var paths []string
	for _, f := range s.changedFiles() {
		if isKept(f.Path) {
			paths = append(paths, f.Path)
		}
	}
	return paths
}
