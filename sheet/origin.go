package sheet

import (
	"path/filepath"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/names"
)

// Path is a sheet's file, from the campaign folder. A stock character, or one
// from standard input, has the empty path, which is null in JSON.
type Path string

func (p Path) MarshalJSONTo(out *jsontext.Encoder) error {
	if p == "" {
		return out.WriteToken(jsontext.Null)
	}
	return out.WriteToken(jsontext.String(string(p)))
}

// Origin says which sheet a character is. Names can change and repeat; this cannot.
type Origin struct {
	Path Path
	File string // the same file's absolute path, free of links
	// Double marks one of the extra copies of a sheet in a simulation.
	Double bool
}

// MoveTo makes the character that of another file, still held by the same holder.
func (c *Character) MoveTo(origin Origin) {
	holder := c.HolderFile()
	c.Origin = origin
	c.Status.HolderSheet = c.pathTo(holder)
}

// Held reports whether someone has the character in a grapple.
func (s *Status) Held() bool { return s.GrappledBy != "" }

// HolderFile returns the File of the holder's origin, or "" if it is not known.
func (c *Character) HolderFile() string {
	path := filepath.FromSlash(c.Status.HolderSheet)
	if !c.Status.Held() || path == "" || c.Origin.File == "" {
		return ""
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(c.Origin.File), path)
}

// pathTo returns how this sheet refers to another file: by a path that stays
// true wherever the campaign is moved, and whichever folder it is played from.
func (c *Character) pathTo(file string) string {
	if file == "" || c.Origin.File == "" {
		return ""
	}
	path, err := filepath.Rel(filepath.Dir(c.Origin.File), file)
	if err != nil { // another drive
		path = file
	}
	return filepath.ToSlash(path)
}

// HeldBy reports whether holder has the character in a grapple. Only a hold that
// records no sheet goes by name.
func (c *Character) HeldBy(holder *Character) bool {
	if !c.Status.Held() || holder == c {
		return false
	}
	if file := c.HolderFile(); file != "" {
		return file == holder.Origin.File && !holder.Origin.Double
	}
	return names.Equal(c.Status.GrappledBy, holder.Name)
}

// SetHolder records a hold by the character of this name and origin.
func (c *Character) SetHolder(name string, holder Origin) {
	c.Status.GrappledBy = name
	c.Status.HolderSheet = c.pathTo(holder.File)
}

// Free ends the hold on the character.
func (c *Character) Free() { c.SetHolder("", Origin{}) }

// ForgetHolderSheet leaves a hold with only its name, for when the holder's file
// is gone. It follows reading, and is no change to save.
func (c *Character) ForgetHolderSheet() {
	c.Status.HolderSheet = ""
	c.source.state.Status.HolderSheet = ""
}
