package cli

import (
	"slices"

	"jasci/cmd/campaign"
)

// sheetPlaceholders are the words in the help, such as ATTACKER, that mark an
// argument or a flag's value as the name of a character sheet.
var sheetPlaceholders = []string{"SHEET", "SHEETS", "ATTACKER", "DEFENDER", "MEDIC", "PATIENT", "OTHER"}

func standsForSheets(placeholder string) bool {
	return slices.Contains(sheetPlaceholders, bare(placeholder))
}

// castOptions returns the settings for loading the command's characters, as its
// flags and features imply them.
func (l *Line) castOptions() campaign.Options {
	return campaign.Options{
		Edition:  l.Edition,
		IsMixed:  l.Has(AnyEdition),
		IsDry:    l.DryRun || l.Odds,
		IsSeated: l.Seat != nil,
	}
}

// sheetWords returns the sheet names that decide the command's rules edition.
// The acting characters come first, then every argument and flag value that
// names a sheet.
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

// spellOutMySheet replaces the literal argument SHEET with the name of the
// user's own sheet, so that the recorded command does not depend on who replays
// it.
func (c *Call) spellOutMySheet() {
	for i, arg := range c.Args {
		if arg != campaign.MySheet || !standsForSheets(placeholderAt(c.Command, i)) {
			continue
		}
		if mine, err := c.Cast.One(arg); err == nil {
			c.Args[i] = campaign.SheetArgument(mine.Origin.Path)
		}
	}
}
