package view

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// streamer is a result that writes its own JSON, because it is not a single
// object or is too large to hold in memory.
type streamer interface {
	streamJSON(out *bufio.Writer, indent bool) error
}

// JSON writes a result as JSON, followed by a newline.
func JSON(out *bufio.Writer, v Value, indent bool) error {
	if s, ok := v.(streamer); ok {
		return s.streamJSON(out, indent)
	}
	return writeJSON(out, v, indent)
}

func writeJSON(out *bufio.Writer, v Value, indent bool) error {
	text, err := marshal(v, indent)
	if err != nil {
		return err
	}
	out.Write(text)
	return out.WriteByte('\n')
}

func marshal(v any, indent bool) ([]byte, error) {
	// A file name can be invalid UTF-8. AllowInvalidUTF8 replaces the bad bytes
	// instead of failing.
	options := []json.Options{jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true)}
	if indent {
		options = append(options, jsontext.WithIndent("  "))
	}
	text, err := json.Marshal(v, options...)
	return escapeUnsafe(text), err
}

// escapeUnsafe escapes the characters that JSON allows in a string but a
// terminal would act on.
func escapeUnsafe(text []byte) []byte {
	isUnsafe := func(r rune) bool { return r > '~' && names.Unsafe(r) }
	if !bytes.ContainsFunc(text, isUnsafe) {
		return text
	}
	var escaped []byte
	for _, r := range string(text) {
		if isUnsafe(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

// punctuation is the brackets, commas and newlines of a JSON list that is
// written one entry at a time. In indented output, each entry takes one line.
type punctuation struct{ open, first, next, close string }

var (
	compact  = punctuation{`,%q:[`, "", ",", "]}\n"}
	indented = punctuation{",\n  %q: [", "\n    ", ",\n    ", "\n  ]\n}\n"}
)

// streamList writes a command's result as JSON with one extra key, a list whose
// entries are written as they are produced.
func streamList(out *bufio.Writer, report *Report, key string, indent bool, entries iter.Seq[[]byte]) error {
	text, err := marshal(report, indent)
	if err != nil {
		return err
	}
	marks := compact
	if indent {
		marks = indented
	}
	out.Write(bytes.TrimSuffix(text[:len(text)-len("}")], []byte("\n")))
	fmt.Fprintf(out, marks.open, key)
	separator := marks.first
	for entry := range entries {
		out.WriteString(separator)
		if _, err := out.Write(entry); err != nil {
			return err
		}
		separator = marks.next
	}
	_, err = out.WriteString(marks.close)
	return err
}

// Several is a sequence of command results. In JSON, each result is a separate
// line.
type Several []Value

func (values Several) Text(p *Page) {
	for _, v := range values {
		v.Text(p)
	}
}

func (values Several) streamJSON(out *bufio.Writer, indent bool) error {
	for _, v := range values {
		if err := JSON(out, v, indent); err != nil {
			return err
		}
	}
	return nil
}

// Verbatim is output that is already rendered, as text or as JSON.
type Verbatim struct{ io.WriterTo }

func (v Verbatim) Text(p *Page) { v.WriteTo(p.out) }

func (v Verbatim) streamJSON(out *bufio.Writer, _ bool) error {
	_, err := v.WriteTo(out)
	return err
}

// Document is a result whose text form is its indented JSON.
type Document struct{ *doc.Node }

func (d Document) Text(p *Page) { _ = JSON(p.out, d, true) } // only the write can fail, and the writer keeps that error
