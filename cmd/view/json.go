package view

import (
	"bufio"
	"bytes"
	"fmt"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/names"
)

// JSON writes a value and a line end.
func JSON(out *bufio.Writer, v Value, indent bool) error {
	options := jsontext.AllowInvalidUTF8(true) // a file name can be any bytes
	if indent {
		options = json.JoinOptions(options, jsontext.WithIndent("  "))
	}
	if err := json.MarshalWrite(escaper{out}, v, options); err != nil {
		return err
	}
	return out.WriteByte('\n')
}

// escaper escapes what JSON allows in a string and a terminal would act on.
// The encoder writes whole tokens, so no character is ever split.
type escaper struct{ out *bufio.Writer }

func (e escaper) Write(data []byte) (int, error) {
	rest := data
	for {
		i := bytes.IndexFunc(rest, func(r rune) bool { return r > '~' && names.Unsafe(r) })
		if i < 0 {
			_, err := e.out.Write(rest)
			return len(data), err
		}
		r, size := utf8.DecodeRune(rest[i:])
		fmt.Fprintf(e.out, `%s\u%04x`, rest[:i], r)
		rest = rest[i+size:]
	}
}
