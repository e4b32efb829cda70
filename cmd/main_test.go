package cmd

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	// Thousands of commands share one small heap, so by default the garbage
	// collector would run after every few commands.
	debug.SetGCPercent(800)
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) error {
	bin, err := os.MkdirTemp("", "jasci-bin")
	if err != nil {
		return err
	}
	defer os.RemoveAll(bin)
	if err := install(bin); err != nil {
		return err
	}
	if err := os.Setenv("HOME", bin); err != nil { // so that no test can reach the real ~/.ssh
		return err
	}
	if err := keepCampaignsInMemory(); err != nil {
		return err
	}
	for _, setting := range []string{"JASCI_DIR", "JASCI_SHEET"} {
		if err := os.Unsetenv(setting); err != nil {
			return err
		}
	}
	m.Run()
	return nil
}

// install builds jasci and puts it on the PATH, for the tests that need real
// processes. The test binary could stand in for jasci, but its libraries take
// longer to start than a command takes to run.
func install(bin string) error {
	build := exec.Command("go", "build", "-buildvcs=false", "-pgo=off", "-ldflags=-s -w", "-o", bin, "./jasci")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building jasci: %w: %s", err, out)
	}
	return os.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
}
