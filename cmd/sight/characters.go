package sight

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
)

// fight returns a copy of a fight with only what players may see. It leaves out
// whom each fighter was told to attack, and whether and how the enemies are
// played automatically.
func (a *Audience) fight(f *fight.Fight) *fight.Fight {
	seen := &fight.Fight{Round: f.Round, Turn: f.Turn}
	seen.Terms = fight.Terms{Range: f.Range, Surprised: f.Surprised, Terrain: f.Terrain}
	watching := a.With(nil)
	for _, m := range f.Order {
		watching.fighters = append(watching.fighters, roll.SubjectOf(m.Character))
	}
	for _, m := range f.Order {
		seen.Order = append(seen.Order, watching.member(m))
	}
	return seen
}

func (a *Audience) member(m *fight.Member) *fight.Member {
	seen := &fight.Member{Character: m.Character, Missing: m.Missing}
	seen.Standing = fight.Standing{
		Initiative: m.Initiative, Side: m.Side, Placed: m.Placed, Position: m.Position,
		Cover: m.Cover, Exposed: m.Exposed, Moving: m.Moving, Surprised: m.Surprised,
		Spent: fight.Spent{Acted: m.Acted, Moved: m.Moved}, Done: m.Done,
		Fled: m.Fled, Surrendered: m.Surrendered, Fired: m.Fired,
	}
	switch {
	case a.isOfParty(m.Origin.Path):
		seen.Control = m.Control
	case m.Missing != nil: // a fighter whose sheet is missing is named after the file, and players may not see file names
		seen.Character = sheet.New(m.Rules(), someone)
	default:
		seen.Character = a.stranger(m.Character)
	}
	return seen
}

// stranger returns what players may see of a character outside the party: name,
// wounds, effects and held items.
func (a *Audience) stranger(c *sheet.Character) *sheet.Character {
	seen := sheet.New(c.Rules(), c.Name)
	seen.Origin.Path = a.subject(roll.SubjectOf(c)).Sheet
	seen.Body = c.Body
	seen.Status.Effects = c.Status.Effects
	seen.Status.Exhaustion = c.Status.Exhaustion
	seen.Status.GrappledBy = a.name(c.Status.GrappledBy)
	for _, item := range c.Inventory {
		if item.Hand != sheet.NoHand {
			seen.Put(item.Copy(item.Count), item.Place)
		}
	}
	return seen
}

// sheetFor returns what a player may see of a party member's sheet. Players see
// all of their own sheet, but only the scores, wounds and gear of another
// member. The path of a grappling opponent's sheet is always hidden.
func sheetFor(c *sheet.Character, seat sheet.Path) *view.Sheet {
	seen := c.Clone()
	seen.ForgetHolderSheet()
	if c.Origin.Path == seat {
		return &view.Sheet{Character: seen}
	}
	seen.State = sheet.State{
		Name: c.Name, Level: c.Level, XP: c.XP, Rating: c.Rating, Pace: c.Pace, Nature: c.Nature,
		Tactics: c.Tactics, Scores: c.Scores, Unspent: c.Unspent, Body: c.Body, Status: seen.Status,
	}
	seen.Attributes = nil
	for _, attribute := range c.Attributes {
		seen.Attributes = append(seen.Attributes, sheet.Attribute{Name: attribute.Name, Bonus: attribute.Bonus})
	}
	return &view.Sheet{Character: seen, HidesUsersKeys: true}
}
