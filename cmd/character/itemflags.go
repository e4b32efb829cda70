package character

import (
	"strings"

	"jasci/cmd/cli"
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// itemFields holds the fields of a new item, each set by a flag. They are
// collected as JSON, so that they pass the same checks as an item on a sheet.
type itemFields []*doc.Node

func (fields *itemFields) define(f *cli.Flags) {
	add := func(spec, usage string, parse cli.Parser[*doc.Node]) *cli.Flag {
		key, _, _ := strings.Cut(spec, " ")
		return f.Add(spec, usage, func(text string) error {
			n, err := parse(text)
			if err != nil {
				return err
			}
			n.Key = key
			*fields = append(*fields, n)
			return nil
		})
	}
	add("kind KIND", "melee, gun, thrown, explosive, ammo, food, drink, medical or gear", nameNode(&rules.Kinds)).
		CompleteWith(cli.OneOf(&rules.Kinds.List))
	add("damage DICE", "a weapon's dice", textNode)
	add("class CLASS", "a gun's class", nameNode(&rules.Classes)).CompleteWith(cli.OneOf(&rules.Classes.List))
	add("modes LIST", "a gun's fire modes", namesNode(&rules.Modes)).CompleteWith(cli.AfterComma(cli.OneOf(&rules.Modes.List)))
	add("magazine N", "the rounds that a gun holds", numberNode)
	add("loaded N", "the rounds in it now", numberNode)
	add("ammo ITEM", "what it is loaded with", textNode).CompleteWith(cli.Catalog)
	add("buckshot DICE", "a shotgun's other dice", textNode)
	add("splash DICE", "the damage at the edge of its explosion", textNode)
	add("radius FEET", "how far its explosion reaches", numberNode)
	add("effect NAME", "what a hit brings, such as burning", textNode)
	add("armor TYPE", "an armor type or a number", armorNode).CompleteWith(cli.OneOf(&rules.ArmorTypes.List))
	add("covers PARTS", "the parts that it covers when worn", namesNode(&rules.Parts)).
		CompleteWith(cli.AfterComma(cli.OneOf(&rules.Parts.List)))
	add("bonus N", "what a medical supply adds to Medicine", numberNode)
	add("slots N", "the slots that it takes", numberNode)
	add("stack N", "how many share those slots", numberNode)
	add("capacity N", "the slots that a container offers", numberNode)
	add("spoiled", "the food or drink is spoiled", boolNode)
}

func textNode(text string) (*doc.Node, error) { return doc.String(text), nil }

func numberNode(text string) (*doc.Node, error) {
	n, err := names.Number(text, -rules.MaxCount, rules.MaxCount)
	return doc.Int(n), err
}

func boolNode(text string) (*doc.Node, error) {
	value, err := cli.ParseBool(text)
	return doc.Bool(value), err
}

func armorNode(text string) (*doc.Node, error) {
	armor, err := rules.ParseArmor(text)
	return armor.Node(), err
}

func nameNode[T ~uint8](set *names.Set[T]) cli.Parser[*doc.Node] {
	return func(text string) (*doc.Node, error) {
		value, err := set.Parse(text)
		return doc.String(set.Names[value]), err
	}
}

func namesNode[T ~uint8](set *names.Set[T]) cli.Parser[*doc.Node] {
	return func(text string) (*doc.Node, error) {
		nodes, err := cli.ParseList(text, nameNode(set))
		return doc.List(nodes...), err
	}
}
