package rules

import "jasci/roll/dice"

// Default returns the tables without house rules. They are compiled in rather
// than parsed, which would slow every start.
// docs/rules.md gives the source of each figure.
func Default() *Tables {
	return &Tables{
		Body: [...]PartRow{
			Torso:     {0, 8, []Part{LeftArm, RightArm, LeftLeg, RightLeg}},
			LeftLeg:   {-1, 7, []Part{LeftFoot, Torso}},
			RightLeg:  {-1, 7, []Part{RightFoot, Torso}},
			LeftArm:   {-1, 7, []Part{LeftHand, Torso}},
			RightArm:  {-1, 7, []Part{RightHand, Torso}},
			LeftFoot:  {-2, 5, []Part{LeftLeg}},
			RightFoot: {-2, 5, []Part{RightLeg}},
			LeftHand:  {-2, 5, []Part{LeftArm}},
			RightHand: {-2, 5, []Part{RightArm}},
			Head:      {-4, 5, []Part{Torso}},
		},
		Armor: [...]int{LightArmor: 1, MediumArmor: 2, HeavyArmor: 3, VeryHeavyArmor: 5},
		Cover: [...]int{NoCover: 0, QuarterCover: 2, HalfCover: 4, ThreeQuartersCover: 7, NineTenthsCover: 10},
		Range: [...]RangeRow{
			PointBlank: {15, 0}, Close: {5, 22}, Medium: {0, 65}, Long: {-5, 200}, VeryLong: {-10, 450}, Extreme: {ToHit: -15},
		},
		Thrown: [...]RangeRow{Close: {2, 10}, Medium: {0, 25}, Long: {ToHit: -2}},
		Class:  [...]int{Bow: -3, Shotgun: -2, Pistol: 0, Rifle: 2, Sniper: 5},
		Mode: [...]ModeRow{
			Single: {0, 1, dice.Must("1")}, Burst: {-5, 3, dice.Must("1d3")}, Auto: {-8, 6, dice.Must("2d6kl1")},
		},
		Treatment:  [...]TreatmentRow{Poor: {10, 0, 1}, Standard: {15, 1, 3}, Well: {18, 2, MaxScore}},
		Difficulty: [...]int{VeryEasy: 5, Easy: 10, Moderate: 15, Hard: 20, VeryHard: 25, NearlyImpossible: 30},
		Deed:       [...]int{EasyDeed: 10, MediumDeed: 25, HardDeed: 75},
		Richness:   [...]int{PickedOver: -2, PoorPlace: -1, NormalPlace: 0, RichPlace: 1, Untouched: 2},

		AttackerMoving: -2, DefenderMoving: 2, LimbBlockTotal: 11,
		DualBlockBonus: 2, DualBlockModifier: 5, CrisisTurns: 3,
		HungerDamage: 1, FoodPoisoningDC: 13, StayAwakeDC: 15,
		StartingSkillPoints: 30, MaxStat: 10, MaxSkill: 100,
		LevelXP: 150, MaxLevel: 50,
		LevelSkillPoints: 15, LevelAttributes: 1,
		StatPoints: 2, StatPointLevels: 5, LootPerDraw: 5,

		capacity: [...]int{6, 12, 12, 12, 12, 12, 18, 18, 24, 24, 36, 72},
		catalog:  catalog{parsed: map[string]*Gear{}},
	}
}

// containerNames names the capacities above.
var containerNames = [...]string{
	"utility_belt", "jeans", "hoodie", "jacket", "fanny_pack", "small_bag",
	"cargo_pants", "hiking_jacket", "small_backpack", "grocery_bag", "backpack", "backpacking_bag",
}
