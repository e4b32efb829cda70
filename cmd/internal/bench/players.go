package main

import (
	"fmt"
	"strings"
)

// players times commands that must work out which character is acting, against
// the same commands with the character named.
func (b *bench) players() {
	header("command", "folder", "named ms", "unnamed ms", "ratio (target 1.1)")
	b.play("alone", "new John --from npc:soldier")
	crowd := b.campaign("crowd", 97, 0)
	for _, line := range []string{"ranged NAME", "hurt NAME 1", "equip NAME knife", "give NAME 2 bandages", "dodge NAME"} {
		b.ownActor("alone", line+" -n")
		b.ownActor(crowd, line+" -n", "JASCI_SHEET=john")
	}
	b.play(crowd, inFight...)
	b.ownActor(crowd, "attack NAME raider-1 -n")
	b.ownActor(crowd, "move NAME -n")
}

func (b *bench) ownActor(camp, line string, env ...string) {
	named := b.jobIn(camp, strings.Replace(line, "NAME", "john", 1))
	unnamed := b.jobIn(camp, strings.Replace(line, "NAME ", "", 1))
	named.env = env
	unnamed.env = env
	ms := medians(usualBudget/2, named, unnamed)
	fmt.Printf("| `%s` | %s | %.2f | %.2f | %.2f |\n", line, camp, ms[0], ms[1], ms[1]/ms[0])
}

// rolls measures the cost of saving d20 rolls in the undo history, by timing
// attacks against another jasci binary that does not save rolls.
func (b *bench) rolls(binary string) {
	r := rivals{other: b.rival("no-rolls", binary), this: b.rival("rolls", b.jasci)}
	header("work", "other ms", "this ms", "ratio (target 1.1)", "mark")
	for _, rival := range []*bench{r.other, r.this} {
		rival.play("twelve", fightOfTwelve)
	}
	for _, line := range []string{"attack raider-1 raider-2 --force --seed 1", roundOfTwelve} {
		compare("`"+line+"`", usualBudget, r.other.undoneJob("twelve", line), r.this.undoneJob("twelve", line))
	}
}
