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

// Qualities names every Quality.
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

// Covers names every Cover.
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

// Band is a range band.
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

// Bands names every Band.
var Bands = names.NewSet[Band]("range",
	"point_blank", "close", "medium", "long", "very_long", "extreme",
)

func (b Band) String() string { return Bands.Names[b] }

// Mode is a mode of fire.
type Mode uint8

const (
	Single Mode = iota
	Burst
	Auto

	NumModes = iota
)

// Modes names every Mode.
var Modes = names.NewSet[Mode]("fire mode", "single", "burst", "auto")

func (m Mode) String() string               { return Modes.Names[m] }
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Class is a kind of ranged weapon, which matters at long range.
type Class uint8

const (
	Pistol Class = iota
	Bow
	Shotgun
	Rifle
	Sniper
	Launcher
)

// Classes names every Class.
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

// Kinds names every Kind.
var Kinds = names.NewSet[Kind]("item kind",
	"gear", "melee", "gun", "thrown", "explosive", "ammo", "food", "drink", "medical",
)

func (k Kind) String() string               { return Kinds.Names[k] }
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

func (k *Kind) UnmarshalText(text []byte) error { return Kinds.Unmarshal(text, k) }

// CompareKinds orders item kinds for a listing, with plain gear last.
func CompareKinds(a, b Kind) int {
	if a == Other || b == Other {
		return cmp.Compare(b, a)
	}
	return cmp.Compare(a, b)
}

// ArmorType is a grade of armor.
type ArmorType uint8

const (
	Ungraded ArmorType = iota
	LightArmor
	MediumArmor
	HeavyArmor
	VeryHeavyArmor

	NumArmorTypes = iota
)

// ArmorTypes names every ArmorType.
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

// Richnesses names every Richness.
var Richnesses = names.NewSet[Richness]("richness",
	"picked_over", "poor", "normal", "rich", "untouched",
)

// Difficulty is a named DC.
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

// Difficulties names every Difficulty.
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

// Deeds names every Deed.
var Deeds = names.NewSet[Deed]("deed", "easy", "medium", "hard")

// Defense is how a defender chooses to meet an attack.
type Defense uint8

const (
	Undeclared Defense = iota // treated as a dodge, if the attack can be dodged
	Dodge
	Block
	NoDefense
)

// Defenses names every Defense.
var Defenses = names.NewSet[Defense]("defense", "", "dodge", "block", "none")

func (d Defense) String() string { return Defenses.Names[d] }
