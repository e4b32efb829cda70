package main

import (
	"bytes"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"jasci/cmd/shell"
)

// job is a process to time.
type job struct {
	dir     string
	argv    []string
	env     []string
	repeats int  // how many extra times the process runs in one sample
	after   *job // a process that runs untimed after each sample, to restore the campaign's files
	isByCPU bool // the job is timed by its CPU use on all cores
}

// jobIn returns a job that runs a jasci command line in one of the scratch
// campaigns.
func (b *bench) jobIn(campaign, line string) *job {
	return &job{dir: filepath.Join(b.dir, campaign), argv: append([]string{b.jasci}, must(shell.Split(line))...)}
}

// undoneJob returns a job that times a command that saves files, and runs jasci
// undo after each sample.
func (b *bench) undoneJob(campaign, line string) *job {
	j := b.jobIn(campaign, line)
	j.after = b.jobIn(campaign, "undo")
	return j
}

func (b *bench) emptyProgram() *job { return &job{argv: []string{b.empty}} }

// peerMillion returns a job that makes a million rolls with the rolldice
// program, for comparison. rolldice takes 25,000 rolls at a time.
func (b *bench) peerMillion(notation string) *job {
	return &job{argv: append([]string{b.rolldice}, slices.Repeat([]string{"25000x" + notation}, 40)...)}
}

var discard = must(os.OpenFile(os.DevNull, os.O_RDWR, 0))

func (j *job) run() time.Duration {
	var took time.Duration
	for range 1 + j.repeats {
		took += j.runOnce()
	}
	j.putBack()
	return took
}

func (j *job) runOnce() time.Duration {
	c := exec.Command(j.argv[0], j.argv[1:]...)
	c.Dir = j.dir
	c.Env = append(os.Environ(), j.env...)
	c.Stdin = discard
	c.Stdout = discard
	c.Stderr = os.Stderr
	start := time.Now()
	if err := c.Run(); err != nil {
		log.Fatalf("%.200s: %v", strings.Join(j.argv, " "), err)
	}
	if j.isByCPU {
		return c.ProcessState.UserTime() + c.ProcessState.SystemTime()
	}
	return time.Since(start)
}

func (j *job) putBack() {
	if j.after != nil {
		j.after.run()
	}
}

// peak returns the job's peak resident memory in MB.
func (j *job) peak() float64 {
	var report bytes.Buffer
	c := exec.Command("time", append([]string{"-f", "%M"}, j.argv...)...)
	c.Dir = j.dir
	c.Stderr = &report
	check(c.Run())
	for range j.repeats {
		j.runOnce()
	}
	j.putBack()
	return must(strconv.ParseFloat(strings.TrimSpace(report.String()), 64)) / 1024
}

// usualBudget is how long to measure for one row of the benchmark's results.
const usualBudget = 2 * time.Second

// medians returns each job's median time in milliseconds. The jobs take turns,
// so that background load affects them equally. They run for at least five
// rounds, and until the time budget is spent.
func medians(budget time.Duration, jobs ...*job) []float64 {
	samples := make([][]time.Duration, len(jobs))
	start := time.Now()
	for len(samples[0]) < 5 || time.Since(start) < budget {
		for i, j := range jobs {
			samples[i] = append(samples[i], j.run())
		}
	}
	result := make([]float64, len(jobs))
	for i, times := range samples {
		slices.Sort(times)
		result[i] = times[len(times)/2].Seconds() * 1000
	}
	return result
}
