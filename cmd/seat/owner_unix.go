//go:build unix

package seat

import (
	"io/fs"
	"os"
	"syscall"
)

// isOursOrRoots reports whether a file's owner is this account or root.
func isOursOrRoots(info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && (stat.Uid == 0 || int(stat.Uid) == os.Getuid())
}
