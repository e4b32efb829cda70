package store

import (
	"errors"

	"golang.org/x/sys/unix"
)

const aclAttribute = "system.posix_acl_access"

// readACL returns a file's access control list, or "" if it has none.
func readACL(path string) string {
	size, err := unix.Getxattr(path, aclAttribute, nil)
	if err != nil {
		return ""
	}
	acl := make([]byte, size)
	size, err = unix.Getxattr(path, aclAttribute, acl)
	if err != nil {
		return ""
	}
	return string(acl[:size])
}

// writeACL sets a new file's access control list. An empty list removes any
// list that the file inherited.
func writeACL(path, acl string) error {
	if acl != "" {
		return unix.Lsetxattr(path, aclAttribute, []byte(acl), 0)
	}
	if readACL(path) == "" {
		return nil
	}
	err := unix.Lremovexattr(path, aclAttribute)
	if errors.Is(err, unix.ENODATA) {
		return nil
	}
	return err
}
