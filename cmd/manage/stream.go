package manage

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/doc"
)

func runStream(call *cli.Call) (view.Value, error) {
	call.WhenUnlocked(func() error {
		input, err := call.Campaign.OpenInput(cmp.Or(call.Arg(0), campaign.Stdin))
		if err != nil {
			return err
		}
		defer input.Close()
		return call.RunStream(streamedLines(input))
	})
	return view.Several{}, nil
}

// streamedLines yields the words of each non-empty line as soon as the line is
// complete.
func streamedLines(input io.Reader) iter.Seq2[[]string, error] {
	decoded := transform.NewReader(input, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewReaderSize(decoded, MaxBatchLine+1)
	return func(yield func([]string, error) bool) {
		for {
			data, end := lines.ReadSlice('\n')
			words, err := streamedWords(data)
			for end == bufio.ErrBufferFull { // discard the rest of a line that is too long
				_, end = lines.ReadSlice('\n')
			}
			if (len(words) > 0 || err != nil) && !yield(words, err) || end != nil {
				return
			}
		}
	}
}

func streamedWords(line []byte) ([]string, error) {
	if len(line) > MaxBatchLine {
		return lineWords(string(line))
	}
	text, err := doc.Text("the line", line)
	if err != nil {
		return nil, err
	}
	return lineWords(strings.TrimRight(text, "\r\n"))
}
