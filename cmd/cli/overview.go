package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/sheet/names"
)

// oftenUsed are the commands that get a line of their own in the top-level
// help, after its first group of commands.
var oftenUsed = []string{"new", "party", "show", "fight", "attack", "check", "simulate", "undo"}

// overview returns the top-level help, which fits one screen.
func overview(program *cobra.Command) string {
	inGroup := func(group *cobra.Group) []*cobra.Command {
		isOther := func(c *cobra.Command) bool { return c.GroupID != group.ID || slices.Contains(oftenUsed, c.Name()) }
		return slices.DeleteFunc(slices.Clone(program.Commands()), isOther)
	}
	groups := program.Groups()
	var out strings.Builder
	out.WriteString(About(program) + "\n" + examples(program))
	fmt.Fprintf(&out, "\n%s:\n", groups[0].ID)
	for _, c := range inGroup(groups[0]) {
		out.WriteString(summary(c))
	}
	out.WriteString("\nAn evening also needs:\n")
	for _, name := range oftenUsed {
		c, _, _ := program.Find([]string{name})
		out.WriteString(summary(c))
	}
	out.WriteString("\nThe rest:\n")
	for _, group := range groups[1:] {
		heading := fmt.Sprintf("  %-11s ", group.ID)
		commands := names.By(inGroup(group), (*cobra.Command).Name)
		out.WriteString(Wrapped(heading, strings.Repeat(" ", len(heading)), commands))
	}
	out.WriteString("\nFor more, run: jasci COMMAND --help, jasci help all, or jasci help flags\n")
	return out.String()
}
