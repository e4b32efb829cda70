package schema

import (
	"reflect"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Result is a command, and a value of each type that it may print.
type Result struct {
	Command string
	Values  []view.Value
}

// results picks a schema by the value of "command".
func (b *builder) results(list []Result) *doc.Node {
	var commands []string
	cases := doc.List()
	for _, r := range list {
		kinds := make([]*doc.Node, len(r.Values))
		for i, v := range r.Values {
			kinds[i] = b.of(reflect.TypeOf(v).Elem())
		}
		commands = append(commands, r.Command)
		cases.Append(doc.Object().Set("if", open(doc.Object().Set("command", enum(r.Command)))).Set("then", anyOf(kinds...)))
	}
	return open(doc.Object().Set("command", enum(commands...)), "command").Set("allOf", cases).
		Set("description", doc.String("One line of what a command prints with --json."))
}

func (b *builder) failure() *doc.Node { return b.object(reflect.TypeFor[view.Failure]()) }

func enumOf[T ~string](values []T) *doc.Node {
	list := make([]string, len(values))
	for i, v := range values {
		list[i] = string(v)
	}
	return enum(list...)
}

// special returns the schema of a type that writes its own JSON, or nil.
func (b *builder) special(t reflect.Type) *doc.Node {
	switch reflect.Zero(t).Interface().(type) {
	case rules.Part:
		return enum(rules.Parts.Names...)
	case rules.Trait:
		return enum(rules.Traits.Names...)
	case rules.Quality:
		return enum(rules.Qualities.Choices()...)
	case rules.Cover:
		return enum(rules.Covers.Names...)
	case rules.Mode:
		return enum(rules.Modes.Names...)
	case rules.Kind:
		return enum(rules.Kinds.Names...)
	case roll.Kind:
		return enum(roll.Kinds.Names...)
	case roll.Stop:
		return enum(roll.Stops.Names...)
	case roll.Verdict:
		return enum(roll.Verdicts...)
	case roll.EventType:
		return enumOf(roll.EventTypes)
	case roll.Reason:
		return enum(roll.Reasons...)
	case roll.Style:
		return enumOf(roll.Styles)
	case roll.Purpose:
		return enumOf(roll.Purposes)
	case fault.Code:
		return enum(fault.Codes...)
	case *dice.Expr:
		return text()
	case view.Rolls:
		return b.of(reflect.TypeFor[[]roll.Rolled]())
	case *doc.Node: // only the catalog has these
		return catalogEntry("name", "kind")
	case view.Sheet:
		return b.define("sheet", sheetSchema)
	case view.Rules:
		return b.define("rules", rulesSchema)
	case view.Document:
		return typed("object")
	}
	return nil
}

// of returns the schema of the JSON that a Go type is written as.
func (b *builder) of(t reflect.Type) *doc.Node {
	if n := b.special(t); n != nil {
		return n
	}
	switch t.Kind() {
	case reflect.Pointer:
		return orNull(b.of(t.Elem()))
	case reflect.Slice, reflect.Array:
		return listOf(b.of(t.Elem()))
	case reflect.Struct:
		return b.define(t.Name(), func() *doc.Node { return b.object(t) })
	case reflect.Bool:
		return boolean()
	case reflect.String:
		return text()
	case reflect.Float64:
		return typed("number")
	}
	return typed("integer")
}

func (b *builder) object(t reflect.Type) *doc.Node {
	properties := doc.Object()
	var required []string
	for _, field := range view.Fields(t) {
		if !field.Optional {
			required = append(required, field.Key)
		} else if field.Type.Kind() == reflect.Pointer {
			field.Type = field.Type.Elem() // left out, not null
		}
		properties.Set(field.Key, b.of(field.Type))
	}
	return closed(properties, required...)
}
