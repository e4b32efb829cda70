package doc

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/fault"
)

// Limits on the nesting and the number of values in one JSON file.
const (
	MaxDepth  = 64
	MaxValues = 200_000
)

const pastLimits = "past the limit of %d values, nested %d deep"

const whiteSpace = " \t\r\n"

// Parse reads the bytes of a JSON file, whose value must be an object.
func Parse(file string, data []byte) (*Reader, error) {
	r, err := ParseAny(file, data)
	if err != nil {
		return nil, err
	}
	return r, r.CheckObject()
}

// CheckObject returns a fault if the file's top-level value is not an object.
func (r *Reader) CheckObject() error {
	if r.Root.Kind == KindObject {
		return nil
	}
	return faultAt(r.file, r.text, r.Root.offset, "the file does not hold a JSON object").
		Try("it should run from { to }")
}

// ParseAny reads the bytes of a JSON file, whose top-level value may be of any
// type.
func ParseAny(file string, data []byte) (*Reader, error) {
	text, err := Text(file, data)
	if err != nil {
		return nil, err
	}
	if strings.Trim(text, whiteSpace) == "" {
		return nil, faultAt(file, text, 0, "the file is empty").Try("it should hold a JSON object, from { to }")
	}
	p := parser{file: file, text: text, decoder: jsontext.NewDecoder(bytes.NewBufferString(text))}
	root, err := p.readValue(0)
	if err != nil {
		return nil, err
	}
	if rest := strings.TrimLeft(text[p.end:], whiteSpace); rest != "" {
		return nil, p.explain(len(text)-len(rest), errors.New("more text after the end of the JSON"))
	}
	return &Reader{Root: root, file: file, text: text}, nil
}

type parser struct {
	file, text string
	decoder    *jsontext.Decoder
	end        int // offset of the end of the last token
	values     int // number of values read so far
}

// token is a scalar or a bracket, with its place in the text.
type token struct {
	kind   jsontext.Kind
	text   string // a string's content; for other tokens, the same as raw
	raw    string
	offset int
	space  string // the white space before the token
}

// kinds maps a kind of token to the kind of value that the token starts.
var kinds = [...]Kind{
	'n': KindNull, 't': KindBool, 'f': KindBool, '0': KindNumber, '"': KindString, '[': KindList, '{': KindObject,
}

func (p *parser) readToken() (token, error) {
	read, err := p.decoder.ReadToken()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return token{}, p.explain(int(syntax.ByteOffset), syntax.Err)
	}
	if err != nil {
		return token{}, p.explain(len(p.text), err)
	}
	spaceStart, start := p.skipSeparators()
	p.end = int(p.decoder.InputOffset())
	raw := p.text[start:p.end]
	t := token{kind: read.Kind(), text: raw, raw: raw, offset: start, space: p.text[spaceStart:start]}
	if t.kind != '"' {
		return t, nil
	}
	t.text = raw[1 : len(raw)-1]
	if strings.Contains(raw, `\`) {
		t.text = read.String()
	}
	return t, nil
}

// skipSeparators returns two offsets: the start of the white space before the
// next token, after any comma or colon, and the start of that token.
func (p *parser) skipSeparators() (spaceStart, start int) {
	spaceStart = p.end
	for start = p.end; ; start++ {
		c := p.text[start]
		if c == ',' || c == ':' {
			spaceStart = start + 1
		} else if c > ' ' {
			return spaceStart, start
		}
	}
}

func (p *parser) readValue(depth int) (*Node, error) {
	first, err := p.readToken()
	if err != nil {
		return nil, err
	}
	return p.finishValue(first, depth)
}

// finishMember parses the value that follows a key in a JSON object.
func (p *parser) finishMember(key token, depth int) (*Node, error) {
	n, err := p.readValue(depth)
	if err != nil {
		return nil, err
	}
	n.Key = key.text
	n.label = p.text[key.offset:n.offset]
	n.offset = key.offset
	return n, nil
}

// finishValue reads the value whose first token has just been read.
func (p *parser) finishValue(first token, depth int) (*Node, error) {
	p.values++
	if depth > MaxDepth || p.values > MaxValues {
		return nil, faultAt(p.file, p.text, first.offset, "the file is "+pastLimits, MaxValues, MaxDepth).
			Try("move the bulk to another file")
	}
	n := &Node{Kind: kinds[first.kind], offset: first.offset}
	switch n.Kind {
	case KindObject:
		return n, p.readChildren(n, p.finishMember, depth)
	case KindList:
		return n, p.readChildren(n, p.finishValue, depth)
	case KindString:
		n.quoted = first.raw
	}
	n.Text = first.text
	return n, nil
}

func (p *parser) readChildren(n *Node, finish func(token, int) (*Node, error), depth int) error {
	n.Children = make([]*Node, 0, 4)
	for {
		next, err := p.readToken()
		if err != nil {
			return err
		}
		if next.kind == '}' || next.kind == ']' {
			n.beforeEnd = next.space
			return nil
		}
		child, err := finish(next, depth+1)
		if err != nil {
			return err
		}
		if len(n.Children) == 0 {
			n.afterOpen = next.space
		} else {
			child.afterComma = next.space
		}
		n.Children = append(n.Children, child)
	}
}

// explain turns a JSON syntax error into a fault that names the likely mistake,
// such as a trailing comma.
func (p *parser) explain(offset int, err error) *fault.Error {
	offset = min(offset, len(p.text))
	before := strings.TrimRight(p.text[:offset], whiteSpace)
	rest := p.text[offset:]
	slip := func(message, hint string) *fault.Error {
		return faultAt(p.file, p.text, offset, "%s", message).Try("%s", hint)
	}
	switch {
	case errors.Is(err, jsontext.ErrDuplicateName):
		key, _, _ := strings.Cut(rest, ":")
		return slip("duplicate key "+strings.Trim(key, whiteSpace), "keep one of the two")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return slip("the file ends too soon", "close every quote, { and [")
	case startsWithAny(rest, ",") && startsWithAny(strings.TrimLeft(rest[1:], whiteSpace), "}]"):
		return slip("trailing comma", "JSON allows no comma after the last entry: remove it")
	case startsWithAny(rest, "}]") && strings.HasSuffix(before, ","):
		return p.explain(len(before)-1, err)
	case startsWithAny(rest, "/#"):
		return slip("JSON has no comments", `remove the comment, or keep it as text under "notes"`)
	case startsWithAny(rest, "'‘’“”"):
		return slip("wrong kind of quotation mark", `JSON needs straight double quotes: "`)
	}
	return slip(err.Error(), "check the commas, quotes and brackets just before this place")
}

func startsWithAny(text, characters string) bool { return strings.IndexAny(text, characters) == 0 }

// RawMembers yields the keys and unparsed values of a JSON object that is
// embedded in the program. It panics if the JSON is invalid.
func RawMembers(object []byte) iter.Seq2[string, jsontext.Value] {
	return func(yield func(string, jsontext.Value) bool) {
		in := jsontext.NewDecoder(bytes.NewBuffer(object), jsontext.AllowDuplicateNames(true))
		must(in.ReadToken())
		for in.PeekKind() != '}' {
			key := must(in.ReadToken()).String()
			if !yield(key, must(in.ReadValue()).Clone()) {
				return
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
