package main

import (
	"fmt"
	"strings"
)

// campaign makes a folder with a party, some extras, and on the first two
// sheets some more items.
func (b *bench) campaign(name string, extras, items int) string {
	lines := []string{
		"new John --from npc:soldier --gear 'storage crate,60 ration,60 water bottle,baseball bat'",
		"new Ana --from npc:medic --gear 'storage crate,60 ration,60 water bottle'",
		"new Raider --from npc:raider", "hurt john 3 --at left-arm", "xp 0 john --skill-points 5", "ranged john --dice 1",
	}
	if extras > 0 {
		lines = append(lines, fmt.Sprintf("new Extra --from npc:survivor --count %d", extras))
	}
	for i := range items {
		lines = append(lines, fmt.Sprintf("give john 'trinket %d' --kind gear --slots 0", i), fmt.Sprintf("give ana 'relic %d' --kind gear --slots 0", i))
	}
	b.in(name, "batch "+b.write(name+"/setup.txt", strings.Join(lines, "\n"))).run()
	b.write(name+"/hound.txt", `{"name": "Hound", "stats": {"Strength": 3, "Unarmed_Skill": 2}}`)
	return name
}

func (b *bench) lootSheet(name string, rows int) {
	var text strings.Builder
	text.WriteString("location,item,weight,quantity,min_roll\n")
	for i := range rows {
		fmt.Fprintf(&text, "vault,thing %d,%d,1d%d,%d\n", i, i%9+1, i%4+1, i%15)
	}
	b.write(name, text.String())
}

func (b *bench) batch(campaign, flags string, lines int, text string) *job {
	file := b.write(fmt.Sprintf("%s/batch-%d-%d.txt", campaign, lines, len(text)), strings.Repeat(text+"\n", lines))
	return b.undone(campaign, "batch "+file+flags)
}
