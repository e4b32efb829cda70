package seat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
)

var momentWords = [...]string{
	onTurn:          "On your turn",
	onTurnOrNoFight: "On your turn, or with no fight on",
	noFight:         "With no fight on",
	anyTime:         "At any time",
}

func (p permit) usage() string { return strings.TrimSpace(p.command + " " + p.args) }

func (p *player) help() (view.Value, error) {
	c, err := cli.CommandNamed(p.Line)
	if err != nil {
		return helpForAll(), nil
	}
	permit, err := permitFor(cli.PathOf(c))
	if err != nil {
		return nil, err
	}
	return helpFor(c, permit), nil
}

// overview is the answer to no command at all.
func (p *player) overview() (view.Value, error) {
	results := view.Several{view.NewSheet(p.Seat, p.Seat)}
	if p.fight.IsOn() {
		p.Report.Command = "fight"
		p.Report.Board = p.Tracker(p.fight)
		p.Report.Up = view.NewUp(p.fight)
		results = append(results, &view.Fight{Report: p.Report, Fight: p.Report.Board})
	}
	return append(results, helpForAll()), nil
}

func helpForAll() view.Value {
	var out strings.Builder
	for when, heading := range momentWords {
		var usages []string
		for _, p := range permits() {
			if p.when == moment(when) && p.command != "" && p.command != "fight next" {
				usages = append(usages, p.usage())
			}
		}
		fmt.Fprintf(&out, "\n%s:\n%s", heading, cli.Wrapped("  ", "  ", usages))
	}
	out.WriteString("\n--next ends your turn too. For more, run: jasci help COMMAND\n")
	return view.NewSeatHelp(out.String())
}

func helpFor(c *cobra.Command, p permit) view.Value {
	if p.command == "" {
		return helpForAll()
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s.\n\n%s:\n  jasci %s\n", c.Short, momentWords[p.when], p.usage())
	own, shared := cli.FlagLists(c)
	isRefused := func(flag *cli.Flag) bool { return !p.allows(flag.Name) }
	cli.WriteFlags(&out, "Flags", slices.DeleteFunc(slices.Concat(own, shared), isRefused))
	return view.NewSeatHelp(out.String())
}
