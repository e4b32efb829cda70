// Gen writes what is made from the command tree. Run it from the checkout:
//
//	go run ./cmd/internal/gen completions DIR
//	go run ./cmd/internal/gen man DIR
//	go run ./cmd/internal/gen picture DIR
package main

import (
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"jasci/cmd"
)

func main() {
	log.SetFlags(0)
	writers := map[string]func(dir string) error{"completions": completions, "man": man, "picture": picture}
	if len(os.Args) != 3 || writers[os.Args[1]] == nil {
		log.Fatal("usage: gen completions|man|picture DIR")
	}
	err := os.MkdirAll(os.Args[2], 0o777)
	if err == nil {
		err = writers[os.Args[1]](os.Args[2])
	}
	if err != nil {
		log.Fatal(err)
	}
}

func completions(dir string) error {
	for shell, file := range map[string]string{"bash": "jasci.bash", "zsh": "_jasci", "fish": "jasci.fish", "powershell": "jasci.ps1"} {
		script, err := cmd.CompletionScript(shell)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, file), script.Bytes(), 0o666)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func man(dir string) error {
	root := cmd.Root()
	asMarkdown(root)
	return doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "jasci", Manual: "jasci manual"}, dir)
}

var indented = regexp.MustCompile(`(?m)^  `)

// asMarkdown adapts the help to cobra's manuals, which read it as Markdown and
// show a flag's default where its placeholder belongs.
func asMarkdown(c *cobra.Command) {
	c.Long = indented.ReplaceAllString(c.Long, "    ")
	c.Flags().VisitAll(func(f *pflag.Flag) {
		if f.NoOptDefVal == "" {
			f.DefValue = f.Value.Type()
		} else {
			f.DefValue = "true|false"
		}
	})
	for _, sub := range c.Commands() {
		asMarkdown(sub)
	}
}
