package loot

import (
	"math"
	"slices"

	"jasci/roll"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// MaxDraws is the most rolls on a loot table that one search may earn.
const MaxDraws = 5000

// Search is a request to look for loot.
type Search struct {
	Searcher  *sheet.Character
	Place     *Location
	Richness  rules.Richness
	Bodies    []*sheet.Character // the bodies to search; each gives its gear, and rolls on the loot table
	Prisoners []*sheet.Character // the living prisoners among Bodies; searching them earns no rolls on the loot table
	Into      []*sheet.Character // the characters who take what is found; with none, nothing is taken
	Only      []rules.Kind       // the kinds of item to look for; empty for every kind
}

// Haul is what a search for loot found.
type Haul struct {
	Location string `json:"location"`
	Draws    int    `json:"draws"`
	Items    []Find `json:"items"`

	Earned   int `json:"earned"`   // the rolls on the loot table that the Investigation check earned
	Richness int `json:"richness"` // the rolls on the loot table added for how rich the place is
	Searched int `json:"searched"` // how many bodies were searched before, and so gave no rolls on the loot table

	drawn map[findKey]int // the index in Items of each item rolled on the loot table
}

// Find is one item that a search for loot found, with its count and who took
// it.
type Find struct {
	Name  string   `json:"name"`
	Count int      `json:"count"`
	Taken int      `json:"taken"`
	From  string   `json:"from,omitzero"` // the name of the body that had the item
	To    []string `json:"to,omitzero"`   // who took the item, if several characters were sharing the loot

	// IsClothes marks the ordinary clothes that a searched body wears, which
	// looters leave on it.
	IsClothes bool `json:"clothes,omitzero"`

	Rolls []roll.Rolled `json:"rolls,omitzero"` // the roll for the item's quantity, for each time that the loot table gave the item
	item  *sheet.Item
	owner *sheet.Character // the body whose inventory holds the item
	body  *sheet.Character // the body being searched when the loot table gave the item
}

// findKey identifies a found item, so that table rows that give the same item
// are added together.
type findKey struct {
	name    string
	kind    rules.Kind
	spoiled bool
	body    *sheet.Character
}

// Run makes the searcher's Investigation check, rolls on the loot table as
// often as the check earns, and gives the characters what they can carry.
func (s Search) Run(r *roll.Resolver) (*Haul, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	s.Place.Warn(r)
	test := r.Test(s.Searcher, rules.Investigation)
	total := r.RollCheck(s.Searcher, &test, rules.Investigation, nil, roll.ForLoot)
	haul := &Haul{
		Location: s.Place.Name,
		Earned:   int(math.Floor(float64(total) / float64(r.Rules.LootPerDraw))),
		Richness: r.Rules.Richness[s.Richness],
		drawn:    map[findKey]int{},
	}
	haul.Draws = max(0, haul.Earned+haul.Richness)
	if haul.Draws > MaxDraws {
		return nil, fault.New(fault.Limit, "%d draws are past the limit of %d", haul.Draws, MaxDraws).
			Suggest(fault.LowerBonus)
	}
	if err := s.uncover(r, haul, s.Place.Urn(total)); err != nil {
		return nil, err
	}
	unwanted := haul.keepOnly(s.Only)
	if len(s.Into) == 0 {
		return haul, nil
	}
	haul.stow(r, s.Into, len(s.Only) > 0)
	for _, find := range slices.Concat(haul.Items, unwanted) {
		if find.body != nil && find.Taken < find.Count {
			gear.Leave(r, find.body, find.item, find.Count-find.Taken)
		}
	}
	for _, body := range s.Bodies {
		body.Status.Searched = body.Body.Dead
	}
	return haul, nil
}

// uncover adds everything that a search finds to the haul. A body gives rolls
// on the loot table only the first time that it is searched.
func (s Search) uncover(r *roll.Resolver, haul *Haul, urn *Urn) error {
	if len(s.Bodies) == 0 {
		return haul.draw(r, urn, nil)
	}
	for _, body := range s.Bodies {
		haul.strip(body)
		if slices.Contains(s.Prisoners, body) {
			continue
		}
		if body.Status.Searched {
			haul.Searched++
			continue
		}
		if err := haul.draw(r, urn, body); err != nil {
			return err
		}
	}
	if haul.Searched+len(s.Prisoners) == len(s.Bodies) {
		haul.Draws = 0
	}
	return nil
}

// keepOnly removes the found items that are not of the given kinds, and returns
// what it removed.
func (h *Haul) keepOnly(kinds []rules.Kind) (others []Find) {
	isWanted := sheet.OfKind(kinds...)
	var wanted []Find
	for _, find := range h.Items {
		if isWanted(find.item) {
			wanted = append(wanted, find)
		} else {
			others = append(others, find)
		}
	}
	h.Items = wanted
	return others
}

func (s Search) check() error {
	if err := roll.Alive(s.Searcher); err != nil {
		return err
	}
	for _, body := range s.Bodies {
		isHelpless := body.Body.Dead || slices.Contains(s.Prisoners, body)
		if !isHelpless || slices.Contains(s.Into, body) {
			return fault.New(fault.NotAllowed, "%s is not a body to loot", body.Name).Suggest(fault.TakeFromLiving)
		}
	}
	return s.Place.checkItems()
}

// Warn adds the warnings about how a table was read to a command's warnings.
func (place *Location) Warn(r *roll.Resolver) {
	for _, notice := range place.Layout.Notices() {
		r.Warn("%s", notice)
	}
}

// strip adds a body's gear to the found items, with containers last so that
// they can be emptied first.
func (h *Haul) strip(body *sheet.Character) {
	isContainer := func(item *sheet.Item) bool { return item.Capacity > 0 }
	isOther := func(item *sheet.Item) bool { return item.Capacity == 0 }
	for _, item := range append(sheet.Where(body.Inventory, isOther), sheet.Where(body.Inventory, isContainer)...) {
		h.Items = append(h.Items, Find{Name: item.Name, Count: item.Count, From: body.Name, item: item, owner: body})
	}
}

// draw rolls on the loot table as often as the search earned, and then once for
// each row that has its own percentage chance.
func (h *Haul) draw(r *roll.Resolver, urn *Urn, body *sheet.Character) error {
	for range h.Draws {
		rows, _ := urn.Draw(r.Dice)
		if err := h.addEach(r, rows, body); err != nil {
			return err
		}
	}
	return h.addEach(r, urn.TryChances(r.Dice), body)
}

func (h *Haul) addEach(r *roll.Resolver, rows []*Row, body *sheet.Character) error {
	for _, row := range rows {
		if err := h.add(r, row, body); err != nil {
			return err
		}
	}
	return nil
}

// add rolls the quantity for a row that the loot table gave, and adds that many
// to the found items.
func (h *Haul) add(r *roll.Resolver, row *Row, body *sheet.Character) error {
	if row.Nothing {
		return nil
	}
	quantity := roll.RollDice(row.Quantity, r.Dice)
	if quantity.Total <= 0 {
		return nil
	}
	item, err := row.newItem(r.Rules)
	if err != nil {
		return err
	}
	key := findKey{names.Fold(item.Name), item.Kind, item.Spoiled, body}
	if _, known := h.drawn[key]; !known {
		h.drawn[key] = len(h.Items)
		h.Items = append(h.Items, Find{Name: item.Name, item: item, body: body})
	}
	find := &h.Items[h.drawn[key]]
	find.Rolls = append(find.Rolls, quantity)
	find.Count += quantity.Total
	find.item.Count = find.Count
	return nil
}
