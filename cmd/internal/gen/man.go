package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cpuguy83/go-md2man/v2/md2man"

	"jasci/cmd"
	"jasci/cmd/cli"
)

// writeManPages writes a page for the program, and one for each command.
func writeManPages(dir string) error {
	program := cmd.Program()
	pages := map[string]*cli.Command{"": program}
	program.Walk(func(path string, command *cli.Command) { pages[path] = command })
	for path, command := range pages {
		roff := md2man.Render([]byte(manPage(path, command)))
		if err := os.WriteFile(filepath.Join(dir, pageName(path)+".1"), roff, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func pageName(path string) string { return strings.Join(strings.Fields("jasci "+path), "-") }

// literal keeps help text from being read as Markdown.
var literal = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, "`", "\\`")

// manPage returns a command's page as Markdown.
func manPage(path string, command *cli.Command) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%% %q \"1\" \"\" \"jasci\" \"jasci manual\"\n\n", strings.ToUpper(pageName(path)))
	fmt.Fprintf(&page, "# NAME\n%s - %s\n\n", pageName(path), literal.Replace(command.Short))
	fmt.Fprintf(&page, "# SYNOPSIS\n**%s**\n\n", literal.Replace(command.Usage(path)))
	page.WriteString("# DESCRIPTION\n")
	for paragraph := range strings.SplitSeq(command.About(), "\n\n") {
		if strings.HasPrefix(paragraph, "  ") {
			fmt.Fprintf(&page, "```\n%s\n```\n\n", paragraph)
		} else {
			fmt.Fprintf(&page, "%s\n\n", literal.Replace(paragraph))
		}
	}
	writeCommands(&page, path, command.Subcommands)
	own, shared := command.FlagLists()
	writeOptions(&page, "OPTIONS", own)
	writeOptions(&page, "COMMON OPTIONS", shared)
	fmt.Fprintf(&page, "# EXAMPLES\n```\n%s\n```\n\n", command.Example)
	if path != "" {
		page.WriteString("# SEE ALSO\n**jasci**(1)\n")
	}
	return page.String()
}

func writeCommands(page *strings.Builder, path string, commands []*cli.Command) {
	if len(commands) == 0 {
		return
	}
	page.WriteString("# COMMANDS\n")
	group := ""
	for _, command := range commands {
		if command.Group != group {
			group = command.Group
			fmt.Fprintf(page, "### %s\n", group)
		}
		fmt.Fprintf(page, "**%s**(1)\n: %s\n\n", pageName(path+" "+command.Name()), literal.Replace(command.Short))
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
