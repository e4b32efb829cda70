package main

import (
	"fmt"
	"slices"
	"strings"

	"jasci/sheet/names"
)

// scaleJob is a benchmark whose input can be made any size, to show how its
// time grows.
type scaleJob struct {
	name    string
	size    int // the job's usual size
	prepare func(b *bench, camp string, size int) *job
}

var scaleJobs = []scaleJob{
	{"`eat`, by items on two sheets", 100, func(b *bench, camp string, n int) *job {
		return b.undoneJob(b.campaign(camp, 0, n), "eat john ana")
	}},
	{"`eat --share`, by sheets", 10, func(b *bench, camp string, n int) *job {
		return b.undoneJob(b.campaign(camp, n, 0), "eat extra-* --share")
	}},
	{"`downtime --keep-going --ration`, by days", 300, func(b *bench, camp string, n int) *job {
		return b.undoneJob(b.campaign(camp, 0, 0), longJourney(b, camp, n))
	}},
	{"`recap` of those days", 300, func(b *bench, camp string, n int) *job {
		b.play(b.campaign(camp, 0, 0), longJourney(b, camp, n))
		return b.jobIn(camp, "recap --all")
	}},
	{"`party --gear`, by items on two sheets", 900, func(b *bench, camp string, n int) *job {
		return b.jobIn(b.campaign(camp, 0, n), "party --gear")
	}},
	{"`show`, by loosely named sheets", 95, func(b *bench, camp string, n int) *job {
		return b.jobIn(b.campaign(camp, n, 0), "show "+strings.Join(numbered("EXTRA_%d", n), " "))
	}},
	{"`drop` of a full bag, by items", 900, func(b *bench, camp string, n int) *job {
		return b.undoneJob(b.campaign(camp, 0, n), "drop john 'cargo pants' --force")
	}},
	{"`batch` that gives distinct items", 900, func(b *bench, camp string, n int) *job {
		return b.batch(b.campaign(camp, 0, 0), "", numbered("give john 'thing %d' --kind gear --slots 0", n))
	}},
	{"`batch` that hands them over", 900, func(b *bench, camp string, n int) *job {
		return b.batch(b.campaign(camp, 0, n), "", numbered("give raider 'trinket %d' --from john", n))
	}},
	{"`batch` of attacks", 1000, func(b *bench, camp string, n int) *job {
		return b.batch(b.campaign(camp, 0, 0), "", slices.Repeat([]string{"melee john raider --armor 9"}, n))
	}},
	{"a round of `fight next`, by combatants", 20, (*bench).round},
	{"that round as a `batch`", 20, func(b *bench, camp string, n int) *job {
		b.startFight(camp, n)
		return b.batch(camp, "", slices.Repeat([]string{"fight next"}, n))
	}},
	{"`loot`, by rows", 10_000, func(b *bench, camp string, n int) *job {
		b.lootSheet(b.campaign(camp, 0, 0)+"/big.csv", n)
		return b.jobIn(camp, "loot raider vault --table big.csv")
	}},
	{"`table`, by tables in the notes", 300, func(b *bench, camp string, n int) *job {
		const table = "## Table %d\n\nSome *prose*.\n\n| d4 | Who | Wants |\n|-|-|-|\n" +
			"| 1-2 | **2d4** dogs | [Food](food.md) |\n| 3 | A scout | News |\n| 4 | Rain | Nothing |\n"
		b.write(b.campaign(camp, 0, 0)+"/notes.md", strings.Join(numbered(table, n), "\n"))
		return b.jobIn(camp, "table notes.md Table 7")
	}},
	{"`roll --json`, by rolls", 100_000, func(b *bench, _ string, n int) *job {
		return b.jobIn("", fmt.Sprint("roll 3d6 --json --times ", n))
	}},
	{"`simulate`, by fights", 20_000, func(b *bench, _ string, n int) *job {
		return b.jobIn("", fmt.Sprint("simulate npc:militia:2 --vs npc:zombie:3 --fights ", n))
	}},
}

// scale times each benchmark with its usual size of input, and with ten times
// that.
func (b *bench) scale() { b.timeAtTwoSizes(scaleJobs) }

func (b *bench) timeAtTwoSizes(jobs []scaleJob) {
	header("job", "size", "ms", "tenfold ms", "ratio", "tenfold peak MB")
	for _, s := range jobs {
		large := b.tenfold(s)
		ms := medians(usualBudget, b.atSize(s, s.size), large)
		fmt.Printf("| %s | %d | %.1f | %.1f | %.1f | %.0f |\n", s.name, s.size, ms[0], ms[1], ms[1]/ms[0], large.peak())
	}
}

// atSize sets up a benchmark with the given size of input, in a campaign of its
// own.
func (b *bench) atSize(s scaleJob, size int) *job {
	return s.prepare(b, fmt.Sprint(names.Slug(s.name), "-", size), size)
}

func (b *bench) tenfold(s scaleJob) *job { return b.atSize(s, 10*s.size) }

func (b *bench) startFight(camp string, combatants int) {
	b.play(camp, fmt.Sprintf("fight start npc:raider:%d npc:survivor:%[1]d", combatants/2))
}

func (b *bench) round(camp string, combatants int) *job {
	b.startFight(camp, combatants)
	j := b.jobIn(camp, "fight next")
	j.repeats = combatants - 1
	return j
}

// longJourney gives a party food and water for some days, and returns the jasci
// downtime command that plays those days.
func longJourney(b *bench, camp string, days int) string {
	b.play(camp, fmt.Sprintf("give party '%d MRE, %[1]d water bottles' --force", 2*days))
	return fmt.Sprint("downtime --medic ana --forage john --encounters road.csv --keep-going --ration food --days ", days)
}
