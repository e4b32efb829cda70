package campaign

import (
	"cmp"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// UseEdition chooses the command's edition of the rules, and switches to that
// edition's tables. It takes the command-line arguments that name sheets.
func (c *Cast) UseEdition(words []string) {
	if c.campaign.house == nil { // a command that needs no rule tables has not loaded them
		return
	}
	c.resolver.Rules = c.campaign.house // provisional: reading sheets to find their edition needs rule tables
	c.resolver.Rules = c.campaign.house.Of(c.edition(words))
}

// edition chooses the command's rules edition from the first of these that
// exists: --edition, the first sheet named, the fight, the house rules. It
// skips files that cannot be read; the command reports them later.
func (c *Cast) edition(words []string) rules.Edition {
	if c.Edition != nil {
		return *c.Edition
	}
	for _, word := range words {
		c.decider = c.editionDecider(word)
		if c.decider != nil {
			return c.decider.Rules().Edition
		}
	}
	for _, path := range c.campaign.fighters() {
		if character, err := c.campaign.characterAt(string(path)); err == nil {
			return character.Rules().Edition
		}
	}
	return c.campaign.house.Edition
}

// editionDecider returns the character that an argument names, or nil if that
// character cannot decide the command's rules edition. A ready-made NPC of the
// classic edition never decides, because it can be converted to any edition.
func (c *Cast) editionDecider(word string) *sheet.Character {
	word, _ = c.campaign.cutCount(word)
	if isStock(word) {
		own, _ := c.campaign.inBestiary(word[len(StockPrefix):])
		if own == nil || own.Rules().Edition == rules.Classic {
			return nil
		}
		return own
	}
	return c.Peek(word)
}

// checkEdition refuses a sheet whose rules edition differs from the command's.
func (c *Cast) checkEdition(character *sheet.Character) error {
	if c.IsMixed || character.Rules() == c.Rules() {
		return nil
	}
	classic := character
	if character.Rules().Edition != rules.Classic {
		classic = cmp.Or(c.decider, character)
	}
	return twoEditions(character, c.Rules().Edition, classic)
}

func twoEditions(character *sheet.Character, other rules.Edition, toConvert *sheet.Character) error {
	err := fault.New(fault.NotAllowed, "%s is of the %s edition, and the rest of this command of the %s",
		character.Name, character.Rules().Edition, other)
	if toConvert.Origin.Path == "" || toConvert.Rules().Edition != rules.Classic {
		return err.Suggest(fault.ConvertSheet).For("SHEET")
	}
	return err.Suggest(fault.ConvertSheet).For(SheetArgument(toConvert.Origin.Path))
}

// Template returns the one character that a word names, for copying only,
// without counting them among the command's named characters. A character of
// another rules edition is converted to the command's.
func (c *Cast) Template(word string) (*sheet.Character, error) {
	if word == "" {
		return nil, nil
	}
	found, err := c.lookUp(word)
	if err != nil {
		return nil, fault.Abridge(err, fault.ValidateSheet)
	}
	original := found[0].character
	if err := CheckOne(word, len(found)); err != nil || original.Rules() == c.Rules() {
		return original, err
	}
	converted, err := sheet.Convert(original, c.Rules())
	if err != nil {
		return nil, err
	}
	for _, loss := range append(converted.Gaps, converted.Warnings()...) {
		c.resolver.Warn("%s", loss)
	}
	return converted.Character, nil
}
