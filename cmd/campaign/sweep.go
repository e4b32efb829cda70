package campaign

import (
	"slices"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// MaxMatches is the most that one sweep has.
const MaxMatches = 200

// Sweep is the matches of a simulation in which up to two arguments, such as npc:raider:1-8,
// have a range of counts. With none, there is one match.
type Sweep struct {
	Names   []string // that have the ranges
	Matches []Match  // of which the last has the most of each
}

// Match is the SHEET arguments of a simulation's two sides.
type Match struct {
	Sides  [2][]string
	Counts []int // one for each of the sweep's names
}

// Sweep returns the matches of two sides' arguments, but for those with nobody on a side.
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

// multiply replaces each match with one for each of a range of counts.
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
