// Package rules holds JASCI's vocabulary and figures: the tables, the gear
// catalog and the stock characters, with a GM's house rules laid over them.
package rules

import (
	"embed"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// Limits on stored numbers. They keep every sum far from overflow.
const (
	MaxScore    = 10_000 // a stat, condition points, a level or a DC; a skill may be twice this
	MaxModifier = 10_000 // in either direction
	MaxCount    = 1_000_000
	MaxXP       = 1_000_000_000_000
	MaxTurns    = 100 // of a crisis
	MaxBullets  = 100 // that land in one attack
)

// PartRow is a line of the body table.
type PartRow struct {
	ToHit, CP int
	Blast     []Part // where else an explosion on this part spreads
}

// RangeRow is a range band. The farthest has no Feet.
type RangeRow struct{ ToHit, Feet int }

// ModeRow is a mode of fire.
type ModeRow struct {
	ToHit, Rounds int
	Bullets       *dice.Expr // how many land on a hit
}

// TreatmentRow is a quality of treatment, and the CP that each rest gives back.
type TreatmentRow struct{ DC, ShortRest, LongRest int }

// Tables is every figure that house rules can change.
type Tables struct {
	Body       [NumParts]PartRow
	Armor      [NumArmorTypes]int
	Cover      [TotalCover]int
	Range      [NumBands]RangeRow
	Thrown     [Long + 1]RangeRow // from Close
	Class      [Launcher]int      // a launcher counts as a rifle
	Mode       [NumModes]ModeRow
	Treatment  [NumQualities]TreatmentRow
	Difficulty [NumDifficulties]int
	Deed       [NumDeeds]int
	Richness   [NumRichnesses]int

	AttackerMoving, DefenderMoving, LimbBlockTotal int
	DualBlockBonus, DualBlockModifier, CrisisTurns int
	HungerDamage, FoodPoisoningDC, StayAwakeDC     int
	StartingSkillPoints, MaxStat, MaxSkill         int
	LevelXP, MaxLevel                              int
	LevelSkillPoints, LevelAttributes              int
	StatPoints, StatPointLevels, LootPerDraw       int

	capacity [len(containerNames)]int
	catalog  catalog
}

// XPFor returns the total XP that a level needs.
func (t *Tables) XPFor(level int) int { return t.LevelXP * level * (level - 1) }

//go:embed data/npcs/*.json
var stock embed.FS

// StockNames lists the built-in characters.
func StockNames() []string {
	files, _ := stock.ReadDir("data/npcs") // embedded, so it cannot fail
	list := make([]string, len(files))
	for i, file := range files {
		list[i] = strings.TrimSuffix(file.Name(), ".json")
	}
	return list
}

// Stock returns the sheet of a built-in character.
func Stock(name string) ([]byte, error) {
	known := names.List{Names: StockNames()}
	i := known.Index(name)
	if i < 0 {
		return nil, names.Unknown("stock character", name, known.Names)
	}
	return stock.ReadFile("data/npcs/" + known.Names[i] + ".json")
}
