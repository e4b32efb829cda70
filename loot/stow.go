package loot

import (
	"cmp"
	"slices"

	"jasci/roll"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// byUse is the kinds, in the order that they are stowed. Armor comes next, then any
// other gear, and last the containers, which must be emptied first.
var byUse = []rules.Kind{
	rules.Gun, rules.Ammo, rules.Medical, rules.Food, rules.Drink, rules.Explosive, rules.Melee, rules.Thrown,
}

func usefulness(find *Find) int {
	item := find.item
	switch rank := slices.Index(byUse, item.Kind); {
	case rank >= 0:
		return rank
	case item.Capacity > 0 && item.IsArmor():
		return len(byUse) + 2
	case item.Capacity > 0:
		return len(byUse) + 3
	case item.IsArmor():
		return len(byUse)
	}
	return len(byUse) + 1
}

// stow shares the haul out, the most useful things first.
func (h *Haul) stow(r *roll.Resolver, takers []*sheet.Character) {
	finds := make([]*Find, len(h.Items))
	for i := range h.Items {
		finds[i] = &h.Items[i]
	}
	slices.SortStableFunc(finds, func(a, b *Find) int { return usefulness(a) - usefulness(b) })
	for _, find := range finds {
		isFull := find.owner != nil && find.item.Offers() && len(find.owner.PackedIn(find.Name)) > 0
		if !isFull {
			find.shareOut(r, takers)
		}
	}
}

// shareOut divides supplies evenly, and gives anything else to the first who has room.
func (find *Find) shareOut(r *roll.Resolver, takers []*sheet.Character) {
	takers = inOrderOfNeed(takers, find.item)
	if isSupply(find.item) {
		for i, taker := range takers {
			others := len(takers) - i
			find.give(r, taker, (find.Count-find.Taken+others-1)/others)
		}
	}
	for _, taker := range takers {
		find.give(r, taker, find.Count-find.Taken)
	}
	if len(takers) == 1 { // it goes without saying
		find.To = nil
	}
}

func (find *Find) give(r *roll.Resolver, taker *sheet.Character, most int) {
	if most == 0 {
		return
	}
	taken := gear.Stash(r, taker, find.item, most, find.owner)
	find.Taken += taken
	if taken > 0 && !slices.Contains(find.To, taker.Name) {
		find.To = append(find.To, taker.Name)
	}
}

func isSupply(item *sheet.Item) bool {
	return item.Kind == rules.Food || item.Kind == rules.Drink || item.Kind == rules.Medical
}

// inOrderOfNeed puts first those who have least of a supply, or a gun for some rounds,
// and after that those with the most room.
func inOrderOfNeed(takers []*sheet.Character, item *sheet.Item) []*sheet.Character {
	if len(takers) == 1 {
		return takers
	}
	firesIt := func(gun *sheet.Item) bool { return names.Equal(gun.Ammo, item.Name) }
	need := map[*sheet.Character]int{}
	for _, c := range takers {
		if isSupply(item) {
			need[c] = -c.Total(item.Kind)
		} else if item.Kind == rules.Ammo && slices.ContainsFunc(c.Inventory, firesIt) {
			need[c] = 1
		}
	}
	return slices.SortedStableFunc(slices.Values(takers), func(a, b *sheet.Character) int {
		return cmp.Or(need[b]-need[a], b.FreeSlots()-a.FreeSlots())
	})
}
