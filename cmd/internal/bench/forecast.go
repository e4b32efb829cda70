package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"jasci/sheet/rules"
)

// mirrorMatches are those in which sharp play is measured.
var mirrorMatches = []struct {
	stock, distance string
	count           int
}{{"raider", "close", 4}, {"militia", "medium", 3}, {"soldier", "long", 2}, {"survivor", "medium", 1}}

// fixedAim is how often sharp play beats those who always aim at one part.
type fixedAim struct {
	part rules.Part
	wins float64
}

// strength prints how often sharp play beats plain play, and the fixed aim that does best against it.
func (b *bench) strength() {
	header("edition", "match", "against plain", "against the best fixed aim")
	for edition := range rules.Edition(rules.NumEditions) {
		for _, match := range mirrorMatches {
			camp := "strength-" + edition.String() + match.stock
			b.play(camp, fmt.Sprintf("new them --from npc:%s --edition %s", match.stock, edition))
			const pattern = "simulate npc:%s:%d --vs them:%[2]d --range %s"
			line := fmt.Sprintf(pattern, match.stock, match.count, match.distance)
			var aims []fixedAim
			for _, part := range edition.Tables().Parts.Parts() { // of which the first is plain play's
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
	j := b.in(camp, line+" --play sharp --morale=false --fights 20000 --seed 1 --json")
	c := exec.Command(j.argv[0], j.argv[1:]...)
	c.Dir = j.dir
	var result struct {
		WinRate float64 `json:"win_rate"`
	}
	check(json.Unmarshal(must(c.Output()), &result))
	return result.WinRate
}

// forecast times simulations against a binary that has only plain play, and no morale.
func (b *bench) forecast(binary string) {
	other := b.rival("plain", binary)
	header("work", "other ms", "this ms", "ratio", "peak MB")
	timeBoth := func(otherLine, line string) {
		this := b.in("plain", line)
		ms := medians(2*usualBudget, other.in("", otherLine), this)
		fmt.Printf("| `%s` | %.0f | %.0f | %.2f | %.0f |\n", line, ms[0], ms[1], ms[1]/ms[0], this.peak())
	}
	const fourASide = "simulate npc:survivor:4 --vs npc:raider:4 --fights 100000"
	for _, enemy := range []string{"raider", "militia", "soldier"} {
		line := strings.Replace(fourASide, "raider", enemy, 1)
		timeBoth(line, line+" --morale=false --play plain")
		timeBoth(line, line+" --morale=false --play sharp")
	}
	timeBoth(fourASide, fourASide+" --play plain")
	timeBoth(fourASide, "simulate npc:survivor:4 --vs npc:raider:0-6 npc:dog:0-3")
}
