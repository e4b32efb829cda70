package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"jasci/cmd"
	"jasci/cmd/cli"
	"jasci/cmd/shell"
)

// history times commands in a campaign with 100,000 undo steps, which takes
// some minutes to set up.
func (b *bench) history() {
	const steps, recent = 100_000, 300
	fresh := b.campaign("fresh", 0, 0)
	old := b.campaign("old", 0, 0)
	b.playSteps(old, "mark start")
	lines := []string{"hurt john 1", "heal john", "note 'A quiet hour.'", "melee john raider --armor 9"}
	for i := range steps {
		if i == steps-recent {
			b.playSteps(old, "mark recent")
		}
		b.playSteps(old, lines[i%len(lines)])
	}
	header("work, after 100,000 steps", "target", "measured", "ms", "peak MB")
	const meal = "eat john ana"
	ms := medians(usualBudget, b.undoneJob(fresh, meal), b.undoneJob(old, meal))
	row(meal, "≤ 1.2 × a new campaign", fmt.Sprintf("%.2f ×", ms[1]/ms[0]), ms[1], b.undoneJob(old, meal))
	for _, line := range []string{"log 20", "log 300", "recap"} {
		b.againstEmpty(line, 10, b.jobIn(old, line), b.jobIn(old, line+" --json"))
	}
	for _, line := range []string{"log --json", "recap --all", "undo --to start -n"} {
		j := b.jobIn(old, line)
		row(line, "≤ 50 MB", "", j.run().Seconds()*1000, j)
	}
}

// playSteps runs a jasci command line in this process, which is quicker than
// starting another.
func (b *bench) playSteps(campaign, line string) {
	args := append(must(shell.Split(line)), "-C", filepath.Join(b.dir, campaign))
	if cmd.Execute(args, cli.Streams{In: strings.NewReader(""), Out: io.Discard, Err: os.Stderr}) != 0 {
		log.Fatalf("%s failed", line)
	}
}
