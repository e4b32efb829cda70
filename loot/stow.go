package loot

import (
	"slices"

	"jasci/roll"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// byUse lists kinds of loot in the order that characters pick them up. After
// these come armor, then any other gear, and last the containers, which must be
// emptied first.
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

// stow shares found items among characters: first the containers that someone
// can wear, and then the rest, the most useful first. A searched body keeps its
// ordinary clothes, unless the characters want clothes.
func (h *Haul) stow(r *roll.Resolver, takers []*sheet.Character, wantsClothes bool) {
	var finds []*Find
	for i := range h.Items {
		find := &h.Items[i]
		find.IsClothes = !wantsClothes && find.owner != nil && find.item.Worn && find.item.IsClothing()
		if !find.IsClothes {
			finds = append(finds, find)
			find.putOn(r, takers)
		}
	}
	slices.SortStableFunc(finds, func(a, b *Find) int { return usefulness(a) - usefulness(b) })
	for _, find := range finds {
		isFull := find.owner != nil && find.item.OffersSlots() && len(find.owner.PackedIn(find.Name)) > 0
		if !isFull {
			find.shareOut(r, takers)
		}
		if len(takers) == 1 { // with only one character taking loot, the output need not say who took each item
			find.To = nil
		}
	}
}

// putOn has each character who can wear a found container put one on, starting
// with whoever has the least free inventory space.
func (find *Find) putOn(r *roll.Resolver, takers []*sheet.Character) {
	if find.item.Capacity == 0 {
		return
	}
	for _, taker := range rankedBy(takers, func(c *sheet.Character) int { return -c.FreeSlots() }) {
		if find.left() > 0 && gear.WearFind(r, taker, find.item, find.owner) {
			find.credit(taker, 1)
		}
	}
}

func (find *Find) left() int { return find.Count - find.Taken }

// shareOut gives each character their share of a found item. What one cannot
// carry goes to the next who has room.
func (find *Find) shareOut(r *roll.Resolver, takers []*sheet.Character) {
	takers = inOrderOfNeed(takers, find.item)
	for i, share := range find.shares(takers) {
		find.give(r, takers[i], share)
	}
	for _, taker := range takers {
		find.give(r, taker, find.left())
	}
}

// shares returns how many of a found item each character gets, for characters
// sorted neediest first. It returns no shares for a kind of item that is not
// split evenly; the neediest then takes all that fits.
func (find *Find) shares(takers []*sheet.Character) []int {
	var has []int
	for _, c := range takers {
		switch kind := find.item.Kind; {
		case kind == rules.Food || kind == rules.Drink || kind == rules.Gun:
			has = append(has, c.Total(kind))
		case kind == rules.Ammo && fires(c, find.item):
			has = append(has, 0)
		}
	}
	return evenShares(has, find.left())
}

// evenShares divides count items among people who already have the given
// amounts, so as to even out their totals. The amounts must be in ascending
// order.
func evenShares(amounts []int, count int) []int {
	takers := 0
	pool := count
	for ; takers < len(amounts) && amounts[takers]*takers <= pool; takers++ {
		pool += amounts[takers]
	}
	shares := make([]int, takers)
	for i := range shares {
		others := takers - i
		level := (pool + others - 1) / others
		shares[i] = level - amounts[i]
		pool -= level
	}
	return shares
}

func (find *Find) give(r *roll.Resolver, taker *sheet.Character, most int) {
	if most > 0 {
		find.credit(taker, gear.Stash(r, taker, find.item, most, find.owner))
	}
}

func (find *Find) credit(taker *sheet.Character, taken int) {
	find.Taken += taken
	if taken > 0 && !slices.Contains(find.To, taker.Name) {
		find.To = append(find.To, taker.Name)
	}
}

func fires(c *sheet.Character, rounds *sheet.Item) bool {
	return slices.ContainsFunc(c.Inventory, func(gun *sheet.Item) bool { return names.Equal(gun.Ammo, rounds.Name) })
}

// inOrderOfNeed sorts characters by how much use they have for an item. Ties go
// to whoever has more free inventory space.
func inOrderOfNeed(takers []*sheet.Character, item *sheet.Item) []*sheet.Character {
	if len(takers) == 1 {
		return takers
	}
	takers = rankedBy(takers, (*sheet.Character).FreeSlots)
	lack := func(c *sheet.Character) int { return -c.Total(item.Kind) }
	switch item.Kind {
	case rules.Gun:
		takers = rankedBy(takers, func(c *sheet.Character) int { return c.Modifier(rules.Guns) })
		return rankedBy(takers, lack)
	case rules.Ammo:
		return rankedBy(takers, func(c *sheet.Character) int {
			if fires(c, item) {
				return 1
			}
			return 0
		})
	case rules.Medical:
		return rankedBy(takers, func(c *sheet.Character) int { return c.Modifier(rules.Medicine) })
	case rules.Food, rules.Drink:
		return rankedBy(takers, lack)
	}
	return takers
}

// rankedBy sorts characters from the highest score down. Ties keep their order.
func rankedBy(characters []*sheet.Character, score func(*sheet.Character) int) []*sheet.Character {
	scores := map[*sheet.Character]int{}
	for _, c := range characters {
		scores[c] = score(c)
	}
	return slices.SortedStableFunc(slices.Values(characters), func(a, b *sheet.Character) int { return scores[b] - scores[a] })
}
