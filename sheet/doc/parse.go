package doc

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/fault"
)

// Limits on one file.
const (
	MaxDepth  = 64
	MaxValues = 200_000
)

const pastLimits = "past the limit of %d values, nested %d deep"

const space = " \t\r\n"

// Parse reads the bytes of a JSON file, whose value must be an object.
func Parse(file string, data []byte) (*Reader, error) {
	text, err := Text(file, data)
	if err != nil {
		return nil, err
	}
	return ParseText(file, text)
}

// workspace is reused from text to text, because making one costs more than a
// short text does.
type workspace struct {
	input   bytes.Buffer
	decoder jsontext.Decoder
	spare   []Node
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// ParseText is Parse for text that is already UTF-8.
func ParseText(file, text string) (*Reader, error) {
	if strings.Trim(text, space) == "" {
		return nil, faultAt(file, text, 0, "the file is empty").Try("it should hold a JSON object, from { to }")
	}
	p := parser{file: file, text: text, workspace: workspaces.Get().(*workspace)}
	defer workspaces.Put(p.workspace)
	p.input.Reset()
	p.input.WriteString(text)
	p.decoder.Reset(&p.input)
	root := p.node()
	if err := p.value(root, 0); err != nil {
		return nil, err
	}
	if rest := strings.TrimLeft(text[p.end:], space); rest != "" {
		return nil, p.explain(len(text)-len(rest), errors.New("more text after the end of the JSON"))
	}
	if root.Kind != KindObject {
		return nil, faultAt(file, text, root.at, "the file does not hold a JSON object").Try("it should run from { to }")
	}
	return &Reader{Root: root, file: file, text: text}, nil
}

type parser struct {
	*workspace
	file, text string
	start, end int    // of the last token
	gap        string // white space before it
	count      int
}

// node allocates in blocks, which is much of the cost of a small file.
func (p *parser) node() *Node {
	if len(p.spare) == 0 {
		p.spare = make([]Node, 256)
	}
	n := &p.spare[0]
	p.spare = p.spare[1:]
	p.count++
	return n
}

// next reads a token, and returns its kind and, for a scalar, its content.
func (p *parser) next() (jsontext.Kind, string, error) {
	token, err := p.decoder.ReadToken()
	if err != nil {
		at := len(p.text)
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			at, err = int(syntax.ByteOffset), syntax.Err
		}
		return 0, "", p.explain(at, err)
	}
	gap := p.end
	for p.start = p.end; ; p.start++ {
		if c := p.text[p.start]; c == ',' || c == ':' {
			gap = p.start + 1
		} else if c > ' ' {
			break
		}
	}
	p.gap, p.end = p.text[gap:p.start], int(p.decoder.InputOffset())
	raw := p.text[p.start:p.end]
	switch {
	case raw[0] != '"':
		return token.Kind(), raw, nil
	case strings.IndexByte(raw, '\\') < 0:
		return '"', raw[1 : len(raw)-1], nil
	}
	return '"', token.String(), nil
}

func (p *parser) value(n *Node, depth int) error {
	kind, text, err := p.next()
	if err != nil {
		return err
	}
	return p.fill(n, kind, text, depth)
}

// fill completes n, whose first token has just been read.
func (p *parser) fill(n *Node, kind jsontext.Kind, text string, depth int) error {
	if depth > MaxDepth || p.count > MaxValues {
		return faultAt(p.file, p.text, p.start, "the file is "+pastLimits, MaxValues, MaxDepth).
			Try("move the bulk to another file")
	}
	if n.at == 0 {
		n.at = p.start
	} else {
		n.label = p.text[n.at:p.start]
	}
	switch kind {
	case '{':
		n.Kind = KindObject
		return p.kids(n, depth)
	case '[':
		n.Kind = KindList
		return p.kids(n, depth)
	case '"':
		n.Kind, n.quoted = KindString, p.text[p.start:p.end]
	case '0':
		n.Kind = KindNumber
	case 't', 'f':
		n.Kind = KindBool
	}
	n.Text = text
	return nil
}

func (p *parser) kids(n *Node, depth int) error {
	for {
		kind, text, err := p.next()
		if err != nil {
			return err
		}
		if kind == '}' || kind == ']' {
			n.close = p.gap
			return nil
		}
		kid := p.node()
		if len(n.Kids) == 0 {
			n.open, n.Kids = p.gap, make([]*Node, 0, 4)
		} else {
			kid.gap = p.gap
		}
		n.Kids = append(n.Kids, kid)
		if n.Kind == KindObject {
			kid.Key, kid.at = text, p.start
			err = p.value(kid, depth+1)
		} else {
			err = p.fill(kid, kind, text, depth+1)
		}
		if err != nil {
			return err
		}
	}
}

// explain words a syntax error as the slip that people usually made.
func (p *parser) explain(at int, err error) *fault.Error {
	rest := p.text[min(at, len(p.text)):]
	starts := func(text, chars string) bool { return strings.IndexAny(text, chars) == 0 }
	message, hint := err.Error(), "check the commas, quotes and brackets just before this place"
	switch before := strings.TrimRight(p.text[:len(p.text)-len(rest)], space); {
	case errors.Is(err, jsontext.ErrDuplicateName):
		key, _, _ := strings.Cut(rest, ":")
		message, hint = "duplicate key "+strings.Trim(key, space), "keep one of the two"
	case errors.Is(err, io.ErrUnexpectedEOF):
		message, hint = "the file ends too soon", "close every quote, { and ["
	case starts(rest, ",") && starts(strings.TrimLeft(rest[1:], space), "}]"):
		message, hint = "trailing comma", "JSON allows no comma after the last entry: remove it"
	case starts(rest, "}]") && strings.HasSuffix(before, ","):
		return p.explain(len(before)-1, err)
	case starts(rest, "/#"):
		message, hint = "JSON has no comments", `remove the comment, or keep it as text under "notes"`
	case starts(rest, "'‘’“”"):
		message, hint = "wrong kind of quotation mark", `JSON needs straight double quotes: "`
	}
	return faultAt(p.file, p.text, at, "%s", message).Try("%s", hint)
}
