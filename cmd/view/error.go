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

// NewFailure describes some faults.
func NewFailure(faults fault.List) *Failure {
	f := &Failure{}
	for _, e := range faults {
		f.Faults = append(f.Faults, Problem{e.Code, e.Error(), e.Hint, e.File, e.Line, e.Column})
	}
	if f.Error = f.Faults[0]; len(faults) == 1 {
		f.Faults = nil
	}
	return f
}

// Text keeps each message on one line, for the sake of grep and of editors.
func (f *Failure) Text(p *Page) {
	problems := f.Faults
	if problems == nil {
		problems = []Problem{f.Error}
	}
	for _, problem := range problems {
		p.put("jasci: ", grave)
		p.put(normal.of(problem.Message).text, normal)
		p.end()
		hint, pointer, _ := strings.Cut(problem.Hint, "\n")
		if problem.Code != fault.BadDice { // only that hint has lines of its own
			hint, pointer = problem.Hint, ""
		}
		p.line(0, faint.of("hint: "), normal.of(hint))
		for line := range strings.Lines(pointer) {
			p.command(2, strings.TrimSuffix(line, "\n"))
		}
	}
}
