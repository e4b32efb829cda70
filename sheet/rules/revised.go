package rules

import "jasci/roll/dice"

// revised returns the tables of the 2026 edition, built as changes to the
// classic tables. docs/rules-2026.md gives the source of each figure.
func revised() *Tables {
	t := Default()
	t.reviseFrame()
	t.reviseCharacters()
	t.reviseCombat()
	t.Treatment[Poor].DC = 5
	t.Treatment[Standard].DC = 10
	t.Treatment[Well].DC = 15
	t.SpoiledExhaustion = 2
	t.capacity = [...]int{6, 3, 3, 3, 6, 6, 12, 12, 18, 18, 24, 36} // slots per container, as in containerNames
	return t
}

func (t *Tables) reviseFrame() {
	t.Edition = Revised
	t.Parts = SetOf(Head, Torso) | Limbs
	t.Title = "2026 edition"
	t.PointsName = "HP"
	t.PointsSuffix = " HP"
	t.PointsWords = "health points"
	t.LimbBlock = []Trait{Unarmed}
	t.Grenades = Strength
	t.Restoring = Standard
	t.Day = []Chore{Care, Meal, Night}
	for feature := range t.features {
		t.features[feature] = true
	}
}

func (t *Tables) reviseCharacters() {
	t.lacking[Marksmanship] = true
	t.statOf[Guns] = Perception
	t.statOf[Explosives] = Intelligence
	t.statOffset = -1
	t.skillStep = 10
	t.SkillBase = 0
	t.SkillsAddStat = true
	t.LeastScore = -MaxScore // the game author's own creature editor allows negative scores

	t.StatPool = 35
	t.LevelSkillPoints = 16
	t.AttributeLevels = 3
	t.Growth = [...]GrowthRow{
		{Head: 1, Limb: 1, Torso: 1},
		{Head: 1, Limb: 1, Torso: 2},
		{Head: 1, Limb: 2, Torso: 2},
		{Head: 1, Limb: 2, Torso: 2},
		{Head: 1, Limb: 2, Torso: 3},
		{Head: 2, Limb: 3, Torso: 3},
	}
}

func (t *Tables) reviseCombat() {
	for _, limb := range Limbs.Parts() {
		end, _ := limb.Extremity()
		t.Body[end] = PartRow{}
		t.Body[limb].Blast = []Part{Torso}
	}
	t.Body[Head].HeldToHit = -2
	t.Mode[Burst].Bullets = dice.Must("3")
	t.Mode[Burst].Margin = 5
	t.Mode[Auto].Bullets = dice.Must("6")
	t.Mode[Auto].Margin = 4

	t.LimbBlockMargin = 5
	t.DualBlockScore = 10
	t.DodgeDebt = 10
	t.Effects = append(t.Effects, Effect{Name: Prone}, Effect{Name: Restrained})
	t.AimBonus = 2
	t.JamDC = 5
	t.FouledDC = 10
	t.ScatterUnder = 10
}

func (t *Tables) revisedConstants() []Setting {
	return []Setting{
		amount("limb_block_margin", &t.LimbBlockMargin),
		amount("dual_block_score", &t.DualBlockScore),
		amount("dodge_debt", &t.DodgeDebt),
		modifier("aim_bonus", &t.AimBonus),
		amount("jam_dc", &t.JamDC),
		amount("fouled_dc", &t.FouledDC),
		amount("scatter_under", &t.ScatterUnder),
		number("spoiled_exhaustion", &t.SpoiledExhaustion, 0, MaxExhaustion),
		amount("stat_pool", &t.StatPool),
		number("attribute_levels", &t.AttributeLevels, 1, 1000),
	}
}

// droppedConstants are the house-rules keys of the constants that the 2026
// edition does not use.
var droppedConstants = []string{"limb_block_total", "dual_block_modifier", "hunger_damage"}

// GrowthRow is the hit points that gaining a level adds to the head, each limb
// and the torso.
type GrowthRow struct{ Head, Limb, Torso int }

// growthKeys name the rows of the table of hit points gained per level. Each is
// a Constitution modifier, from leastGrowth up.
var growthKeys = [...]string{"-1", "0", "1", "2", "3", "4"}

const leastGrowth = -1

// GrowthOf returns the hit points that gaining a level adds to a body part, for
// a given Constitution modifier.
func (t *Tables) GrowthOf(part Part, constitution int) int {
	row := t.Growth[max(0, min(constitution-leastGrowth, len(t.Growth)-1))]
	switch part {
	case Head:
		return row.Head
	case Torso:
		return row.Torso
	}
	return row.Limb
}

func (t *Tables) growthSettings(i int) []Setting {
	row := &t.Growth[i]
	return []Setting{amount("head", &row.Head), amount("limb", &row.Limb), amount("torso", &row.Torso)}
}
