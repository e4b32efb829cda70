package campaign

import (
	"slices"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Match is the SHEET arguments of a simulation's two sides.
type Match struct {
	First, Second []string
	Count         int // that stands where a sweep was; 0 if there was none
}

// Sweep returns a match for each count of an argument such as npc:raider:1-8 or, if
// there is none, the one match.
func (c *Campaign) Sweep(first, second []string) ([]Match, error) {
	args := slices.Concat(first, second)
	isSweep := func(arg string) bool {
		_, counts := c.cutCount(arg)
		return strings.Contains(counts, "-")
	}
	at := slices.IndexFunc(args, isSweep)
	if at < 0 {
		return []Match{{First: first, Second: second}}, nil
	}
	if slices.ContainsFunc(args[at+1:], isSweep) {
		return nil, fault.New(fault.Usage, "only one name can have a range of counts").
			Try("give the others one count each")
	}
	name, counts := c.cutCount(args[at])
	leastText, mostText, _ := strings.Cut(counts, "-")
	least, err := names.Number(leastText, 1, MaxCopies)
	if err != nil {
		return nil, err
	}
	most, err := names.Number(mostText, least, MaxCopies)
	if err != nil {
		return nil, err
	}
	var matches []Match
	for count := least; count <= most; count++ {
		counted := slices.Clone(args)
		counted[at] = name + ":" + strconv.Itoa(count)
		matches = append(matches, Match{First: counted[:len(first)], Second: counted[len(first):], Count: count})
	}
	return matches, nil
}
