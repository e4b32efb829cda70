package character

import (
	"fmt"
	"strings"

	"jasci/cmd/cli"
	"jasci/roll/career"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// pointsOf returns a parser for NAME=N, where NAME is a stat or skill in list.
func pointsOf(list *names.List, least, most int) cli.Parser[career.Points] {
	return func(text string) (career.Points, error) {
		name, number, hasNumber := strings.Cut(text, "=")
		i, err := list.Find(name)
		if err != nil {
			return career.Points{}, err
		}
		if !hasNumber {
			return career.Points{}, fault.New(fault.Usage, "%q has no number", text).Try("write it as %s=2", name)
		}
		trait := rules.Trait(rules.Traits.Index(list.Names[i]))
		n, err := names.Number(number, least, min(most, trait.MaxScore()))
		return career.Points{Trait: trait, N: n}, err
	}
}

// pointsFlag defines a flag that takes a list of NAME=N.
func pointsFlag(f *cli.Flags, to *[]career.Points, spec, usage string, list *names.List, least, most int) {
	cli.List(f, to, spec, usage, pointsOf(list, least, most)).CompleteWith(cli.Assignments(list))
}

// pointsText formats stat or skill points as a comma-separated list of NAME=N.
func pointsText(list []career.Points) string {
	texts := make([]string, len(list))
	for i, points := range list {
		texts[i] = fmt.Sprintf("%s=%d", points.Trait, points.N)
	}
	return strings.Join(texts, ",")
}
