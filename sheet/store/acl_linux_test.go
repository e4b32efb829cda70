package store

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

// oneFriend returns the access control list u::rw,u:4242:rw,g::-,m::rw,o::-,
// which makes a file's mode 0660.
func oneFriend() string {
	type entry struct {
		Tag, Rights uint16
		ID          uint32
	}
	const version, nobody = 2, 1<<32 - 1
	acl := binary.LittleEndian.AppendUint32(nil, version)
	acl, _ = binary.Append(acl, binary.LittleEndian, []entry{
		{0x01, 6, nobody}, {0x02, 6, 4242}, {0x04, 0, nobody}, {0x10, 6, nobody}, {0x20, 0, nobody},
	})
	return string(acl)
}

func TestSavingKeepsAnAccessList(t *testing.T) {
	dir := campaign(t)
	sheet := filepath.Join(dir, "a.json")
	if err := writeACL(sheet, oneFriend()); err != nil {
		t.Skip(err)
	}
	must(t, write(New(dir), "alone", "a.json"))
	for _, path := range []string{sheet, filepath.Join(dir, stepFile(1))} {
		if readACL(path) != oneFriend() {
			t.Errorf("%s lacks the list", path)
		}
	}

	must(t, write(New(dir), "with a sheet that has none", paths[:2]...))
	record, err := os.Stat(filepath.Join(dir, stepFile(2)))
	must(t, err)
	if readACL(sheet) != oneFriend() || record.Mode().Perm() != ownerMode {
		t.Errorf("the list is gone, or the record's mode %v is too open", record.Mode())
	}
}

// Undo steps whose files have access control lists must still be gathered into
// pack files, because on Windows every file has such a list.
func TestStepsThatShareAnAccessListArePacked(t *testing.T) {
	dir := campaign(t)
	if err := writeACL(filepath.Join(dir, "a.json"), oneFriend()); err != nil {
		t.Skip(err)
	}
	writeMany(t, dir, "", 1, stepsPerPack+1)
	expectPacked(t, dir)
	if readACL(filepath.Join(dir, packFile(1))) != oneFriend() {
		t.Error("the pack lacks the list")
	}
}
