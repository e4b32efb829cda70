package store

import (
	"fmt"
	"hash/crc32"
	"strings"
)

// These are built on every system, so that they can be tested on any.

// plainWindowsPath returns a path without the prefix that marks it as a long one.
func plainWindowsPath(path string) string {
	if share, ok := strings.CutPrefix(path, `\\?\UNC\`); ok {
		return `\\` + share
	}
	return strings.TrimPrefix(path, `\\?\`)
}

// windowsLockName names the file that stands in for a folder, given its real path.
func windowsLockName(dir string) string {
	return fmt.Sprintf("%08x.lock", crc32.ChecksumIEEE([]byte(strings.ToLower(plainWindowsPath(dir)))))
}
