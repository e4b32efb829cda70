package fight

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Format is the newest version of the saved fight's file format. Format 1 has
// no sides or positions, and does not record who has had a turn. Format 2
// records surprise only for a whole side.
const Format = 3

// File is a fight as it is stored, with sheet paths in place of characters.
type File struct {
	Format int `json:"format"`
	Round  int `json:"round"`
	Turn   int `json:"turn"`
	Terms
	Auto    bool           `json:"auto,omitzero"` // only in format 2 files: the enemies are played automatically
	Order   []storedMember `json:"order"`
	Removed []storedMember `json:"removed,omitempty"`
}

type storedMember struct {
	Sheet sheet.Path `json:"sheet"`
	Place *int       `json:"position,omitzero"`
	Standing
	Target   sheet.Path `json:"target,omitzero"`
	Assigned sheet.Path `json:"assigned,omitzero"`

	OffHandLeft bool `json:"off_hand_left,omitzero"` // in older files: a dual wielder has a second attack left
}

// Read parses a saved fight.
func Read(name string, data []byte) (*File, error) {
	file := &File{Format: 1, Round: 1}
	err := json.Unmarshal(data, file)
	if file.Format > Format {
		return nil, fault.New(fault.FileTooNew, "format %d is newer than the %d that this jasci reads",
			file.Format, Format).In(name).Try("upgrade jasci")
	}
	if err != nil || !file.isSound() {
		return nil, fault.New(fault.FileInvalid, "the fight is damaged").In(name)
	}
	if file.Auto {
		file.Control = Automatic
	}
	for i := range file.Order {
		switch m := &file.Order[i]; file.Format {
		case 1:
			m.Done = i < file.Turn
		case 2:
			m.Surprised = m.Side != NoSide && m.Side == file.Surprised
		}
	}
	return file, nil
}

func (file *File) isSound() bool {
	isUnsound := func(m storedMember) bool {
		return m.Sheet == "" || m.Side >= numSides || m.Side != NoSide && m.Place == nil
	}
	hasTurn := file.Turn >= 0 && file.Turn < len(file.Order)
	return hasTurn && len(file.Order) <= MaxMembers && file.Surprised < numSides &&
		!slices.ContainsFunc(slices.Concat(file.Order, file.Removed), isUnsound)
}

// Sheets returns the path of each sheet in the turn order.
func (file *File) Sheets() []sheet.Path {
	paths := make([]sheet.Path, len(file.Order))
	for i := range file.Order {
		paths[i] = file.Order[i].Sheet
	}
	return paths
}

// Mentions reports whether a sheet is in the turn order, or was removed from
// it.
func (file *File) Mentions(path sheet.Path) bool {
	hasPath := func(m storedMember) bool { return m.Sheet == path }
	return slices.ContainsFunc(file.Order, hasPath) || slices.ContainsFunc(file.Removed, hasPath)
}

// Open loads a stored fight's characters and returns the fight. A blank
// character stands in for any sheet that cannot be loaded.
func (file *File) Open(tables *rules.Tables, load func(sheet.Path) (*sheet.Character, error)) *Fight {
	open := func(list []storedMember) []*Member {
		members := make([]*Member, len(list))
		for i := range list {
			members[i] = list[i].open(tables, load)
		}
		return members
	}
	f := &Fight{Terms: file.Terms, Round: file.Round, Turn: file.Turn}
	f.Order = open(file.Order)
	f.Removed = open(file.Removed)
	for i, m := range f.Order {
		m.target = f.At(file.Order[i].Target)
		m.Assigned = f.At(file.Order[i].Assigned)
	}
	return f
}

func (stored *storedMember) open(tables *rules.Tables, load func(sheet.Path) (*sheet.Character, error)) *Member {
	c, err := load(stored.Sheet)
	m := &Member{Character: c, Standing: stored.Standing}
	if err != nil {
		m.Missing = fault.First(err).Suggest(fault.RemoveMember).For(string(stored.Sheet))
		m.Character = sheet.New(tables, string(stored.Sheet))
		m.Origin.Path = stored.Sheet
	}
	if stored.OffHandLeft {
		m.Pair = roll.PairHeld(m.Character)
	}
	if stored.Place != nil {
		m.Placed = true
		m.Position = *stored.Place
	}
	return m
}

// File returns the fight in its stored form, or nil if no fight is in progress.
func (f *Fight) File() *File {
	if !f.IsOn() {
		return nil
	}
	file := &File{Format: Format, Round: f.Round, Turn: f.Turn, Terms: f.Terms}
	file.Order = store(f.Order)
	file.Removed = store(f.Removed)
	return file
}

func store(members []*Member) []storedMember {
	list := make([]storedMember, len(members))
	for i, m := range members {
		list[i] = storedMember{Sheet: m.Origin.Path, Standing: m.Standing}
		if m.Placed {
			list[i].Place = new(m.Position)
		}
		if m.target != nil {
			list[i].Target = m.target.Origin.Path
		}
		if m.Assigned != nil {
			list[i].Assigned = m.Assigned.Origin.Path
		}
	}
	return list
}

// Bytes returns the fight file as JSON, or nil if there is no fight.
func (file *File) Bytes() []byte {
	if file == nil {
		return nil
	}
	data, _ := json.Marshal(file, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true)) // these types always marshal
	return append(data, '\n')
}
