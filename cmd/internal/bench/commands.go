package main

import "fmt"

var savingLines = []string{
	"melee john ana",
	"ranged john ana --mode burst",
	"thrown john ana raider",
	"grapple ana john",
	"defend john --vs 15 --kind ranged --damage 3",
	"reload john",
	"fight start john ana npc:raider:4",
	"turn john",
	"treat ana john",
	"rest john ana",
	"eat john ana",
	"sleep john ana",
	"downtime john ana --days 7 --medic ana",
	"hurt john 1",
	"heal john",
	"loot john house --take",
	"new Zed --from john",
	"give john bandage",
	"give ana ration --from john",
	"drop john ration",
	"equip john baseball",
	"unequip john carbine",
	"xp 500 john ana",
	"spend john guns=1",
	"edit john --name Jack",
	"import hound.txt",
}

var readingLines = []string{
	"check guns john",
	"roll 3d6",
	"melee john ana --at all --odds",
	"simulate john --vs raider --fights 100",
	"show john",
	"show *.json",
	"validate john",
	"log",
	"rules",
	"gear",
	"npcs",
	"schema",
	"version",
}

// commands times every command as a multiple of the empty program.
func (b *bench) commands() {
	small := b.campaign("small", 0, 0)
	large := b.campaign("large", 97, 1000)
	header("command", "small", "--json", "large", "--json")
	measure := func(line string, run func(campaign, line string) *job) {
		json := line + " --json"
		ms := medians(usualBudget/5, b.emptyProgram(), run(small, line), run(small, json), run(large, line), run(large, json))
		fmt.Printf("| `%s` | %.1f | %.1f | %.1f | %.1f |\n", line, ms[1]/ms[0], ms[2]/ms[0], ms[3]/ms[0], ms[4]/ms[0])
	}
	for _, line := range savingLines {
		measure(line, b.undone)
	}
	for _, line := range readingLines {
		measure(line, b.in)
	}
}
