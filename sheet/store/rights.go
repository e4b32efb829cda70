package store

import (
	"io/fs"
	"os"
)

const (
	anyoneMode = fs.FileMode(0o666) // read and write for everyone, before the umask applies
	ownerMode  = fs.FileMode(0o600)
	groupBits  = fs.FileMode(0o070)
)

// rights holds the permissions to give a new file.
type rights struct {
	mode fs.FileMode
	acl  string
	// like is the file being replaced, whose owner and exact mode the new file
	// gets. If it is nil, the umask and the folder's defaults apply.
	like fs.FileInfo
}

// rightsOf returns the permissions that a file must have after it is saved.
func rightsOf(f *File) rights {
	switch {
	case f.given != nil:
		return *f.given
	case f.info == nil:
		return strictestRights(f.holds)
	}
	return rightsAt(f.Real, f.info)
}

func rightsAt(path string, info fs.FileInfo) rights {
	return rights{mode: info.Mode().Perm(), acl: readACL(path), like: info}
}

// ownerOnly returns the permissions for a copy of a file that only its owner
// may read. They include the original's access control list, because Windows
// ignores the mode.
func ownerOnly(path string) *rights { return &rights{mode: ownerMode, acl: readACL(path)} }

// strictestRights returns the permissions for a file that contains the bytes of
// several sheets, so that the file is as private as the most private sheet.
func strictestRights(files []*File) rights {
	strictest := rights{mode: anyoneMode}
	acls := map[string]bool{}
	for _, f := range files {
		if f.info == nil || isOwn(f.Path) {
			continue
		}
		theirs := rightsOf(f)
		strictest.mode &= theirs.mode
		strictest.acl = theirs.acl
		acls[theirs.acl] = true
	}
	// If the sheets' access control lists differ, drop the lists and deny the
	// group all access. On a file with such a list, the mode's group bits are a
	// mask, so they do not say what the group may do.
	if len(acls) > 1 {
		strictest.mode &^= groupBits
		strictest.acl = ""
	}
	strictest.mode |= ownerMode
	return strictest
}

// apply sets the permissions of a newly created file.
func (r rights) apply(path string) error {
	if r.like == nil && r.acl == "" {
		return nil
	}
	if r.like != nil {
		copyOwner(path, r.like)
	}
	if err := writeACL(path, r.acl); err != nil {
		return err
	}
	_ = os.Chmod(path, r.mode) // overrides the umask; errors are ignored, as some file systems have no modes
	return nil
}
