package rules

import "jasci/sheet/names"

// Trait is a stat or a skill. The stats are numbered before the skills.
type Trait uint8

const (
	Strength Trait = iota
	Intelligence
	Dexterity
	Constitution
	Perception
	Willpower
	Charisma
	Marksmanship
	MeleeWeapons
	Unarmed
	Electronics
	Medicine
	Repair
	Lockpick
	SleightOfHand
	Stealth
	Survival
	Investigation
	AnimalHandling
	Intimidation
	Persuasion
	Explosives
	Guns

	NumTraits = iota
)

// Traits holds the name of every stat and skill.
var Traits = names.Set[Trait]{List: names.List{
	What: "stat or skill",
	Names: []string{
		"strength", "intelligence", "dexterity", "constitution", "perception", "willpower", "charisma",
		"marksmanship", "melee_weapons", "unarmed", "electronics", "medicine", "repair", "lockpick",
		"sleight_of_hand", "stealth", "survival", "investigation", "animal_handling", "intimidation",
		"persuasion", "explosives", "guns",
	},
	Short:   NumStats,
	Aliases: skillAliases,
	Guesses: traitGuesses,
}}

var skillAliases = map[string]string{
	"melee": "melee_weapons", "meleeweapon": "melee_weapons", "gun": "guns", "lockpicking": "lockpick",
	"investigate": "investigation", "intimidate": "intimidation", "persuade": "persuasion",
}

// traitGuesses maps other games' names for stats and skills to the JASCI stat
// or skill that an error suggests instead.
var traitGuesses = map[string]string{
	"observation": "perception", "spot": "perception", "notice": "perception", "listen": "perception",
	"search": "investigation", "sneak": "stealth", "hide": "stealth", "athletics": "strength",
	"acrobatics": "dexterity", "wisdom": "willpower", "firstaid": "medicine", "firearms": "guns",
	"shoot": "guns", "shooting": "guns", "brawl": "unarmed", "diplomacy": "persuasion",
}

func (t Trait) String() string               { return Traits.Names[t] }
func (t Trait) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

func (t *Trait) UnmarshalText(text []byte) error { return Traits.Unmarshal(text, t) }

// NumStats is the number of stats, not counting skills.
const NumStats = 8

// FirstSkill is where the skills start in the numbering of stats and skills.
const FirstSkill Trait = NumStats

// Stats and Skills hold the names of only the stats, and only the skills. A
// skill's position in Skills is its Trait value minus NumStats.
var (
	Stats  = names.List{What: "stat", Short: NumStats, Names: Traits.Names[:NumStats]}
	Skills = names.List{What: "skill", Names: Traits.Names[NumStats:], Aliases: skillAliases, Guesses: traitGuesses}
)

var statOfSkill = [NumTraits]Trait{
	MeleeWeapons: Strength, Unarmed: Strength,
	Electronics: Intelligence, Medicine: Intelligence, Repair: Intelligence,
	Lockpick: Dexterity, SleightOfHand: Dexterity, Stealth: Dexterity,
	Survival:       Constitution,
	Investigation:  Perception,
	AnimalHandling: Charisma, Intimidation: Charisma, Persuasion: Charisma,
	Explosives: Marksmanship, Guns: Marksmanship,
}

// IsSkill reports whether the trait is a skill, as opposed to a stat.
func (t Trait) IsSkill() bool { return t >= NumStats }

// MaxScore returns the highest score that a sheet can hold for the stat or
// skill.
func (t Trait) MaxScore() int {
	if t.IsSkill() {
		return MaxSkillScore
	}
	return MaxScore
}
