package store

import (
	"fmt"
	"path"
	"strings"
)

// A kept file is a plain copy of what a forced undo or redo overwrote. It is in no step,
// so it outlives the steps that are discarded.
const keptExt = ".kept"

func isKept(path string) bool { return isOwn(path) && strings.HasSuffix(path, keptExt) }

// keep adds a copy of a file's bytes to the trip's kept files, unless the file is gone.
func (j *journey) keep(f *File) {
	if f.Data == nil {
		return
	}
	kept := j.freeKeptPath(shortened(path.Base(f.Path)))
	j.kept = append(j.kept, &File{Path: kept, Real: join(j.store.dir, kept), Data: f.Data, given: ownerOnly(f.Real)})
}

// freeKeptPath returns a path for a kept file that is not on disk. Its number is new to
// the trip, since sheets in two folders may have one name.
func (j *journey) freeKeptPath(name string) string {
	for {
		j.keptNumber++
		kept := fmt.Sprintf("%s/%s.%d%s", Home, name, j.keptNumber, keptExt)
		if !exists(join(j.store.dir, kept)) {
			return kept
		}
	}
}

// Kept returns the paths of the kept files that saving writes.
func (s *Store) Kept() []string {
	var paths []string
	for _, f := range s.changedFiles() {
		if isKept(f.Path) {
			paths = append(paths, f.Path)
		}
	}
	return paths
}
