package main

import (
	"bufio"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// apart times the commands for remote play: jasci seat, send, receive and batch
// --stream.
func (b *bench) apart() {
	header("work", "target", "measured", "ms", "peak MB")
	b.seat()
	b.sendAndReceive()
	b.stream(b.campaign("stream", 0, 0))
}

func (b *bench) sendAndReceive() {
	gm := b.campaign("gm", 0, 0)
	const home = "home"
	b.play(home, "note 'A player.'")
	b.play(gm, "send john --out "+b.write("first.txt", ""), "hurt john 1", "send john --out "+b.write("next.txt", ""))
	b.jobIn(home, "receive ../first.txt").run()
	b.againstEmpty("send john", 5, b.jobIn(gm, "send john"), b.jobIn(gm, "send john --json"))
	const receive = "receive ../next.txt"
	b.againstEmpty("receive", 5, b.undoneJob(home, receive), b.undoneJob(home, receive+" --json"))
}

func (b *bench) stream(camp string) {
	const line = "check stealth john"
	const million = 1_000_000
	process := medians(usualBudget, b.jobIn(camp, line+" --json"))[0]
	answer := b.converse(camp, line, 5000).Seconds() * 1000
	long := b.jobIn(camp, "batch --stream --json "+b.write("million.txt", strings.Repeat(line+"\n", million)))
	row("batch --stream` of 1,000,000 `"+line, "≥ 8 × faster than processes; ≤ 30 MB",
		fmt.Sprintf("%.0f ×", process/answer), answer, long)
}

// converse sends a command line to jasci batch --stream many times, and returns
// the mean wait for an answer.
func (b *bench) converse(camp, line string, times int) time.Duration {
	c := exec.Command(b.jasci, "batch", "--stream", "--json")
	c.Dir = b.jobIn(camp, "").dir
	questions := must(c.StdinPipe())
	answers := bufio.NewReader(must(c.StdoutPipe()))
	check(c.Start())
	start := time.Now()
	for range times {
		must(fmt.Fprintln(questions, line))
		must(answers.ReadString('\n'))
	}
	took := time.Since(start)
	check(questions.Close())
	check(c.Wait())
	return took / time.Duration(times)
}

func (b *bench) seat() {
	camp := b.campaign("seat", 0, 0)
	b.play(camp, inFight...)
	undone := func(line string) *job {
		j := b.jobIn(camp, line)
		j.after = b.jobIn(camp, "undo 1")
		return j
	}
	const attack = "attack raider-1 --next"
	seated := undone("seat john -- " + attack)
	seatedJSON := undone("seat john -- " + attack + " --json")
	ms := medians(usualBudget, undone(attack), seated, undone(attack+" --json"), seatedJSON)
	measured := fmt.Sprintf("%.2f × (JSON %.2f ×)", ms[1]/ms[0], ms[3]/ms[2])
	row("seat john -- "+attack, "≤ 1.3 × the GM's", measured, ms[1], seated)

	const wait = 10 * time.Second
	follower := exec.Command(b.jasci, "-C", b.jobIn(camp, "").dir, "log", "--follow")
	check(follower.Start())
	time.Sleep(wait)
	check(follower.Process.Kill())
	_ = follower.Wait() // the error only says that the process was killed
	used := follower.ProcessState.UserTime() + follower.ProcessState.SystemTime()
	fmt.Printf("| `log --follow`, waiting | < 1%% of a core | %.2f%% | | |\n", 100*used.Seconds()/wait.Seconds())
}
