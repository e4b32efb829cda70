// Package rules holds JASCI's vocabulary and figures: the tables, the gear
// catalog and the stock characters, with a GM's house rules laid over them.
package rules

import (
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// Limits on stored numbers. They keep every sum far from overflow.
const (
	MaxScore      = 10_000 // a stat, condition points, a level or a DC
	MaxSkillScore = 2 * MaxScore
	MaxModifier   = 10_000 // in either direction
	MaxCount      = 1_000_000
	MaxXP         = 1_000_000_000_000
	MaxTurns      = 100 // of a crisis
	MaxBullets    = 100 // that land in one attack
	MaxExhaustion = 4
)

// PartRow is a line of the body table.
type PartRow struct {
	ToHit, CP int
	HeldToHit int    // with PinnedTargets
	Blast     []Part // where else an explosion on this part spreads
}

// RangeRow is a range band. The farthest has no Feet.
type RangeRow struct{ ToHit, Feet int }

// ModeRow is a mode of fire.
type ModeRow struct {
	ToHit, Rounds int
	Bullets       *dice.Expr // how many land on a hit
	Margin        int        // if not 0, each bullet after the first lands only for winning by this much more
}

// TreatmentRow is a quality of treatment, and the CP that each rest gives back.
type TreatmentRow struct{ DC, ShortRest, LongRest int }

// Tables is one edition's frame, and every figure of it that house rules can change.
// A figure of a rule that the edition lacks is 0, or unused.
type Tables struct {
	Frame

	Body       [NumParts]PartRow
	Armor      [NumArmorTypes]int
	Cover      [TotalCover]int
	Range      [NumBands]RangeRow
	Thrown     [Long + 1]RangeRow // from Close
	Place      [NumBands]int      // the feet that a band stands for, from Close
	Class      [Launcher]int      // a launcher counts as a rifle
	Mode       [NumModes]ModeRow
	Treatment  [NumQualities]TreatmentRow
	Difficulty [NumDifficulties]int
	Deed       [NumDeeds]int
	Richness   [NumRichnesses]int
	Growth     [len(growthKeys)]GrowthRow
	Effects    []Effect

	Speed             int // in feet, of a sheet that gives none
	AttackerMoving    int
	DefenderMoving    int
	LimbBlockTotal    int // the defense total from which a blocking limb takes the blow
	DualBlockBonus    int
	DualBlockModifier int // the Melee Weapons modifier that earns that bonus
	LimbBlockMargin   int // or else, the most by which the block may fail for that limb to take it
	DualBlockScore    int // or else, the Melee Weapons score that earns that bonus
	DodgeDebt         int // the feet that a dodge takes off the next turn
	AimBonus          int
	JamDC             int
	FouledDC          int
	ScatterUnder      int // the total that a grenade needs
	MostSplashed      int // of the bystanders of an explosion
	CrisisTurns       int

	SpoiledExhaustion int
	HungerDamage      int
	FoodPoisoningDC   int
	StayAwakeDC       int
	MoraleDC          int
	PutOutDC          int
	ForageDC          int
	ForageStep        int // how much over that DC finds one more of each
	LootPerDraw       int // how much of an Investigation total earns one draw

	StartingSkillPoints int
	StatPool            int // the most stat points that a new character has without a warning; 0 for any
	AttributeLevels     int // how many levels apart the attributes come
	MaxStat             int
	MaxSkill            int
	LevelXP             int
	MaxLevel            int
	LevelSkillPoints    int
	LevelAttributes     int
	StatPoints          int
	StatPointLevels     int // how many levels apart the stat points come

	capacity [len(containerNames)]int
	catalog  catalog
	sibling  *Tables // of the other edition; nil until needed
}

// ToHit returns the modifier for attacking a part, of someone who is held or is not.
func (t *Tables) ToHit(part Part, isHeld bool) int {
	if isHeld && t.Has(PinnedTargets) {
		return t.Body[part].HeldToHit
	}
	return t.Body[part].ToHit
}

// XPFor returns the total XP that a level needs.
func (t *Tables) XPFor(level int) int { return t.LevelXP * level * (level - 1) }

// ParseDC reads a number or a named difficulty. Empty text is no DC, which is nil.
func (t *Tables) ParseDC(text string) (*int, error) {
	if text == "" {
		return nil, nil
	}
	if strings.ContainsAny(text, "0123456789") {
		dc, err := names.Number(text, -MaxScore, MaxScore)
		return &dc, err
	}
	difficulty, err := Difficulties.Parse(text)
	return &t.Difficulty[difficulty], err
}
