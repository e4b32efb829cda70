package cmd

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/sheet/names"
)

type outcome struct {
	code     int
	out, err string
}

// jasci runs a command line in this process, in a campaign folder.
func jasci(dir, stdin string, args ...string) outcome {
	return run(stdin, append([]string{"-C", dir}, args...)...)
}

func run(stdin string, args ...string) outcome {
	var out, err bytes.Buffer
	code := Execute(args, cli.Streams{In: strings.NewReader(stdin), Out: &out, Err: &err})
	return outcome{code, out.String(), err.String()}
}

func words(t testing.TB, line string) []string {
	t.Helper()
	args, err := shell.Split(line)
	must(t, err)
	return args
}

// play runs command lines that must succeed, and returns the last line's
// output.
func play(t testing.TB, dir string, lines ...string) (out string) {
	t.Helper()
	for _, line := range lines {
		got := jasci(dir, "", words(t, line)...)
		out = got.out
		if got.code != 0 {
			t.Fatalf("%s: exit %d: %s", line, got.code, got.err)
		}
	}
	return out
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// snapshot returns the contents of the files under a folder, by path. Including
// the undo history's folder, .jasci, is optional.
func snapshot(dir string, history bool) map[string]string {
	files := map[string]string{}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		relative, _ := filepath.Rel(dir, path)
		isWanted := history || !strings.Contains(relative, ".jasci")
		switch {
		case entry.IsDir() && !isWanted:
			return fs.SkipDir
		case entry.IsDir() && history:
			files[relative] = ""
		case !entry.IsDir() && isWanted:
			data, _ := os.ReadFile(path)
			files[relative] = string(data)
		}
		return nil
	})
	return files
}

// copyOf returns a temporary copy of a folder.
func copyOf(t testing.TB, original string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(original)))
	return dir
}

var schemas = sync.OnceValue(func() map[string]*jsonschema.Schema {
	all := map[string]*jsonschema.Schema{}
	for _, name := range []string{"sheet", "rules", "result", "error", ""} {
		document, err := jsonschema.UnmarshalJSON(
			strings.NewReader(jasci(".", "", strings.Fields("schema "+name)...).out))
		compiler := jsonschema.NewCompiler()
		if err != nil || compiler.AddResource("schema.json", document) != nil {
			panic(err)
		}
		all[name] = compiler.MustCompile("schema.json")
	}
	return all
})

func conforms(schema, text string) error {
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err == nil {
		err = schemas()[schema].Validate(value)
	}
	if err != nil {
		return fmt.Errorf("%.300s: %w", text, err)
	}
	return nil
}

// check verifies what every run of jasci promises: no control characters,
// errors with hints, JSON that fits the schema, and text that fits the width.
func (o outcome) check(args []string) error {
	line := " " + strings.Join(args, " ") + " "
	asJSON := strings.Contains(line, " --json ")
	if !strings.Contains(line, " always ") &&
		strings.ContainsFunc(o.out+o.err, func(r rune) bool { return r != '\n' && names.Unsafe(r) }) {
		return fmt.Errorf("a control character is in %q", o.out+o.err)
	}
	switch {
	case o.code > 1 && o.out != "":
		return fmt.Errorf("an error came with output: %s", o.out)
	case o.code > 1 && asJSON:
		return conforms("error", o.err)
	case o.code > 1 && (!strings.HasPrefix(o.err, "jasci: ") || !strings.Contains(o.err, "\nhint: ")):
		return fmt.Errorf("not a message and a hint: %s", o.err)
	case strings.Contains(line, " schema "), strings.Contains(line, " always "), strings.Contains(line, " help "):
		return nil
	case !asJSON && slices.ContainsFunc(args, printsAFile):
		return nil
	}
	for row := range strings.Lines(o.out) {
		if asJSON {
			if err := conforms("result", row); err != nil {
				return err
			}
		} else if uniseg.StringWidth(row) > view.Width && !strings.HasPrefix(row, "  jasci ") && row[0] != '{' {
			return fmt.Errorf("too wide: %s", row)
		}
	}
	return nil
}

// printsAFile reports whether an argument makes jasci print a file's contents
// instead of text for a terminal.
func printsAFile(word string) bool {
	return word == "completion" || word == "--html" || word == "--markdown" || word == "--key"
}
