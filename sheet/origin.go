package sheet

import (
	"path/filepath"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/names"
)

// Path is the path of a sheet's file, relative to the campaign folder. A
// built-in character, or a sheet from standard input, has the empty path, which
// is null in JSON.
type Path string

func (p Path) MarshalJSONTo(out *jsontext.Encoder) error {
	if p == "" {
		return out.WriteToken(jsontext.Null)
	}
	return out.WriteToken(jsontext.String(string(p)))
}

// Origin identifies the sheet file that a character came from. A character's
// name can change in play or be shared with another, but an origin cannot.
type Origin struct {
	Path Path
	File string // the sheet's absolute path, with links resolved
	// IsExtraCopy marks the second or a later character made from one sheet, in
	// a simulated fight.
	IsExtraCopy bool
}

// MoveTo assigns the character to another sheet file. If the character is
// grappled, the relative path to the grappler's sheet is adjusted to match.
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

// HeldBy reports whether a given character is grappling this one. The grappler
// is matched by sheet file, and by name only if no file was recorded.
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

// ForgetHolderSheet makes a grappled character remember the grappler by name
// only. Call it just after reading the character, if the grappler's sheet file
// no longer exists. It does not count as a change to save.
func (c *Character) ForgetHolderSheet() {
	c.Status.HolderSheet = ""
	c.source.state.Status.HolderSheet = ""
}
