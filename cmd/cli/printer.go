package cli

import (
	"bufio"
	"io"
	"os"

	"github.com/mattn/go-colorable"
	"github.com/mattn/go-isatty"

	"jasci/cmd/view"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Streams are the standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// IsTerminal reports whether one of the Streams is a terminal.
func IsTerminal[Stream any](stream Stream) bool {
	f, isFile := any(stream).(*os.File)
	return isFile && (isatty.IsTerminal(f.Fd()) || isatty.IsCygwinTerminal(f.Fd()))
}

// ColorMode says when text is coloured.
type ColorMode uint8

const (
	colorAuto ColorMode = iota
	colorAlways
	colorNever
)

var colorModes = names.NewSet[ColorMode]("colour mode", "auto", "always", "never")

// applies reports whether to colour a stream. The color package cannot decide
// this, because it looks only at standard output.
func (mode ColorMode) applies(isTerminal bool) bool {
	if mode != colorAuto {
		return mode == colorAlways
	}
	return isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// Printer writes results as text or JSON.
type Printer struct {
	out        *bufio.Writer
	errors     io.Writer
	isTerminal bool
	indents    bool // whether JSON is indented
}

// NewPrinter returns a printer for a command's output. It colours and indents
// only if standard output is a terminal.
func NewPrinter(w io.Writer, streams Streams) *Printer {
	if f, isFile := w.(*os.File); isFile {
		w = colorable.NewColorable(f) // makes colours work in older Windows consoles
	}
	isTerminal := IsTerminal(streams.Out)
	out := bufio.NewWriterSize(w, 32<<10)
	return &Printer{out: out, errors: streams.Err, isTerminal: isTerminal, indents: isTerminal}
}

// Unindented makes the printer keep each JSON object on one line, even on a
// terminal.
func (p *Printer) Unindented() *Printer {
	p.indents = false
	return p
}

// Print writes and flushes a value, as text or JSON according to the line's
// flags.
func (p *Printer) Print(value view.Value, line *Line) error {
	if err := p.write(value, line.JSON, line.Color); err != nil {
		return err
	}
	return p.Flush()
}

func (p *Printer) write(value view.Value, asJSON bool, color ColorMode) error {
	if asJSON {
		return writeFault(view.JSON(p.out, value, p.indents))
	}
	value.Text(view.NewPage(p.out, color.applies(p.isTerminal)))
	_, err := p.out.Write(nil) // an empty write returns the buffer's first error
	return writeFault(err)
}

// Flush writes any buffered output.
func (p *Printer) Flush() error { return writeFault(p.out.Flush()) }

// printNow prints a value to standard error. It ignores write errors, since
// there is nowhere to report them.
func printNow(w io.Writer, value view.Value, asJSON bool, color ColorMode) {
	p := NewPrinter(w, Streams{Out: w})
	_ = p.write(value, asJSON, color)
	_ = p.Flush()
}

// PrintFault prints an error as plain text, for a command that continues after
// the error.
func PrintFault(w io.Writer, err error) { printNow(w, failure(err), false, colorNever) }

func failure(err error) *view.Failure { return view.NewFailure(fault.All(err), Hint) }

func writeFault(err error) error {
	switch {
	case err == nil, isClosedPipe(err):
		return nil
	case fault.Is(err, fault.Limit): // a batch has reached its limit on output
		return fault.First(err)
	}
	return fault.New(fault.FileAccess, "cannot print the result: %v", err).
		Try("whatever the command saved stays saved: see jasci log")
}
