package roll

import (
	"cmp"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Wound is damage by the GM's hand, which armor does not reduce.
type Wound struct {
	Damage    int
	At        rules.Part
	Spread    Spread
	Explosive bool
	Cause     string
}

// Hurt deals a wound.
func (r *Resolver) Hurt(c *sheet.Character, w Wound) error {
	shares := w.Spread.over(w.At, r.Rules)
	if err := cmp.Or(Alive(c), shares.check(c)); err != nil {
		return err
	}
	injury := sheet.Injury{Explosive: w.Explosive, Cause: cmp.Or(w.Cause, "injury")}
	if w.Explosive && w.Cause == "" {
		injury.Cause = causeExplosion
	}
	shares.split(w.Damage, &c.Body, &injury.Damage)
	r.injure(c, &injury)
	return nil
}

func (r *Resolver) injure(c *sheet.Character, injury *sheet.Injury) {
	before := r.watch(c)
	c.Body.Hurt(injury, r.Rules.CrisisTurns)
	r.tellInjury(c, before, injury)
}

// Remedy is healing by the GM's hand.
type Remedy struct {
	At     *rules.Part // nil: the worst part or, for Full, all of them
	Points int
	Spread Spread // divides the points
	Full   bool
	Tended rules.Quality
	Cure   bool // of food poisoning and sleep loss
	Revive bool
}

// Heal applies a remedy.
func (r *Resolver) Heal(c *sheet.Character, m Remedy) error {
	if m.Revive && c.Body.Dead {
		r.revive(c)
	}
	if err := Alive(c); err != nil {
		return err
	}
	if m.Cure {
		r.Tell(c, Event{Type: Edited, Name: "status"})
		c.Status.FoodPoisoning, c.Status.NightsAwake = false, 0
	}
	before := r.watch(c)
	defer r.tellChanges(c, before, "")
	if m.Full {
		m.Points = rules.MaxScore
	}
	if m.Full && m.At == nil {
		for part := range rules.Part(rules.NumParts) {
			c.Body.Heal(part, m.Points)
			c.Body.Parts[part].Stabilize()
		}
		return nil
	}
	part, err := partToTreat(c, m.At)
	if m.Tended != rules.Untended {
		if err != nil {
			return err
		}
		c.Body.Tend(part, m.Tended)
	}
	switch {
	case m.Points == 0:
		return nil
	case m.Spread.String() != "":
		return r.healSpread(c, &m)
	case fault.Is(err, fault.NothingToDo):
		r.Warn("%s", fault.First(err).Message)
		return nil
	case err != nil:
		return err
	case m.Tended == rules.Untended && c.Body.Parts[part].Destroyed:
		return destroyed(c, part).Try("it never heals; end its crisis with --tended standard")
	}
	c.Body.Heal(part, m.Points)
	return nil
}

func (r *Resolver) healSpread(c *sheet.Character, m *Remedy) error {
	shares := m.Spread.over(*cmp.Or(m.At, new(rules.Torso)), r.Rules)
	var points [rules.NumParts]int
	shares.split(m.Points, &c.Body, &points)
	for part, n := range points {
		c.Body.Heal(rules.Part(part), n)
	}
	return shares.check(c)
}

// revive leaves a character alive and stable, with their wounds.
func (r *Resolver) revive(c *sheet.Character) {
	c.Body.Dead = false
	for i := range c.Body.Parts {
		p := &c.Body.Parts[i]
		p.Stabilize()
		p.Destroyed = p.Destroyed && !rules.Part(i).Vital()
	}
	r.Tell(c, Event{Type: Revived})
}

// EndTurn ends a character's turn, which counts their crises down.
func (r *Resolver) EndTurn(c *sheet.Character) {
	r.Tell(c, Event{Type: TurnEnded})
	before := r.watch(c)
	c.Body.EndTurn()
	r.tellChanges(c, before, "")
}

// watch copies a body so that its changes can be told, if anyone is listening.
func (r *Resolver) watch(c *sheet.Character) *sheet.Body {
	if r.Result == nil {
		return nil
	}
	return new(c.Body)
}

func (r *Resolver) tellInjury(c *sheet.Character, before *sheet.Body, injury *sheet.Injury) {
	for i := 0; before != nil && i < rules.NumParts; i++ {
		if was, now := &before.Parts[i], &c.Body.Parts[i]; injury.Damage[i] > 0 && !was.Destroyed {
			r.Tell(c, Event{Type: Damaged, Part: new(rules.Part(i)), Amount: injury.Damage[i], From: &was.CP, To: new(now.CP), Max: now.Max, Cause: injury.Cause})
		}
	}
	r.tellChanges(c, before, injury.Cause)
	if injury.Explosive {
		for _, item := range c.EmptyLostHands() {
			r.tellPlace(c, item, Event{Type: Placed})
		}
	}
}

// tellChanges records how a body differs from before, damage aside. A death
// without a cause is put down to the most urgent crisis.
func (r *Resolver) tellChanges(c *sheet.Character, before *sheet.Body, cause string) {
	if before == nil {
		return
	}
	for i := range before.Parts {
		if was, now := before.Parts[i], c.Body.Parts[i]; was != now {
			r.tellPart(c, rules.Part(i), was, now)
		}
	}
	if c.Body.Dead && !before.Dead {
		death := Event{Type: Died, Cause: cause}
		if part, ok := worstPart(before, 0); ok && cause == "" {
			death.Part, death.Cause = &part, cmp.Or(before.Parts[part].Cause, "injury")
		}
		r.Tell(c, death)
	}
}

func (r *Resolver) tellPart(c *sheet.Character, part rules.Part, was, now sheet.Part) {
	tell := func(applies bool, e Event) {
		if e.Part = &part; applies {
			r.Tell(c, e)
		}
	}
	lost, alive := now.Destroyed && !was.Destroyed, !c.Body.Dead
	tell(now.Tended > was.Tended, Event{Type: Tended, Quality: now.Tended})
	tell(now.CP > was.CP, Event{Type: Healed, Amount: now.CP - was.CP, From: &was.CP, To: &now.CP, Max: now.Max})
	tell(lost, Event{Type: Destroyed})
	tell(alive && now.Tended < was.Tended && now.CP <= was.CP, Event{Type: Untended})
	tell(alive && now.Crisis > was.Crisis, Event{Type: CrisisBegan, Turns: now.Crisis, Cause: now.Cause})
	tell(alive && now.Crisis < was.Crisis && now.Crisis > 0, Event{Type: CountedDown, Turns: now.Crisis})
	tell(alive && now.Crisis < was.Crisis && now.Crisis == 0 && !lost, Event{Type: Stabilized})
}
