package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// campaign makes a campaign folder to benchmark in, and returns its name. The
// campaign has a party of two, and is padded with the given numbers of extra
// character sheets and inventory items.
func (b *bench) campaign(name string, extras, items int) string {
	lines := []string{
		"new John --from npc:soldier --gear 'storage crate,60 ration,60 water bottle,baseball bat'",
		"new Ana --from npc:medic --gear 'storage crate,60 ration,60 water bottle'",
		"new Raider --from npc:raider",
		"hurt john 3 --at left-arm",
		"xp 0 john --skill-points 5",
		"ranged john --dice 2",
		"party john ana",
	}
	lines = append(lines, numbered("new 'Extra %d' --from npc:survivor", extras)...)
	lines = append(lines, numbered("give john 'trinket %d' --kind gear --slots 0", items)...)
	lines = append(lines, numbered("give ana 'relic %d' --kind gear --slots 0", items)...)
	b.play(name, lines...)
	b.write(name+"/hound.txt", `{"name": "Hound", "stats": {"Strength": 3, "Unarmed_Skill": 2}}`)
	b.write(name+"/road.csv", "d20,Encounter\n1-17,nothing\n18-20,stray dogs\n")
	b.write(name+"/checks.txt", strings.Repeat("check stealth john\n", 100))
	check(os.Mkdir(filepath.Join(b.dir, name, "away"), 0o777))
	return name
}

// numbered fills a pattern with each number from 1 to n.
func numbered(pattern string, n int) []string {
	lines := make([]string, n)
	for i := range lines {
		lines[i] = fmt.Sprintf(pattern, i+1)
	}
	return lines
}

// play runs command lines in a campaign, without timing them.
func (b *bench) play(campaign string, lines ...string) {
	b.jobIn(campaign, "batch "+b.write(campaign+"/setup.txt", strings.Join(lines, "\n"))).run()
}

// batch returns a job to time: jasci batch on the given command lines, with the
// given flags.
func (b *bench) batch(campaign, flags string, lines []string) *job {
	text := strings.Join(lines, "\n")
	file := b.write(fmt.Sprintf("%s/batch-%d.txt", campaign, len(text)), text)
	return b.undoneJob(campaign, "batch "+file+flags)
}

func (b *bench) lootSheet(name string, rows int) {
	var text strings.Builder
	text.WriteString("location,item,weight,quantity,min_roll\n")
	for i := range rows {
		fmt.Fprintf(&text, "vault,thing %d,%d,1d%d,%d\n", i, i%9+1, i%4+1, i%15)
	}
	b.write(name, text.String())
}
