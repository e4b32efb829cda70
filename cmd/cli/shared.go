package cli

import (
	"jasci/cmd/campaign"
	"jasci/roll/dice"
	"jasci/sheet/rules"
)

func (l *Line) defineSharedFlags() {
	l.defineFeatureFlags()
	l.defineCommonFlags()
}

// defineFeatureFlags defines the shared flags that the command has opted into,
// such as --odds and --seed.
func (l *Line) defineFeatureFlags() {
	f := l.Flags
	f.group = featureFlags
	if l.Has(Adjustable) {
		AdjustFlags(f, &l.Adjust, "", "the acting character's d20")
	}
	if l.Has(HasOdds) {
		f.Toggle(&l.Odds, "odds", "print the exact chances; roll and save nothing")
	}
	if l.Has(Acts) {
		f.Toggle(&l.Next, "next", "end the turn too")
	}
	if l.Has(Acts | PassesTurns) {
		f.Toggle(&l.Verbose, "verbose,v", "show every roll of the automatic turns")
	}

	// A script may pass --dice, --seed and the like to every command that rolls
	// or saves, so some commands accept them without listing them in their
	// help.
	const usesDice = Seeded | Rolls | Adjustable | Acts | PassesTurns
	if l.Has(Rolls | Saves) {
		const fateMinus = -1
		const largestFace = dice.MaxSides * rules.MaxCount // a roll on a loot table can be this high
		List(f, &l.Faces, "dice FACES", "faces rolled at the table, as in 14,9,3", Between(fateMinus, largestFace))
		l.listOnlyFor("dice", usesDice)
	}
	if l.Has(Seeded | Rolls | Saves) {
		Optional(f, &l.Seed, "seed N", "make the dice repeatable", Between(0, dice.MaxSeed))
		l.listOnlyFor("seed", usesDice)
		f.Toggle(&l.ExitStatus, "exit-status,e", "exit 1 when the roll fails")
		l.listOnlyFor("exit-status", CanFail|HasOdds|RunsLines)
		f.Toggle(&l.DryRun, "dry-run,n", "resolve and print, but save nothing")
		l.listOnlyFor("dry-run", Saves|Acts|RunsLines)
	}
	if l.Has(Saves) {
		f.Toggle(&l.Force, "force", "overrule a refusal that is the GM's call, such as one of reach, rounds or room")
		l.listOnlyFor("force", Forcible)
	}
}

func (l *Line) listOnlyFor(name string, features Feature) {
	l.Flags.set.Lookup(name).Hidden = !l.Has(features)
}

// defineCommonFlags defines the flags that every command has.
func (l *Line) defineCommonFlags() {
	f := l.Flags
	f.group = commonFlags
	f.Toggle(&l.JSON, "json", "print JSON")
	Choice(f, &l.Color, "color WHEN",
		"always, never, or auto: on a terminal, unless NO_COLOR is set or TERM is dumb", &colorModes)
	f.Text(&l.Dir, "dir,C DIR", "the campaign folder (default $JASCI_DIR, else .)").CompleteWith(Folders)
	f.Text(&l.RulesFile, "rules FILE", "house rules (default "+campaign.HouseRules+")").CompleteWith(Files)
	OptionalChoice(f, &l.Edition, "edition NAME", "classic or 2026, where no sheet decides it", &rules.Editions)
}
