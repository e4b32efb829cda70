package sheet

import (
	"path/filepath"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/names"
)

// Path is the path of a sheet's file, relative to the campaign folder. A stock
// character, or a sheet from standard input, has the empty path, which is null
// in JSON.
type Path string

func (p Path) MarshalJSONTo(out *jsontext.Encoder) error {
	if p == "" {
		return out.WriteToken(jsontext.Null)
	}
	return out.WriteToken(jsontext.String(string(p)))
}

// Origin identifies the sheet that a character came from. Unlike a name, an
// origin does not change in play or repeat.
type Origin struct {
	Path Path
	File string // the sheet's absolute path, with links resolved
	// IsExtraCopy marks an extra copy of a sheet in a simulation.
	IsExtraCopy bool
}

// MoveTo assigns the character to another file. A grappled character stays held
// by the same holder.
func (c *Character) MoveTo(origin Origin) {
	holder := c.HolderFile()
	c.Origin = origin
	c.Status.HolderSheet = c.pathTo(holder)
}

// IsGrappled reports whether someone has the character in a grapple.
func (s *Status) IsGrappled() bool { return s.GrappledBy != "" }

// HolderFile returns the absolute path of the sheet of whoever is grappling the
// character, or "" if that sheet is not known.
func (c *Character) HolderFile() string {
	path := filepath.FromSlash(c.Status.HolderSheet)
	if !c.Status.IsGrappled() || path == "" || c.Origin.File == "" {
		return ""
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(c.Origin.File), path)
}

// pathTo returns the path of another file relative to the character's sheet.
// Such a path stays valid wherever the campaign is moved, and whichever folder
// it is played from.
func (c *Character) pathTo(file string) string {
	if file == "" || c.Origin.File == "" {
		return ""
	}
	path, err := filepath.Rel(filepath.Dir(c.Origin.File), file)
	if err != nil { // the file is on another drive
		path = file
	}
	return filepath.ToSlash(path)
}

// HeldBy reports whether a given holder has the character in a grapple. Holders
// are matched by sheet, and by name only if the hold records no sheet.
func (c *Character) HeldBy(holder *Character) bool {
	if !c.Status.IsGrappled() || holder == c {
		return false
	}
	if file := c.HolderFile(); file != "" {
		return file == holder.Origin.File && !holder.Origin.IsExtraCopy
	}
	return names.Equal(c.Status.GrappledBy, holder.Name)
}

// SetHolder records the name and sheet of whoever is grappling the character.
func (c *Character) SetHolder(name string, holder Origin) {
	c.Status.GrappledBy = name
	c.Status.HolderSheet = c.pathTo(holder.File)
}

// Free releases the character from a grapple.
func (c *Character) Free() { c.SetHolder("", Origin{}) }

// ForgetHolderSheet drops the holder's path from a grapple, leaving the name,
// for when the holder's file is gone. It is called just after reading, and does
// not count as a change to save.
func (c *Character) ForgetHolderSheet() {
	c.Status.HolderSheet = ""
	c.source.state.Status.HolderSheet = ""
}
