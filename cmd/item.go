package cmd

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// itemFlags defines a flag for each field of an item. They are collected as
// JSON, so that they pass the same checks as a sheet does.
func itemFlags(f *flags, fields *[]*doc.Node) {
	add := func(spec, usage string, complete completer, parse func(string) (*doc.Node, error)) *pflag.Flag {
		key, _, _ := strings.Cut(spec, " ")
		return f.add(spec, usage, complete, func(text string) error {
			n, err := parse(text)
			if err == nil {
				n.Key, *fields = key, append(*fields, n)
			}
			return err
		})
	}
	text := func(text string) (*doc.Node, error) { return doc.String(text), nil }
	number := func(text string) (*doc.Node, error) {
		n, err := parseNumber(text, -rules.MaxCount, rules.MaxCount)
		return doc.Int(n), err
	}
	add("kind KIND", "melee, gun, thrown, explosive, ammo, food, drink, medical or gear", oneOf(&rules.Kinds.List), nameOf(&rules.Kinds))
	add("damage DICE", "a weapon's dice", nil, text)
	add("class CLASS", "a gun's class", oneOf(&rules.Classes.List), nameOf(&rules.Classes))
	add("modes LIST", "a gun's fire modes", oneOf(&rules.Modes.List).afterComma, namesOf(&rules.Modes))
	add("magazine N", "the rounds that a gun holds", nil, number)
	add("loaded N", "the rounds in it now", nil, number)
	add("ammo ITEM", "what it is loaded with", catalog, text)
	add("armor TYPE", "an armor type or a number", oneOf(&rules.ArmorTypes.List), func(text string) (*doc.Node, error) {
		armor, err := rules.ParseArmor(text)
		return armor.Node(), err
	})
	add("covers PARTS", "the parts that it covers when worn", oneOf(&rules.Parts.List).afterComma, namesOf(&rules.Parts))
	add("bonus N", "what a medical supply adds to Medicine", nil, number)
	add("slots N", "the slots that it takes", nil, number)
	add("stack N", "how many share those slots", nil, number)
	add("capacity N", "the slots that a container offers", nil, number)
	add("spoiled bool", "the food or drink is spoiled", nil, func(text string) (*doc.Node, error) {
		spoiled, err := strconv.ParseBool(text)
		return doc.Bool(spoiled), err
	}).NoOptDefVal = "true"
}

func nameOf[T ~uint8](set *names.Set[T]) func(string) (*doc.Node, error) {
	return func(text string) (*doc.Node, error) {
		value, err := set.Parse(text)
		return doc.String(set.Names[value]), err
	}
}

func namesOf[T ~uint8](set *names.Set[T]) func(string) (*doc.Node, error) {
	return func(text string) (*doc.Node, error) {
		nodes, err := parseList(text, nameOf(set))
		return doc.List(nodes...), err
	}
}

// makeItem makes count of the catalog item that name picks or, given a kind, of
// an item of exactly that name.
func makeItem(tables *rules.Tables, name string, count int, fields []*doc.Node) (*sheet.Item, error) {
	object := doc.Object().Set("name", doc.Null())
	for _, field := range fields {
		object.Set(field.Key, field.Clone())
	}
	name = strings.TrimSpace(name)
	if base, grade := rules.CutArmor(name); object.Get("kind") == nil && tables.Lookup(name) == nil {
		known, err := names.Pick("item", base, tables.GearNames())
		switch {
		case grade != rules.Ungraded && (object.Get("covers") != nil || tables.Lookup(base) != nil):
		case err == nil:
			name = known + name[len(base):]
		case grade != rules.Ungraded && fault.Is(err, fault.UnknownName): // armor of the user's own
		case fault.Is(err, fault.UnknownName):
			return nil, notInCatalog(tables, name)
		default:
			return nil, err
		}
	} else if known := tables.Lookup(name); known != nil {
		name = known.Name
	}
	item, err := sheet.NewItem(tables, object.Set("name", doc.String(name)))
	if err != nil {
		return nil, fault.First(err)
	}
	if item.Count = count; item.IsArmor() && item.Covers == 0 {
		return nil, fault.New(fault.Usage, "%s is armor that covers nothing", name).Try("say what it protects, as in jasci give with --covers torso")
	}
	return item, nil
}

func notInCatalog(tables *rules.Tables, name string) error {
	hint := "jasci gear lists it; for an item of your own, use jasci give with --kind"
	if near := names.Suggest(name, tables.GearNames()); near != "" {
		hint = fmt.Sprintf("did you mean %q? For an item of your own, use jasci give with --kind", near)
	}
	return fault.New(fault.UnknownName, "the catalog has no item %q", names.Clip(name)).Try("%s", hint)
}
