package view

import (
	"fmt"
	"strconv"

	"jasci/cmd/view/wording"
	"jasci/roll"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func (p *Page) attack(a *roll.Attack) {
	if a.Shared && a.Scatter.IsWide() { // a blast that went wide is reported only for its first target
		return
	}
	switch {
	case a.Shared && a.Splashed:
		p.line(0, normal.of("The edge of the blast reaches for "), strong.of(*a.Defender))
	case a.Shared:
		p.line(0, normal.of("The same blast reaches for "), strong.of(*a.Defender))
	case a.Weapon == "": // the attack was rolled elsewhere, so jasci defend does not know the weapon
		p.line(0, declaration(a)...)
		p.sum("attack", []span{normal.of("rolled elsewhere")}, a.Attack.Total)
	default:
		p.line(0, declaration(a)...)
		p.d20("attack", &a.Attack)
	}
	if a.Scatter != nil && !a.Scatter.IsWide() && !a.Shared {
		p.line(0, lost.of("SCATTER"), normal.f("  %s: only the edge of the blast reaches", scatterWords(a.Scatter)))
	}
	if a.Defense != nil {
		p.d20(defenseLabels[a.Style], a.Defense)
	}
	if a.Evasion != nil {
		p.d20(defenseLabels[roll.Evading], a.Evasion)
	}
	p.line(0, verdict(a)...)
	if a.BulletRoll != nil {
		p.sum("bullets", []span{rolledTerm(a.BulletRoll)}, a.BulletRoll.Total)
	}
	for i := range a.DamageRolls {
		terms := []span{rolledTerm(&a.DamageRolls[i])}
		if scale := damageScales[a.Verdict]; scale != "" {
			terms = append(terms, normal.of(scale))
		}
		if a.Armor > 0 {
			terms = append(terms, normal.of(signed(-a.Armor)+" armor"))
		}
		p.sum("damage", terms, a.Soaked[i])
	}
	if len(a.DamageRolls) > 1 {
		p.sum("in all", nil, a.Damage)
	}
}

// halves prints the totals that a player reads out to the GM, for each attack
// whose defender has yet to roll.
func (p *Page) halves(attacks []*roll.Attack) {
	for _, a := range attacks {
		if a.Hit != nil {
			continue
		}
		line := cell{won.f("%d to hit", a.Attack.Total)}
		if a.Attack.Natural == 20 {
			line = append(line, won.of(", a natural 20"))
		}
		if len(a.Soaked) > 0 {
			line = append(line, normal.of(", for "), won.of(wording.And(names.By(a.Soaked, strconv.Itoa))+" damage"))
		}
		if len(a.Soaked) > 1 {
			line = append(line, normal.of(", bullet by bullet"))
		}
		p.line(0, line...)
	}
}

var damageScales = map[roll.Verdict]string{roll.Doubled: "doubled", roll.Halved: "halved"}

var defenseLabels = map[roll.Style]string{
	roll.Dodging:     "dodge",
	roll.LimbBlock:   "block",
	roll.WeaponBlock: "block",
	roll.Resisting:   "resist",
	roll.Evading:     "evade",
	roll.Passive:     "defense",
}

var firingWords = [...]string{
	rules.Single: " fires ",
	rules.Burst:  " fires a burst from ",
	rules.Auto:   " opens up with ",
}

func declaration(a *roll.Attack) cell {
	defender := normal.of("someone")
	if a.Defender != nil {
		defender = strong.of(*a.Defender)
	}
	line := cell{strong.of(a.Attacker), normal.of(attackVerb(a)), defender}
	if a.Target != nil {
		line = append(line, normal.of("'s "+a.Target.Words()))
	}
	return line
}

// attackVerb returns the words between the attacker's name and the defender's,
// such as " tries to break free of ".
func attackVerb(a *roll.Attack) string {
	switch {
	case a.Escape:
		return " tries to break free of "
	case a.Kind == roll.Grapple:
		return " grabs at "
	case a.Weapon == "":
		return " makes a " + a.Kind.String() + " attack on "
	case a.Weapon == roll.BareHands:
		return " strikes unarmed at "
	case a.Kind == roll.Ranged:
		return firingWords[*a.Mode] + weaponWords(a) + " at "
	case a.Kind == roll.Melee:
		return " swings " + weaponWords(a) + " at "
	}
	return " throws " + weaponWords(a) + " at "
}

var unlistedWeapons = [...]string{
	roll.Melee:   "a weapon",
	roll.Ranged:  "a gun",
	roll.Thrown:  "a weapon",
	roll.Grenade: "an explosive",
}

func weaponWords(a *roll.Attack) string {
	if a.Unlisted {
		return unlistedWeapons[a.Kind]
	}
	return "the " + a.Weapon
}

func verdict(a *roll.Attack) cell {
	if a.Hit == nil {
		return cell{lost.of("UNRESOLVED"), normal.of("  " + whatIsLeft(a))}
	}
	return cell{verdictWord(a), normal.of("  " + reasonFor(a))}
}

func reasonFor(a *roll.Attack) string {
	switch {
	case a.Jammed:
		return "a natural 1 jams the gun"
	case a.Scatter.IsWide():
		return scatterWords(a.Scatter) + ", too far to hurt anyone"
	case a.Sheltered:
		return "total cover stops the blast"
	case a.Verdict == roll.Halved:
		return "Dexterity beats the attack, for half damage"
	case a.Verdict == roll.HeadShot:
		return margin(a) + ", and the defense is a natural 1"
	case a.Verdict == roll.Doubled:
		return margin(a) + ", and a natural 1 doubles the damage to the head"
	case a.Style == roll.Evading:
		return fmt.Sprintf("%d does not evade %d", a.Defense.Total, a.Attack.Total)
	case a.Verdict != roll.Miss && a.Limb != nil:
		return margin(a) + "; " + blockOutcome(a)
	}
	return margin(a)
}

func scatterWords(s *roll.Scatter) string { return "it scatters " + feet(s.Feet) + " " + s.Direction }

func verdictWord(a *roll.Attack) span {
	switch {
	case a.Verdict == roll.Miss && a.Escape:
		return lost.of("STILL HELD")
	case a.Verdict == roll.Miss:
		return lost.of("MISS")
	case a.Verdict == roll.HeadShot:
		return alarm.of("HEAD SHOT")
	case a.Escape:
		return won.of("ESCAPED")
	case a.Kind == roll.Grapple:
		return won.of("GRAPPLED")
	}
	return won.of("HIT")
}

// whatIsLeft explains what remains to be settled in an attack whose defender
// has not rolled.
func whatIsLeft(a *roll.Attack) string {
	note := "the defender has yet to roll"
	if a.Attack.Natural == 20 {
		note = "a natural 20 hits, whatever the defender rolls"
	}
	if a.Kind != roll.Grapple {
		note += "; damage on a hit, before armor:"
	}
	return note
}

func blockOutcome(a *roll.Attack) string {
	if a.Verdict == roll.LimbHit {
		return fmt.Sprintf("the %s takes the blow (the block failed on %d or more)", a.Limb.Words(), a.LimbFrom)
	}
	return fmt.Sprintf("it gets past the %s (the block is under %d)", a.Limb.Words(), a.LimbFrom)
}

func margin(a *roll.Attack) string {
	attack := a.Attack.Total
	defense := a.Defense.Total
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
