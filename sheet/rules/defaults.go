package rules

import "jasci/roll/dice"

// Default returns the rule tables of the game's classic edition, without house
// rules. docs/rules.md gives the source of each figure.
func Default() *Tables {
	return &Tables{
		Frame: classicFrame(),
		Body: [...]PartRow{
			Torso:     {ToHit: 0, CP: 8, Blast: []Part{LeftArm, RightArm, LeftLeg, RightLeg}},
			LeftLeg:   {ToHit: -1, CP: 7, Blast: []Part{LeftFoot, Torso}},
			RightLeg:  {ToHit: -1, CP: 7, Blast: []Part{RightFoot, Torso}},
			LeftArm:   {ToHit: -1, CP: 7, Blast: []Part{LeftHand, Torso}},
			RightArm:  {ToHit: -1, CP: 7, Blast: []Part{RightHand, Torso}},
			LeftFoot:  {ToHit: -2, CP: 5, Blast: []Part{LeftLeg}},
			RightFoot: {ToHit: -2, CP: 5, Blast: []Part{RightLeg}},
			LeftHand:  {ToHit: -2, CP: 5, Blast: []Part{LeftArm}},
			RightHand: {ToHit: -2, CP: 5, Blast: []Part{RightArm}},
			Head:      {ToHit: -4, CP: 5, Blast: []Part{Torso}},
		},
		Armor: [...]int{LightArmor: 1, MediumArmor: 2, HeavyArmor: 3, VeryHeavyArmor: 5},
		Cover: [...]int{NoCover: 0, QuarterCover: 2, HalfCover: 4, ThreeQuartersCover: 7, NineTenthsCover: 10},
		Range: [...]RangeRow{
			PointBlank: {ToHit: 15, Feet: 0},
			Close:      {ToHit: 5, Feet: 22},
			Medium:     {ToHit: 0, Feet: 65},
			Long:       {ToHit: -5, Feet: 200},
			VeryLong:   {ToHit: -10, Feet: 450},
			Extreme:    {ToHit: -15},
		},
		Thrown: [...]RangeRow{
			Close:  {ToHit: 2, Feet: 10},
			Medium: {ToHit: 0, Feet: 25},
			Long:   {ToHit: -2},
		},
		Place: [...]int{Close: 15, Medium: 30, Long: 100, VeryLong: 300, Extreme: 600},
		Class: [...]int{Bow: -3, Shotgun: -2, Pistol: 0, Rifle: 2, Sniper: 5},
		Mode: [...]ModeRow{
			Single: {ToHit: 0, Rounds: 1, Bullets: dice.Must("1")},
			Burst:  {ToHit: -5, Rounds: 3, Bullets: dice.Must("1d3")},
			Auto:   {ToHit: -8, Rounds: 6, Bullets: dice.Must("2d6kl1")},
		},
		Treatment: [...]TreatmentRow{
			Poor:     {DC: 10, ShortRest: 0, LongRest: 1},
			Standard: {DC: 15, ShortRest: 1, LongRest: 3},
			Well:     {DC: 18, ShortRest: 2, LongRest: MaxScore},
		},
		Difficulty: [...]int{VeryEasy: 5, Easy: 10, Moderate: 15, Hard: 20, VeryHard: 25, NearlyImpossible: 30},
		Deed:       [...]int{EasyDeed: 10, MediumDeed: 25, HardDeed: 75},
		Richness:   [...]int{PickedOver: -2, PoorPlace: -1, NormalPlace: 0, RichPlace: 1, Untouched: 2},
		Effects:    builtInEffects(),

		Speed:             30,
		AttackerMoving:    -2,
		DefenderMoving:    2,
		LimbBlockTotal:    11,
		DualBlockBonus:    2,
		DualBlockModifier: 5,
		CrisisTurns:       3,

		HungerDamage:    1,
		FoodPoisoningDC: 13,
		StayAwakeDC:     15,
		MoraleDC:        12,
		MostSplashed:    UsualSplashed,
		PutOutDC:        10,
		ForageDC:        10,
		ForageStep:      5,
		LootPerDraw:     5,

		StartingSkillPoints: 30,
		MaxStat:             10,
		MaxSkill:            100,
		LevelXP:             150,
		MaxLevel:            50,
		LevelSkillPoints:    15,
		LevelAttributes:     1,
		AttributeLevels:     1,
		StatPoints:          2,
		StatPointLevels:     5,

		capacity: [...]int{6, 12, 12, 12, 12, 12, 18, 18, 24, 24, 36, 72},
		catalog:  catalog{entries: map[string]*Gear{}},
	}
}

func classicFrame() Frame {
	return Frame{
		Edition:     Classic,
		Parts:       AllParts,
		PointsName:  "CP",
		PointsWords: "condition points",
		Scoring:     Scoring{SkillBase: 2, skillStep: 12.5, statOf: statOfSkill},
		LimbBlock:   []Trait{Constitution, Unarmed},
		Grenades:    Explosives,
		Restoring:   Well,
		Day:         []Chore{Meal, Care, Night, Meal},
	}
}

// containerNames are the house-rules keys for each container's number of slots,
// in the order of Tables.capacity.
var containerNames = [...]string{
	"utility_belt", "jeans", "hoodie", "jacket", "fanny_pack", "small_bag",
	"cargo_pants", "hiking_jacket", "small_backpack", "grocery_bag", "backpack", "backpacking_bag",
}
