// Package rules holds JASCI's vocabulary and figures: the tables, the gear
// catalog and the stock characters, with a GM's house rules applied.
package rules

import (
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// Limits on stored numbers. They keep every sum far from overflow.
const (
	MaxScore      = 10_000 // limits a stat, condition points, a level or a DC
	MaxSkillScore = 2 * MaxScore
	MaxModifier   = 10_000 // limits both bonuses and penalties
	MaxCount      = 1_000_000
	MaxXP         = 1_000_000_000_000
	MaxTurns      = 100 // limits the length of a crisis
	MaxBullets    = 100 // limits the bullets that land in one attack
	MaxExhaustion = 4
)

// PartRow is a line of the body table.
type PartRow struct {
	ToHit, CP int
	HeldToHit int    // replaces ToHit against a grappled target, with PinnedTargets
	Blast     []Part // the other parts that an explosion on this part spreads to
}

// RangeRow is a line of a range table. The farthest band has no limit in Feet.
type RangeRow struct{ ToHit, Feet int }

// ModeRow is a line of the fire-mode table.
type ModeRow struct {
	ToHit, Rounds int
	Bullets       *dice.Expr // how many bullets land on a hit
	Margin        int        // if not 0, each bullet after the first needs the attack to win by this much more
}

// TreatmentRow is the DC of one quality of treatment, and the points that each
// kind of rest then restores.
type TreatmentRow struct{ DC, ShortRest, LongRest int }

// Tables holds one edition's Frame, and every figure that house rules can
// change. The figures for rules that the edition lacks are 0 or unused.
type Tables struct {
	Frame

	Body       [NumParts]PartRow
	Armor      [NumArmorTypes]int
	Cover      [TotalCover]int
	Range      [NumBands]RangeRow
	Thrown     [Long + 1]RangeRow // the PointBlank row is unused
	Place      [NumBands]int      // the feet that each band stands for, except PointBlank
	Class      [Launcher]int      // a launcher counts as a rifle
	Mode       [NumModes]ModeRow
	Treatment  [NumQualities]TreatmentRow
	Difficulty [NumDifficulties]int
	Deed       [NumDeeds]int
	Richness   [NumRichnesses]int
	Growth     [len(growthKeys)]GrowthRow
	Effects    []Effect

	Speed             int // default speed in feet, for a sheet that gives none
	AttackerMoving    int
	DefenderMoving    int
	LimbBlockTotal    int // classic: the lowest defense total at which a blocking limb takes the blow
	DualBlockBonus    int
	DualBlockModifier int // classic: the Melee Weapons modifier that earns DualBlockBonus
	LimbBlockMargin   int // 2026: the most that a block may fail by for the limb to take the blow
	DualBlockScore    int // 2026: the Melee Weapons score that earns DualBlockBonus
	DodgeDebt         int // the feet that a dodge takes off the next turn's movement
	AimBonus          int
	JamDC             int
	FouledDC          int
	ScatterUnder      int // a grenade scatters if the attack total is under this
	MostSplashed      int // the most bystanders that an explosion catches
	CrisisTurns       int

	SpoiledExhaustion int
	HungerDamage      int
	FoodPoisoningDC   int
	StayAwakeDC       int
	MoraleDC          int
	PutOutDC          int
	ForageDC          int
	ForageStep        int // the points over ForageDC that find each extra food and water
	LootPerDraw       int // the points of an Investigation total that earn one loot draw

	StartingSkillPoints int
	StatPool            int // a new character with more stat points gets a warning; 0 for no limit
	AttributeLevels     int // the levels between one award of attributes and the next
	MaxStat             int
	MaxSkill            int
	LevelXP             int
	MaxLevel            int
	LevelSkillPoints    int
	LevelAttributes     int
	StatPoints          int
	StatPointLevels     int // the levels between one award of stat points and the next

	capacity [len(containerNames)]int
	catalog  catalog
	sibling  *Tables // the other edition's tables; nil until needed
}

// ToHit returns the modifier for attacking a body part, which may depend on
// whether the target is grappled.
func (t *Tables) ToHit(part Part, isHeld bool) int {
	if isHeld && t.Has(PinnedTargets) {
		return t.Body[part].HeldToHit
	}
	return t.Body[part].ToHit
}

// XPFor returns the total XP that a level needs.
func (t *Tables) XPFor(level int) int { return t.LevelXP * level * (level - 1) }

// ParseDC parses a DC given as a number or a named difficulty. It returns nil
// for empty text.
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
