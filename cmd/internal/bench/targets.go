package main

import (
	"fmt"
	"slices"
	"time"
)

const (
	brief = 2 * time.Second
	long  = 4 * time.Second
)

func (b *bench) targets() {
	camp := b.campaign("targets", 0, 0)
	empty := &job{argv: []string{b.empty}}
	peer := &job{argv: append([]string{b.rolldice}, slices.Repeat([]string{"25000x3d6+2"}, 40)...)}
	row := func(work, target string, ms float64, ratio string, j *job) {
		fmt.Printf("| `%s` | %s | %s | %.2f | %.0f |\n", work, target, ratio, ms, j.peak())
	}
	header("work", "target", "measured", "ms", "peak MB")
	for _, c := range []struct{ line, target string }{
		{"ranged john raider -n", "1.6"}, {"ranged john raider -n --json", "1.6"},
		{"eat john ana", "3.5"}, {"eat john ana --json", "3.5"},
		{"roll 20d20kh10 --odds", "2"}, {"roll 100d6 --odds", "2"}, {"roll 100d6 --odds --json", "2"},
		{"ranged john raider --mode auto --odds", "2"}, {"ranged john raider --mode auto --odds --json", "2"},
	} {
		j := b.in(camp, c.line)
		if c.target == "3.5" {
			j = b.undone(camp, c.line)
		}
		ms := medians(brief, empty, j)
		row(c.line, "≤ "+c.target+" × empty", ms[1], fmt.Sprintf("%.2f × (%.2f ms)", ms[1]/ms[0], ms[0]), j)
	}
	for _, c := range []struct{ ours, theirs string }{{"3d6+2", "3d6+2"}, {"4d6dl1", "4d6s1"}, {"d20", "1d20"}, {"10d10*2", "10d10*2"}} {
		j := b.in(camp, "roll "+c.ours+" --times 1000000 -q")
		ms := medians(brief, &job{argv: append([]string{b.rolldice}, slices.Repeat([]string{"25000x" + c.theirs}, 40)...)}, j)
		row("roll "+c.ours+" --times 1000000 -q", "≥ 3 × faster than rolldice", ms[1], fmt.Sprintf("%.1f × (%.0f ms)", ms[0]/ms[1], ms[0]), j)
	}
	const lines = 5000
	for _, flags := range []string{"", " --json"} {
		for _, line := range []string{"melee john raider --armor 9", "check stealth john"} {
			alone, all := b.in(camp, line+flags), b.batch(camp, flags, lines, line)
			if line[0] == 'c' {
				all.after = nil
			}
			ms := medians(brief, alone, all)
			row("batch` of 5,000 `"+line+flags, "≥ 50 × faster a line", ms[1], fmt.Sprintf("%.0f × (%.2f ms)", ms[0]/ms[1]*lines, ms[0]), all)
		}
	}
	const fights = "simulate npc:survivor:4 --vs npc:raider:4 --fights 100000"
	two, one := b.in(camp, fights), b.in(camp, fights)
	two.env, one.env = []string{"GOMAXPROCS=2"}, []string{"GOMAXPROCS=1"}
	ms := medians(long, peer, two, one)
	row(fights, "≤ 3 × rolldice's million", ms[1], fmt.Sprintf("%.2f × (%.0f ms)", ms[1]/ms[0], ms[0]), two)
	fmt.Printf("| the same, on two cores and on one | ≥ 1.7 × faster | %.2f × (%.0f ms) | %.2f | |\n", ms[2]/ms[1], ms[2], ms[1])
}

// everyCommand is a line for each command. Those that save start with "!".
var everyCommand = []string{
	"!melee john ana", "!ranged john ana --mode burst", "!thrown john ana raider", "!grapple ana john",
	"!defend john --vs 15 --kind ranged --damage 3", "!reload john", "!fight start john ana npc:raider:4", "!turn john",
	"!treat ana john", "!rest john ana", "!eat john ana", "!sleep john ana", "!downtime john ana --days 7 --medic ana",
	"!hurt john 1", "!heal john", "check guns john", "roll 3d6", "!loot john house --take",
	"melee john ana --at all --odds", "simulate john --vs raider --fights 100",
	"!new Zed --from john", "show john", "show *.json", "!give john bandage", "!give ana ration --from john", "!drop john ration",
	"!equip john baseball", "!unequip john carbine", "!xp 500 john ana", "!spend john guns=1", "!edit john --notes x",
	"!import hound.txt", "validate john", "log", "rules", "gear", "npcs", "schema", "version",
}

func (b *bench) commands() {
	small, large := b.campaign("small", 0, 0), b.campaign("large", 97, 1000)
	header("command", "small", "--json", "large", "--json")
	for _, line := range everyCommand {
		run := b.in
		if line[0] == '!' {
			run, line = b.undone, line[1:]
		}
		ms := medians(brief/5, &job{argv: []string{b.empty}},
			run(small, line), run(small, line+" --json"), run(large, line), run(large, line+" --json"))
		fmt.Printf("| `%s` | %.1f | %.1f | %.1f | %.1f |\n", line, ms[1]/ms[0], ms[2]/ms[0], ms[3]/ms[0], ms[4]/ms[0])
	}
}

func (b *bench) scale() {
	header("job", "usual ms", "tenfold ms", "ratio", "tenfold peak MB")
	compare := func(name string, usual, tenfold *job) {
		ms := medians(brief, usual, tenfold)
		fmt.Printf("| %s | %.1f | %.1f | %.2f | %.0f |\n", name, ms[0], ms[1], ms[1]/ms[0], tenfold.peak())
	}
	usual, tenfold := b.campaign("usual", 10, 100), b.campaign("tenfold", 100, 1000)
	both := func(name, line string) { compare(name, b.undone(usual, line), b.undone(tenfold, line)) }
	both("`eat` on two sheets of 100 and of 1,000 items", "eat john ana")
	both("`eat --share` on 10 and on 100 sheets", "eat extra-* --share")
	both("`downtime --days 2` on 10 and on 100 sheets", "downtime extra-* --days 2")
	b.lootSheet(usual+"/big.csv", 1000)
	b.lootSheet(tenfold+"/big.csv", 10_000)
	both("`loot` from 1,000 and from 10,000 rows", "loot raider vault --table big.csv")
	const miss = "melee john raider --armor 9"
	compare("`batch` of 1,000 and of 10,000 attacks", b.batch(usual, "", 1000, miss), b.batch(usual, "", 10_000, miss))
	compare("`roll --json`, 100,000 and 1,000,000 times", b.in(usual, "roll 3d6 --json --times 100000"), b.in(usual, "roll 3d6 --json --times 1000000"))
	const fights = "simulate npc:militia:2 --vs npc:zombie:3 --fights "
	compare("`simulate`, 20,000 and 200,000 fights", b.in(usual, fights+"20000"), b.in(usual, fights+"200000"))

	young, old := b.campaign("young", 0, 0), b.campaign("old", 0, 0)
	for i := range 10_000 {
		b.in(old, fmt.Sprintf("edit john --notes %d", i)).run()
	}
	compare("`eat` in a new campaign, and after 10,000 commands", b.undone(young, "eat john ana"), b.undone(old, "eat john ana"))
}
