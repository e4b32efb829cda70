// Package fault is the one error type that reaches users: a code, a message
// that names the cause, a hint at the way out and, for files, a position.
package fault

import (
	"errors"
	"fmt"
	"strings"
)

// Kind sorts codes by who has to act: the typist, the GM or the file's owner.
type Kind uint8

const (
	BadUsage Kind = iota
	Refusal
	BadFile
	Stopped
)

// Code says what went wrong in a word that scripts can rely on.
type Code uint8

// The codes are grouped by Kind, which depends on this order.
const (
	Usage Code = iota
	BadDice
	UnknownName
	Ambiguous
	Limit

	Dead
	InCrisis
	TotalCover
	DestroyedPart
	NoWeapon
	NoMode
	NoRounds
	NoRoom
	NoPoints
	NoFight
	NothingToDo
	NotAllowed

	FileMissing
	FileInvalid
	FileTooNew
	FileExists
	FileLocked
	FileChanged
	FileAccess

	Interrupted
)

// Codes holds the name of every Code.
var Codes = []string{
	"usage", "bad_dice", "unknown_name", "ambiguous", "limit",
	"dead", "in_crisis", "total_cover", "destroyed_part", "no_weapon", "no_mode", "no_rounds",
	"no_room", "no_points", "no_fight", "nothing_to_do", "not_allowed",
	"file_missing", "file_invalid", "file_too_new", "file_exists", "file_locked", "file_changed", "file_access",
	"interrupted",
}

func (c Code) String() string { return Codes[c] }

// Kind returns the group that c belongs to.
func (c Code) Kind() Kind {
	switch {
	case c < Dead:
		return BadUsage
	case c < FileMissing:
		return Refusal
	case c < Interrupted:
		return BadFile
	}
	return Stopped
}

// Error is a fault that a user can act on.
type Error struct {
	Code    Code
	Message string
	Hint    string
	File    string
	Line    int // from 1; 0 if unknown
	Column  int
}

// New returns a fault with a formatted message.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Try sets the hint.
func (e *Error) Try(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// At sets the position.
func (e *Error) At(file string, line, column int) *Error {
	e.File, e.Line, e.Column = file, line, column
	return e
}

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

// List is every fault found in one pass over a file. It is never empty.
type List []*Error

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, e := range l {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// All returns the faults in err. Any other error comes from a library that
// was parsing the command line, and is bad usage.
func All(err error) List {
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return List{e}
	}
	return List{{Code: Usage, Message: err.Error()}}
}

// First returns the first fault in err.
func First(err error) *Error { return All(err)[0] }

// Is reports whether err is a fault with the given code.
func Is(err error, code Code) bool { return err != nil && First(err).Code == code }
