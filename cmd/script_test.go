package cmd

import (
	"encoding/json"
	"errors"
	"maps"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"jasci/cmd/shell"
	"jasci/sheet/doc"
)

// TestScripts runs testdata/script, with these commands:
//
//	ok ARGS           jasci succeeds
//	exits CODE ARGS   jasci exits so; after an error, no file has changed
//	quiet ARGS        jasci succeeds, and no file has changed
//	json PATH=VALUE…  the last line of output has these values, as compact JSON
//	sheet NAME PATH=VALUE…  and so has show --json
//	paste SHEET ARGS  run the lines that the last output offered
//
// Every run is also held to outcome.check, and so to the schemas.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"ok":    func(ts *testscript.TestScript, _ bool, args []string) { expect(ts, 0, false, args) },
			"quiet": func(ts *testscript.TestScript, _ bool, args []string) { expect(ts, 0, true, args) },
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code, err := strconv.Atoi(args[0])
				ts.Check(err)
				expect(ts, code, code > 1, args[1:])
			},
			"json": func(ts *testscript.TestScript, _ bool, args []string) { expectValues(ts, args) },
			"sheet": func(ts *testscript.TestScript, _ bool, args []string) {
				expect(ts, 0, true, []string{"show", args[0], "--json"})
				expectValues(ts, args[1:])
			},
			"paste": paste,
		},
	})
}

func expect(ts *testscript.TestScript, code int, unchanged bool, args []string) {
	before := snapshot(ts.Getenv("WORK"), true)
	got := outcome{}
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("jasci", args...)); ok {
		got.code = exit.ExitCode()
	}
	got.out = ts.ReadFile("stdout")
	got.err = ts.ReadFile("stderr")
	if got.code != code {
		ts.Fatalf("exit %d, want %d", got.code, code)
	}
	ts.Check(got.check(args))
	if unchanged && !maps.Equal(before, snapshot(ts.Getenv("WORK"), true)) {
		ts.Fatalf("files changed")
	}
}

func expectValues(ts *testscript.TestScript, wants []string) {
	lines := strings.Split(strings.TrimSpace(ts.ReadFile("stdout")+ts.ReadFile("stderr")), "\n")
	if out := strings.TrimSpace(ts.ReadFile("stdout")); out != "" {
		lines = strings.Split(out, "\n")
	}
	r, err := doc.Parse("output", []byte(lines[len(lines)-1]))
	ts.Check(err)
	for _, want := range wants {
		path, value, _ := strings.Cut(want, "=")
		if got := valueAt(r.Root, path); got != value {
			ts.Fatalf("%s is %s, want %s", path, got, value)
		}
	}
}

// valueAt follows keys and positions, and counts at "length".
func valueAt(n *doc.Node, path string) string {
	for step := range strings.SplitSeq(path, ".") {
		if i, err := strconv.Atoi(step); n == nil {
			break
		} else if step == "length" {
			n = doc.Int(len(n.Children))
		} else if err == nil && i < len(n.Children) {
			n = n.Children[i]
		} else {
			n = n.Get(step)
		}
	}
	switch {
	case n == nil:
		return "missing"
	case n.Kind == doc.KindString:
		return n.Text
	}
	compact, _ := json.Marshal(json.RawMessage(n.File()))
	return string(compact)
}

func paste(ts *testscript.TestScript, _ bool, args []string) {
	pasted := false
	for line := range strings.Lines(ts.ReadFile("stdout")) {
		if line, ok := strings.CutPrefix(line, "  jasci "); ok {
			words, err := shell.Split(strings.Replace(line, "SHEET", args[0], 1))
			ts.Check(err)
			expect(ts, 0, false, append(words, args[1:]...))
			pasted = true
		}
	}
	if !pasted {
		ts.Fatalf("no line was offered")
	}
}
