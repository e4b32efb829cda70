// Bench times whole jasci processes against baselines in the same run, and
// prints the tables of docs/performance.md. Run it from the checkout:
//
//	go run ./cmd/internal/bench [targets] [commands] [scale]
//
// It needs rolldice and GNU time, which Debian packages under those names.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"
)

// bench is a scratch folder with the programs built in it.
type bench struct{ dir, jasci, empty, rolldice string }

func main() {
	log.SetFlags(0)
	dir := must(os.MkdirTemp("", "jasci-bench"))
	defer os.RemoveAll(dir)
	b := &bench{dir: dir, jasci: filepath.Join(dir, "jasci"), empty: filepath.Join(dir, "empty")}
	check(os.Setenv("PATH", os.Getenv("PATH")+string(os.PathListSeparator)+"/usr/games"))
	b.rolldice = must(exec.LookPath("rolldice"))
	build(b.jasci, "./cmd/jasci")
	build(b.empty, b.write("empty.go", "package main\n\nfunc main() {}\n"))
	for _, section := range []struct {
		name string
		run  func()
	}{{"targets", b.targets}, {"commands", b.commands}, {"scale", b.scale}} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], section.name) {
			section.run()
			fmt.Println()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

// build copies the linker's output, so that the program is in the page cache as
// an installed one would be.
func build(out, source string) {
	c := exec.Command("go", "build", "-o", out+".new", source)
	c.Env, c.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(c.Run())
	check(os.WriteFile(out, must(os.ReadFile(out+".new")), 0o777))
}

func (b *bench) write(name, text string) string {
	path := filepath.Join(b.dir, name)
	check(os.MkdirAll(filepath.Dir(path), 0o777))
	check(os.WriteFile(path, []byte(text), 0o666))
	return path
}

// job is a process to time.
type job struct {
	dir   string
	argv  []string
	env   []string
	after *job // run untimed each time, to put things back
}

// in returns a jasci command line in one of the scratch campaigns.
func (b *bench) in(campaign, line string) *job {
	return &job{dir: filepath.Join(b.dir, campaign), argv: append([]string{b.jasci}, must(shellquote.Split(line))...)}
}

// undone is in for a command that saves.
func (b *bench) undone(campaign, line string) *job {
	j := b.in(campaign, line)
	j.after = b.in(campaign, "undo")
	return j
}

var discard = must(os.OpenFile(os.DevNull, os.O_RDWR, 0))

func (j *job) run() time.Duration {
	c := exec.Command(j.argv[0], j.argv[1:]...)
	c.Dir, c.Env, c.Stdin, c.Stdout, c.Stderr = j.dir, append(os.Environ(), j.env...), discard, discard, os.Stderr
	start := time.Now()
	if err := c.Run(); err != nil {
		log.Fatalf("%s: %v", strings.Join(j.argv, " "), err)
	}
	took := time.Since(start)
	if j.after != nil {
		j.after.run()
	}
	return took
}

// peak returns the job's peak resident memory in MB.
func (j *job) peak() float64 {
	var report bytes.Buffer
	c := exec.Command("time", append([]string{"-f", "%M"}, j.argv...)...)
	c.Dir, c.Stderr = j.dir, &report
	if check(c.Run()); j.after != nil {
		j.after.run()
	}
	return must(strconv.ParseFloat(strings.TrimSpace(report.String()), 64)) / 1024
}

// medians runs jobs in turn, so that all meet the same noise, for at least the
// given time and five rounds. It returns each one's median in milliseconds.
func medians(budget time.Duration, jobs ...*job) []float64 {
	samples := make([][]time.Duration, len(jobs))
	for start := time.Now(); len(samples[0]) < 5 || time.Since(start) < budget; {
		for i, j := range jobs {
			samples[i] = append(samples[i], j.run())
		}
	}
	result := make([]float64, len(jobs))
	for i, s := range samples {
		slices.Sort(s)
		result[i] = s[len(s)/2].Seconds() * 1000
	}
	return result
}

func header(titles ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(titles, " | "), strings.Repeat("---|", len(titles)))
}
