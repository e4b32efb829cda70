package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func eatCommand() *command {
	return &command{
		use: "eat SHEET...", short: "Have one meal: a food and a drink each", group: groupSurvival,
		long: `Have one meal, which is due on waking and on going to sleep. Each of food and
drink that is missing does 1 damage to the torso. Spoiled supplies are used
last, and risk food poisoning.`,
		example: "jasci eat john ana\njasci eat john ana --share --no-spoiled\njasci eat john --pantry ana --food beans",
		traits:  changing | d20s, args: []completer{sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			menu := menuFlags(f)
			return onParty(func(c *call, party []*sheet.Character) error {
				m, err := menu(c)
				if err != nil {
					return err
				}
				return c.r.Eat(party, m)
			})
		},
	}
}

// menuFlags returns what makes a menu of its flags, once they are parsed.
func menuFlags(f *flags) func(*call) (roll.Menu, error) {
	var menu roll.Menu
	var pantry string
	f.text(&menu.Food, "food ITEM", "eat this first, while it lasts", partyItems(rules.Food))
	f.text(&menu.Drink, "drink ITEM", "drink this first, while it lasts", partyItems(rules.Drink))
	f.toggle(&menu.NoSpoiled, "no-spoiled", "go short sooner than risk poisoning")
	f.text(&pantry, "pantry SHEET", "a sheet to take from when one's own run out", sheets)
	f.toggle(&menu.Share, "share", "pool the party's supplies, weakest torso first")
	return func(c *call) (_ roll.Menu, err error) {
		menu.Pantry, err = c.maybe(pantry)
		return menu, err
	}
}
