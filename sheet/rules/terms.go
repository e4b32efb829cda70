package rules

import (
	"cmp"

	"jasci/sheet/names"
)

// Quality is how well a wound is tended. A greater value is better.
type Quality uint8

const (
	Untended Quality = iota
	Poor
	Standard
	Well

	NumQualities = iota
)

// Qualities holds the name of each quality of wound treatment.
var Qualities = names.NewSet[Quality]("quality", "", "poor", "standard", "well")

func (q Quality) String() string               { return Qualities.Names[q] }
func (q Quality) MarshalText() ([]byte, error) { return []byte(q.String()), nil }

func (q *Quality) UnmarshalText(text []byte) error { return Qualities.Unmarshal(text, q) }

// Cover is how much of a defender is hidden.
type Cover uint8

const (
	NoCover Cover = iota
	QuarterCover
	HalfCover
	ThreeQuartersCover
	NineTenthsCover
	TotalCover
)

// Covers holds the name of each degree of cover that a defender can have.
var Covers = names.Set[Cover]{List: names.List{
	What:  "cover",
	Names: []string{"none", "quarter", "half", "three_quarters", "nine_tenths", "total"},
	Aliases: map[string]string{
		"1/4": "quarter", "1/2": "half", "3/4": "three_quarters", "9/10": "nine_tenths", "full": "total",
		"onequarter": "quarter", "onehalf": "half", "threequarter": "three_quarters",
	},
}}

func (c Cover) String() string               { return Covers.Names[c] }
func (c Cover) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Cover) UnmarshalText(text []byte) error { return Covers.Unmarshal(text, c) }

// Band is a named range of distances for an attack, such as close or long.
type Band uint8

const (
	PointBlank Band = iota
	Close
	Medium
	Long
	VeryLong
	Extreme

	NumBands = iota
)

// Bands holds the name of each range band, such as "close".
var Bands = names.NewSet[Band]("range",
	"point_blank", "close", "medium", "long", "very_long", "extreme",
)

func (b Band) String() string { return Bands.Names[b] }

// Mode is a gun's mode of fire: single, burst or automatic.
type Mode uint8

const (
	Single Mode = iota
	Burst
	Auto

	NumModes = iota
)

// Modes holds the name of each of a gun's fire modes.
var Modes = names.NewSet[Mode]("fire mode", "single", "burst", "auto")

func (m Mode) String() string               { return Modes.Names[m] }
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Class is a kind of ranged weapon, such as pistol or rifle, which modifies
// attacks at long range.
type Class uint8

const (
	Pistol Class = iota
	Bow
	Shotgun
	Rifle
	Sniper
	Launcher
)

// Classes holds the name of each kind of ranged weapon.
var Classes = names.NewSet[Class]("weapon class",
	"pistol", "bow", "shotgun", "rifle", "sniper", "launcher",
)

func (c Class) String() string { return Classes.Names[c] }

// Kind is an item's category, such as gun or food.
type Kind uint8

const (
	Other Kind = iota
	Melee
	Gun
	Thrown
	Explosive
	Ammo
	Food
	Drink
	Medical
)

// Kinds holds the name of each category of item.
var Kinds = names.NewSet[Kind]("item kind",
	"gear", "melee", "gun", "thrown", "explosive", "ammo", "food", "drink", "medical",
)

func (k Kind) String() string               { return Kinds.Names[k] }
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

func (k *Kind) UnmarshalText(text []byte) error { return Kinds.Unmarshal(text, k) }

// CompareKinds orders categories of item for a listing, with miscellaneous gear
// last.
func CompareKinds(a, b Kind) int {
	if a == Other || b == Other {
		return cmp.Compare(b, a)
	}
	return cmp.Compare(a, b)
}

// ArmorType is a grade of armor, such as light.
type ArmorType uint8

const (
	Ungraded ArmorType = iota
	LightArmor
	MediumArmor
	HeavyArmor
	VeryHeavyArmor

	NumArmorTypes = iota
)

// ArmorTypes holds the name of each grade of armor.
var ArmorTypes = names.NewSet[ArmorType]("armor type", "", "light", "medium", "heavy", "very_heavy")

func (a ArmorType) String() string { return ArmorTypes.Names[a] }

// Richness is how much loot a place has left.
type Richness uint8

const (
	PickedOver Richness = iota
	PoorPlace
	NormalPlace
	RichPlace
	Untouched

	NumRichnesses = iota
)

// Richnesses holds the names for how much loot a place has left.
var Richnesses = names.NewSet[Richness]("richness",
	"picked_over", "poor", "normal", "rich", "untouched",
)

// Difficulty is a name for a check's DC, such as easy or hard.
type Difficulty uint8

const (
	VeryEasy Difficulty = iota
	Easy
	Moderate
	Hard
	VeryHard
	NearlyImpossible

	NumDifficulties = iota
)

// Difficulties holds the names, such as "easy", that can be given instead of a
// check's DC.
var Difficulties = names.NewSet[Difficulty]("difficulty",
	"very_easy", "easy", "medium", "hard", "very_hard", "nearly_impossible",
)

// Deed grades an accomplishment by difficulty, to award XP.
type Deed uint8

const (
	EasyDeed Deed = iota
	MediumDeed
	HardDeed

	NumDeeds = iota
)

// Deeds holds the names of the grades of accomplishment that earn XP.
var Deeds = names.NewSet[Deed]("deed", "easy", "medium", "hard")

// Defense is how a defender chooses to meet an attack.
type Defense uint8

const (
	Undeclared Defense = iota // the defender made no choice, and so dodges if the attack can be dodged
	Dodge
	Block
	NoDefense
)

// Defenses holds the name of each way to meet an attack.
var Defenses = names.NewSet[Defense]("defense", "", "dodge", "block", "none")

func (d Defense) String() string { return Defenses.Names[d] }
