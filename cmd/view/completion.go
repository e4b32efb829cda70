package view

// Script is the result of completion.
type Script struct {
	Head
	Shell  string `json:"shell"`
	Script string `json:"script"`
}

func (s *Script) Text(p *Page) { p.out.WriteString(s.Script) }
