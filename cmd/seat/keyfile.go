package seat

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"jasci/cmd/shell"
	"jasci/sheet/fault"
)

// keyFile is the GM's ~/.ssh/authorized_keys. The file and its folder may not
// exist yet.
type keyFile struct {
	path string // has symlinks resolved, so that replacing the file does not break a link to it
}

// findKeyFile locates authorized_keys, and fails if sshd would not trust the
// file.
func findKeyFile() (keyFile, error) {
	home, err := realHome()
	if err != nil {
		return keyFile{}, err
	}
	folder, err := followLinks(filepath.Join(home, ".ssh"))
	if err != nil {
		return keyFile{}, err
	}
	path, err := followLinks(filepath.Join(folder, "authorized_keys"))
	if err != nil {
		return keyFile{}, err
	}
	// Like sshd, look at the file and each folder above it, as far as the home folder or the root.
	for at := path; ; at = filepath.Dir(at) {
		if err := checkTrusted(at); err != nil {
			return keyFile{}, err
		}
		if at == home || at == filepath.Dir(at) {
			return keyFile{path}, nil
		}
	}
}

func realHome() (string, error) {
	noHome := fault.New(fault.FileMissing, "there is no home folder for .ssh/authorized_keys").
		Try("set HOME to that of the account which the players log in to")
	home, err := os.UserHomeDir()
	if err != nil || !filepath.IsAbs(home) {
		return "", noHome
	}
	home, err = filepath.EvalSymlinks(home)
	if err != nil {
		return "", noHome
	}
	return home, nil
}

// followLinks resolves the symlinks in a path. A path that does not exist is
// returned unchanged.
func followLinks(path string) (string, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return path, nil
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", accessFault("find the file", path, err)
	}
	return target, nil
}

// checkTrusted refuses a file or folder that another account could change, as sshd's StrictModes does.
func checkTrusted(path string) error {
	const othersMayWrite = 0o022
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return accessFault("find the file", path, err)
	case !isOursOrRoots(info):
		return fault.New(fault.FileAccess, "another account owns it, so sshd would not trust it").In(path).
			Try("run jasci as the account that the players log in to, or make it that account's with chown")
	case info.Mode()&fs.ModeSticky != 0 && info.Mode()&othersMayWrite != 0: // a shared folder such as /tmp must not get the usual hint to chmod it
		return fault.New(fault.FileAccess, "the folder is shared, so sshd would not trust keys under it").In(path).
			Try("keep authorized_keys in a home folder of your own")
	case info.Mode()&othersMayWrite != 0:
		return fault.New(fault.FileAccess, "others may write to it, so sshd would not trust it").In(path).
			Try("run: %s", shell.Join("chmod", "go-w", path))
	}
	return nil
}

// lock locks the folder of authorized_keys, creating it if needed. No other
// jasci can install a key until the lock is closed.
func (f keyFile) lock() (io.Closer, error) {
	folder := filepath.Dir(f.path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, accessFault("make the folder", folder, err)
	}
	lock := flock.New(folder, flock.SetFlag(os.O_RDONLY))
	_ = lock.Lock() // on a file system with no locks, the write is still atomic
	return lock, nil
}

func (f keyFile) read() (keyList, error) {
	info, err := os.Stat(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil && !info.Mode().IsRegular() {
		return nil, fault.New(fault.FileAccess, "it is not an ordinary file, so sshd would not read it").In(f.path).
			Try("move it out of the way")
	}
	data, err := os.ReadFile(f.path)
	if err != nil {
		return nil, accessFault("read the file", f.path, err)
	}
	return slices.Collect(strings.Lines(string(data))), nil
}

// checkOnlySeats refuses an ssh key that authorized_keys already allows to do
// more than run jasci seat, since the player would keep that access.
func (f keyFile) checkOnlySeats(list keyList, key publicKey) error {
	for i, line := range list {
		if key.isOn(line) && !isSeat(line) {
			return fault.New(fault.FileExists, "the key is there already, with rights other than a seat's").
				At(f.path, i+1, 0).Try("ask the player to make a key for jasci alone, or delete that line")
		}
	}
	return nil
}

// write replaces authorized_keys atomically. An existing file keeps its mode,
// and a new file is private to its owner.
func (f keyFile) write(list keyList) error {
	if err := atomic.WriteFile(f.path, strings.NewReader(strings.Join(list, ""))); err != nil {
		return accessFault("write the file", f.path, err)
	}
	return nil
}

func accessFault(doing, path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fault.New(fault.FileAccess, "cannot %s: %v", doing, err).In(path).
		Try("check the path, the permissions and the free space")
}
