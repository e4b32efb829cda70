package view

import (
	"fmt"
	"strconv"

	"jasci/roll"
)

func (p *Page) attack(a *roll.Attack) {
	if a.Shared {
		p.line(0, normal.of("The same blast reaches for "), strong.of(*a.Defender))
	} else {
		p.line(0, append(cell{strong.of(a.Attacker)}, declaration(a)...)...)
		p.attackRoll(a)
	}
	if a.Defense != nil {
		p.d20(defenseLabels[a.Style], a.Defense)
	}
	p.line(0, verdict(a)...)
	if a.BulletRoll != nil {
		p.sum("bullets", []span{rolledTerm(a.BulletRoll)}, a.BulletRoll.Total)
	}
	for i := range a.DamageRolls {
		terms := []span{rolledTerm(&a.DamageRolls[i])}
		if a.Armor > 0 {
			terms = append(terms, normal.of(signed(-a.Armor)+" armor"))
		}
		p.sum("damage", terms, a.Soaked[i])
	}
	if len(a.DamageRolls) > 1 {
		p.sum("in all", nil, a.Damage)
	}
}

func (p *Page) attackRoll(a *roll.Attack) {
	if a.Weapon == "" { // only defend does not know it
		p.sum("attack", []span{normal.of("rolled elsewhere")}, a.Attack.Total)
	} else {
		p.d20("attack", &a.Attack)
	}
}

var defenseLabels = map[roll.Style]string{
	roll.Dodging: "dodge", roll.LimbBlock: "block", roll.WeaponBlock: "block", roll.Resisting: "resist", roll.Passive: "defense",
}

func declaration(a *roll.Attack) cell {
	defender := normal.of("someone")
	if a.Defender != nil {
		defender = strong.of(*a.Defender)
	}
	verb := " swings the " + a.Weapon + " at "
	switch {
	case a.Escape:
		return cell{normal.of(" tries to break free of "), defender}
	case a.Kind == roll.Grapple:
		return cell{normal.of(" grabs at "), defender}
	case a.Weapon == "":
		verb = " makes a " + a.Kind.String() + " attack on "
	case a.Weapon == roll.BareHands:
		verb = " strikes unarmed at "
	case a.Kind == roll.Ranged:
		verb = [...]string{" fires the ", " fires a burst from the ", " opens up with the "}[*a.Mode] + a.Weapon + " at "
	case a.Kind != roll.Melee:
		verb = " throws the " + a.Weapon + " at "
	}
	return cell{normal.of(verb), defender, normal.of("'s " + a.Target.Words())}
}

func verdict(a *roll.Attack) cell {
	if a.Defense == nil {
		note := "the defender has yet to roll"
		if a.Attack.Natural == 20 {
			note = "a natural 20 hits, whatever the defender rolls"
		}
		if a.Kind != roll.Grapple {
			note += "; damage on a hit, before armor:"
		}
		return cell{lost.of("UNRESOLVED"), normal.of("  " + note)}
	}
	word, why := "HIT", margin(a)
	switch {
	case a.Verdict == roll.Miss && a.Escape:
		return cell{lost.of("STILL HELD"), normal.of("  " + why)}
	case a.Verdict == roll.Miss:
		return cell{lost.of("MISS"), normal.of("  " + why)}
	case a.Verdict == roll.HeadShot:
		return cell{alarm.of("HEAD SHOT"), normal.of("  " + why + ", and the defense is a natural 1")}
	case a.Escape:
		word = "ESCAPED"
	case a.Kind == roll.Grapple:
		word = "GRAPPLED"
	case a.Limb != nil:
		why += "; " + blockOutcome(a)
	}
	return cell{won.of(word), normal.of("  " + why)}
}

func blockOutcome(a *roll.Attack) string {
	if a.Verdict == roll.LimbHit {
		return fmt.Sprintf("the %s takes the blow (the block failed on %d or more)", a.Limb.Words(), a.LimbFrom)
	}
	return fmt.Sprintf("it gets past the %s (the block is under %d)", a.Limb.Words(), a.LimbFrom)
}

func margin(a *roll.Attack) string {
	attack, defense := a.Attack.Total, a.Defense.Total
	switch {
	case a.Attack.Natural == 20:
		return "natural 20"
	case attack == defense && *a.Hit:
		return fmt.Sprintf("a tie at %d does not dodge a grenade", attack)
	case attack == defense:
		return fmt.Sprintf("a tie at %d goes to the defender", attack)
	case *a.Hit:
		return strconv.Itoa(attack) + " beats " + strconv.Itoa(defense)
	}
	return strconv.Itoa(attack) + " does not beat " + strconv.Itoa(defense)
}
