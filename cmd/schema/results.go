package schema

import (
	"reflect"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/cmd/view"
	"jasci/loot"
	"jasci/roll"
	"jasci/roll/camp"
	"jasci/roll/dice"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Result pairs a command's name with an example value of each Go type that the
// command may print as JSON.
type Result struct {
	Command string
	Values  []view.Value
}

// resultSchema returns the schema for every command's JSON output. The output's
// "command" key selects that command's own schema.
func (b *builder) resultSchema() *doc.Node {
	var commands []string
	cases := doc.List()
	for _, result := range b.results {
		var kinds []*doc.Node
		for _, value := range result.Values {
			kinds = append(kinds, b.schemaOf(reflect.TypeOf(value).Elem()))
		}
		isCommand := open(doc.Object().Set("command", enum(result.Command)))
		cases.Append(doc.Object().Set("if", isCommand).Set("then", anyOf(kinds...)))
		commands = append(commands, result.Command)
	}
	schema := open(doc.Object().Set("command", enum(commands...)), "command")
	schema.Set("allOf", cases)
	return described(schema, "One line of what a command prints with --json.")
}

// enumerations maps each enumerated type to the names that its values have in
// JSON.
func enumerations() map[reflect.Type][]string {
	return map[reflect.Type][]string{
		reflect.TypeFor[rules.Part]():     rules.Parts.Names,
		reflect.TypeFor[rules.Trait]():    rules.Traits.Names,
		reflect.TypeFor[rules.Scope]():    rules.Scopes.Names,
		reflect.TypeFor[rules.Quality]():  rules.Qualities.Choices(),
		reflect.TypeFor[rules.Cover]():    rules.Covers.Names,
		reflect.TypeFor[rules.Mode]():     rules.Modes.Names,
		reflect.TypeFor[rules.Kind]():     rules.Kinds.Names,
		reflect.TypeFor[sheet.Play]():     sheet.Plays.Choices(),
		reflect.TypeFor[fight.Danger]():   fight.DangerNames,
		reflect.TypeFor[roll.Kind]():      roll.Kinds.Names,
		reflect.TypeFor[camp.Stop]():      camp.Stops.Names,
		reflect.TypeFor[roll.Verdict]():   roll.Verdicts,
		reflect.TypeFor[roll.EventType](): asStrings(roll.EventTypes),
		reflect.TypeFor[roll.Style]():     asStrings(roll.Styles),
		reflect.TypeFor[roll.Purpose]():   asStrings(roll.Purposes),
		reflect.TypeFor[loot.Role]():      loot.Roles,
		reflect.TypeFor[fault.Code]():     fault.Codes,
	}
}

func asStrings[T ~string](values []T) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}

// special returns the schema of a type that writes its own JSON, or nil for any
// other type.
func (b *builder) special(t reflect.Type) *doc.Node {
	switch t {
	case reflect.TypeFor[sheet.Path]():
		return orNull(text())
	case reflect.TypeFor[*dice.Expr]():
		return text()
	case reflect.TypeFor[jsontext.Value]():
		return described(typed("object"), "A result of another command.")
	case reflect.TypeFor[view.Rolls]():
		return b.schemaOf(reflect.TypeFor[[]roll.Rolled]())
	case reflect.TypeFor[view.Steps]():
		return b.schemaOf(reflect.TypeFor[[]view.Step]())
	case reflect.TypeFor[*doc.Node](): // the only raw JSON nodes in any command's output are gear catalog entries
		return listedGearSchema()
	case reflect.TypeFor[view.Sheet]():
		derived := doc.Object().Set(sheet.DerivedKey, b.schemaOf(reflect.TypeFor[view.Derived]()))
		return doc.Object().Set("allOf", doc.List(b.define("sheet", sheetSchema), open(derived)))
	case reflect.TypeFor[view.Rules]():
		return b.define("rules", rulesSchema)
	}
	return nil
}

// schemaOf returns the schema for a Go type's JSON.
func (b *builder) schemaOf(t reflect.Type) *doc.Node {
	if names, ok := b.enumerations[t]; ok {
		return enum(names...)
	}
	if n := b.special(t); n != nil {
		return n
	}
	switch t.Kind() {
	case reflect.Pointer:
		return orNull(b.schemaOf(t.Elem()))
	case reflect.Slice, reflect.Array:
		if entry := t.Elem(); entry.Kind() == reflect.Pointer && b.special(entry) == nil {
			return listOf(b.schemaOf(entry.Elem())) // no list in jasci's output contains null, even a list of pointers
		}
		return listOf(b.schemaOf(t.Elem()))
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
	for _, field := range reflect.VisibleFields(t) {
		key, isOptional := strings.CutSuffix(field.Tag.Get("json"), ",omitzero")
		if key == "" || key == "-" {
			continue
		}
		if !isOptional {
			required = append(required, key)
		} else if field.Type.Kind() == reflect.Pointer && b.special(field.Type) == nil {
			field.Type = field.Type.Elem() // a nil omitzero pointer is left out, and never written as null
		}
		properties.Set(key, b.schemaOf(field.Type))
	}
	return closed(properties, required...)
}
