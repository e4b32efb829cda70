package cli

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"jasci/cmd/campaign"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// InCampaign opens the campaign folder, and calls a function to find tab
// completions there. Errors are ignored, so Tab just offers nothing.
func (at *Completion) InCampaign(look func(*campaign.Campaign) ([]string, error)) []string {
	var words []string
	folder := store.New(at.campaignDir())
	process := campaign.Process{
		Stdin:    strings.NewReader(""),
		Sheet:    os.Getenv(sheetVariable),
		PrintsTo: Streams{}.printsTo,
	}
	_ = folder.Run(func() error {
		c := campaign.Open(folder, process)
		if err := c.UseRules(at.RulesFile); err != nil {
			return err
		}
		found, err := look(c)
		words = found
		return err
	})
	return words
}

// InEdition is like InCampaign, but passes its callback a campaign.Cast. The
// Cast uses the rules edition of the command line typed so far.
func (at *Completion) InEdition(look func(*campaign.Cast) ([]string, error)) []string {
	return at.InCampaign(func(c *campaign.Campaign) ([]string, error) {
		cast := c.NewCast(&roll.Resolver{}, at.castOptions())
		cast.UseEdition(at.sheetWords(nil))
		return look(cast)
	})
}

// withoutLacking drops the tab completions for body parts and stats that do not
// exist in the command's rules edition.
func (at *Completion) withoutLacking(words []string) []string {
	lackedIn := func(t *rules.Tables) func(string) bool {
		return func(word string) bool { return t.Lacks(strings.TrimSuffix(word, "=")) }
	}
	if !slices.ContainsFunc(words, lackedIn(rules.Revised.Tables())) {
		return words
	}
	at.InEdition(func(cast *campaign.Cast) ([]string, error) {
		words = slices.DeleteFunc(slices.Clone(words), lackedIn(cast.Rules()))
		return nil, nil
	})
	return words
}

// Sheets tab-completes the campaign's sheets and folders, and ready-made NPCs
// such as npc:raider.
func Sheets(at *Completion) []string {
	kinds := rules.StockNames()
	words := at.InCampaign(func(c *campaign.Campaign) ([]string, error) {
		kinds = c.Kinds()
		return c.Choices(at.Typed)
	})
	for _, kind := range kinds {
		words = append(words, campaign.StockPrefix+kind)
	}
	return words
}

// Carried returns the names of the items that the given characters carry and
// that pass a filter.
func (at *Completion) Carried(owners []string, fits sheet.Filter) []string {
	return at.InEdition(func(c *campaign.Cast) ([]string, error) {
		party, err := c.All(owners...)
		var words []string
		for _, character := range party {
			words = append(words, sheet.Names(sheet.Where(character.Inventory, fits))...)
		}
		return words, err
	})
}

// firstArg returns the first argument, which names the acting character. If
// none has been typed, it returns SHEET, the word for the user's own sheet.
func (at *Completion) firstArg() []string { return []string{cmp.Or(at.Arg(0), campaign.MySheet)} }

// hasOwnSheet reports whether a command that names no character would use the
// user's own sheet.
func (at *Completion) hasOwnSheet() bool {
	own := at.InEdition(func(c *campaign.Cast) ([]string, error) {
		if c.IsFightOn() || c.OwnSheet() == "" {
			return nil, nil
		}
		return []string{c.OwnSheet()}, nil
	})
	return own != nil
}

// OwnItems tab-completes the acting character's items of the given kinds, or
// all their items if no kind is given.
func OwnItems(kinds ...rules.Kind) Completer {
	return func(at *Completion) []string { return at.Carried(at.firstArg(), sheet.OfKind(kinds...)) }
}

// PartyItems tab-completes the items of every character named on the command
// line.
func PartyItems(kinds ...rules.Kind) Completer {
	return func(at *Completion) []string { return at.Carried(at.Args, sheet.OfKind(kinds...)) }
}

// Containers tab-completes the containers that the acting character carries.
func Containers(at *Completion) []string { return at.Carried(at.firstArg(), (*sheet.Item).OffersSlots) }

// Catalog tab-completes the names in the game's catalog of gear.
func Catalog(at *Completion) []string {
	return at.InEdition(func(c *campaign.Cast) ([]string, error) { return c.Rules().GearNames(), nil })
}
