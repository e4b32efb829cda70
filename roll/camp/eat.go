package camp

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Menu says where a party's meals come from.
type Menu struct {
	Food, Drink string // names of the food and drink to consume first, while they last
	NoSpoiled   bool
	Pantry      *sheet.Character
	Share       bool
	Skip        Course // what the diners go without on purpose: food, drink or both

	foraging bool
	watchful bool // note if a diner goes short while someone else has supplies to spare
	ration   ration
}

// ration says which diners skip food or drink at a meal, to save supplies. A
// diner does not skip a serving if the lack would mortally wound them.
type ration struct {
	skip   Course
	diners []*sheet.Character
}

// Course is a meal's food, its drink, both or neither.
type Course uint8

const (
	NoCourse Course = iota
	FoodCourse
	DrinkCourse
	BothCourses
)

// Courses holds the names of the parts of a meal: food, drink or both.
var Courses = names.NewSet[Course]("part of a meal", "", "food", "drink", "both")

func (c Course) has(other Course) bool { return c&other != 0 }

// hardship records what went wrong at a meal.
type hardship struct {
	short, ill bool
	unshared   *Unshared
}

// Unshared names a character who lacked food or drink at a meal, and another
// who had a day's supply of it to spare.
type Unshared struct {
	Short, Stocked string
	Kind           rules.Kind
}

func findPlenty(party []*sheet.Character, short *sheet.Character, p plate) *Unshared {
	for _, other := range party {
		if p.food.isLacking() && other.DaysOf(rules.Food) > 0 && other != short {
			return &Unshared{short.Name, other.Name, rules.Food}
		}
		if p.drink.isLacking() && other.DaysOf(rules.Drink) > 0 && other != short {
			return &Unshared{short.Name, other.Name, rules.Drink}
		}
	}
	return nil
}

// Eat serves one meal to a party. It succeeds if nobody lacks food or drink, or
// falls ill.
func Eat(r *roll.Resolver, party []*sheet.Character, menu Menu) error {
	party, err := r.Living(party)
	if err != nil {
		return err
	}
	if err := checkMenu(r, party, &menu); err != nil {
		return err
	}
	for _, c := range party {
		if hasEaten(c) {
			r.Tell(c, roll.Event{Type: roll.AlreadyAte})
		}
	}
	isAnyIll := meal(r, party, party, &menu).ill
	if isAnyIll || r.Log.Has(roll.NoFood) || r.Log.Has(roll.NoDrink) {
		r.Fail()
	}
	return nil
}

// hasEaten reports whether a character has had today's meal. It is always false
// in an edition with several meals a day, which does not count them.
func hasEaten(c *sheet.Character) bool { return c.Status.HasEaten() }

// checkMenu resolves a menu's preferred food and drink to full item names.
func checkMenu(r *roll.Resolver, party []*sheet.Character, menu *Menu) error {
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
	food, err := preferred(r, stock, menu.Food, rules.Food)
	if err != nil {
		return err
	}
	drink, err := preferred(r, stock, menu.Drink, rules.Drink)
	if err != nil {
		return err
	}
	menu.Food = food
	menu.Drink = drink
	return nil
}

func preferred(r *roll.Resolver, stock []*sheet.Item, query string, kind rules.Kind) (string, error) {
	if query == "" {
		return "", nil
	}
	name, err := names.Pick(kind.String(), query, sheet.Names(sheet.Where(stock, sheet.OfKind(kind))))
	if !fault.Is(err, fault.UnknownName) {
		return name, err
	}
	// The named food or drink may just have run out. A name in the item catalog
	// is no typo, so only warn: a script that repeats the meal should not fail.
	known, notInCatalog := r.Rules.Pick(query)
	if notInCatalog != nil || r.Rules.Lookup(known).Kind != kind {
		return "", err
	}
	r.Warn("there is no %s left", known)
	return "", nil
}

// serving is one food or drink for a meal, already removed from its owner's
// inventory.
type serving struct {
	item      *sheet.Item // nil if nothing was served
	owner     *sheet.Character
	isSkipped bool
}

// isLacking reports whether a diner wanted a serving and got none.
func (s serving) isLacking() bool { return s.item == nil && !s.isSkipped }

func (s serving) spoiled() bool { return s.item != nil && s.item.Spoiled }

type plate struct{ food, drink serving }

// missing counts how many of a diner's food and drink are absent, whether
// skipped or unavailable.
func (p plate) missing() (count int) {
	for _, s := range [...]serving{p.food, p.drink} {
		if s.item == nil {
			count++
		}
	}
	return count
}

// meal serves each diner who has not eaten yet, and then has them eat in the
// order that they were named. Party members who are not dining still share
// their supplies.
func meal(r *roll.Resolver, party, diners []*sheet.Character, menu *Menu) hardship {
	diners = slices.DeleteFunc(slices.Clone(diners), hasEaten)
	plates := map[*sheet.Character]plate{}
	for _, c := range menu.queue(diners) {
		plates[c] = menu.plateFor(c, menu.ownersFor(c, party))
	}
	var all hardship
	for _, c := range diners {
		theirs := dine(r, c, plates[c])
		all.short = all.short || theirs.short
		all.ill = all.ill || theirs.ill
		if all.unshared == nil && theirs.short && menu.watchful && !menu.Share {
			all.unshared = findPlenty(party, c, plates[c])
		}
	}
	return all
}

