package cmd

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"jasci/cmd/shell"
	"jasci/sheet/doc"
)

// TestScripts runs testdata/script, with these commands:
//
//	ok ARGS           jasci succeeds
//	exits CODE ARGS   jasci exits with CODE; after an error, no file has changed
//	quiet ARGS        jasci succeeds, and no file has changed
//	json PATH=VALUE…  the last line of output has these values, as compact JSON
//	sheet NAME PATH=VALUE…  show NAME --json has these values
//	paste SHEET ARGS  run the lines that the last output offered
//
// Every run must also pass outcome.check, which includes the JSON schemas.
//
// The scripts take turns to change the working directory, so this test cannot be parallel.
func TestScripts(t *testing.T) {
	folder, err := filepath.Abs("testdata/script")
	must(t, err)
	files, err := filepath.Glob(filepath.Join(folder, "*.txtar"))
	must(t, err)
	if len(files) == 0 {
		t.Fatal("there are no scripts")
	}
	t.Chdir(folder) // t.Chdir restores the working directory when the test ends
	for _, file := range files {
		script, err := os.ReadFile(file)
		must(t, err)
		start := starter(inThisProcess)
		if setsUpAProcess.Match(script) {
			start = inANewProcess
		}
		testscript.Run(t, testscript.Params{Files: []string{file}, Cmds: start.commands()})
	}
}

// setsUpAProcess matches the script commands that take effect only on a real
// process: stdin, ttyin and env.
var setsUpAProcess = regexp.MustCompile(`(?m)^(\[.*\] )?(stdin|ttyin|env) `)

// starter runs jasci in a test script's folder, either in this process or in a
// new one.
type starter func(ts *testscript.TestScript, args []string) outcome

func inANewProcess(ts *testscript.TestScript, args []string) outcome {
	err := ts.Exec("jasci", args...)
	got := lastOutput(ts)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got.code = exit.ExitCode()
		return got
	}
	ts.Check(err)
	return got
}

var workingDirectory sync.Mutex

func inThisProcess(ts *testscript.TestScript, args []string) outcome {
	workingDirectory.Lock()
	defer workingDirectory.Unlock()
	ts.Check(os.Chdir(ts.MkAbs(".")))
	defer os.Chdir(os.TempDir()) // Windows cannot remove a folder that is in use
	return run("", args...)
}

func lastOutput(ts *testscript.TestScript) outcome {
	return outcome{out: ts.ReadFile("stdout"), err: ts.ReadFile("stderr")}
}

// setOutput sets the stdout and stderr that a test script's next line checks.
func setOutput(ts *testscript.TestScript, got outcome) {
	fmt.Fprint(ts.Stdout(), got.out)
	fmt.Fprint(ts.Stderr(), got.err)
}

func (start starter) commands() map[string]func(*testscript.TestScript, bool, []string) {
	return map[string]func(*testscript.TestScript, bool, []string){
		"ok": func(ts *testscript.TestScript, _ bool, args []string) {
			setOutput(ts, start.expect(ts, 0, false, args))
		},
		"quiet": func(ts *testscript.TestScript, _ bool, args []string) {
			setOutput(ts, start.expect(ts, 0, true, args))
		},
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			code, err := strconv.Atoi(args[0])
			ts.Check(err)
			setOutput(ts, start.expect(ts, code, code > 1, args[1:]))
		},
		"json": func(ts *testscript.TestScript, _ bool, args []string) {
			expectValues(ts, lastOutput(ts), args)
		},
		"sheet": func(ts *testscript.TestScript, _ bool, args []string) {
			shown := start.expect(ts, 0, true, []string{"show", args[0], "--json"})
			setOutput(ts, shown)
			expectValues(ts, shown, args[1:])
		},
		"paste": start.paste,
	}
}

func (start starter) expect(ts *testscript.TestScript, code int, unchanged bool, args []string) outcome {
	var before map[string]string
	if unchanged {
		before = snapshot(ts.Getenv("WORK"), true)
	}
	got := start(ts, args)
	if got.code != code {
		ts.Fatalf("exit %d, want %d\n%s%s", got.code, code, got.out, got.err)
	}
	ts.Check(got.check(args))
	if unchanged && !maps.Equal(before, snapshot(ts.Getenv("WORK"), true)) {
		ts.Fatalf("files changed")
	}
	return got
}

func expectValues(ts *testscript.TestScript, got outcome, wants []string) {
	output := cmp.Or(strings.TrimSpace(got.out), strings.TrimSpace(got.err))
	lines := strings.Split(output, "\n")
	r, err := doc.Parse("output", []byte(lines[len(lines)-1]))
	ts.Check(err)
	for _, want := range wants {
		path, value, _ := strings.Cut(want, "=")
		if got := valueAt(r.Root, path); got != value {
			ts.Fatalf("%s is %s, want %s", path, got, value)
		}
	}
}

// valueAt returns the JSON value at a dotted path of keys and indexes. "length"
// in the path gives the size of a list or an object.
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

func (start starter) paste(ts *testscript.TestScript, _ bool, args []string) {
	var last *outcome
	for line := range strings.Lines(ts.ReadFile("stdout")) {
		if line, ok := strings.CutPrefix(line, "  jasci "); ok {
			words, err := shell.Split(strings.Replace(line, "SHEET", args[0], 1))
			ts.Check(err)
			last = new(start.expect(ts, 0, false, append(words, args[1:]...)))
		}
	}
	if last == nil {
		ts.Fatalf("no line was offered")
	}
	setOutput(ts, *last)
}
