// Bench times whole jasci processes against baselines in the same run, and
// prints the tables behind docs/performance.md. Run it from the checkout:
//
//	go run ./cmd/internal/bench [targets] [commands] [scale] [tables] [apart] [history] [players] [strength] [misplays]
//	go run ./cmd/internal/bench -against OTHER-JASCI [release] [rolls] [forecast]
//
// It needs rolldice and GNU time, which Debian packages under those names.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// bench is the benchmark's scratch folder, and the paths of the programs that
// it times.
type bench struct{ dir, jasci, empty, rolldice string }

func main() {
	log.SetFlags(0)
	against := flag.String("against", "", "the jasci `binary` that release, rolls and forecast compare with")
	flag.Parse()
	compares := func(section string) bool { return section == "release" || section == "rolls" || section == "forecast" }
	if *against == "" && slices.ContainsFunc(flag.Args(), compares) {
		log.Fatal("that needs -against BINARY, before the names of the sections")
	}
	dir := must(os.MkdirTemp("", "jasci-bench"))
	defer os.RemoveAll(dir)
	check(os.Setenv("PATH", os.Getenv("PATH")+string(os.PathListSeparator)+"/usr/games"))
	b := &bench{
		dir:      dir,
		jasci:    filepath.Join(dir, "jasci"),
		empty:    filepath.Join(dir, "empty"),
		rolldice: must(exec.LookPath("rolldice")),
	}
	build(b.jasci, "./cmd/jasci")
	build(b.empty, b.write("empty.go", "package main\n\nfunc main() {}\n"))
	section("targets", b.targets)
	section("commands", b.commands)
	section("scale", b.scale)
	section("tables", b.tables)
	section("apart", b.apart)
	section("history", b.history)
	section("players", b.players)
	section("strength", b.strength)
	section("misplays", b.misplays)
	if *against != "" {
		section("forecast", func() { b.forecast(*against) })
		section("rolls", func() { b.rolls(*against) })
		section("release", func() { b.release(*against) })
	}
}

// section runs one named part of the benchmark, unless the command line asks
// only for other parts.
func section(name string, run func()) {
	if flag.NArg() == 0 || slices.Contains(flag.Args(), name) {
		run()
		fmt.Println()
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func build(out, source string) {
	c := exec.Command("go", "build", "-o", out+".new", source)
	c.Env = append(os.Environ(), "CGO_ENABLED=0")
	c.Stderr = os.Stderr
	check(c.Run())
	install(out, out+".new")
}

// install copies a newly built binary, so that the page cache holds it as it
// would an installed program, and not as the linker wrote it.
func install(out, binary string) {
	check(os.WriteFile(out, must(os.ReadFile(binary)), 0o777))
}

func (b *bench) write(name, text string) string {
	path := filepath.Join(b.dir, name)
	check(os.MkdirAll(filepath.Dir(path), 0o777))
	check(os.WriteFile(path, []byte(text), 0o666))
	return path
}

func header(titles ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(titles, " | "), strings.Repeat("---|", len(titles)))
}
