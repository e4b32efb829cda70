package seat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
)

var momentWords = [...]string{
	onTurn:          "On your turn",
	onTurnOrNoFight: "On your turn, or with no fight on",
	noFight:         "With no fight on",
	anyTime:         "At any time",
}

func (p permit) usage() string { return strings.TrimSpace(p.command + " " + p.args) }

func help(line *cli.Line) (view.Value, error) {
	c, err := cli.CommandNamed(line)
	if err != nil {
		return helpForAll(), nil
	}
	permit, err := permitFor(cli.PathOf(c))
	if err != nil {
		return nil, err
	}
	return helpFor(c, permit), nil
}

// overview answers a player who typed no command: their sheet, any fight that
// is on, and the help.
func overview(call *cli.Call, who roll.Subject) (view.Value, error) {
	commands := []string{"show"}
	if call.Cast.IsFightOn() {
		commands = append(commands, "fight")
	}
	var results view.Several
	for _, command := range commands {
		line, err := call.ParseForSeat([]string{command})
		result, err := answer(call, who, line, err)
		if err != nil {
			return nil, err
		}
		results = append(results, result)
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
	out.WriteString("\nshoot is ranged, and throw is thrown. --odds works at any time in a fight.")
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
