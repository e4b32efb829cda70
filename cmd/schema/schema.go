// Package schema describes jasci's files and results as JSON Schemas.
package schema

import (
	"reflect"

	"jasci/cmd/view"
	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Names lists the names of the JSON Schemas that jasci can print.
var Names = names.List{What: "schema", Names: []string{"sheet", "rules", "result", "error"}}

// ByName returns the schema with a given name, which must be in Names.
func ByName(name string, results []Result) *doc.Node {
	b := newBuilder(results)
	return b.document("jasci "+name, b.named(name))
}

// All returns a schema that accepts a sheet, a house-rules file, a result or an
// error.
func All(results []Result) *doc.Node {
	b := newBuilder(results)
	var choices []*doc.Node
	for _, name := range Names.Names {
		choices = append(choices, b.define(name, func() *doc.Node { return b.named(name) }))
	}
	return b.document("jasci", anyOf(choices...))
}

type builder struct {
	defs         *doc.Node
	results      []Result
	enumerations map[reflect.Type][]string
}

func newBuilder(results []Result) *builder {
	return &builder{defs: doc.Object(), results: results, enumerations: enumerations()}
}

func (b *builder) named(name string) *doc.Node {
	switch name {
	case "sheet":
		return sheetSchema()
	case "rules":
		return rulesSchema()
	case "result":
		return b.resultSchema()
	}
	return b.object(reflect.TypeFor[view.Failure]())
}

func (b *builder) document(title string, schema *doc.Node) *doc.Node {
	root := doc.Object()
	root.Set("$schema", doc.String("https://json-schema.org/draft/2020-12/schema"))
	root.Set("title", doc.String(title))
	root.Children = append(root.Children, schema.Children...)
	if len(b.defs.Children) > 0 {
		root.Set("$defs", b.defs)
	}
	return root
}

// define returns a $ref to a named definition, and builds the definition on
// first use.
func (b *builder) define(name string, build func() *doc.Node) *doc.Node {
	if b.defs.Get(name) == nil {
		b.defs.Set(name, doc.Null()) // reserve the name while nested definitions are built
		b.defs.Set(name, build())
	}
	return doc.Object().Set("$ref", doc.String("#/$defs/"+name))
}

func typed(kind string) *doc.Node { return doc.Object().Set("type", doc.String(kind)) }

func text() *doc.Node    { return typed("string") }
func boolean() *doc.Node { return typed("boolean") }

func integer(least, most int) *doc.Node {
	return typed("integer").Set("minimum", doc.Int(least)).Set("maximum", doc.Int(most))
}

func enum(values ...string) *doc.Node    { return doc.Object().Set("enum", doc.Strings(values)) }
func listOf(item *doc.Node) *doc.Node    { return typed("array").Set("items", item) }
func anyOf(kinds ...*doc.Node) *doc.Node { return doc.Object().Set("anyOf", doc.List(kinds...)) }
func orNull(kind *doc.Node) *doc.Node    { return anyOf(kind, typed("null")) }

func described(schema *doc.Node, description string) *doc.Node {
	return schema.Set("description", doc.String(description))
}

// claimed returns a schema that accepts any value. It is for a sheet key that
// jasci reads, but that users may already have used for their own data.
func claimed(description string) *doc.Node { return described(doc.Object(), description) }

// open returns the schema of an object that may have keys besides the listed
// properties.
func open(properties *doc.Node, required ...string) *doc.Node {
	n := typed("object").Set("properties", properties)
	if len(required) > 0 {
		n.Set("required", doc.Strings(required))
	}
	return n
}

func closed(properties *doc.Node, required ...string) *doc.Node {
	return open(properties, required...).Set("additionalProperties", doc.Bool(false))
}

// sameForKeys returns a JSON Schema "properties" object that gives every listed key
// the same schema.
func sameForKeys(keys []string, kind *doc.Node) *doc.Node {
	properties := doc.Object()
	for _, key := range keys {
		properties.Set(key, kind.Clone())
	}
	return properties
}
