package loot

import (
	"math"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// MaxDraws is the most draws in one search.
const MaxDraws = 5000

// Search is a look for loot as it is declared.
type Search struct {
	Searcher *sheet.Character
	Place    *Location
	Richness rules.Richness
	Body     *sheet.Character // whose gear is found too; may be nil
	Into     *sheet.Character // who stows the haul; nil leaves it where it is
}

// Haul is what a search found.
type Haul struct {
	Location string `json:"location"`
	Draws    int    `json:"draws"`
	Items    []Find `json:"items"`

	Earned   int `json:"-"` // the draws that the roll earned
	Richness int `json:"-"` // and those that the place added

	drawn map[findKey]int // positions in Items
}

// Find is one line of a haul.
type Find struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Taken int    `json:"taken"`
	From  string `json:"from,omitzero"` // the body that had it

	Rolls []roll.Rolled `json:"-"` // its quantity, for each time that it was drawn
	item  *sheet.Item
	owner *sheet.Character
}

// findKey is equal for rows that find the same thing.
type findKey struct {
	name    string
	kind    rules.Kind
	spoiled bool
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
		return nil, fault.New(fault.Limit, "%d draws are past the limit of %d", haul.Draws, MaxDraws).Suggest(fault.LowerBonus)
	}
	if s.Body != nil {
		haul.strip(s.Body)
	}
	if err := haul.draw(r, s.Place.Urn(total)); err != nil {
		return nil, err
	}
	if s.Into != nil {
		haul.stow(r, s.Into)
	}
	return haul, nil
}

func (s Search) check() error {
	if err := roll.Alive(s.Searcher); err != nil {
		return err
	}
	if s.Body != nil && (!s.Body.Body.Dead || s.Body == s.Into) {
		return fault.New(fault.NotAllowed, "%s is not a body to loot", s.Body.Name).Suggest(fault.TakeFromLiving)
	}
	return s.Place.checkItems()
}

// Warn passes on the notices of a location's table.
func (place *Location) Warn(r *roll.Resolver) {
	for _, notice := range place.Layout.Notices {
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
func (h *Haul) draw(r *roll.Resolver, urn *Urn) error {
	for range h.Draws {
		row, _ := urn.Draw(r.Dice)
		if err := h.add(r, row); err != nil {
			return err
		}
	}
	for _, row := range urn.TryChances(r.Dice) {
		if err := h.add(r, row); err != nil {
			return err
		}
	}
	return nil
}

// add rolls the quantity of a row that has come up. row may be nil.
func (h *Haul) add(r *roll.Resolver, row *Row) error {
	if row == nil || row.Nothing {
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
	key := findKey{names.Fold(item.Name), item.Kind, item.Spoiled}
	if _, known := h.drawn[key]; !known {
		h.drawn[key] = len(h.Items)
		h.Items = append(h.Items, Find{Name: item.Name, item: item})
	}
	find := &h.Items[h.drawn[key]]
	find.Rolls = append(find.Rolls, quantity)
	find.Count += quantity.Total
	find.item.Count = find.Count
	return nil
}

func (h *Haul) stow(r *roll.Resolver, into *sheet.Character) {
	for i := range h.Items {
		find := &h.Items[i]
		isFull := find.owner != nil && find.item.Offers() && len(find.owner.PackedIn(find.Name)) > 0
		if !isFull {
			find.Taken = r.Stash(into, find.item, find.owner)
		}
	}
}
