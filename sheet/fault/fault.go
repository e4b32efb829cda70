// Package fault is the one error type that reaches users: a code, a message
// that names the cause, advice on the fix and, for files, a position.
package fault

import (
	"errors"
	"fmt"
	"strings"
)

// Error is a fault that a user can act on.
type Error struct {
	Code    Code
	Message string

	// An error's advice is either a Hint or a Remedy. A Hint is ready to print.
	// A Remedy is the id of a message template in the command-line layer, and
	// Subject and Number fill in that template.
	Hint    string
	Remedy  Remedy
	Subject string
	Number  int
	Who     string // the character's name, if the advice's Subject is the path of a sheet
	// Choices are the valid names that the error suggests in place of an
	// unknown name.
	Choices []string
	// Overrulable marks an action that the game's rules refuse, but that the GM
	// may allow anyway.
	Overrulable bool
	// Others counts the further faults that were found but left out, and
	// SeeOthers tells the user how to see them.
	Others    int
	SeeOthers Remedy

	File   string
	Line   int // the line in the file, counted from 1; 0 if unknown
	Column int
}

// New returns a fault with a formatted message.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Try sets the fault's advice to a hint in plain words.
func (e *Error) Try(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	e.Remedy = NoRemedy
	e.Choices = nil
	e.Overrulable = false
	return e
}

// Suggest sets the fault's advice to a predefined fix, which the command-line
// layer puts into words.
func (e *Error) Suggest(remedy Remedy) *Error {
	e.Try("") // clears any earlier advice
	e.Remedy = remedy
	return e
}

// For sets what the fault's suggested fix is about, such as a file or an item's
// name.
func (e *Error) For(subject string) *Error {
	e.Subject = subject
	return e
}

// ForSheet sets the character that the fault's suggested fix is about, by sheet
// path and name.
func (e *Error) ForSheet(path, name string) *Error {
	e.Who = name
	return e.For(path)
}

// At sets the file, line and column of the fault.
func (e *Error) At(file string, line, column int) *Error {
	e.File = file
	e.Line = line
	e.Column = column
	return e
}

// In sets the file of a fault that has no line or column.
func (e *Error) In(file string) *Error { return e.At(file, 0, 0) }

func (e *Error) Error() string {
	switch {
	case e.Column > 0:
		return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
	case e.Line > 0:
		return fmt.Sprintf("%s, line %d: %s", e.File, e.Line, e.Message)
	case e.File != "":
		return e.File + ": " + e.Message
	}
	return e.Message
}

// List is every fault found in one pass over a file or a list. A List used as
// an error is never empty.
type List []*Error

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, e := range l {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// Add appends the faults that an error holds to the list. A nil error adds
// nothing.
func (l *List) Add(err error) {
	if err != nil {
		*l = append(*l, All(err)...)
	}
}

// OrNil returns the list as an error, which is nil if nothing was added.
func (l List) OrNil() error {
	if len(l) == 0 {
		return nil
	}
	return l
}

// All returns the faults (user-facing errors) that an error holds. Any other
// error is taken to come from the library that parses the command line, and
// becomes a usage fault.
func All(err error) List {
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return List{e}
	}
	return List{{Code: Usage, Message: err.Error()}}
}

// First returns the first fault in an error.
func First(err error) *Error { return All(err)[0] }

// Abridge returns only the first fault in an error, with a count of the other
// faults.
func Abridge(err error, seeOthers Remedy) *Error {
	faults := All(err)
	first := faults[0]
	first.Others = len(faults) - 1
	first.SeeOthers = seeOthers
	return first
}

// Is reports whether an error's first fault has the given code.
func Is(err error, code Code) bool { return err != nil && First(err).Code == code }
