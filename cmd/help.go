package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"jasci/cmd/view"
)

// groupKey is the annotation that holds a command's group.
const groupKey = "group"

func printHelp(c *cobra.Command, _ []string) {
	var out strings.Builder
	about := c.Long
	if about == "" {
		about = c.Short + "."
	}
	usage := c.UseLine()
	if !c.HasParent() {
		usage = "jasci COMMAND [ARGUMENTS] [flags]"
	}
	fmt.Fprintf(&out, "%s\n\nUsage:\n  %s\n", about, usage)
	if c.Example != "" {
		fmt.Fprintf(&out, "\nExamples:\n%s\n", c.Example)
	}
	for _, group := range append(groups, "") {
		title := "\n" + group + ":\n"
		if group == "" {
			title = "\nCommands:\n"
		}
		for _, sub := range c.Commands() {
			if !sub.Hidden && sub.Annotations[groupKey] == group {
				fmt.Fprintf(&out, "%s  %-11s %s\n", title, sub.Name(), sub.Short)
				title = ""
			}
		}
	}
	for _, common := range []bool{false, true} {
		set := pflag.NewFlagSet("", pflag.ContinueOnError)
		set.SortFlags = false
		c.Flags().VisitAll(func(f *pflag.Flag) {
			if f.Name != "help" && (f.Annotations[commonKey] != nil) == common {
				set.AddFlag(f)
			}
		})
		if title := map[bool]string{false: "Flags", true: "Common flags"}[common]; set.HasFlags() {
			fmt.Fprintf(&out, "\n%s:\n%s", title, set.FlagUsagesWrapped(view.Width))
		}
	}
	if c.HasSubCommands() {
		fmt.Fprintf(&out, "\nFor more, run: %s COMMAND --help\n", c.CommandPath())
	}
	fmt.Fprint(c.OutOrStdout(), out.String())
}

func init() { cobra.EnableCommandSorting = false }
