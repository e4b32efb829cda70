package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Style is how a defense works out, given the attack and what is in hand.
type Style string

const (
	Dodging     Style = "dodge"
	LimbBlock   Style = "limb_block"
	WeaponBlock Style = "weapon_block"
	Resisting   Style = "resist"
	Passive     Style = "none"
)

// Styles lists every Style.
var Styles = []Style{Dodging, LimbBlock, WeaponBlock, Resisting, Passive}

// traits returns what a character rolls for a style of defense.
func (s Style) traits(c *sheet.Character) []rules.Trait {
	switch s {
	case Dodging:
		return []rules.Trait{rules.Dexterity, rules.Unarmed}
	case LimbBlock:
		return []rules.Trait{rules.Constitution, rules.Unarmed}
	case WeaponBlock:
		return []rules.Trait{rules.MeleeWeapons}
	case Resisting:
		return []rules.Trait{rules.Unarmed}
	}
	return nil
}

func (r *Resolver) defendBy(c *sheet.Character, style Style) guard {
	return guard{style: style, test: r.newTest(c, rules.Defending, style.traits(c)...)}
}

// Guarding is the defender's side of a request.
type Guarding struct {
	Defense   rules.Defense
	BlockWith *rules.Part
	Armor     *rules.Armor // overrides the sheet
	Adjust    Adjust
}

// Declared reports whether the defender has said what they do.
func (g *Guarding) Declared() bool { return g.Defense != rules.Undeclared || g.BlockWith != nil }

// defense returns the choice, which naming a limb makes a block.
func (g *Guarding) defense() (rules.Defense, error) {
	if g.BlockWith == nil {
		return g.Defense, nil
	}
	if g.Defense != rules.Undeclared && g.Defense != rules.Block {
		return 0, fault.New(fault.Usage, "a limb is named to block with, and the defense is %s", g.Defense).
			Suggest(fault.ChooseOneDefense)
	}
	return rules.Block, nil
}

// guard is one defender's side of a strike.
type guard struct {
	defender *sheet.Character
	style    Style
	test     Test
	armor    int
	block    *limbBlock // nil for any other style

	splashed    bool
	unstunnable bool

	// How the strike went, when it was last rolled.
	defense throw
	verdict Verdict
}

// limbBlock is a limb that takes the blow when the defense reaches a total.
type limbBlock struct {
	limb      rules.Part
	fromTotal int
}

func (r *Resolver) guard(s *Strike, d Fighter, guarding *Guarding) (guard, error) {
	if err := Alive(d.Character); err != nil {
		return guard{}, err
	}
	g, err := r.chooseDefense(d, s.Kind, guarding)
	if err != nil {
		return guard{}, err
	}
	g.defender = d.Character
	g.splashed = d.Splashed
	g.unstunnable = d.Unstunnable
	if s.Kind != Grapple {
		if err := s.checkExposed(d); err != nil {
			return guard{}, err
		}
		g.armor = d.Armor(s.Target)
		if guarding.Armor != nil {
			g.armor = r.Rules.Protection(*guarding.Armor)
		}
		g.test.add("armor", g.armor)
		g.test.add("cover", r.Rules.Cover[d.Cover])
	}
	if d.Moving {
		g.test.add("moving", r.Rules.DefenderMoving)
	}
	g.test.adjust(guarding.Adjust)
	return g, nil
}

// checkExposed refuses a strike that has nothing of the defender to land on.
func (s *Strike) checkExposed(d Fighter) error {
	if d.Cover == rules.TotalCover {
		return fault.New(fault.TotalCover, "%s is behind total cover", d.Name).Suggest(fault.WaitOutCover)
	}
	if d.Body.Parts[s.Target].Destroyed {
		return destroyed(d.Character, s.Target)
	}
	return s.shares.check(d.Character)
}

func (r *Resolver) chooseDefense(d Fighter, kind Kind, guarding *Guarding) (guard, error) {
	defense, err := guarding.defense()
	if err != nil {
		return guard{}, err
	}
	if err := checkDefense(kind, defense); err != nil {
		return guard{}, err
	}
	if defense == rules.Undeclared {
		defense = r.usualDefense(d, kind)
	}
	c := d.Character
	switch {
	case kind == Ranged, defense == rules.NoDefense:
		return r.defendBy(c, Passive), nil
	case kind == Grapple:
		return r.defendBy(c, Resisting), nil
	case kind == Grenade:
		return guard{style: Dodging, test: r.newTest(c, rules.Defending, rules.Dexterity)}, nil
	case defense == rules.Block:
		return r.block(c, guarding.BlockWith)
	}
	return r.defendBy(c, Dodging), nil
}

// usualDefense returns what someone does when nobody says.
func (r *Resolver) usualDefense(d Fighter, kind Kind) rules.Defense {
	switch {
	case d.Surprised:
		return rules.NoDefense
	case !kind.OffersChoice():
		return rules.Undeclared
	case d.Tactics.Defense != rules.Block:
		return d.Tactics.Defense
	}
	if _, err := r.block(d.Character, nil); err != nil {
		return rules.Dodge
	}
	return rules.Block
}

// checkDefense refuses a defense that the kind of attack does not allow.
func checkDefense(kind Kind, defense rules.Defense) error {
	switch {
	case kind == Grapple && defense != rules.Undeclared:
		return fault.New(fault.NotAllowed, "a grapple is resisted with Unarmed alone").Suggest(fault.LeaveOutDefense)
	case kind == Ranged && (defense == rules.Dodge || defense == rules.Block):
		return fault.New(fault.NotAllowed, "a shot cannot be dodged or blocked").Suggest(fault.LeaveOutShotDefense)
	case kind == Grenade && defense == rules.Block:
		return fault.New(fault.NotAllowed, "a grenade cannot be blocked").Suggest(fault.DodgeInstead)
	}
	return nil
}

// block uses the limb that is named, else a melee weapon, else an arm.
func (r *Resolver) block(c *sheet.Character, limb *rules.Part) (guard, error) {
	if limb != nil {
		return r.blockWithLimb(c, *limb)
	}
	inMain := c.Wielding(sheet.MainHand, rules.Melee) != nil
	inOff := c.Wielding(sheet.OffHand, rules.Melee) != nil
	if inMain || inOff {
		g := r.defendBy(c, WeaponBlock)
		if inMain && inOff && c.Modifier(rules.MeleeWeapons) >= r.Rules.DualBlockModifier {
			g.test.add("dual_wielding", r.Rules.DualBlockBonus)
		}
		return g, nil
	}
	if c.Body.Parts[rules.LeftArm].Destroyed {
		return r.blockWithLimb(c, rules.RightArm)
	}
	return r.blockWithLimb(c, rules.LeftArm)
}

func (r *Resolver) blockWithLimb(c *sheet.Character, limb rules.Part) (guard, error) {
	if limb.Vital() {
		return guard{}, fault.New(fault.Usage, "nobody blocks with their %s", limb.Words()).
			Try("choose an arm, a hand, a leg or a foot")
	}
	if c.Body.Parts[limb].Destroyed {
		return guard{}, destroyed(c, limb).Suggest(fault.BlockWithAnotherLimb)
	}
	g := r.defendBy(c, LimbBlock)
	g.block = &limbBlock{limb: limb, fromTotal: r.Rules.LimbBlockTotal}
	return g, nil
}
