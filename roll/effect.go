package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Afflict puts an effect on a character, replacing any effect of the same name.
func (r *Resolver) Afflict(c *sheet.Character, effect rules.Effect) error {
	if err := Alive(c); err != nil {
		return err
	}
	if err := c.Rules().CheckEffect(&effect); err != nil {
		return err
	}
	effects := c.Status.Effects
	if len(effects.All()) >= rules.MaxEffects && effects.Named(effect.Name) == nil {
		return fault.New(fault.Limit, "%s is at the limit of %d effects", c.Name, rules.MaxEffects).Try("end one first")
	}
	c.Status.Effects = effects.With(effect)
	event := Event{Type: EffectBegan, Name: effect.Name, Turns: effect.Turns}
	if effect.Damage != nil {
		event.Part = &effect.At
	}
	r.Tell(c, event)
	return nil
}

// EffectFor returns the default settings for a named status effect. They come
// from the rulebook, or else from the character's current effect of that name.
// An unknown effect has only its name set.
func EffectFor(c *sheet.Character, name string) (effect rules.Effect, isKnown bool) {
	effect, isKnown = c.Rules().Effect(name)
	if replaced := c.Status.Effects.Named(name); !isKnown && replaced != nil {
		return *replaced, true
	}
	return effect, isKnown
}

// FindEffect returns the character's effect with the given name, or an error
// that lists their effects.
func FindEffect(c *sheet.Character, name string) (*rules.Effect, error) {
	if effect := c.Status.Effects.Named(name); effect != nil {
		return effect, nil
	}
	refusal := fault.New(fault.NothingToDo, "%s is not under the effect %q", c.Name, names.Clip(name))
	var present []string
	for _, effect := range c.Status.Effects.All() {
		present = append(present, effect.Name)
	}
	if len(present) == 0 {
		return nil, refusal.Try("they are under none")
	}
	return nil, refusal.Try("choose from: %s", names.Some(present))
}

// EndEffect takes an effect off a character.
func (r *Resolver) EndEffect(c *sheet.Character, name string) {
	c.Status.Effects = c.Status.Effects.Without(name)
	r.Tell(c, Event{Type: EffectEnded, Name: name})
}

// PutOut has a character roll Dexterity to end a burning or acid effect on
// themselves.
func (r *Resolver) PutOut(c *sheet.Character, name string) error {
	effect, err := FindEffect(c, name)
	if err != nil {
		return err
	}
	if !effect.CanBePutOut() {
		return fault.New(fault.NotAllowed, "only burning and acid can be put out").Suggest(fault.EndByHand)
	}
	test := r.Test(c, rules.Dexterity)
	thrown := test.roll(r.Dice)
	dc := &r.Rules.PutOutDC
	check := Check{For: rules.Scope(rules.Dexterity), DC: dc, Success: Meets(thrown.total, dc), Purpose: ForPutOut}
	check.Effect = effect.Name
	r.recordCheck(c, &test, thrown, check)
	if !check.Success {
		r.Fail()
		return nil
	}
	r.EndEffect(c, effect.Name)
	return nil
}

// tickEffects deals the damage of each status effect on a character, and counts
// down its turns. It skips the effects that the caller lists as having begun in
// this turn.
func (r *Resolver) tickEffects(c *sheet.Character, fresh []string) {
	for _, effect := range c.Status.Effects.All() {
		if slices.Contains(fresh, effect.Name) {
			continue
		}
		if effect.Damage != nil && !c.Body.Dead {
			r.suffer(c, &effect)
		}
		if effect.Turns == 0 || c.Body.Dead {
			continue
		}
		effect.Turns--
		if effect.Turns == 0 {
			r.EndEffect(c, effect.Name)
		} else {
			c.Status.Effects = c.Status.Effects.With(effect)
		}
	}
}

// suffer deals one turn's damage from a status effect such as burning. Armor
// does not reduce it.
func (r *Resolver) suffer(c *sheet.Character, effect *rules.Effect) {
	part := effect.At
	if c.Body.Parts[part].Gone() {
		part = rules.Torso
	}
	rolled := RollDice(effect.Damage, r.Dice)
	r.Tell(c, Event{Type: EffectHurt, Name: effect.Name, Roll: &rolled})
	injury := sheet.Injury{Cause: effect.Name}
	injury.Damage[part] = rolled.Total
	r.injure(c, &injury)
}

// outlastEffects ends what cannot last through a rest or a night: a character's
// aiming bonus, and every status effect whose duration is counted in turns.
func (r *Resolver) outlastEffects(c *sheet.Character) {
	r.LoseAim(c)
	for _, effect := range c.Status.Effects.All() {
		if effect.Turns > 0 {
			r.EndEffect(c, effect.Name)
		}
	}
}

func (t *Test) feelEach(effects []rules.Effect, scopes rules.ScopeSet) {
	for i := range effects {
		t.feel(&effects[i], scopes)
	}
}

// feel applies a status effect's bonus, advantage and disadvantage to a d20
// roll, if the effect covers that kind of roll.
func (t *Test) feel(effect *rules.Effect, scopes rules.ScopeSet) {
	t.add(effect.Name, effect.Bonus.To(scopes))
	if effect.Advantage&scopes != 0 {
		t.favor(Reason(effect.Name))
	}
	if effect.Disadvantage&scopes != 0 {
		t.hinder(Reason(effect.Name))
	}
}

// deliverEffect puts a weapon's status effect, such as burning, on the
// defender, at the body part that was hit.
func (r *Resolver) deliverEffect(s *Strike, g *guard) {
	effect := *s.Effect
	if effect.Is(rules.Stunned) && g.unstunnable {
		r.Warn("%s lost their last turn, and is not stunned again", g.defender.Name)
		return
	}
	effect.At = s.Target
	if g.verdict == LimbHit {
		effect.At = *g.block
	}
	_ = r.Afflict(g.defender, effect) // on error (dead, or too many status effects), the defender just gets no new one
}
