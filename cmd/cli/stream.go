package cli

import (
	"iter"

	"jasci/sheet/fault"
)

// RunStream runs, saves and prints each command line of "jasci batch --stream"
// before it reads the next. The lines inherit the batch's flags. If a line
// fails, its error is printed and the next line runs.
func (c *Call) RunStream(lines iter.Seq2[[]string, error]) error {
	out := NewPrinter(c.Streams.Out, c.Streams)
	for words, err := range lines {
		line := &Line{}
		if err == nil {
			line, err = c.answerLine(words, out)
		}
		if err == nil {
			continue
		}
		if fault.Is(err, fault.Interrupted) || out.Flush() != nil {
			return err
		}
		if !c.JSON && !line.JSON {
			printNow(c.Streams.Err, failure(err), false, c.Color)
			continue
		}
		if err := out.Print(failure(err), &Line{JSON: true}); err != nil {
			return err
		}
	}
	return nil
}

func (c *Call) answerLine(words []string, out *Printer) (*Line, error) {
	line, err := parse(c.Command.Root(), words)
	if err != nil {
		return line, err
	}
	if err := c.adopt(line, Alone); err != nil {
		return line, err
	}
	line.isStreamed = true
	line.Dir = c.Dir
	line.DryRun = line.DryRun || c.DryRun
	answer, err := run(line, c.Streams, out)
	if err == nil && answer.Failed() {
		c.Fail()
	}
	return line, err
}
