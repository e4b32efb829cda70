package cmd

import (
	"os"

	"golang.org/x/sys/unix"
)

// keepCampaignsInMemory points TMPDIR at /dev/shm, unless TMPDIR is set, so
// that saves do not wait for the disk. The tests of sheet/store are about the
// disk, and still use it.
func keepCampaignsInMemory() error {
	const memory = "/dev/shm"
	const enough = 1 << 30 // a container's /dev/shm may be as small as 64 MB
	if os.Getenv("TMPDIR") != "" || unix.Access(memory, unix.W_OK) != nil {
		return nil
	}
	var room unix.Statfs_t
	if unix.Statfs(memory, &room) != nil || room.Bavail*uint64(room.Bsize) < enough {
		return nil
	}
	return os.Setenv("TMPDIR", memory)
}
