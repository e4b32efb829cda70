// Package rules holds the terms and numbers of the JASCI role-playing game: the
// rule tables, the gear catalog and the built-in characters, with a GM's house
// rules applied.
package rules

import (
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// Limits on stored numbers. They keep every sum far from overflow.
const (
	MaxScore      = 10_000 // the highest stat, hit points, level or DC
	MaxSkillScore = 2 * MaxScore
	MaxModifier   = 10_000 // the largest bonus or penalty to a roll
	MaxCount      = 1_000_000
	MaxXP         = 1_000_000_000_000
	MaxTurns      = 100 // the longest crisis countdown from a wound, in turns
	MaxBullets    = 100 // the most bullets that can land in one attack
	MaxExhaustion = 4
)

// PartRow holds the rules for one body part, such as its hit points and the
// modifier to hit it.
type PartRow struct {
	ToHit, CP int
	HeldToHit int    // the modifier to hit this part on a grappled target, in an edition with that rule
	Blast     []Part // the other parts that an explosion on this part spreads to
}

// RangeRow holds the modifier to hit at one range band, and how many feet the
// band reaches. The farthest band has no limit.
type RangeRow struct{ ToHit, Feet int }

// ModeRow holds the rules for one of a gun's fire modes, such as burst.
type ModeRow struct {
	ToHit, Rounds int
	Bullets       *dice.Expr // how many bullets land on a hit
	Margin        int        // if not 0, one extra bullet lands per this many points by which the attack beats the defense
}

// TreatmentRow is the DC to treat a wound to one level of quality, and the hit
// points that each kind of rest then restores.
type TreatmentRow struct{ DC, ShortRest, LongRest int }

// Tables holds the rules of one edition of the game: its fixed structure, and
// every number that house rules can change. The numbers for mechanics that the
// edition lacks are 0 or unused.
type Tables struct {
	Frame

	Body       [NumParts]PartRow
	Armor      [NumArmorTypes]int
	Cover      [TotalCover]int
	Range      [NumBands]RangeRow
	Thrown     [Long + 1]RangeRow // range bands for throwing; the point-blank row is unused
	Place      [NumBands]int      // the distance in feet that each range band stands for, except point blank
	Class      [Launcher]int      // each weapon class's modifier at long range; launchers use the rifle's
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
	LimbBlockTotal    int // classic edition: the lowest block roll at which the blocking limb takes the blow
	DualBlockBonus    int
	DualBlockModifier int // classic edition: the lowest Melee Weapons modifier that earns a bonus to two-weapon blocks
	LimbBlockMargin   int // 2026 edition: the most that a block roll can fail by, and the blocking limb still take the blow
	DualBlockScore    int // 2026 edition: the lowest Melee Weapons score that earns a bonus to two-weapon blocks
	DodgeDebt         int // the feet that a dodge takes off the next turn's movement
	AimBonus          int
	JamDC             int
	FouledDC          int
	ScatterUnder      int // a grenade lands off target if the attack roll's total is under this
	MostSplashed      int // the most bystanders that an explosion catches
	CrisisTurns       int

	SpoiledExhaustion int
	HungerDamage      int
	FoodPoisoningDC   int
	StayAwakeDC       int
	MoraleDC          int
	PutOutDC          int
	ForageDC          int
	ForageStep        int // a forager finds one more food and water per this many points over the DC
	LootPerDraw       int // a search earns one loot-table roll per this many points of its Investigation roll

	StartingSkillPoints int
	StatPool            int // a new character with more stat points gets a warning; 0 for no limit
	AttributeLevels     int // a character earns new attributes (perks) once in this many levels
	MaxStat             int
	MaxSkill            int
	LevelXP             int
	MaxLevel            int
	LevelSkillPoints    int
	LevelAttributes     int
	StatPoints          int
	StatPointLevels     int // a character earns stat points once in this many levels

	capacity [len(containerNames)]int
	catalog  catalog
	sibling  *Tables // the rule tables of the game's other edition; nil until needed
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
