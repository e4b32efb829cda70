package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// rivals are the two jasci binaries being compared, this checkout's and
// another, each with its own scratch folder.
type rivals struct{ other, this *bench }

// release times this checkout against another binary.
func (b *bench) release(binary string) {
	r := rivals{other: b.rival("other", binary), this: b.rival("this", b.jasci)}
	header("work", "other ms", "this ms", "ratio", "mark")
	r.commands("small", (*bench).smallCampaigns)
	r.commands("large", (*bench).largeCampaigns)
	for _, s := range scaleJobs {
		work := fmt.Sprintf("%s: %d", s.name, 10*s.size)
		compare(work, usualBudget, r.other.tenfold(s), r.this.tenfold(s))
	}
}

// rival sets up another jasci binary for timing, in a new subfolder of the
// scratch folder.
func (b *bench) rival(name, binary string) *bench {
	rival := &bench{dir: filepath.Join(b.dir, name), jasci: filepath.Join(b.dir, name+"-jasci")}
	check(os.Mkdir(rival.dir, 0o777))
	install(rival.jasci, binary)
	return rival
}

func (r rivals) commands(size string, makeCampaigns func(*bench) editions) {
	others := makeCampaigns(r.other)
	these := makeCampaigns(r.this)
	for i, c := range everyCommand {
		work := fmt.Sprintf("`%s`, %s", c.line, size)
		compare(work, usualBudget/3, r.other.asWritten(c, i, others), r.this.asWritten(c, i, these))
	}
}

// asWritten prepares a command to be benchmarked. It uses the classic edition,
// unless the command exists only in the 2026 edition.
func (b *bench) asWritten(c command, number int, camps editions) *job {
	campaign := camps.classic
	if c.classic != "" {
		campaign = camps.revised
	}
	run := b.runner(c)
	return run(b.prepare(campaign, number, c.setup), c.line)
}

// compare times the same work on two jasci binaries, and prints a table row,
// flagged if this checkout's binary is clearly the slower.
func compare(work string, budget time.Duration, other, this *job) {
	ms := medians(budget, other, this)
	mark := ""
	if isClearlySlower(ms[0], ms[1]) {
		mark = "**slower**"
	}
	fmt.Printf("| %s | %.2f | %.2f | %.2f | %s |\n", work, ms[0], ms[1], ms[1]/ms[0], mark)
}

// isClearlySlower reports whether this checkout's time exceeds the other
// binary's by over 20% and over half a millisecond.
func isClearlySlower(other, this float64) bool { return this-other > max(other/5, 0.5) }
