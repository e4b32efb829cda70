package cmd

import (
	"os"
	"strings"

	"jasci/sheet"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// These completers know the campaign.

// inCampaign looks into the campaign. Whatever goes wrong, it offers nothing.
func (at *completion) inCampaign(look func(*call) []string) (words []string) {
	a := &app{Streams: Streams{In: strings.NewReader("")}, global: global{dir: at.flag("dir"), rulesFile: at.flag("rules")}}
	campaign := store.New(a.campaign())
	_ = campaign.Run(func() error {
		s := a.newSession(campaign)
		err := s.loadRules()
		if err == nil {
			words = look(&call{session: s, inv: &invocation{}})
		}
		return err
	})
	return words
}

func sheets(at *completion) []string {
	folder := at.typed[:strings.LastIndexByte(at.typed, '/')+1]
	words := at.inCampaign(func(c *call) (words []string) {
		stems, _ := c.store.Sheets(folder)
		for _, stem := range stems {
			if !isHouseRules(stem + store.Ext) {
				words = append(words, folder+stem)
			}
		}
		entries, _ := os.ReadDir(c.store.Join(folder))
		for _, entry := range entries {
			if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				words = append(words, folder+entry.Name()+"/")
			}
		}
		return words
	})
	for _, name := range rules.StockNames() {
		words = append(words, stockPrefix+name)
	}
	return words
}

// carried offers the names of what some sheets carry, where it fits.
func (at *completion) carried(owners []string, fits func(*sheet.Item) bool) []string {
	return at.inCampaign(func(c *call) (words []string) {
		party, _ := c.party(owners)
		for _, character := range party {
			words = append(words, sheet.Names(sheet.Where(character.Inventory, fits))...)
		}
		return words
	})
}

func (at *completion) first() []string { return at.args[:min(1, len(at.args))] }

// ownItems offers the first sheet's items of some kinds, or of any.
func ownItems(kinds ...rules.Kind) completer {
	return func(at *completion) []string { return at.carried(at.first(), sheet.OfKind(kinds...)) }
}

// partyItems offers the items of every sheet named.
func partyItems(kinds ...rules.Kind) completer {
	return func(at *completion) []string { return at.carried(at.args, sheet.OfKind(kinds...)) }
}

func containersOf(at *completion) []string { return at.carried(at.first(), (*sheet.Item).Offers) }

func catalog(at *completion) []string {
	return at.inCampaign(func(c *call) []string { return c.rules.GearNames() })
}

func giftable(at *completion) []string {
	if from := at.flag("from"); from != "" {
		return at.carried([]string{from}, sheet.OfKind())
	}
	return catalog(at)
}

func locations(at *completion) []string {
	return at.inCampaign(func(c *call) []string {
		_, all, _ := c.lootTables(at.flag("table"))
		return all.Names()
	})
}

func tableNames(*completion) []string { return tableNamesOf(&rules.Tables{}) }
