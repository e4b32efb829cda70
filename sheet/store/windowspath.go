package store

import (
	"fmt"
	"hash/crc32"
	"strings"
)

// These Windows helpers are built on every system, so that they can be tested
// anywhere.

// plainWindowsPath returns a Windows path without the \\?\ prefix of long
// paths.
func plainWindowsPath(path string) string {
	if share, ok := strings.CutPrefix(path, `\\?\UNC\`); ok {
		return `\\` + share
	}
	return strings.TrimPrefix(path, `\\?\`)
}

// windowsLockName returns the name of a folder's lock file, given the folder's
// real path.
func windowsLockName(dir string) string {
	return fmt.Sprintf("%08x.lock", crc32.ChecksumIEEE([]byte(strings.ToLower(plainWindowsPath(dir)))))
}
