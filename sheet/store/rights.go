package store

import (
	"io/fs"
	"os"
)

const (
	anyoneMode = fs.FileMode(0o666) // before the umask
	ownerMode  = fs.FileMode(0o600)
	groupBits  = fs.FileMode(0o070)
)

// rights is who may use a new file.
type rights struct {
	mode fs.FileMode
	acl  string
	// like is the file that it takes the place of, whose owner and exact mode it
	// gets. If that is nil, the umask and the folder have their say.
	like fs.FileInfo
}

// rightsOf returns the rights that a file must still have once it is saved.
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

// ownerOnly returns rights for a private copy of the bytes at a path. It has that file's
// access list for the sake of Windows, which ignores the mode.
func ownerOnly(path string) *rights { return &rights{mode: ownerMode, acl: readACL(path)} }

// strictestRights returns rights for a file that holds the bytes of these sheets,
// so that it is as private as the most private of them.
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
	// With an access list, the group's bits are its mask, and not the group's rights.
	if len(acls) > 1 {
		strictest.mode &^= groupBits
		strictest.acl = ""
	}
	strictest.mode |= ownerMode
	return strictest
}

// apply gives the rights to a file that has just been made.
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
	_ = os.Chmod(path, r.mode) // undoes the umask; some file systems have no modes
	return nil
}
