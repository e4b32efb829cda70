package view

import "jasci/sheet"

// Validation is the result of jasci validate, when every sheet is valid.
type Validation struct {
	Head
	Valid    []string     `json:"valid"`  // the names of the valid sheets, as they were typed
	Sheets   []sheet.Path `json:"sheets"` // the path for each name in Valid
	Warnings []string     `json:"warnings"`
}

func (v *Validation) Text(p *Page) {
	for _, name := range v.Valid {
		p.line(0, good.of("valid  "), normal.of(name))
	}
	p.warnings(v.Warnings)
}
