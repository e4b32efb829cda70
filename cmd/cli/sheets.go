package cli

import (
	"slices"

	"jasci/cmd/campaign"
)

// sheetPlaceholders are the placeholders that stand for sheets, in a usage line
// or as a flag's value.
var sheetPlaceholders = []string{"SHEET", "SHEETS", "ATTACKER", "DEFENDER", "MEDIC", "PATIENT", "OTHER"}

func standsForSheets(placeholder string) bool {
	return slices.Contains(sheetPlaceholders, bare(placeholder))
}

// castOptions returns the campaign.Options that the line's flags and features
// imply.
func (l *Line) castOptions() campaign.Options {
	return campaign.Options{
		Edition:  l.Edition,
		IsMixed:  l.Has(AnyEdition),
		IsDry:    l.DryRun || l.Odds,
		IsSeated: l.Seat != nil,
	}
}

// sheetWords returns the words that decide the line's edition: the given actors
// first, then each argument and flag value that names a sheet.
func (l *Line) sheetWords(actors []string) []string {
	if l.Has(OnTheFight) {
		return nil
	}
	words := slices.Clip(actors)
	args, opponents := l.Flags.Sides(l.Args)
	for i, arg := range args {
		if standsForSheets(placeholderAt(l.Command, i)) {
			words = append(words, arg)
		}
	}
	if words == nil && l.Has(ForParty) {
		words = []string{campaign.TheParty, campaign.MySheet}
	}
	words = append(words, opponents...)
	for _, typed := range l.Flags.typed {
		switch {
		case !standsForSheets(typed.flag.Placeholder):
		case typed.flag.isList:
			words = append(words, SplitList(typed.text)...)
		default:
			words = append(words, typed.text)
		}
	}
	return words
}

// spellOutMySheet replaces the argument SHEET with the name of the user's
// sheet, so that the history does not depend on who replays it.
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
