package campaign

import (
	"slices"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// MaxMatches is the most match-ups that one "jasci simulate" may compare.
const MaxMatches = 200

// Sweep is the set of match-ups that one simulation compares. Up to two
// arguments may give a range of counts, as in npc:raider:1-8 for one to eight
// raiders. With no range, there is one match-up.
type Sweep struct {
	Names   []string // the characters that were given a range of counts, such as raider:1-8
	Matches []Match  // one per combination of counts; the last has the most fighters
}

// Match is one match-up to simulate: the arguments that name each side's
// characters.
type Match struct {
	Sides  [2][]string
	Counts []int // how many copies fight, for each character in Sweep.Names
}

// Sweep expands ranges such as raider:1-8 in a simulation's arguments into one
// match-up for each combination of counts. It leaves out any match-up with an
// empty side.
func (c *Campaign) Sweep(first, second []string) (Sweep, error) {
	sweep := Sweep{Matches: []Match{{}}}
	for side, args := range [2][]string{first, second} {
		for _, arg := range args {
			name, counts := c.cutCount(arg)
			if !strings.Contains(counts, "-") {
				sweep.addToAll(side, arg)
			} else if err := sweep.multiply(side, name, counts); err != nil {
				return sweep, err
			}
		}
	}
	isOneSided := func(m Match) bool { return len(m.Sides[0]) == 0 || len(m.Sides[1]) == 0 }
	sweep.Matches = slices.DeleteFunc(sweep.Matches, isOneSided)
	if len(sweep.Matches) == 0 {
		return sweep, fault.New(fault.Usage, "simulate needs a side before --vs, and one after it").
			Try("as in: jasci simulate john --vs npc:raider:2")
	}
	return sweep, nil
}

func (s *Sweep) addToAll(side int, arg string) {
	for i := range s.Matches {
		s.Matches[i].add(side, arg)
	}
}

func (m *Match) add(side int, arg string) { m.Sides[side] = append(slices.Clip(m.Sides[side]), arg) }

// multiply replaces each match-up with one for every count in a range such as
// raider:1-8.
func (s *Sweep) multiply(side int, name, counts string) error {
	if len(s.Names) == 2 {
		return fault.New(fault.Usage, "only two names can have a range of counts").Try("give the others one count each")
	}
	leastText, mostText, _ := strings.Cut(counts, "-")
	least, err := names.Number(leastText, 0, MaxCopies)
	if err != nil {
		return err
	}
	most, err := names.Number(mostText, 0, MaxCopies)
	if err != nil {
		return err
	}
	if most < max(least, 1) {
		return fault.New(fault.Usage, "%s:%s has nobody in it", name, counts).
			Try("put the larger count last, as in 0-3")
	}
	if len(s.Matches)*(most-least+1) > MaxMatches {
		return fault.New(fault.Limit, "a grid is limited to %d cells", MaxMatches).Try("narrow one of its ranges")
	}
	var matches []Match
	for _, match := range s.Matches {
		for count := least; count <= most; count++ {
			counted := Match{Sides: match.Sides, Counts: append(slices.Clip(match.Counts), count)}
			if count > 0 {
				counted.add(side, name+":"+strconv.Itoa(count))
			}
			matches = append(matches, counted)
		}
	}
	s.Names = append(s.Names, strings.TrimPrefix(name, StockPrefix))
	s.Matches = matches
	return nil
}
