package cli

import (
	"slices"
	"strings"

	"jasci/cmd/campaign"
)

// sheetPlaceholders are those, in a usage line or a flag, that stand for sheets.
var sheetPlaceholders = []string{"SHEET", "SHEETS", "ATTACKER", "DEFENDER", "MEDIC", "PATIENT", "OTHER"}

func standsForSheets(placeholder string) bool {
	return slices.Contains(sheetPlaceholders, strings.Trim(placeholder, "[.]"))
}

// castOptions returns what the line's cast must know, with the words that name sheets.
func (l *Line) castOptions() campaign.Options {
	options := campaign.Options{Edition: l.Edition, IsMixed: l.Has(AnyEdition), IsDry: l.DryRun || l.Odds}
	if l.Has(OnTheFight) {
		return options
	}
	args, opponents := l.Flags.Sides(l.Args)
	for i, arg := range args {
		if standsForSheets(placeholderAt(l.Command, i)) {
			options.Words = append(options.Words, arg)
		}
	}
	if options.Words == nil && l.Has(ForParty) {
		options.Words = []string{campaign.TheParty, campaign.MySheet}
	}
	options.Words = append(options.Words, opponents...)
	for _, typed := range l.Flags.typed {
		switch {
		case !standsForSheets(typed.flag.Placeholder):
		case typed.flag.isList:
			options.Words = append(options.Words, SplitList(typed.text)...)
		default:
			options.Words = append(options.Words, typed.text)
		}
	}
	return options
}

// spellOutMySheet puts the sheet's own name in place of the word for it, so that the history
// does not depend on who replays it.
func (c *Call) spellOutMySheet() {
	for i, arg := range c.Args {
		if arg != campaign.MySheet || !standsForSheets(placeholderAt(c.Command, i)) {
			continue
		}
		if mine, err := c.Cast.One(arg); err == nil {
			c.Args[i] = campaign.Typed(mine.Origin.Path)
		}
	}
}
