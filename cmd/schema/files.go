package schema

import (
	"strconv"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

const standardForm = " in its standard spelling. " +
	"jasci also reads keys and names in other cases, and whole numbers in quotes."

func sheetSchema() *doc.Node {
	unspent := sameForKeys([]string{"skill_points", "stat_points", "attributes"}, integer(0, rules.MaxXP))
	keys := doc.Object()
	keys.Set("format", integer(1, sheet.Format))
	keys.Set("name", text())
	keys.Set("level", integer(1, rules.MaxScore))
	keys.Set("xp", integer(0, rules.MaxXP))
	keys.Set("cr", claimed(`The challenge rating, such as 2 or "1/2".`))
	keys.Set("speed", claimed("The feet that one movement covers."))
	keys.Set("nature", claimed(`"person", which is the default, "beast" or "mindless".`))
	keys.Set("tactics", claimed("An object with any of defense, block_with, at, mode, flees, fearless, play and line."))
	keys.Set("edition", claimed(`"classic", which is the default, or "2026".`))
	keys.Set("stats", typed("object"))
	keys.Set("unspent", open(unspent))
	keys.Set("status", statusSchema())
	keys.Set("inventory", listOf(itemSchema()).Set("maxItems", doc.Int(sheet.MaxItems)))
	keys.Set("notes", text())
	keys.Set("modifiers", closed(sameForKeys(rules.Traits.Names, typed("integer"))))
	keys.Set("days_of_supplies", typed("integer"))
	return described(byEdition(open(keys, "stats"), editionSheetSchema), "A character sheet"+standardForm)
}

// byEdition adds an if/then/else to a JSON Schema, so that a file is checked
// against the edition of the game's rules that the file names.
func byEdition(common *doc.Node, schemaFor func(*rules.Tables) *doc.Node) *doc.Node {
	name := rules.Revised.String()
	asNumber, _ := strconv.Atoi(name)
	isRevised := doc.Object().Set("edition", doc.Object().Set("enum", doc.List(doc.String(name), doc.Int(asNumber))))
	common.Set("if", open(isRevised, "edition"))
	common.Set("then", schemaFor(rules.Revised.Tables()))
	return common.Set("else", schemaFor(rules.Classic.Tables()))
}

// editionSheetSchema returns the schema for the keys of a character sheet that
// differ between editions of the rules.
func editionSheetSchema(tables *rules.Tables) *doc.Node {
	stats := names.Of(tables.Stats())
	body := doc.Object()
	for _, part := range tables.Parts.Parts() {
		body.Set(part.String(), partSchema(part.LeastMaximum()))
	}
	keys := doc.Object()
	keys.Set("stats", closed(sameForKeys(stats, integer(tables.LeastScore, rules.MaxScore)), stats...))
	keys.Set("skills", closed(sameForKeys(rules.Skills.Names, integer(tables.LeastScore, rules.MaxSkillScore))))
	keys.Set("attributes", listOf(attributeSchema(tables)).Set("maxItems", doc.Int(sheet.MaxAttributes)))
	keys.Set("body", closed(body))
	if tables.Has(rules.Exhaustion) {
		keys.Set("status", fatigueSchema())
	}
	if tables.Has(rules.Jamming) {
		keys.Set("inventory", listOf(open(doc.Object().Set("jam", enum(sheet.Jams.Choices()...)))))
	}
	return open(keys, "stats")
}

func fatigueSchema() *doc.Node {
	keys := doc.Object()
	keys.Set("bleeding", integer(0, rules.MaxScore))
	keys.Set("exhaustion", integer(0, rules.MaxExhaustion))
	keys.Set("sickness", integer(0, rules.MaxExhaustion))
	keys.Set("fed", boolean())
	keys.Set("ate_spoiled", boolean())
	keys.Set("had_meal", claimed("True once the day's meal is over, however it went."))
	return open(keys)
}

func modifier() *doc.Node { return integer(-rules.MaxModifier, rules.MaxModifier) }

func attributeSchema(tables *rules.Tables) *doc.Node {
	keys := doc.Object()
	keys.Set("name", text())
	keys.Set("note", text())
	scopes := append(names.Of(tables.Traits()), rules.Scopes.Names[rules.NumTraits:]...)
	keys.Set("bonus", closed(sameForKeys(scopes, modifier())))
	return open(keys, "name")
}

func partSchema(leastMaximum int) *doc.Node {
	keys := doc.Object()
	keys.Set("cp", integer(0, rules.MaxScore))
	keys.Set("max", integer(leastMaximum, rules.MaxScore))
	keys.Set("crisis", integer(0, rules.MaxTurns))
	keys.Set("cause", text())
	keys.Set("tended", orNull(enum(rules.Qualities.Choices()...)))
	keys.Set("destroyed", boolean())
	return closed(keys)
}

func statusSchema() *doc.Node {
	keys := doc.Object()
	keys.Set("dead", boolean())
	keys.Set("food_poisoning", boolean())
	keys.Set("nights_awake", integer(0, rules.MaxCount))
	keys.Set("grappled_by", orNull(text()))
	keys.Set("stopped_day", claimed("How far a day on the road has got: which day, its meals, and whether they have foraged."))
	keys.Set("searched", claimed("True of a body that has given its draws."))
	keys.Set("effects", claimed("A list of effects, each a name or an object as in the house rules."))
	keys.Set("grappled_by_sheet", claimed("The holder's file, from the folder of this sheet."))
	return open(keys)
}

func itemSchema() *doc.Node {
	keys := gearKeys()
	keys.Set("name", text())
	for _, key := range rules.PayloadKeys {
		keys.Set(key, claimed("As in the catalog."))
	}
	keys.Set("count", integer(0, rules.MaxCount))
	keys.Set("loaded", integer(0, rules.MaxCount))
	keys.Set("in", text())
	keys.Set("worn", boolean())
	keys.Set("hand", enum(sheet.Hands.Choices()...))
	return open(keys, "name")
}

func diceSchema() *doc.Node { return anyOf(text(), typed("integer")) }

func gearKeys() *doc.Node {
	keys := doc.Object()
	keys.Set("kind", enum(rules.Kinds.Names...))
	keys.Set("class", enum(rules.Classes.Names...))
	keys.Set("damage", diceSchema())
	keys.Set("modes", listOf(enum(rules.Modes.Names...)).Set("minItems", doc.Int(1)))
	keys.Set("magazine", integer(0, rules.MaxCount))
	keys.Set("ammo", text())
	keys.Set("armor", anyOf(enum(rules.ArmorTypes.Choices()...), integer(0, rules.MaxScore)))
	keys.Set("covers", listOf(enum(rules.Parts.Names...)))
	keys.Set("bonus", modifier())
	keys.Set("spoiled", boolean())
	keys.Set("slots", integer(0, rules.MaxScore))
	keys.Set("stack", integer(1, rules.MaxCount))
	keys.Set("capacity", integer(0, rules.MaxCount))
	return keys
}

func catalogEntry(required ...string) *doc.Node {
	keys := gearKeys()
	keys.Set("name", text())
	keys.Set("about", text())
	keys.Set("effect", anyOf(text(), effectSchema("name")))
	keys.Set("splash", diceSchema())
	keys.Set("radius", integer(0, rules.MaxFeet))
	keys.Set("buckshot", diceSchema())
	return closed(keys, required...)
}

// listedGearSchema returns the schema for a catalog entry as jasci gear prints
// it.
func listedGearSchema() *doc.Node {
	entry := catalogEntry("name", "kind")
	entry.Get("properties").Set("protects", listOf(enum(rules.Parts.Names...)))
	return entry
}

func rulesSchema() *doc.Node {
	return described(byEdition(typed("object"), editionRulesSchema), "A house-rules file"+standardForm)
}

func editionRulesSchema(tables *rules.Tables) *doc.Node {
	keys := settingKeys(tables.Settings())
	keys.Set("edition", anyOf(enum(tables.Edition.String()), typed("integer")))
	keys.Set("effects", typed("object").Set("additionalProperties", effectSchema()))
	keys.Set("gear", typed("object").Set("additionalProperties", catalogEntry()))
	keys.Set("format", integer(1, rules.Format))
	keys.Set("command", text())
	keys.Set("$schema", text())
	return closed(keys)
}

func settingKeys(settings []rules.Setting) *doc.Node {
	keys := doc.Object()
	for i := range settings {
		keys.Set(settings[i].Key, settingSchema(&settings[i]))
	}
	return keys
}

func settingSchema(s *rules.Setting) *doc.Node {
	switch {
	case s.MaxWord != "":
		return anyOf(integer(s.Min, s.Max), enum(s.MaxWord))
	case s.Int != nil:
		return integer(s.Min, s.Max)
	case s.Dice != nil:
		return diceSchema()
	case s.Parts != nil:
		return listOf(enum(rules.Parts.Names...)).Set("uniqueItems", doc.Bool(true))
	case s.About != "":
		return described(closed(settingKeys(s.Rows)), s.About)
	}
	return closed(settingKeys(s.Rows))
}

func effectSchema(required ...string) *doc.Node {
	keys := doc.Object()
	keys.Set("name", text())
	keys.Set("turns", integer(0, rules.MaxEffectTurns))
	keys.Set("damage", diceSchema())
	keys.Set("at", enum(rules.Parts.Names...))
	keys.Set("bonus", closed(sameForKeys(rules.Scopes.Names, modifier())))
	keys.Set("advantage", listOf(enum(rules.D20Scopes.Names...)))
	keys.Set("disadvantage", listOf(enum(rules.D20Scopes.Names...)))
	keys.Set("helpless", boolean())
	return closed(keys, required...)
}
