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

// MaxDraws is the most draws in one search.
const MaxDraws = 5000

// Search is a request to look for loot.
type Search struct {
	Searcher  *sheet.Character
	Place     *Location
	Richness  rules.Richness
	Bodies    []*sheet.Character // the bodies to search, each for its gear and its draws
	Prisoners []*sheet.Character // the bodies that are living prisoners, who give no draws
	Into      []*sheet.Character // the characters who stow the haul; with none, nothing is taken
	Only      []rules.Kind       // the kinds of item to look for; empty for every kind
}

// Haul is what a search found.
type Haul struct {
	Location string `json:"location"`
	Draws    int    `json:"draws"`
	Items    []Find `json:"items"`

	Earned   int `json:"earned"`   // the draws that the roll earned
	Richness int `json:"richness"` // the draws that the place added
	Searched int `json:"searched"` // bodies that had given their draws already

	drawn map[findKey]int // each find's index in Items
}

// Find is one line of a haul.
type Find struct {
	Name  string   `json:"name"`
	Count int      `json:"count"`
	Taken int      `json:"taken"`
	From  string   `json:"from,omitzero"` // the name of the body that had the item
	To    []string `json:"to,omitzero"`   // the names of the takers, if several were sharing

	// IsClothes marks a body's ordinary clothes, which are left on it.
	IsClothes bool `json:"clothes,omitzero"`

	Rolls []roll.Rolled `json:"rolls,omitzero"` // the item's quantity, rolled for each time that it was drawn
	item  *sheet.Item
	owner *sheet.Character // the body whose inventory holds the item
	body  *sheet.Character // the body whose draws found the item
}

// findKey is equal for rows that find the same thing.
type findKey struct {
	name    string
	kind    rules.Kind
	spoiled bool
	body    *sheet.Character
}

// Run rolls Investigation, draws, and stows what fits.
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

// uncover adds to a haul everything that a search finds. A body gives its draws
// only once.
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

// keepOnly takes the finds of other kinds out of the haul, and returns them.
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

// Warn adds the notices of a location's table to a command's warnings.
func (place *Location) Warn(r *roll.Resolver) {
	for _, notice := range place.Layout.Notices() {
		r.Warn("%s", notice)
	}
}

// strip lists a body's gear, with containers last so that they can be emptied.
func (h *Haul) strip(body *sheet.Character) {
	isContainer := func(item *sheet.Item) bool { return item.Capacity > 0 }
	isOther := func(item *sheet.Item) bool { return item.Capacity == 0 }
	for _, item := range append(sheet.Where(body.Inventory, isOther), sheet.Where(body.Inventory, isContainer)...) {
		h.Items = append(h.Items, Find{Name: item.Name, Count: item.Count, From: body.Name, item: item, owner: body})
	}
}

// draw makes the draws, and then tries each row that has a chance.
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

// add puts a row that has come up in the haul, with its quantity rolled.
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
