package roll

import (
	"cmp"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Defense is what a defender chooses to do.
type Defense uint8

const (
	Undeclared Defense = iota // a dodge, where the attack allows one
	Dodge
	Block
	NoDefense
)

// Defenses names every Defense.
var Defenses = names.Set[Defense]{List: names.List{What: "defense", Names: []string{"", "dodge", "block", "none"}}}

func (d Defense) String() string { return Defenses.Names[d] }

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

// Guarding is the defender's side of a request.
type Guarding struct {
	Defense   Defense
	BlockWith *rules.Part
	Armor     *rules.Armor // overrides the sheet
	Adjust    Adjust
}

// guard is one defender's side of a strike.
type guard struct {
	defender *sheet.Character
	style    Style
	test     Test
	armor    int
	limb     rules.Part
	blocks   bool // with limb, which takes the blow from a total of limbFrom
	limbFrom int

	// How the strike went, when it was last rolled.
	defense throw
	verdict Verdict
}

func (r *Resolver) guard(s *Strike, d Fighter, g *Guarding) (guard, error) {
	if err := Alive(d.Character); err != nil {
		return guard{}, err
	}
	gd := guard{defender: d.Character}
	if err := r.chooseDefense(&gd, s.Kind, g); err != nil {
		return gd, err
	}
	if s.Kind != Grapple {
		if d.Cover == rules.TotalCover {
			return gd, fault.New(fault.TotalCover, "%s is behind total cover", d.Name).Try("wait for them to move, or give another --cover")
		}
		if d.Body.Parts[s.Target].Destroyed {
			return gd, destroyed(d.Character, s.Target)
		}
		if err := s.shares.check(d.Character); err != nil {
			return gd, err
		}
		if gd.armor = d.Armor(s.Target); g.Armor != nil {
			gd.armor = r.Rules.Protection(*g.Armor)
		}
		gd.test.add("armor", gd.armor)
		gd.test.add("cover", r.Rules.Cover[d.Cover])
	}
	if d.Moving {
		gd.test.add("moving", r.Rules.DefenderMoving)
	}
	gd.test.adjust(g.Adjust)
	return gd, nil
}

func (r *Resolver) chooseDefense(gd *guard, kind Kind, g *Guarding) error {
	c, defense := gd.defender, g.Defense
	if g.BlockWith != nil {
		if cmp.Or(defense, Block) != Block {
			return fault.New(fault.Usage, "--block-with is a block, not --defense %s", defense).Try("leave one of them out")
		}
		defense = Block
	}
	switch {
	case kind == Grapple && defense != Undeclared:
		return fault.New(fault.NotAllowed, "a grapple is resisted with Unarmed alone").Try("leave out --defense")
	case kind == Grapple:
		gd.style, gd.test = Resisting, newTest(c, rules.Unarmed)
	case defense == NoDefense, kind == Ranged && defense == Undeclared:
		gd.style, gd.test = Passive, newTest(c)
	case kind == Ranged:
		return fault.New(fault.NotAllowed, "a shot cannot be dodged or blocked").Try("leave out --defense; cover and movement count instead")
	case kind == Grenade && defense == Block:
		return fault.New(fault.NotAllowed, "a grenade cannot be blocked").Try("use --defense dodge")
	case kind == Grenade:
		gd.style, gd.test = Dodging, newTest(c, rules.Dexterity)
	case defense == Block:
		return r.block(gd, g.BlockWith)
	default:
		gd.style, gd.test = Dodging, newTest(c, rules.Dexterity, rules.Unarmed)
	}
	return nil
}

func (r *Resolver) block(gd *guard, limb *rules.Part) error {
	c := gd.defender
	main, off := c.Wielding(sheet.MainHand, rules.Melee), c.Wielding(sheet.OffHand, rules.Melee)
	switch {
	case limb != nil && limb.Vital():
		return fault.New(fault.Usage, "nobody blocks with their %s", limb.Words()).Try("choose an arm, a hand, a leg or a foot")
	case limb != nil:
		gd.limb = *limb
	case main != nil || off != nil:
		gd.style, gd.test = WeaponBlock, newTest(c, rules.MeleeWeapons)
		if main != nil && off != nil && c.Modifier(rules.MeleeWeapons) >= r.Rules.DualBlockModifier {
			gd.test.add("dual_wielding", r.Rules.DualBlockBonus)
		}
		return nil
	case c.Body.Parts[rules.LeftArm].Destroyed:
		gd.limb = rules.RightArm
	default:
		gd.limb = rules.LeftArm
	}
	if c.Body.Parts[gd.limb].Destroyed {
		return destroyed(c, gd.limb).Try("dodge, or block with another limb by --block-with")
	}
	gd.style, gd.test = LimbBlock, newTest(c, rules.Constitution, rules.Unarmed)
	gd.blocks, gd.limbFrom = true, r.Rules.LimbBlockTotal
	return nil
}
