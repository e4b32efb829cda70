package store

import (
	"hash/maphash"
	"io/fs"
	"os"
	"strings"
)

// sameID compares the ids, such as inode numbers, that the system gives two
// files. On some drives the ids are all zero, or repeat, so a match alone
// proves nothing. Tests replace this function.
var sameID = os.SameFile

// looksSame reports whether two files have the same id, size and modification
// time.
func looksSame(a, b fs.FileInfo) bool {
	return sameID(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// aliases finds a file that a command has already read, under any of the file's
// names.
type aliases struct {
	byPath    map[string]*File
	byAnyCase map[string][]*File
	linked    map[uint64][]*File // files with several hard links, by a hash of their bytes
	seed      maphash.Seed
}

func newAliases() aliases {
	return aliases{
		byPath:    map[string]*File{},
		byAnyCase: map[string][]*File{},
		linked:    map[uint64][]*File{},
		seed:      maphash.MakeSeed(),
	}
}

// add registers a file that a command has read, and returns it. If the same
// file was already read under another name, add returns that earlier File
// instead. A second name is either a hard link, or a difference in case that
// the file system ignores.
func (a *aliases) add(f *File) *File {
	a.byPath[f.Real] = f
	if f.info == nil || isOwn(f.Path) {
		return f
	}
	original := findOrAdd(a.byAnyCase, strings.ToLower(f.Real), f)
	if original == f && hasOtherLinks(f.Real, f.info) {
		original = findOrAdd(a.linked, maphash.Bytes(a.seed, f.read), f)
	}
	a.byPath[f.Real] = original
	return original
}

func findOrAdd[K comparable](groups map[K][]*File, key K, f *File) *File {
	for _, other := range groups[key] {
		if looksSame(f.info, other.info) && sameContent(f.read, other.read) {
			return other
		}
	}
	groups[key] = append(groups[key], f)
	return f
}
