package main

import (
	"fmt"
	"slices"
)

func (b *bench) targets() {
	camp := b.campaign("targets", 0, 0)
	header("work", "target", "measured", "ms", "peak MB")
	for _, line := range []string{
		"ranged john raider -n",
		"ranged john raider --mode auto --odds",
		"roll 20d20kh10 --odds",
		"roll 100d6 --odds",
		"roll 4d6r1kh3 --odds",
		"roll 10d10>=8 --odds",
	} {
		b.againstEmpty(line, 2.4, b.jobIn(camp, line), b.jobIn(camp, line+" --json"))
	}
	const meal = "eat john ana"
	b.againstEmpty(meal, 4.2, b.undoneJob(camp, meal), b.undoneJob(camp, meal+" --json"))
	for _, notation := range [][2]string{{"3d6+2", "3d6+2"}, {"4d6dl1", "4d6s1"}, {"d20", "1d20"}} {
		b.againstPeer(camp, notation[0], notation[1])
	}
	b.againstPlainDice(camp, "4d6r1kh3", "4d6")
	b.againstPlainDice(camp, "10d10>=8", "10d10")
	b.batchLine(camp, "melee john raider --armor 9", true)
	b.batchLine(camp, "check stealth john", false)
	b.simulation(camp)
	b.automaticRound()
}

func row(work, target, measured string, ms float64, j *job) {
	fmt.Printf("| `%s` | %s | %s | %.1f | %.0f |\n", work, target, measured, ms, j.peak())
}

func (b *bench) againstEmpty(work string, target float64, text, json *job) {
	ms := medians(usualBudget, b.emptyProgram(), text, json)
	measured := fmt.Sprintf("%.2f × (JSON %.2f ×)", ms[1]/ms[0], ms[2]/ms[0])
	row(work, fmt.Sprintf("≤ %g × empty", target), measured, ms[1], text)
}

func (b *bench) againstPeer(camp, ours, theirs string) {
	line := "roll " + ours + " --times 1000000 -q"
	j := b.jobIn(camp, line)
	ms := medians(usualBudget, b.peerMillion(theirs), j)
	row(line, "≥ 4 × faster than rolldice", fmt.Sprintf("%.1f ×", ms[0]/ms[1]), ms[1], j)
}

func (b *bench) batchLine(camp, line string, saves bool) {
	const count = 5000
	lines := slices.Repeat([]string{line}, count)
	text := b.batch(camp, "", lines)
	json := b.batch(camp, " --json", lines)
	if !saves {
		text.after = nil
		json.after = nil
	}
	ms := medians(usualBudget, b.jobIn(camp, line), text, b.jobIn(camp, line+" --json"), json)
	measured := fmt.Sprintf("%.0f × (JSON %.0f ×)", ms[0]/ms[1]*count, ms[2]/ms[3]*count)
	row("batch` of 5,000 `"+line, "≥ 50 × faster than processes", measured, ms[1], text)
}

func (b *bench) simulation(camp string) {
	const line = "simulate npc:survivor:4 --vs npc:raider:4 --fights 100000 --play plain"
	twoCores := b.jobIn(camp, line)
	twoCores.env = []string{"GOMAXPROCS=2"}
	oneCore := b.jobIn(camp, line)
	oneCore.env = []string{"GOMAXPROCS=1"}
	ms := medians(2*usualBudget, b.peerMillion("3d6+2"), twoCores, oneCore)
	measured := fmt.Sprintf("%.2f × (%.2f × faster than on one core)", ms[1]/ms[0], ms[2]/ms[1])
	row(line, "≤ 3 × rolldice's million", measured, ms[1], twoCores)
}

func (b *bench) againstPlainDice(camp, notation, plain string) {
	const times = " --times 1000000 -q"
	j := b.jobIn(camp, "roll "+notation+times)
	ms := medians(usualBudget, b.jobIn(camp, "roll "+plain+times), j)
	row("roll "+notation+times, "≤ 3 × "+plain, fmt.Sprintf("%.1f ×", ms[1]/ms[0]), ms[1], j)
}

const (
	fightOfTwelve = "fight start npc:survivor:2 npc:militia:2 --vs npc:militia:3 npc:raider:3 npc:dog:2 --seed 1"
	roundOfTwelve = "auto --rounds 1 --seed 1"
)

func (b *bench) automaticRound() {
	const camp = "ambush"
	b.play(camp, fightOfTwelve)
	b.againstEmpty(roundOfTwelve+"` of `12", 8, b.undoneJob(camp, roundOfTwelve), b.undoneJob(camp, roundOfTwelve+" --json"))
}
