package main

import (
	"fmt"
	"slices"
	"strings"

	"jasci/sheet/names"
)

// scale times jobs at one size and at ten times that.
func (b *bench) scale() {
	header("job", "size", "ms", "tenfold ms", "ratio", "tenfold peak MB")
	b.tenfold("`eat`, by items on two sheets", 100, func(camp string, n int) *job {
		return b.undone(b.campaign(camp, 0, n), "eat john ana")
	})
	b.tenfold("`eat --share`, by sheets", 10, func(camp string, n int) *job {
		return b.undone(b.campaign(camp, n, 0), "eat extra-* --share")
	})
	b.tenfold("`show`, by loosely named sheets", 95, func(camp string, n int) *job {
		return b.in(b.campaign(camp, n, 0), "show "+strings.Join(numbered("EXTRA_%d", n), " "))
	})
	b.tenfold("`drop` of a full bag, by items", 900, func(camp string, n int) *job {
		return b.undone(b.campaign(camp, 0, n), "drop john 'cargo pants' --force")
	})
	b.tenfold("`batch` that gives distinct items", 900, func(camp string, n int) *job {
		return b.batch(b.campaign(camp, 0, 0), "", numbered("give john 'thing %d' --kind gear --slots 0", n))
	})
	b.tenfold("`batch` that hands them over", 900, func(camp string, n int) *job {
		return b.batch(b.campaign(camp, 0, n), "", numbered("give raider 'trinket %d' --from john", n))
	})
	b.tenfold("`batch` of attacks", 1000, func(camp string, n int) *job {
		return b.batch(b.campaign(camp, 0, 0), "", slices.Repeat([]string{"melee john raider --armor 9"}, n))
	})
	b.tenfold("a round of `fight next`, by combatants", 20, b.round)
	b.tenfold("that round as a `batch`", 20, func(camp string, n int) *job {
		b.startFight(camp, n)
		return b.batch(camp, "", slices.Repeat([]string{"fight next"}, n))
	})
	b.tenfold("`loot`, by rows", 10_000, func(camp string, n int) *job {
		b.lootSheet(b.campaign(camp, 0, 0)+"/big.csv", n)
		return b.in(camp, "loot raider vault --table big.csv")
	})
	b.tenfold("`roll --json`, by rolls", 100_000, func(_ string, n int) *job {
		return b.in("", fmt.Sprint("roll 3d6 --json --times ", n))
	})
	b.tenfold("`simulate`, by fights", 20_000, func(_ string, n int) *job {
		return b.in("", fmt.Sprint("simulate npc:militia:2 --vs npc:zombie:3 --fights ", n))
	})
}

// tenfold compares a job at two sizes, each in a campaign of its own.
func (b *bench) tenfold(name string, size int, prepare func(camp string, size int) *job) {
	folder := names.Slug(name)
	usual := prepare(folder+"-usual", size)
	large := prepare(folder+"-large", 10*size)
	ms := medians(usualBudget, usual, large)
	fmt.Printf("| %s | %d | %.1f | %.1f | %.1f | %.0f |\n", name, size, ms[0], ms[1], ms[1]/ms[0], large.peak())
}

func (b *bench) startFight(camp string, combatants int) {
	b.play(camp, fmt.Sprintf("fight start npc:raider:%d npc:survivor:%[1]d", combatants/2))
}

func (b *bench) round(camp string, combatants int) *job {
	b.startFight(camp, combatants)
	j := b.in(camp, "fight next")
	j.repeats = combatants - 1
	return j
}
