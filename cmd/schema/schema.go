// Package schema describes jasci's files and results as JSON Schemas.
package schema

import (
	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Names lists the schemas.
var Names = names.List{What: "schema", Names: []string{"sheet", "rules", "result", "error"}}

// Document returns one of the schemas or, for "", one that accepts any of them.
func Document(name string, results []Result) *doc.Node {
	b := &builder{defs: doc.Object()}
	parts := map[string]func() *doc.Node{
		"sheet": sheetSchema, "rules": rulesSchema,
		"result": func() *doc.Node { return b.results(results) }, "error": b.failure,
	}
	root := doc.Object().Set("$schema", doc.String("https://json-schema.org/draft/2020-12/schema")).Set("title", doc.String("jasci "+name))
	if name != "" {
		for _, keyword := range parts[name]().Kids {
			root.Set(keyword.Key, keyword)
		}
	} else {
		choices := root.Set("title", doc.String("jasci")).Set("command", doc.String("schema")).Child("anyOf", doc.KindList)
		for _, name := range Names.Names {
			choices.Append(b.define(name, parts[name]))
		}
	}
	if len(b.defs.Kids) > 0 {
		root.Set("$defs", b.defs)
	}
	return root
}

type builder struct{ defs *doc.Node }

// define returns a reference to a definition, which it builds the first time.
func (b *builder) define(name string, build func() *doc.Node) *doc.Node {
	if b.defs.Get(name) == nil {
		b.defs.Set(name, doc.Null()).Set(name, build())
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

// open is an object that may have other keys too.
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

// each gives every key the same schema.
func each(keys []string, kind *doc.Node) *doc.Node {
	properties := doc.Object()
	for _, key := range keys {
		properties.Set(key, kind.Clone())
	}
	return properties
}
