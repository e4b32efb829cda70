package cli

import (
	"strings"

	"jasci/cmd/campaign"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Lineup holds the flags that set how characters start a real or simulated
// fight, such as their range and cover.
type Lineup struct {
	Terms fight.Terms
	// MayNameAbsent lets a flag such as --cover name a character who is not
	// joining the fight.
	MayNameAbsent bool

	ranges      []assignment[rules.Distance]
	covers      []assignment[rules.Cover]
	initiatives []assignment[int]
	surprised   []assignment[bool]
	hasRange    bool // --range gave a distance without a name, as the default for the fight
}

// assignment is one NAME=VALUE.
type assignment[T any] struct {
	name  string
	value T
}

// assignmentOf returns a parser for NAME=VALUE. NAME may itself contain an
// equals sign.
func assignmentOf[T any](parse Parser[T], example string) Parser[assignment[T]] {
	return func(text string) (assignment[T], error) {
		i := strings.LastIndexByte(text, '=')
		if i < 0 || strings.TrimSpace(text[:i]) == "" {
			return assignment[T]{}, fault.New(fault.Usage, "%q does not say who is meant", names.Clip(text)).
				Try("put a name first, as in %s", example)
		}
		value, err := parse(strings.TrimSpace(text[i+1:]))
		return assignment[T]{strings.TrimSpace(text[:i]), value}, err
	}
}

// Define defines the flags for a fight's sides and positions: --vs, --range and
// --cover.
func (l *Lineup) Define(f *Flags) {
	VersusFlag(f)
	f.Add("range RANGE", "a band, a distance, or NAME=RANGE,... (medium)", l.addRanges).CompleteWith(OneOf(&rules.Bands.List))
	List(f, &l.covers, "cover NAME=DEGREE", "who starts in cover; a stock name covers every copy",
		assignmentOf(rules.Covers.Parse, "raider=half"))
}

// DefineTerms defines --surprised, --terrain, --their-play and --morale, which
// apply from the start of a fight.
func (l *Lineup) DefineTerms(f *Flags) {
	f.Add("surprised WHO", "side 1 or 2, or names: no turns or defense in round 1", l.addSurprised).
		CompleteWith(AfterComma(func(at *Completion) []string { return append(SideNumbers(at), at.Args...) }))
	Choice(f, &l.Terms.Terrain, "terrain DEGREE", TerrainUsage, &rules.Covers)
	TheirPlayFlag(f, &l.Terms.TheirPlay)
	f.Add("morale", "=false: nobody on side 2 ever loses their nerve", func(text string) error {
		hasMorale, err := ParseBool(text)
		l.Terms.NoMorale = !hasMorale
		return err
	})
}

// TheirPlayFlag defines --their-play: how cleverly the enemy side's automatic
// turns are played.
func TheirPlayFlag(f *Flags, to *sheet.Play) {
	Choice(f, to, "their-play PLAY", "how side 2 plays itself: plain or sharp (plain)", &sheet.Plays)
}

// TerrainUsage is the help text of --terrain.
const TerrainUsage = "the cover that anyone can take, such as half (none)"

func (l *Lineup) addSurprised(text string) error {
	entries := SplitList(text)
	if len(entries) == 0 {
		return fault.New(fault.Usage, "the value is empty").Try("give 1, 2 or names")
	}
	for _, entry := range entries {
		if !names.IsDigits(entry) {
			l.surprised = append(l.surprised, assignment[bool]{entry, true})
			continue
		}
		side, err := ParseSide(entry)
		if err != nil {
			return err
		}
		if l.Terms.Surprised == side.Other() {
			return fault.New(fault.Usage, "both sides cannot be surprised").Try("name one of them")
		}
		l.Terms.Surprised = side
	}
	return nil
}

// DefineInitiative defines --initiative, for totals that were rolled by hand.
func (l *Lineup) DefineInitiative(f *Flags) {
	List(f, &l.initiatives, "initiative NAME=N", "totals that were rolled at the table",
		assignmentOf(Between(-rules.MaxScore, rules.MaxScore), "john=17"))
}

// ParseSide parses the number of a side in a fight: 1 or 2.
func ParseSide(text string) (fight.Side, error) {
	side, err := names.Number(text, int(fight.FirstSide), int(fight.SecondSide))
	return fight.Side(side), err
}

// SideNumbers tab-completes the numbers of a fight's two sides.
func SideNumbers(*Completion) []string { return []string{"1", "2"} }

func (l *Lineup) addRanges(text string) error {
	for _, entry := range SplitList(text) {
		if strings.Contains(entry, "=") {
			named, err := assignmentOf(parsePlace, "raider=long")(entry)
			if err != nil {
				return err
			}
			l.ranges = append(l.ranges, named)
			continue
		}
		distance, err := parsePlace(entry)
		if err != nil {
			return err
		}
		l.Terms.Range = distance
		l.hasRange = true
	}
	return nil
}

// parsePlace parses a distance. A bare number is in feet, like positions in a
// fight.
func parsePlace(text string) (rules.Distance, error) {
	if names.IsDigits(text) {
		text += "ft"
	}
	return rules.ParseDistance(text)
}

// HasNamedRanges reports whether --range gave any character their own starting
// distance, as in raider=long.
func (l *Lineup) HasNamedRanges() bool { return len(l.ranges) > 0 }

// Entrants makes a fight entrant of each character, with the range, cover,
// surprise and initiative that the flags give. Entrants are assigned a side
// only if withSides is true. A --range without a name applies to the second
// side, or to the first if the second is empty.
func (l *Lineup) Entrants(cast *campaign.Cast, sides [2][]*sheet.Character, withSides bool) ([]fight.Entrant, error) {
	var entrants []fight.Entrant
	for i, characters := range sides {
		for _, c := range characters {
			entrant := fight.Entrant{Character: c, Made: cast.IsNew(c)}
			if withSides {
				entrant.Side = fight.FirstSide + fight.Side(i)
			}
			if l.hasRange && (i == 1 || len(sides[1]) == 0) {
				entrant.Range = &l.Terms.Range
			}
			entrants = append(entrants, entrant)
		}
	}
	setRange := func(e *fight.Entrant, distance rules.Distance) { e.Range = &distance }
	if err := assign(l, cast, entrants, "range", l.ranges, setRange); err != nil {
		return nil, err
	}
	setCover := func(e *fight.Entrant, cover rules.Cover) { e.Cover = cover }
	if err := assign(l, cast, entrants, "cover", l.covers, setCover); err != nil {
		return nil, err
	}
	setSurprised := func(e *fight.Entrant, isSo bool) { e.Surprised = isSo }
	if err := assign(l, cast, entrants, "surprised", l.surprised, setSurprised); err != nil {
		return nil, err
	}
	setInitiative := func(e *fight.Entrant, total int) { e.Initiative = &total }
	return entrants, assign(l, cast, entrants, "initiative", l.initiatives, setInitiative)
}

func assign[T any](
	l *Lineup, cast *campaign.Cast, entrants []fight.Entrant,
	flag string, list []assignment[T], set func(*fight.Entrant, T),
) error {
	if len(list) == 0 {
		return nil
	}
	characters := make([]*sheet.Character, len(entrants))
	entrantOf := map[*sheet.Character]*fight.Entrant{}
	for i := range entrants {
		characters[i] = entrants[i].Character
		entrantOf[characters[i]] = &entrants[i]
	}
	for _, a := range list {
		meant, err := cast.Among(a.name, characters)
		if err != nil {
			return err
		}
		if len(meant) == 0 && !l.MayNameAbsent {
			return fault.New(fault.UnknownName, "--%s: %q is none of those joining", flag, names.Clip(a.name)).
				Try("use a name as it is given to this command")
		}
		for _, c := range meant {
			set(entrantOf[c], a.value)
		}
	}
	return nil
}
