package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Menu says where a party's meals come from.
type Menu struct {
	Food, Drink string // names to use first, while they last
	NoSpoiled   bool
	Pantry      *sheet.Character
	Share       bool
}

// Eat is one meal for a party. It succeeds if nobody goes short or falls ill.
func (r *Resolver) Eat(party []*sheet.Character, menu Menu) error {
	party, err := r.Living(party)
	if err == nil {
		err = r.checkMenu(party, &menu)
	}
	if err == nil {
		short, ill := r.meal(party, &menu)
		r.require(!short && !ill)
	}
	return err
}

// checkMenu turns the preferred food and drink into exact names.
func (r *Resolver) checkMenu(party []*sheet.Character, menu *Menu) (err error) {
	if menu.Food == "" && menu.Drink == "" {
		return nil
	}
	var stock []*sheet.Item
	for _, c := range party {
		stock = append(stock, c.Inventory...)
	}
	if menu.Pantry != nil {
		stock = append(stock, menu.Pantry.Inventory...)
	}
	if menu.Food, err = r.preferred(stock, menu.Food, rules.Food); err != nil {
		return err
	}
	menu.Drink, err = r.preferred(stock, menu.Drink, rules.Drink)
	return err
}

func (r *Resolver) preferred(stock []*sheet.Item, query string, kind rules.Kind) (string, error) {
	if query == "" {
		return "", nil
	}
	name, err := names.Pick(kind.String(), query, sheet.Names(sheet.Where(stock, sheet.OfKind(kind))))
	if fault.Is(err, fault.UnknownName) {
		// Running out is no typing error, and must not stop a script's next meal.
		if known, err := names.Pick("", query, r.Rules.GearNames()); err == nil && r.Rules.Lookup(known).Kind == kind {
			r.Warn("there is no %s left", known)
			return "", nil
		}
	}
	return name, err
}

// serving is a food or a drink that has been taken from its owner.
type serving struct {
	item  *sheet.Item // nil if there was none
	owner *sheet.Character
}

func (r *Resolver) meal(party []*sheet.Character, menu *Menu) (short, ill bool) {
	order := make([]int, len(party))
	for i := range order {
		order[i] = i
	}
	if menu.Share {
		slices.SortStableFunc(order, func(a, b int) int {
			return party[a].Body.Parts[rules.Torso].CP - party[b].Body.Parts[rules.Torso].CP
		})
	}
	plates := make([][2]serving, len(party))
	for _, i := range order {
		owners := []*sheet.Character{party[i]}
		if menu.Pantry != nil {
			owners = append(owners, menu.Pantry)
		}
		if menu.Share {
			owners = append(owners, party...)
		}
		plates[i] = [2]serving{menu.serve(owners, rules.Food, menu.Food), menu.serve(owners, rules.Drink, menu.Drink)}
	}
	for i, c := range party {
		wentShort, fellIll := r.dine(c, plates[i][0], plates[i][1])
		short, ill = short || wentShort, ill || fellIll
	}
	return short, ill
}

// serve takes one thing of a kind: the preferred one, else a good one, else a
// spoiled one, each from the first of the owners to have it.
func (m *Menu) serve(owners []*sheet.Character, kind rules.Kind, prefer string) serving {
	for _, pass := range [...]struct{ preferred, spoiled bool }{{true, false}, {true, true}, {false, false}, {false, true}} {
		if pass.preferred && prefer == "" || pass.spoiled && m.NoSpoiled {
			continue
		}
		for _, owner := range owners {
			for _, item := range owner.Inventory {
				if item.Kind == kind && item.Spoiled == pass.spoiled && (!pass.preferred || names.Equal(item.Name, prefer)) {
					owner.Use(item, 1)
					return serving{item, owner}
				}
			}
		}
	}
	return serving{}
}

func (r *Resolver) dine(c *sheet.Character, food, drink serving) (short, ill bool) {
	hunger, spoiled := sheet.Injury{Hunger: true, Cause: "starvation"}, false
	for _, course := range [...]struct {
		serving
		had, lacked EventType
	}{{food, Ate, NoFood}, {drink, Drank, NoDrink}} {
		if course.item == nil {
			short = true
			hunger.Damage[rules.Torso] += r.Rules.HungerDamage
			r.Tell(c, Event{Type: course.lacked, Count: 1})
			continue
		}
		e := Event{Type: course.had, Item: course.item.Name, Count: 1}
		if course.owner != c {
			e.Other = course.owner.Name
		}
		r.Tell(c, e)
		spoiled = spoiled || course.item.Spoiled
	}
	if ill = spoiled && !r.passes(c, rules.Constitution, &r.Rules.FoodPoisoningDC, ForPoisoning); ill {
		c.Status.FoodPoisoning = true
		r.Tell(c, Event{Type: Poisoned})
	}
	if food.item != nil {
		hunger.Cause = "thirst"
	}
	if short {
		r.injure(c, &hunger)
	}
	return short, ill
}
