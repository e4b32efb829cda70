package loot

import (
	"math"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/doc"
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

// Run rolls Investigation, draws, and stows what fits.
func (s Search) Run(r *roll.Resolver) (*Haul, error) {
	if err := roll.Alive(s.Searcher); err != nil {
		return nil, err
	}
	if s.Body != nil && (!s.Body.Body.Dead || s.Body == s.Into) {
		return nil, fault.New(fault.NotAllowed, "%s is not a body to loot", s.Body.Name).Suggest(fault.TakeFromLiving)
	}
	test := r.Test(s.Searcher, rules.Investigation)
	total := r.RollCheck(s.Searcher, &test, rules.Investigation, nil, roll.ForLoot)
	haul := &Haul{
		Location: s.Place.Name, Richness: r.Rules.Richness[s.Richness],
		Earned: int(math.Floor(float64(total) / float64(r.Rules.LootPerDraw))),
	}
	if haul.Draws = max(0, haul.Earned+haul.Richness); haul.Draws > MaxDraws {
		return nil, fault.New(fault.Limit, "%d draws are past the limit of %d", haul.Draws, MaxDraws).Suggest(fault.LowerBonus)
	}
	if s.Body != nil {
		haul.strip(s.Body)
	}
	if err := haul.draw(r, s.Place, total); err != nil {
		return nil, err
	}
	if s.Into != nil {
		haul.stow(r, s.Into)
	}
	return haul, nil
}

// strip lists a body's gear, with containers last so that they can be emptied.
func (h *Haul) strip(body *sheet.Character) {
	for _, containers := range []bool{false, true} {
		for _, item := range body.Inventory {
			if (item.Capacity > 0) == containers {
				h.Items = append(h.Items, Find{Name: item.Name, Count: item.Count, From: body.Name, item: item, owner: body})
			}
		}
	}
}

func (h *Haul) draw(r *roll.Resolver, place *Location, total int) error {
	rows, limits := eligible(place, total)
	found := map[string]int{}
	for i := 0; i < h.Draws && len(rows) > 0; i++ {
		picked, _ := slices.BinarySearch(limits, r.Dice.Roll(limits[len(limits)-1]))
		row := rows[picked]
		quantity := roll.RollDice(row.Quantity, r.Dice)
		if quantity.Total <= 0 {
			continue
		}
		key := names.Fold(row.Item)
		if row.Kind != nil {
			key += " " + row.Kind.String()
		}
		if _, ok := found[key]; !ok {
			item, err := row.item(r.Rules)
			if err != nil {
				return err
			}
			found[key], h.Items = len(h.Items), append(h.Items, Find{Name: item.Name, item: item})
		}
		find := &h.Items[found[key]]
		find.Count, find.Rolls = find.Count+quantity.Total, append(find.Rolls, quantity)
		find.item.Count = find.Count
	}
	return nil
}

// eligible returns the rows that a total can find, and the running sum of their
// weights. Whole weights are left as they are, so that a draw is a plain die.
func eligible(place *Location, total int) (rows []*Row, limits []int) {
	unit := weightsIn
	for i := range place.Rows {
		if row := &place.Rows[i]; row.Weight > 0 && (row.MinRoll == nil || total >= *row.MinRoll) {
			weight := max(1, int(math.Round(row.Weight*weightsIn)))
			rows, limits = append(rows, row), append(limits, weight)
			for weight%unit != 0 {
				unit /= 10
			}
		}
	}
	sum := 0
	for i, weight := range limits {
		sum += weight / unit
		limits[i] = sum
	}
	return rows, limits
}

func (row *Row) item(tables *rules.Tables) (*sheet.Item, error) {
	name := row.Item
	if known := tables.Lookup(name); known != nil {
		name = known.Name
	}
	object := doc.Object().Set("name", doc.String(name))
	if row.Kind != nil && *row.Kind != tables.Defaults(name).Kind {
		object.Set("kind", doc.String(row.Kind.String()))
	}
	return sheet.NewItem(tables, object)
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
