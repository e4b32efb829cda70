package view

import (
	"strings"

	"jasci/sheet/fault"
)

// Failure is an error, as it goes to standard error.
type Failure struct {
	Error Problem `json:"error"`
	// Faults is every fault, the first included, when there are several.
	Faults []Problem `json:"faults,omitzero"`
}

// Problem is one fault.
type Problem struct {
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
	Hint    string     `json:"hint"`
	File    string     `json:"file,omitzero"`
	Line    int        `json:"line,omitzero"`
	Column  int        `json:"column,omitzero"`
}

// NewFailure describes some faults, each with the words of its way out.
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

// problem keeps the message on one line, for the sake of grep and of editors.
func (p *Page) problem(problem Problem) {
	p.put("jasci: ", grave)
	p.put(normal.of(problem.Message).text, normal)
	p.end()
	if problem.Code != fault.BadDice {
		p.line(0, faint.of("hint: "), normal.of(problem.Hint))
		return
	}
	// The hint for bad dice may go on with the dice, and a mark under the place.
	hint, pointer, _ := strings.Cut(problem.Hint, "\n")
	p.line(0, faint.of("hint: "), normal.of(hint))
	for line := range strings.Lines(pointer) {
		p.command(2, strings.TrimSuffix(line, "\n"))
	}
}
