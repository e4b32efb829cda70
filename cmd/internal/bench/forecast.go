package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"jasci/sheet/rules"
)

// mirrorMatches are fights between identical sides, for measuring how much
// better the "sharp" automatic tactics do than the "plain" ones.
var mirrorMatches = []struct {
	stock, distance string
	count           int
}{{"raider", "close", 4}, {"militia", "medium", 3}, {"soldier", "long", 2}, {"survivor", "medium", 1}}

// fixedAim is how often the "sharp" automatic tactics beat enemies who always
// aim at one body part.
type fixedAim struct {
	part rules.Part
	wins float64
}

// strength prints the win rate of the "sharp" automatic tactics against two
// kinds of enemy: those with the "plain" tactics, and those who always aim at
// the most effective body part.
func (b *bench) strength() {
	header("edition", "match", "against plain", "against the best fixed aim")
	for edition := range rules.Edition(rules.NumEditions) {
		for _, match := range mirrorMatches {
			camp := "strength-" + edition.String() + match.stock
			b.play(camp, fmt.Sprintf("new them --from npc:%s --edition %s", match.stock, edition))
			const pattern = "simulate npc:%s:%d --vs them:%[2]d --range %s"
			line := fmt.Sprintf(pattern, match.stock, match.count, match.distance)
			var aims []fixedAim
			for _, part := range edition.Tables().Parts.Parts() { // the first body part is the torso, which the "plain" tactics aim at
				b.play(camp, "edit them --tactics at="+part.String())
				aims = append(aims, fixedAim{part, b.sharpWins(camp, line)})
			}
			best := slices.MinFunc(aims, func(a, b fixedAim) int { return cmp.Compare(a.wins, b.wins) })
			fmt.Printf("| %s | %d %s, %s | %.1f%% | %.1f%% (%s) |\n",
				edition, match.count, match.stock, match.distance, aims[0].wins*100, best.wins*100, best.part.Words())
		}
	}
}

func (b *bench) sharpWins(camp, line string) float64 {
	return b.winRates(camp, line+" --play sharp --morale=false --fights 20000").Rate
}

// winRates is the first side's win rate in the JSON of jasci simulate. Sharp is
// its win rate with the "sharp" automatic tactics, if those were simulated too.
type winRates struct {
	Rate  float64   `json:"win_rate"`
	Sharp *winRates `json:"sharp"`
}

func (b *bench) winRates(camp, line string) (rates winRates) {
	j := b.jobIn(camp, line+" --seed 1 --json")
	c := exec.Command(j.argv[0], j.argv[1:]...)
	c.Dir = j.dir
	check(json.Unmarshal(must(c.Output()), &rates))
	return rates
}

// misplays simulates fights with random weapons, and lists those where the
// "sharp" automatic tactics win clearly less often than the "plain" ones.
func (b *bench) misplays() {
	const matches, clearly = 600, 0.05
	header("plain", "sharp", fmt.Sprint("of ", matches, " matches"))
	for i := range uint64(matches) {
		match := drawOddMatch(1, i)
		camp := fmt.Sprint("misplays-", i)
		b.play(camp, match.setup...)
		if rates := b.winRates(camp, match.line+" --fights 2000"); rates.Rate-rates.Sharp.Rate > clearly {
			fmt.Printf("| %.0f%% | %.0f%% | `%s; %s` |\n",
				rates.Rate*100, rates.Sharp.Rate*100, strings.Join(match.setup, "; "), match.line)
		}
	}
}

const mixedParty = "simulate npc:soldier npc:medic npc:survivor --vs "

// forecastTargets lists simulations, each with its target speed-up in CPU time
// over release 0.3.0.
var forecastTargets = []struct {
	line   string
	target float64
}{
	{"simulate npc:survivor:4 --vs npc:raider:4 --play plain --morale=false --fights 50000", 2},
	{"simulate npc:soldier:4 --vs npc:militia:6", 2},
	{mixedParty + "npc:raider:3 npc:dog:2", 2.5},
	{mixedParty + "npc:raider:0-6 npc:dog:0-3", 4}, // this simulation should also take under 30 MB of memory
}

// forecast compares the CPU time of simulations with another binary's.
func (b *bench) forecast(binary string) {
	other := b.rival("forecast", binary)
	header("work", "other CPU ms", "this CPU ms", "times as fast", "target", "this ms", "peak MB")
	for _, row := range forecastTargets {
		this := b.jobIn("forecast", row.line)
		ms := medians(usualBudget, byCPU(other.jobIn("", row.line)), byCPU(this), this)
		fmt.Printf("| `%s` | %.0f | %.0f | %.2f | %v | %.0f | %.0f |\n",
			row.line, ms[0], ms[1], ms[0]/ms[1], row.target, ms[2], this.peak())
	}

	const matches = 20
	seed := rand.Uint64()
	var ratios []float64
	for i := range uint64(matches) {
		match := drawOddMatch(seed, i)
		camp := fmt.Sprint("odd-", i)
		b.play(camp, match.setup...)
		other.play(camp, match.setup...)
		line := match.line + " --fights 4000"
		ms := medians(0, byCPU(other.jobIn(camp, line)), byCPU(b.jobIn(camp, line)))
		ratios = append(ratios, ms[0]/ms[1])
	}
	slices.Sort(ratios)
	fmt.Printf("| %d matches of odd gear, seed %d: the median | | | %.2f | 2 | | |\n", matches, seed, ratios[matches/2])
	fmt.Printf("| the least of them | | | %.2f | 1.2 | | |\n", ratios[0])
}

func byCPU(j *job) *job {
	timed := *j
	timed.isByCPU = true
	return &timed
}
