package campaign

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// A command line plays by one edition: the one that it names, else that of its sheets,
// else the fight's, else that of the house rules. It may need tables before it has
// come to a sheet, as in "melee npc:raider sam". It then assumes one of the last two,
// and starts again if that proves wrong.

// ruling is what a cast knows of its edition.
type ruling struct {
	tables    *rules.Tables // nil until it is known or assumed
	isAssumed bool
	correct   *rules.Edition // that an assumption should have been
	mixes     bool           // the sheets have nothing to do with each other
}

// PlayBy gives the cast its edition, before it has loaded anyone.
func (c *Cast) PlayBy(edition rules.Edition) {
	if house := c.campaign.house; house != nil { // which a command that needs no tables has not read
		c.settle(house.Of(edition))
	}
}

func (c *Cast) settle(tables *rules.Tables) {
	c.ruling.tables = tables
	c.ruling.isAssumed = false
	c.resolver.Rules = tables
}

// AllowMixing lets the cast hold sheets of both editions, for a command that takes each by itself.
func (c *Cast) AllowMixing() { c.ruling.mixes = true }

// Rules returns the tables that the command line plays by.
func (c *Cast) Rules() *rules.Tables {
	if c.ruling.tables == nil {
		c.settle(c.campaign.usualRules())
		c.ruling.isAssumed = true
	}
	return c.ruling.tables
}

// Misjudged returns the edition with which the command line has to start again, or nil.
func (c *Cast) Misjudged() *rules.Edition { return c.ruling.correct }

// usualRules returns the tables of the fight that is on, else those of the house rules.
func (c *Campaign) usualRules() *rules.Tables {
	if fighter := c.anyFighter(); fighter != nil {
		return fighter.Rules()
	}
	return c.house
}

// anyFighter returns the first member of the fight whose sheet can be read, or nil.
func (c *Campaign) anyFighter() *sheet.Character {
	if c.fight.file == nil && !c.Store.HasFile(FightFile) { // which takes no lock
		return nil
	}
	encounter, _ := c.encounter() // a command that needs the fight reports its faults
	if encounter == nil {
		return nil
	}
	for _, m := range encounter.Order {
		if character, err := c.characterAt(string(m.Sheet)); err == nil {
			return character
		}
	}
	return nil
}

// admit refuses a sheet that is not of the cast's edition.
func (c *Cast) admit(character *sheet.Character) error {
	own := character.Rules()
	switch {
	case c.ruling.mixes:
		return nil
	case c.ruling.tables == nil, c.ruling.tables == own:
		c.settle(own)
		return nil
	case c.ruling.isAssumed:
		c.ruling.correct = &own.Edition
	}
	classic := character
	if own.Edition != rules.Classic && len(c.members) > 0 {
		classic = c.members[0].character
	}
	return twoEditions(character, c.ruling.tables.Edition, classic)
}

func twoEditions(character *sheet.Character, other rules.Edition, toConvert *sheet.Character) error {
	err := fault.New(fault.NotAllowed, "%s is of the %s edition, and the rest of this command of the %s",
		character.Name, character.Rules().Edition, other)
	if toConvert.Origin.Path == "" || toConvert.Rules().Edition != rules.Classic {
		return err.Suggest(fault.ConvertSheet).For("SHEET")
	}
	return err.Suggest(fault.ConvertSheet).For(Typed(toConvert.Origin))
}

// Template is Optional for a character who is only copied, and so is not in the cast.
// One of another edition than the cast has been given is converted.
func (c *Cast) Template(name string) (*sheet.Character, error) {
	shelf := c.campaign.NewCast(c.resolver)
	shelf.ruling = ruling{tables: c.ruling.tables, mixes: true}
	original, err := shelf.Optional(name)
	if original == nil {
		return nil, err
	}
	if c.ruling.tables == nil || c.ruling.tables == original.Rules() {
		return original, c.admit(original)
	}
	converted, err := sheet.Convert(original, c.ruling.tables)
	if err != nil {
		return nil, err
	}
	for _, loss := range append(converted.Gaps, converted.Warnings()...) {
		c.resolver.Warn("%s", loss)
	}
	return converted.Character, nil
}
