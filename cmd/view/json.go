package view

import (
	"bufio"
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// JSON writes a value and a line end. Errors in writing stay with the writer.
//
// It follows struct tags as a JSON library would, with nil lists as [] and
// enumerations by name. A library prepares each type before its first use, which
// for a result costs about half as much as all the rest of an attack.
func JSON(out *bufio.Writer, v Value, indent bool) {
	e := &encoder{out: out, indent: indent}
	if t, ok := v.(interface{ tree() *doc.Node }); ok {
		e.node(t.tree())
	} else {
		e.value(reflect.ValueOf(v))
	}
	out.WriteByte('\n')
}

// Field is a member of the object that a struct is written as.
type Field struct {
	Key      string
	Optional bool // left out when zero
	Type     reflect.Type
	index    []int
}

var fieldsByType sync.Map

// Fields returns the members of a struct's object, with those of embedded structs.
func Fields(t reflect.Type) []Field {
	if known, ok := fieldsByType.Load(t); ok {
		return known.([]Field)
	}
	fields := appendFields(make([]Field, 0, t.NumField()), t, nil)
	fieldsByType.Store(t, fields)
	return fields
}

func appendFields(fields []Field, t reflect.Type, path []int) []Field {
	for i := range t.NumField() {
		f, index := t.Field(i), append(path[:len(path):len(path)], i)
		key, optional := strings.CutSuffix(f.Tag.Get("json"), ",omitzero")
		switch {
		case f.Anonymous && f.Type.Kind() == reflect.Pointer:
			fields = appendFields(fields, f.Type.Elem(), index)
		case f.Anonymous:
			fields = appendFields(fields, f.Type, index)
		case key != "" && key != "-":
			fields = append(fields, Field{key, optional, f.Type, index})
		}
	}
	return fields
}

type encoder struct {
	out    *bufio.Writer
	indent bool
	depth  int
	empty  bool // nothing is in the innermost list or object yet
}

func (e *encoder) open(bracket byte) {
	e.out.WriteByte(bracket)
	e.depth, e.empty = e.depth+1, true
}

// next starts an entry.
func (e *encoder) next() {
	if !e.empty {
		e.out.WriteByte(',')
	}
	e.empty = false
	e.newLine()
}

func (e *encoder) close(bracket byte) {
	if e.depth--; !e.empty {
		e.newLine()
	}
	e.empty = false
	e.out.WriteByte(bracket)
}

func (e *encoder) newLine() {
	if e.indent {
		e.out.WriteString("\n" + strings.Repeat("  ", e.depth))
	}
}

func (e *encoder) key(key string) {
	e.next()
	e.string(key)
	if e.out.WriteByte(':'); e.indent {
		e.out.WriteByte(' ')
	}
}

func (e *encoder) string(s string) { e.out.Write(appendString(e.out.AvailableBuffer(), s)) }

// appendString also escapes what JSON allows and a terminal would act on.
func appendString(out []byte, s string) []byte {
	start := len(out)
	out, _ = jsontext.AppendQuote(out, s) // a file name can be bad UTF-8, which this replaces
	if !bytes.ContainsFunc(out[start:], names.Unsafe) {
		return out
	}
	quoted := string(out[start:])
	out = out[:start]
	for _, r := range quoted {
		if names.Unsafe(r) {
			out = fmt.Appendf(out, `\u%04x`, r)
		} else {
			out = append(out, string(r)...)
		}
	}
	return out
}

func (e *encoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && v.IsNil():
		e.out.WriteString("null")
	case kind == reflect.Pointer || kind == reflect.Func || kind == reflect.Uint8:
		e.indirect(v)
	case kind == reflect.Struct:
		e.open('{')
		for _, f := range Fields(v.Type()) {
			if member := v.FieldByIndex(f.index); !f.Optional || !member.IsZero() {
				e.key(f.Key)
				e.value(member)
			}
		}
		e.close('}')
	case kind == reflect.Slice || kind == reflect.Array:
		e.open('[')
		for i := range v.Len() {
			e.next()
			e.value(v.Index(i))
		}
		e.close(']')
	case kind == reflect.String:
		e.string(v.String())
	case kind == reflect.Bool:
		e.out.WriteString(strconv.FormatBool(v.Bool()))
	case kind == reflect.Float64:
		e.out.Write(strconv.AppendFloat(e.out.AvailableBuffer(), v.Float(), 'g', -1, 64))
	default:
		e.out.Write(strconv.AppendInt(e.out.AvailableBuffer(), v.Int(), 10))
	}
}

func (e *encoder) indirect(v reflect.Value) {
	switch special := v.Interface().(type) {
	case *doc.Node:
		e.node(special)
	case Rolls:
		special.encode(e)
	case fmt.Stringer:
		e.string(special.String())
	default:
		e.value(v.Elem())
	}
}

func (e *encoder) node(n *doc.Node) {
	switch n.Kind {
	case doc.KindObject:
		e.open('{')
		for _, kid := range n.Kids {
			e.key(kid.Key)
			e.node(kid)
		}
		e.close('}')
	case doc.KindList:
		e.open('[')
		for _, kid := range n.Kids {
			e.next()
			e.node(kid)
		}
		e.close(']')
	case doc.KindString:
		e.string(n.Text)
	default:
		e.out.WriteString(n.Text)
	}
}
