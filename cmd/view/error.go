package view

import (
	"strings"

	"jasci/sheet/fault"
)

// Failure is a command's error, as it is printed to standard error.
type Failure struct {
	Error Problem `json:"error"`
	// Faults lists every error, including the first. It is nil if there is only
	// one.
	Faults []Problem `json:"faults,omitzero"`
}

// Problem is one error, with a hint on how to fix it and its position in a
// file.
type Problem struct {
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
	Hint    string     `json:"hint"`
	File    string     `json:"file,omitzero"`
	Line    int        `json:"line,omitzero"`
	Column  int        `json:"column,omitzero"`
}

// NewFailure builds the output for a list of errors, with a hint on how to fix
// each.
func NewFailure(faults fault.List, hint func(*fault.Error) string) *Failure {
	problems := make([]Problem, len(faults))
	for i, e := range faults {
		problems[i] = Problem{
			Code:    e.Code,
			Message: e.Error(),
			Hint:    hint(e),
			File:    e.File,
			Line:    e.Line,
			Column:  e.Column,
		}
	}
	if len(problems) == 1 {
		return &Failure{Error: problems[0]}
	}
	return &Failure{Error: problems[0], Faults: problems}
}

func (f *Failure) Text(p *Page) {
	if f.Faults == nil {
		p.problem(f.Error)
	}
	for _, problem := range f.Faults {
		p.problem(problem)
	}
}

// problem prints an error and its hint. The message is never wrapped, for the
// sake of grep and editors.
func (p *Page) problem(problem Problem) {
	p.put("jasci: ", grave)
	p.put(normal.of(problem.Message).text, normal)
	p.end()
	if problem.Code != fault.BadDice {
		p.line(0, faint.of("hint: "), normal.of(problem.Hint))
		return
	}
	// The hint for bad dice notation may have more lines: the notation as
	// typed, and a pointer under the mistake.
	hint, pointer, _ := strings.Cut(problem.Hint, "\n")
	p.line(0, faint.of("hint: "), normal.of(hint))
	for line := range strings.Lines(pointer) {
		p.command(2, strings.TrimSuffix(line, "\n"))
	}
}
