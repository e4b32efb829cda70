package view

// Version is the result of jasci version.
type Version struct {
	Head
	Version     string `json:"version"`
	SheetFormat int    `json:"sheet_format"`
}

func (v *Version) Text(p *Page) {
	p.line(0, normal.f("jasci %s (sheet format %d)", v.Version, v.SheetFormat))
	p.line(0, faint.of("An unofficial tool for JASCI, a game by John McCarthy."))
}
