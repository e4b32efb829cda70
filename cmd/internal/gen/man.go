package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cpuguy83/go-md2man/v2/md2man"
	"github.com/spf13/cobra"

	"jasci/cmd"
	"jasci/cmd/cli"
)

// writeManPages writes a page for the program, and one for each command.
func writeManPages(dir string) error {
	program := cmd.Program()
	for _, command := range append(cli.Subcommands(program), program) {
		roff := md2man.Render([]byte(manPage(command)))
		if err := os.WriteFile(filepath.Join(dir, pageName(command)+".1"), roff, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func pageName(c *cobra.Command) string { return strings.ReplaceAll(c.CommandPath(), " ", "-") }

// literal escapes help text so that it is not read as Markdown.
var literal = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, "`", "\\`")

// manPage returns a command's man page as Markdown.
func manPage(command *cobra.Command) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%% %q \"1\" \"\" \"jasci\" \"jasci manual\"\n\n", strings.ToUpper(pageName(command)))
	fmt.Fprintf(&page, "# NAME\n%s - %s\n\n", pageName(command), literal.Replace(command.Short))
	fmt.Fprintf(&page, "# SYNOPSIS\n**%s**\n\n", literal.Replace(cli.Usage(command)))
	page.WriteString("# DESCRIPTION\n")
	for paragraph := range strings.SplitSeq(cli.About(command), "\n\n") {
		if strings.HasPrefix(paragraph, "  ") {
			fmt.Fprintf(&page, "```\n%s\n```\n\n", paragraph)
		} else {
			fmt.Fprintf(&page, "%s\n\n", literal.Replace(paragraph))
		}
	}
	writeCommands(&page, command.Commands())
	own, shared := cli.FlagLists(command)
	writeOptions(&page, "OPTIONS", own)
	writeOptions(&page, "COMMON OPTIONS", slices.DeleteFunc(shared, func(flag *cli.Flag) bool { return flag.Hidden }))
	fmt.Fprintf(&page, "# EXAMPLES\n```\n%s\n```\n\n", command.Example)
	if command.HasParent() {
		page.WriteString("# SEE ALSO\n**jasci**(1)\n")
	}
	return page.String()
}

func writeCommands(page *strings.Builder, commands []*cobra.Command) {
	if len(commands) == 0 {
		return
	}
	page.WriteString("# COMMANDS\n")
	group := ""
	for _, command := range commands {
		if command.GroupID != group {
			group = command.GroupID
			fmt.Fprintf(page, "### %s\n", group)
		}
		fmt.Fprintf(page, "**%s**(1)\n: %s\n\n", pageName(command), literal.Replace(command.Short))
	}
}

func writeOptions(page *strings.Builder, heading string, flags []*cli.Flag) {
	if len(flags) == 0 {
		return
	}
	fmt.Fprintf(page, "# %s\n", heading)
	for _, flag := range flags {
		if flag.Shorthand != "" {
			fmt.Fprintf(page, "**-%s**, ", flag.Shorthand)
		}
		fmt.Fprintf(page, "**--%s**", flag.Name)
		if flag.Placeholder != "" {
			fmt.Fprintf(page, " *%s*", literal.Replace(flag.Placeholder))
		}
		fmt.Fprintf(page, "\n: %s\n\n", literal.Replace(flag.Usage))
	}
}
