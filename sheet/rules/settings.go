package rules

import (
	"slices"

	"jasci/roll/dice"
	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Setting ties a key of the house-rules file to a value in the rule tables, or
// groups other settings. Reading house rules, printing them and making their
// JSON schema all walk this tree.
type Setting struct {
	Key   string
	About string
	Rows  []Setting

	Int      *int
	Min, Max int
	MaxWord  string // a word, such as "full", that house rules may give instead of the maximum number
	Dice     **dice.Expr
	Parts    *[]Part
}

func number(key string, value *int, least, most int) Setting {
	return Setting{Key: key, Int: value, Min: least, Max: most}
}

func modifier(key string, value *int) Setting { return number(key, value, -MaxModifier, MaxModifier) }
func amount(key string, value *int) Setting   { return number(key, value, 0, MaxScore) }
func count(key string, value *int) Setting    { return number(key, value, 0, MaxCount) }
func draws(key string, value *int) Setting    { return number(key, value, -100, 100) }

// healing returns a house-rules setting for hit points healed, which also
// accepts the word "full".
func healing(key string, value *int) Setting {
	s := amount(key, value)
	s.MaxWord = "full"
	return s
}

// table returns a group of house-rules settings with a row of several values
// for each key.
func table(key, about string, keys []string, row func(i int) []Setting) Setting {
	s := Setting{Key: key, About: about, Rows: make([]Setting, len(keys))}
	for i, key := range keys {
		s.Rows[i] = Setting{Key: key, Rows: row(i)}
	}
	return s
}

// figures returns a group of house-rules settings with one number for each key.
func figures(key, about string, keys []string, values []int, figure func(string, *int) Setting) Setting {
	s := Setting{Key: key, About: about, Rows: make([]Setting, len(values))}
	for i := range values {
		s.Rows[i] = figure(keys[i], &values[i])
	}
	return s
}

func ranges(key, about string, keys []string, rows []RangeRow) Setting {
	return table(key, about, keys, func(i int) []Setting {
		if i == len(rows)-1 {
			return []Setting{modifier("to_hit", &rows[i].ToHit)}
		}
		return []Setting{modifier("to_hit", &rows[i].ToHit), count("feet", &rows[i].Feet)}
	})
}

// Settings returns the tables that house rules can change, in the order that
// they are printed.
func (t *Tables) Settings() []Setting {
	settings := t.commonSettings()
	if t.Has(Growth) {
		settings = append(settings,
			table("growth", "what a level adds to each part, by Constitution modifier",
				growthKeys[:], t.growthSettings))
	}
	return append(settings, Setting{Key: "constants", About: "the single figures in the rules", Rows: t.constants()})
}

func (t *Tables) commonSettings() []Setting {
	parts := t.Parts.Parts()
	return []Setting{
		table("body", "modifier to hit, "+t.PointsWords+", and where a blast spreads",
			names.Of(parts), func(i int) []Setting { return t.partSettings(parts[i]) }),
		figures("armor", "added to defense, and taken off each bullet or blow",
			ArmorTypes.Choices(), t.Armor[LightArmor:], amount),
		figures("cover", "added to defense; behind total cover nobody can be attacked",
			Covers.Names, t.Cover[:], modifier),
		ranges("range", "modifier to a shot, and how far each band reaches",
			Bands.Names, t.Range[:]),
		ranges("thrown_range", "modifier to a throw, and how far each band reaches",
			Bands.Names[Close:Long+1], t.Thrown[Close:]),
		figures("places", "the feet that a band stands for in a fight",
			Bands.Names[Close:], t.Place[Close:], count),
		figures("weapon_class", "added at long range and beyond; a launcher is a rifle",
			Classes.Names, t.Class[:], modifier),
		table("fire_mode", "modifier to hit, rounds spent, and bullets that land",
			Modes.Names, t.modeSettings),
		table("treatment", "Medicine DC, and "+t.PointsWords+" healed by each rest",
			Qualities.Choices(), t.treatmentSettings),
		figures("difficulty", "the named DCs", Difficulties.Names, t.Difficulty[:], amount),
		figures("containers", "slots in things that are worn", containerNames[:], t.capacity[:], count),
		figures("deeds", "XP for each character", Deeds.Names, t.Deed[:], count),
		figures("richness", "added to the number of loot draws", Richnesses.Names, t.Richness[:], draws),
	}
}

func (t *Tables) partSettings(part Part) []Setting {
	row := &t.Body[part]
	settings := []Setting{modifier("to_hit", &row.ToHit)}
	if t.Has(PinnedTargets) {
		settings = append(settings, modifier("held_to_hit", &row.HeldToHit))
	}
	return append(settings, number("cp", &row.CP, 1, MaxScore), Setting{Key: "blast", Parts: &row.Blast})
}

func (t *Tables) modeSettings(mode int) []Setting {
	row := &t.Mode[mode]
	settings := []Setting{
		modifier("to_hit", &row.ToHit),
		amount("rounds", &row.Rounds),
		{Key: "bullets", Dice: &row.Bullets},
	}
	if t.Has(FireByMargin) {
		return append(settings, amount("margin", &row.Margin))
	}
	return settings
}

func (t *Tables) treatmentSettings(i int) []Setting {
	row := &t.Treatment[int(Poor)+i]
	return []Setting{
		amount("dc", &row.DC),
		healing("short_rest", &row.ShortRest),
		healing("long_rest", &row.LongRest),
	}
}

func (t *Tables) constants() []Setting {
	constants := t.originalConstants()
	if t.Edition == Classic {
		return constants
	}
	isDropped := func(s Setting) bool { return slices.Contains(droppedConstants, s.Key) }
	return append(slices.DeleteFunc(constants, isDropped), t.revisedConstants()...)
}

// The house-rules key for the most bystanders that an explosion catches, and
// its default value.
const (
	MostSplashedKey = "most_splashed"
	UsualSplashed   = 2
)

func (t *Tables) originalConstants() []Setting {
	return []Setting{
		count("speed", &t.Speed),
		modifier("attacker_moving", &t.AttackerMoving),
		modifier("defender_moving", &t.DefenderMoving),
		amount("limb_block_total", &t.LimbBlockTotal),
		modifier("dual_block_bonus", &t.DualBlockBonus),
		modifier("dual_block_modifier", &t.DualBlockModifier),
		amount(MostSplashedKey, &t.MostSplashed),
		number("crisis_turns", &t.CrisisTurns, 1, MaxTurns),
		amount("hunger_damage", &t.HungerDamage),
		amount("food_poisoning_dc", &t.FoodPoisoningDC),
		amount("stay_awake_dc", &t.StayAwakeDC),
		amount("morale_dc", &t.MoraleDC),
		amount("put_out_dc", &t.PutOutDC),
		amount("forage_dc", &t.ForageDC),
		number("forage_step", &t.ForageStep, 1, MaxScore),
		amount("starting_skill_points", &t.StartingSkillPoints),
		number("max_stat", &t.MaxStat, 1, MaxScore/2),
		number("max_skill", &t.MaxSkill, 1, MaxScore),
		number("level_xp", &t.LevelXP, 1, MaxScore),
		number("max_level", &t.MaxLevel, 1, 1000),
		amount("level_skill_points", &t.LevelSkillPoints),
		amount("level_attributes", &t.LevelAttributes),
		amount("stat_points", &t.StatPoints),
		number("stat_point_levels", &t.StatPointLevels, 1, 1000),
		number("loot_per_draw", &t.LootPerDraw, 1, MaxScore),
	}
}

// Value returns the setting as it is written in a house-rules file.
func (s *Setting) Value() *doc.Node {
	switch {
	case s.Int != nil && s.MaxWord != "" && *s.Int == s.Max:
		return doc.String(s.MaxWord)
	case s.Int != nil:
		return doc.Int(*s.Int)
	case s.Dice != nil:
		return doc.String((*s.Dice).String())
	case s.Parts != nil:
		return doc.Strings(names.Of(*s.Parts))
	}
	group := doc.Object()
	for i := range s.Rows {
		group.Set(s.Rows[i].Key, s.Rows[i].Value())
	}
	return group
}
