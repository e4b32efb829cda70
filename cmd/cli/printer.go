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

// applies decides for one stream, where the color package looks only at standard output.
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
	indents    bool // its JSON
}

// NewPrinter returns a printer that writes to w what is bound for standard output.
func NewPrinter(w io.Writer, streams Streams) *Printer {
	if f, isFile := w.(*os.File); isFile {
		w = colorable.NewColorable(f) // for the older Windows consoles
	}
	isTerminal := IsTerminal(streams.Out)
	out := bufio.NewWriterSize(w, 32<<10)
	return &Printer{out: out, errors: streams.Err, isTerminal: isTerminal, indents: isTerminal}
}

// Unindented keeps each JSON object on one line, even on a terminal.
func (p *Printer) Unindented() *Printer {
	p.indents = false
	return p
}

// Print writes a value out at once, in the form that a line asks for.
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
	_, err := p.out.Write(nil) // the writer keeps its first error
	return writeFault(err)
}

// Flush writes out what is waiting.
func (p *Printer) Flush() error { return writeFault(p.out.Flush()) }

// printNow writes to standard error, whose own failure there is nowhere to report.
func printNow(w io.Writer, value view.Value, asJSON bool, color ColorMode) {
	p := NewPrinter(w, Streams{Out: w})
	_ = p.write(value, asJSON, color)
	_ = p.Flush()
}

// PrintFault shows an error as plain text, for a command that goes on after it.
func PrintFault(w io.Writer, err error) { printNow(w, failure(err), false, colorNever) }

func failure(err error) *view.Failure { return view.NewFailure(fault.All(err), Hint) }

func writeFault(err error) error {
	switch {
	case err == nil, isClosedPipe(err):
		return nil
	case fault.Is(err, fault.Limit): // of a batch's output
		return fault.First(err)
	}
	return fault.New(fault.FileAccess, "cannot print the result: %v", err).
		Try("whatever the command saved stays saved: see jasci log")
}
