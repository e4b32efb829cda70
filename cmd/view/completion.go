package view

// Script is the result of jasci completion: a shell's completion script.
type Script struct {
	Head
	Shell  string `json:"shell"`
	Script string `json:"script"`
}

func (s *Script) Text(p *Page) { p.out.WriteString(s.Script) }
