package view

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Condition is a character's wounds and ailments, for JSON output. Text output
// uses the functions troubles and worstBar instead.
type Condition struct {
	Dead          bool           `json:"dead"`
	Worst         Gauge          `json:"worst"`
	Wounds        []Wound        `json:"wounds"`
	Bleeding      int            `json:"bleeding"`
	Exhaustion    int            `json:"exhaustion"`
	FoodPoisoning bool           `json:"food_poisoning"`
	NightsAwake   int            `json:"nights_awake"`
	GrappledBy    *string        `json:"grappled_by"`
	Effects       []ActiveEffect `json:"effects"`
	Jams          []JammedGun    `json:"jams"`
}

// Gauge is a body part's current and maximum condition points, which are the
// game's hit points.
type Gauge struct {
	Part rules.Part `json:"part"`
	CP   int        `json:"cp"`
	Max  int        `json:"max"`
}

// Wound is a body part that has been damaged.
type Wound struct {
	Gauge
	Crisis    int            `json:"crisis"` // turns until this wound kills the character; 0 if it is not life-threatening
	Tended    *rules.Quality `json:"tended"`
	Crippled  bool           `json:"crippled"`
	Destroyed bool           `json:"destroyed"`
}

// ActiveEffect is a status effect that a character is under.
type ActiveEffect struct {
	Name  string `json:"name"`
	Turns int    `json:"turns"` // turns left; 0 if the effect lasts until it is ended
}

// JammedGun is a gun that cannot fire until it is cleared.
type JammedGun struct {
	Item string `json:"item"`
	Jam  string `json:"jam"`
}

func conditionOf(c *sheet.Character) Condition {
	condition := Condition{
		Dead:          c.Body.Dead,
		Worst:         worstPart(c),
		Wounds:        woundedParts(c),
		Bleeding:      c.Body.Bleeding,
		Exhaustion:    c.Status.Exhaustion,
		FoodPoisoning: c.Status.FoodPoisoning,
		NightsAwake:   c.Status.NightsAwake,
	}
	if c.Status.IsGrappled() {
		condition.GrappledBy = new(c.Status.GrappledBy)
	}
	for _, effect := range c.Status.Effects.All() {
		condition.Effects = append(condition.Effects, ActiveEffect{effect.Name, effect.Turns})
	}
	for _, gun := range jammedGuns(c) {
		condition.Jams = append(condition.Jams, JammedGun{gun.Name, gun.Jam.String()})
	}
	return condition
}

func gaugeOf(c *sheet.Character, name rules.Part) Gauge {
	part := &c.Body.Parts[name]
	return Gauge{Part: name, CP: part.CP, Max: part.Max}
}

func woundedParts(c *sheet.Character) []Wound {
	var wounds []Wound
	for name := range rules.Part(rules.NumParts) {
		part := &c.Body.Parts[name]
		if part.Missing() == 0 {
			continue
		}
		wound := Wound{
			Gauge:     gaugeOf(c, name),
			Crisis:    part.Crisis,
			Crippled:  c.Crippled().Has(name),
			Destroyed: part.Destroyed,
		}
		if part.Tended != rules.Untended {
			wound.Tended = new(part.Tended)
		}
		wounds = append(wounds, wound)
	}
	return wounds
}

// Upkeep is a character's food, drink, ammunition and wounds, for JSON output.
type Upkeep struct {
	Food      int       `json:"food"` // servings of food carried
	Drink     int       `json:"drink"`
	FoodDays  int       `json:"food_days"`
	DrinkDays int       `json:"drink_days"`
	Rounds    *Rounds   `json:"rounds"` // nil if the character has no gun
	Condition Condition `json:"condition"`
}

// Rounds is the ammunition for the gun in hand, or else for the first gun
// carried.
type Rounds struct {
	Loaded int `json:"loaded"`
	Spare  int `json:"spare"`
}

func upkeepOf(c *sheet.Character) Upkeep {
	upkeep := Upkeep{
		Food:      c.Total(rules.Food),
		Drink:     c.Total(rules.Drink),
		FoodDays:  c.DaysOf(rules.Food),
		DrinkDays: c.DaysOf(rules.Drink),
		Condition: conditionOf(c),
	}
	if loaded, spare, hasGun := c.Rounds(); hasGun {
		upkeep.Rounds = &Rounds{Loaded: loaded, Spare: spare}
	}
	return upkeep
}
