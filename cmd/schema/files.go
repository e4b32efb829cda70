package schema

import (
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/rules"
)

const standardForm = " in its standard spelling. jasci also reads keys and names in other cases, and whole numbers in quotes."

func sheetSchema() *doc.Node {
	modifier := integer(-rules.MaxModifier, rules.MaxModifier)
	attribute := open(doc.Object().Set("name", text()).Set("note", text()).Set("bonus", closed(each(rules.Traits.Names, modifier))), "name")
	part := closed(doc.Object().Set("cp", integer(0, rules.MaxScore)).Set("max", integer(1, rules.MaxScore)).
		Set("crisis", integer(0, rules.MaxTurns)).Set("cause", text()).
		Set("tended", orNull(enum(rules.Qualities.Choices()...))).Set("destroyed", boolean()))
	status := open(doc.Object().Set("dead", boolean()).Set("food_poisoning", boolean()).
		Set("nights_awake", integer(0, rules.MaxCount)).Set("grappled_by", orNull(text())))
	item := open(gearProperties().Set("name", text()).Set("count", integer(0, rules.MaxCount)).Set("loaded", integer(0, rules.MaxCount)).
		Set("in", text()).Set("worn", boolean()).Set("hand", enum(sheet.Hands.Choices()...)), "name")
	return open(doc.Object().
		Set("format", integer(1, sheet.Format)).
		Set("name", text()).
		Set("level", integer(1, rules.MaxScore)).
		Set("xp", integer(0, rules.MaxXP)).
		Set("stats", closed(each(rules.Stats.Names, integer(0, rules.MaxScore)), rules.Stats.Names...)).
		Set("skills", closed(each(rules.Skills.Names, integer(0, 2*rules.MaxScore)))).
		Set("unspent", open(each([]string{"skill_points", "stat_points", "attributes"}, integer(0, rules.MaxXP)))).
		Set("attributes", listOf(attribute).Set("maxItems", doc.Int(sheet.MaxAttributes))).
		Set("body", closed(each(rules.Parts.Names, part))).
		Set("status", status).
		Set("inventory", listOf(item).Set("maxItems", doc.Int(sheet.MaxItems))).
		Set("notes", text()).
		Set("modifiers", closed(each(rules.Traits.Names, typed("integer")))).
		Set("days_of_supplies", typed("integer")), "stats").
		Set("description", doc.String("A character sheet"+standardForm))
}

func diceSchema() *doc.Node { return anyOf(text(), typed("integer")) }

func gearProperties() *doc.Node {
	return doc.Object().
		Set("kind", enum(rules.Kinds.Names...)).
		Set("class", enum(rules.Classes.Names...)).
		Set("damage", diceSchema()).
		Set("modes", listOf(enum(rules.Modes.Names...)).Set("minItems", doc.Int(1))).
		Set("magazine", integer(0, rules.MaxCount)).
		Set("ammo", text()).
		Set("armor", anyOf(enum(rules.ArmorTypes.Choices()...), integer(0, rules.MaxScore))).
		Set("covers", listOf(enum(rules.Parts.Names...))).
		Set("bonus", integer(-rules.MaxModifier, rules.MaxModifier)).
		Set("spoiled", boolean()).
		Set("slots", integer(0, rules.MaxScore)).
		Set("stack", integer(1, rules.MaxCount)).
		Set("capacity", integer(0, rules.MaxCount))
}

func catalogEntry(required ...string) *doc.Node {
	return closed(gearProperties().Set("name", text()).Set("about", text()), required...)
}

func rulesSchema() *doc.Node {
	n := setting(&rules.Setting{Rows: (&rules.Tables{}).Settings(), About: "A house-rules file" + standardForm})
	n.Get("properties").Set("gear", typed("object").Set("additionalProperties", catalogEntry())).
		Set("format", integer(1, rules.Format)).Set("command", text()).Set("$schema", text())
	return n
}

func setting(s *rules.Setting) *doc.Node {
	switch {
	case s.MaxWord != "":
		return anyOf(integer(s.Min, s.Max), enum(s.MaxWord))
	case s.Int != nil:
		return integer(s.Min, s.Max)
	case s.Dice != nil:
		return diceSchema()
	case s.Parts != nil:
		return listOf(enum(rules.Parts.Names...)).Set("uniqueItems", doc.Bool(true))
	}
	properties := doc.Object()
	for i := range s.Rows {
		properties.Set(s.Rows[i].Key, setting(&s.Rows[i]))
	}
	if s.About == "" {
		return closed(properties)
	}
	return closed(properties).Set("description", doc.String(s.About))
}
