package cmd

import (
	"os"

	"golang.org/x/sys/unix"
)

// keepCampaignsInMemory spares every save its wait for the disk, unless TMPDIR has
// chosen a place. The tests of sheet/store, which are about the disk, stay on it.
func keepCampaignsInMemory() error {
	const memory = "/dev/shm"
	const enough = 1 << 30 // a container may have as little as 64 MB there
	if os.Getenv("TMPDIR") != "" || unix.Access(memory, unix.W_OK) != nil {
		return nil
	}
	var room unix.Statfs_t
	if unix.Statfs(memory, &room) != nil || room.Bavail*uint64(room.Bsize) < enough {
		return nil
	}
	return os.Setenv("TMPDIR", memory)
}
