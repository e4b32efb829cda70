package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Style is how a defender meets an attack, such as by dodging or by blocking
// with a limb. It depends on the kind of attack and on what they hold.
type Style string

const (
	Dodging     Style = "dodge"
	LimbBlock   Style = "limb_block"
	WeaponBlock Style = "weapon_block"
	Resisting   Style = "resist"
	Evading     Style = "evade"
	Passive     Style = "none"
)

// Styles lists every way of defending.
var Styles = []Style{Dodging, LimbBlock, WeaponBlock, Resisting, Evading, Passive}

// traits returns the stats and skills that a character adds to their roll when
// defending in this way.
func (s Style) traits(c *sheet.Character) []rules.Trait {
	switch s {
	case Dodging:
		return []rules.Trait{rules.Dexterity, rules.Unarmed}
	case LimbBlock:
		return c.Rules().LimbBlock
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

// Guarding is what is declared about the defense against an attack: dodge or
// block, the blocking limb, armor and any bonus.
type Guarding struct {
	Defense   rules.Defense
	BlockWith *rules.Part
	Armor     *rules.Armor // armor to use instead of what the defender's sheet lists
	Adjust    Adjust
}

// Declared reports whether a defense, such as a dodge or a block, was named for
// the defender.
func (g *Guarding) Declared() bool { return g.Defense != rules.Undeclared || g.BlockWith != nil }

// defense returns the declared defense. Naming a limb to block with implies a
// block.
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

// guard is one defender's side of an attack: their defense roll, armor and
// result.
type guard struct {
	defender *sheet.Character
	style    Style
	test     Test
	armor    int
	block    *rules.Part // the limb that the defender blocks with, or nil

	splashed    bool
	sheltered   bool // total cover shelters the defender from the explosion
	unstunnable bool

	// The defender's roll, and whether and how they were hit, from the last
	// time the attack was rolled.
	defense throw
	verdict Verdict
}

// guard prepares a defender's roll against a strike, treating the strike as the
// given kind of attack.
func (r *Resolver) guard(s *Strike, kind Kind, d Fighter, guarding *Guarding) (guard, error) {
	if err := Alive(d.Character); err != nil {
		return guard{}, err
	}
	g, err := r.chooseDefense(d, kind, guarding)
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

// checkExposed refuses a strike if the defender is in total cover or lacks the
// targeted body parts.
func (s *Strike) checkExposed(d Fighter) error {
	if d.Cover == rules.TotalCover {
		return fault.New(fault.TotalCover, "%s is behind total cover", d.Name).Suggest(fault.WaitOutCover)
	}
	if d.Body.Parts[s.Target].Gone() {
		return UselessPart(d.Character, s.Target)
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
	return r.defendBy(c, Dodging), r.checkDodge(&d)
}

func (r *Resolver) checkDodge(d *Fighter) error {
	why := editionOf(r.Rules).cannotDodge(d)
	if why == "" {
		return nil
	}
	refusal := fault.New(fault.NotAllowed, "%s %s, and cannot dodge", d.Name, why)
	return r.UnlessForced(refusal.Suggest(fault.BlockInstead))
}

// usualDefense returns the defense that a character makes when none is
// declared.
func (r *Resolver) usualDefense(d Fighter, kind Kind) rules.Defense {
	switch {
	case d.Surprised:
		return rules.NoDefense
	case !kind.OffersChoice():
		return rules.Undeclared
	}
	canDodge := editionOf(r.Rules).cannotDodge(&d) == ""
	wanted := d.Tactics.StandingDefense()
	if wanted == rules.NoDefense || wanted != rules.Block && canDodge {
		return wanted
	}
	if _, err := r.block(d.Character, nil); err == nil {
		return rules.Block
	}
	if canDodge {
		return rules.Dodge
	}
	return rules.NoDefense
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

// block prepares a defender's roll to block an attack: with the given limb,
// else the limb that their sheet prefers, else a held melee weapon, else an
// arm.
func (r *Resolver) block(c *sheet.Character, limb *rules.Part) (guard, error) {
	if limb != nil {
		return r.blockWithLimb(c, *limb)
	}
	if own, canUse := c.LimbToBlockWith(); canUse {
		return r.blockWithLimb(c, own)
	}
	inMain := c.Wielding(sheet.MainHand, rules.Melee) != nil
	inOff := c.Wielding(sheet.OffHand, rules.Melee) != nil
	if inMain || inOff {
		g := r.defendBy(c, WeaponBlock)
		if inMain && inOff && editionOf(r.Rules).blocksBetterWithTwo(c) {
			g.test.add("dual_wielding", r.Rules.DualBlockBonus)
		}
		return g, nil
	}
	if !c.CanUse(rules.LeftArm) {
		return r.blockWithLimb(c, rules.RightArm)
	}
	return r.blockWithLimb(c, rules.LeftArm)
}

func (r *Resolver) blockWithLimb(c *sheet.Character, limb rules.Part) (guard, error) {
	if limb.Vital() {
		return guard{}, fault.New(fault.Usage, "nobody blocks with their %s", limb.Words()).
			Try("choose a limb")
	}
	if err := r.Rules.CheckParts(limb); err != nil {
		return guard{}, err
	}
	if !c.CanUse(limb) {
		return guard{}, UselessPart(c, limb).Suggest(fault.BlockWithAnotherLimb)
	}
	g := r.defendBy(c, LimbBlock)
	g.block = &limb
	return g, nil
}
