package sheet

import (
	"path/filepath"
	"slices"

	"jasci/sheet/doc"
	"jasci/sheet/rules"
)

// Status is a character's condition apart from wounds.
type Status struct {
	FoodPoisoning bool
	NightsAwake   int
	GrappledBy    string // the name of whoever is grappling the character
	HolderSheet   string // the grappler's file, relative to this sheet's folder; "" if only the name is known
	Effects       Effects
	Searched      bool // the character's corpse has been searched, and yields no more random loot
	Day           Day
	Fatigue
}

// Fatigue holds a character's exhaustion and recent meals. The meals affect how
// much exhaustion the next night's sleep removes.
type Fatigue struct {
	Exhaustion int
	Sickness   int  // levels of exhaustion caused by spoiled supplies
	Fed        bool // ate a full meal since the last night's sleep, and it did not cause sickness
	AteSpoiled bool // ate spoiled supplies since the last night
	HadMeal    bool // a mealtime has passed since the last night's sleep, even if there was no food
}

// HasEaten reports whether the character has had the day's meal. Older sheets
// lack HadMeal, and record only Fed or AteSpoiled.
func (f Fatigue) HasEaten() bool { return f.HadMeal || f.Fed || f.AteSpoiled }

var (
	statusKeys = doc.Keys("dead", "food_poisoning", "nights_awake", "grappled_by")
	// fatigueKeys are the keys of a sheet's "status" in an edition that has
	// exhaustion. Other editions recognise only statusKeys, and treat the rest
	// as the user's own data.
	fatigueKeys = doc.Keys(slices.Concat(statusKeys.Names,
		[]string{"bleeding", "exhaustion", "sickness", "fed", "ate_spoiled"})...)
)

func (c *Character) readStatus(r *doc.Reader, object *doc.Node) {
	keys := &statusKeys
	if c.tables.Has(rules.Exhaustion) {
		keys = &fatigueKeys
	}
	for _, n := range r.Fields(object, keys, doc.Open) {
		c.readStatusField(r, n)
	}
	if c.tables.Has(rules.Exhaustion) {
		c.Status.HadMeal = doc.Claim(object, hadMealKey, false, (*doc.Reader).Bool)
	}
	c.Status.HolderSheet = doc.Claim(object, holderSheetKey, "", readFileName)
	c.Status.Searched = doc.Claim(object, searchedKey, false, (*doc.Reader).Bool)
	c.Status.Day = doc.Claim(object, dayKey, Day{}, readDay)
	c.Status.Effects = doc.Claim(object, effectsKey, Effects{}, c.readEffects)
	for _, effect := range c.Status.Effects.All() {
		r.Check(object, c.tables.CheckEffect(&effect))
	}
}

func (c *Character) readStatusField(r *doc.Reader, n *doc.Node) {
	switch n.Key {
	case "dead":
		c.Body.Dead = r.Bool(n)
	case "food_poisoning":
		c.Status.FoodPoisoning = r.Bool(n)
		if c.Status.FoodPoisoning && c.tables.Has(rules.Exhaustion) {
			r.Fail(n, "the %s edition has no food poisoning", c.tables.Edition).Try(`give "exhaustion" in its place`)
		}
	case "nights_awake":
		c.Status.NightsAwake = r.Int(n, 0, rules.MaxCount)
	case "grappled_by":
		c.Status.GrappledBy = readName(r, n)
	case "bleeding":
		c.Body.Bleeding = r.Int(n, 0, rules.MaxScore)
	case "exhaustion":
		c.Status.Exhaustion = r.Int(n, 0, rules.MaxExhaustion)
	case "sickness":
		c.Status.Sickness = r.Int(n, 0, rules.MaxExhaustion)
	case "fed":
		c.Status.Fed = r.Bool(n)
	case "ate_spoiled":
		c.Status.AteSpoiled = r.Bool(n)
	}
}

func readFileName(r *doc.Reader, n *doc.Node) string {
	if n.Kind != doc.KindString || filepath.Ext(n.Text) == "" {
		r.Fail(n, "should be a file's name")
	}
	return n.Text
}

func (c *Character) writeStatus(root *doc.Node) {
	was := c.source.state.Status
	now := c.Status
	body := &c.source.state.Body
	if was == now && body.Dead == c.Body.Dead && body.Bleeding == c.Body.Bleeding {
		return
	}
	n := root.Child("status", doc.KindObject)
	put(n, "dead", body.Dead, c.Body.Dead, doc.Bool)
	put(n, "bleeding", body.Bleeding, c.Body.Bleeding, doc.Int)
	now.Fatigue.write(n, was.Fatigue)
	put(n, "food_poisoning", was.FoodPoisoning, now.FoodPoisoning, doc.Bool)
	put(n, "nights_awake", was.NightsAwake, now.NightsAwake, doc.Int)
	putText(n, "grappled_by", was.GrappledBy, now.GrappledBy)
	holdChanged := was.GrappledBy != now.GrappledBy || was.HolderSheet != now.HolderSheet
	if holdChanged {
		set(n, n.KeyFor(holderSheetKey), now.HolderSheet, doc.String)
	}
	putClaimed(n, searchedKey, was.Searched, now.Searched, doc.Bool)
	putClaimed(n, dayKey, was.Day, now.Day, Day.node)
	putClaimed(n, effectsKey, was.Effects, now.Effects, c.effectsNode)
	removeIfEmpty(root, "status")
}

func (f Fatigue) write(n *doc.Node, was Fatigue) {
	put(n, "exhaustion", was.Exhaustion, f.Exhaustion, doc.Int)
	put(n, "sickness", was.Sickness, f.Sickness, doc.Int)
	put(n, "fed", was.Fed, f.Fed, doc.Bool)
	put(n, "ate_spoiled", was.AteSpoiled, f.AteSpoiled, doc.Bool)
	putClaimed(n, hadMealKey, was.HadMeal, f.HadMeal, doc.Bool)
}

func (c *Character) fullStatus(root *doc.Node) *doc.Node {
	n := doc.Object()
	n.Set("dead", doc.Bool(c.Body.Dead))
	if c.tables.Has(rules.Exhaustion) {
		n.Set("bleeding", doc.Int(c.Body.Bleeding))
		n.Set("exhaustion", doc.Int(c.Status.Exhaustion))
		c.Status.Fatigue.write(n, Fatigue{})
	}
	n.Set("food_poisoning", doc.Bool(c.Status.FoodPoisoning))
	n.Set("nights_awake", doc.Int(c.Status.NightsAwake))
	n.Set("grappled_by", textOrNull(c.Status.GrappledBy))
	putText(n, holderSheetKey, "", c.Status.HolderSheet)
	put(n, searchedKey, false, c.Status.Searched, doc.Bool)
	put(n, dayKey, Day{}, c.Status.Day, Day.node)
	n.Set(effectsKey, c.effectsNode(c.Status.Effects))
	addOwnKeys(n, root.Get("status"))
	return n
}