// plateFor takes one food and one drink for a diner from the given characters'
// inventories, except what the diner skips on purpose.
func (m *Menu) plateFor(c *sheet.Character, owners []*sheet.Character) plate {
	saved := NoCourse
	if slices.Contains(m.ration.diners, c) {
		saved = m.ration.skip
	}
	p := plate{food: serving{isSkipped: true}, drink: serving{isSkipped: true}}
	m.dishUp(&p, BothCourses&^m.Skip&^saved, owners)
	if saved != NoCourse && roll.Starves(c, p.missing()) {
		m.dishUp(&p, saved, owners)
	}
	return p
}

func (m *Menu) dishUp(p *plate, courses Course, owners []*sheet.Character) {
	if courses.has(FoodCourse) {
		p.food = m.serve(owners, rules.Food, m.Food)
	}
	if courses.has(DrinkCourse) {
		p.drink = m.serve(owners, rules.Drink, m.Drink)
	}
}

// queue returns the order in which diners are served. When supplies are shared,
// the diner whose torso has the fewest condition points is first, since hunger
// damages the torso.
func (m *Menu) queue(party []*sheet.Character) []*sheet.Character {
	if !m.Share {
		return party
	}
	return slices.SortedStableFunc(slices.Values(party), func(a, b *sheet.Character) int {
		return a.Body.Parts[rules.Torso].CP - b.Body.Parts[rules.Torso].CP
	})
}

// ownersFor returns the characters whose supplies a diner may use, in order of
// preference.
func (m *Menu) ownersFor(c *sheet.Character, party []*sheet.Character) []*sheet.Character {
	owners := []*sheet.Character{c}
	if m.Pantry != nil {
		owners = append(owners, m.Pantry)
	}
	if m.Share {
		owners = append(owners, party...)
	}
	return owners
}

// serve takes one food or drink from the given inventories: foraged supplies
// that there is no room to carry, else the preferred item, else any.
func (m *Menu) serve(owners []*sheet.Character, kind rules.Kind, preferred string) serving {
	if m.foraging {
		served := takeFirst(owners, func(item *sheet.Item) bool { return item.Kind == kind && isSurplus(item) })
		if served.item != nil {
			return served
		}
	}
	if preferred != "" {
		isPreferred := func(item *sheet.Item) bool { return item.Kind == kind && names.Equal(item.Name, preferred) }
		if served := m.serveGoodFirst(owners, isPreferred); served.item != nil {
			return served
		}
	}
	return m.serveGoodFirst(owners, sheet.OfKind(kind))
}

func (m *Menu) serveGoodFirst(owners []*sheet.Character, fits sheet.Filter) serving {
	served := takeFirst(owners, func(item *sheet.Item) bool { return fits(item) && !item.Spoiled })
	if served.item != nil || m.NoSpoiled {
		return served
	}
	return takeFirst(owners, fits)
}

func takeFirst(owners []*sheet.Character, fits sheet.Filter) serving {
	for _, owner := range owners {
		if i := slices.IndexFunc(owner.Inventory, fits); i >= 0 {
			item := owner.Inventory[i]
			owner.Use(item, 1)
			return serving{item: item, owner: owner}
		}
	}
	return serving{}
}

func dine(r *roll.Resolver, c *sheet.Character, p plate) hardship {
	tellServing(r, c, p.food, roll.Ate, roll.NoFood)
	tellServing(r, c, p.drink, roll.Drank, roll.NoDrink)
	if day := &c.Status.Day; day.IsBegun {
		day.Meals = min(day.Meals+1, r.Rules.MealsInADay())
	}
	meal := roll.Meal{Lacked: p.missing(), Spoiled: p.food.spoiled() || p.drink.spoiled()}
	meal.Ill = meal.Spoiled && !r.PassesCheck(c, rules.Constitution, &r.Rules.FoodPoisoningDC, roll.ForPoisoning)
	if p.drink.item == nil {
		meal.Cause = "thirst"
	}
	if p.food.item == nil {
		meal.Cause = "starvation"
	}
	r.Digest(c, meal)
	return hardship{short: p.food.isLacking() || p.drink.isLacking(), ill: meal.Ill}
}

func tellServing(r *roll.Resolver, c *sheet.Character, s serving, had, lacked roll.EventType) {
	if s.isSkipped {
		r.Tell(c, roll.Event{Type: lacked, Count: 1, Cause: roll.CauseRationing})
		return
	}
	if s.item == nil {
		r.Tell(c, roll.Event{Type: lacked, Count: 1})
		return
	}
	e := roll.Event{Type: had, Item: s.item.Name, Count: 1}
	if s.owner != c {
		e.Other = s.owner.Name
	}
	r.Tell(c, e)
}
