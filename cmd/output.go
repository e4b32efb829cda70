package cmd

import (
	"bufio"
	"io"
	"os"

	"golang.org/x/term"

	"jasci/cmd/view"
	"jasci/sheet/fault"
)

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// printer writes results as text or JSON.
type printer struct {
	out             *bufio.Writer
	color, terminal bool
}

// printer returns a printer that writes to w what is bound for stream.
func (g *global) printer(w, stream io.Writer) *printer {
	p := &printer{out: bufio.NewWriterSize(w, 32<<10), terminal: isTerminal(stream)}
	p.color = g.color == colorAlways || g.color == colorAuto && p.terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if p.color && p.terminal && !enableColor(stream.(*os.File)) {
		p.color = g.color == colorAlways
	}
	return p
}

// write prints a value. An error in writing shows on flush.
func (p *printer) write(asJSON bool, v view.Value) {
	if asJSON {
		view.JSON(p.out, v, p.terminal)
	} else {
		v.Text(view.NewPage(p.out, p.color))
	}
}

func (p *printer) flush() error { return writeFault(p.out.Flush()) }

// print writes one value at once.
func (g *global) print(w io.Writer, asJSON bool, v view.Value) error {
	p := g.printer(w, w)
	p.write(asJSON, v)
	return p.flush()
}

func writeFault(err error) error {
	switch {
	case err == nil, closedPipe(err):
		return nil
	case fault.First(err).Code != fault.Usage:
		return fault.First(err)
	}
	return fault.New(fault.FileAccess, "cannot print the result: %v", err).Try("whatever the command saved stays saved: see jasci log")
}
