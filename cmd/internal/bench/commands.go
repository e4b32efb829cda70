package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"jasci/sheet/rules"
)

// command is a command line to time.
type command struct {
	line  string
	setup []string // command lines to run first
	reads bool     // the command saves nothing, so it needs no undo after it is timed
	// classic is a similar command line to time under the game's classic rules.
	// It is set only if the command exists in the 2026 rules alone.
	classic string
}

var (
	inFight    = []string{"fight start john ana --vs npc:raider:4 --initiative john=40,ana=39 --seed 1"}
	afterFight = slices.Concat(inFight, []string{"hurt raider-1 99", "hurt raider-1 1", "fight end"})
	// The folder named "away" is a player's own campaign.
	woundedElsewhere = []string{
		"send john --out line.txt",
		"-C away receive line.txt",
		"-C away hurt john 1",
		"-C away send john --out line.txt",
	}
)

var everyCommand = []command{
	{line: "melee john ana"},
	{line: "ranged john ana --mode burst"},
	{line: "thrown john ana raider"},
	{line: "grapple raider john"},
	{line: "defend john --vs 15 --kind ranged --damage 3"},
	{line: "reload john"},
	{line: "unload john"},
	{line: "aim john", classic: "effect john aiming --bonus attack=2"},
	{line: "unjam john --dice 15", setup: []string{"ranged john --dice 1"}, classic: "reload john"},
	{line: "effect john burning"},
	{line: "turn john"},
	{line: "fight start john ana --vs npc:raider:4"},
	{line: "fight", setup: inFight, reads: true},
	{line: "fight add npc:dog", setup: inFight},
	{line: "fight remove raider-1", setup: inFight},
	{line: "fight set ana --cover half", setup: inFight},
	{line: "fight delay --after ana", setup: inFight},
	{line: "attack raider-1 --next", setup: inFight},
	{line: "move --toward raider-1", setup: inFight},
	{line: "flee", setup: inFight},
	{line: "next", setup: inFight},
	{line: "auto --all --seed 1", setup: inFight},
	{line: "fight end", setup: inFight},
	{line: "loot john --bodies --into party", setup: afterFight},
	{line: "fight clear", setup: afterFight},
	{line: "treat ana john"},
	{line: "rest"},
	{line: "eat"},
	{line: "sleep"},
	{line: "downtime --days 7 --medic ana --forage john"},
	{line: "hurt john 1"},
	{line: "heal john"},
	{line: "check guns john", reads: true},
	{line: "check stealth --vs npc:raider:2 --their per", reads: true},
	{line: "roll 3d6", reads: true},
	{line: "table road.csv", reads: true},
	{line: "loot john house --take"},
	{line: "ranged john ana --at torso --mode all --odds", reads: true},
	{line: "simulate john --vs raider --fights 100", reads: true},
	{line: "new Zed --from john"},
	{line: "import hound.txt"},
	{line: "show john", reads: true},
	{line: "show *.json", reads: true},
	{line: "show --html", reads: true},
	{line: "validate john", reads: true},
	{line: "give john bandage"},
	{line: "give ana '2 rations, 2 water bottles' --from john"},
	{line: "drop john ration"},
	{line: "equip john baseball"},
	{line: "unequip john carbine"},
	{line: "xp 500"},
	{line: "spend john guns=1"},
	{line: "edit john --name Jack"},
	{line: "party", reads: true},
	{line: "note Rain."},
	{line: "mark dusk"},
	{line: "recap --all", setup: afterFight, reads: true},
	{line: "log", reads: true},
	{line: "send john", reads: true},
	{line: "receive line.txt", setup: woundedElsewhere},
	{line: "batch checks.txt", reads: true},
	{line: "batch --stream checks.txt", reads: true},
	{line: "undo -n", setup: inFight, reads: true},
	{line: "rules", reads: true},
	{line: "gear", reads: true},
	{line: "npcs", reads: true},
	{line: "schema", reads: true},
	{line: "version", reads: true},
}

// commands compares each command's time with that of an empty Go program. It
// also compares the command's times under the game's two editions, classic and
// 2026.
func (b *bench) commands() {
	header("command", "small", "--json", "large", "--json", "2026, small", "2026, large")
	small := b.smallCampaigns()
	large := b.largeCampaigns()
	for i, c := range everyCommand {
		s := b.timeCommand(c, i, small)
		l := b.timeCommand(c, i, large)
		fmt.Printf("| `%s` | %.1f | %.1f | %.1f | %.1f | %.2f | %.2f |\n",
			c.line, s.text, s.json, l.text, l.json, s.revised, l.revised)
	}
}

// editions names two campaigns that differ only in their edition of the game's
// rules.
type editions struct{ classic, revised string }

func (b *bench) smallCampaigns() editions { return b.inEachEdition("small", 0, 0) }
func (b *bench) largeCampaigns() editions { return b.inEachEdition("large", 97, 1000) }

func (b *bench) inEachEdition(name string, extras, items int) editions {
	revised := name + "-2026"
	b.write(revised+"/jasci.rules.json", fmt.Sprintf(`{"edition": "%s"}`, rules.Revised))
	b.write(name+"/jasci.rules.json", fmt.Sprintf(`{"edition": "%s"}`, rules.Classic))
	return editions{classic: b.campaign(name, extras, items), revised: b.campaign(revised, extras, items)}
}

// timing is how long a command takes. The text and json fields are for the
// game's classic rules, as multiples of an empty program's time. The revised
// field is the time under the 2026 rules divided by the classic time.
type timing struct{ text, json, revised float64 }

func (b *bench) timeCommand(c command, number int, camps editions) timing {
	classicLine := cmp.Or(c.classic, c.line)
	classic := b.prepare(camps.classic, number, c.setup)
	revised := b.prepare(camps.revised, number, c.setup)
	run := b.runner(c)
	ms := medians(usualBudget/2, b.emptyProgram(),
		run(classic, classicLine), run(classic, asJSON(classicLine)),
		run(revised, c.line), run(revised, asJSON(c.line)))
	return timing{text: ms[1] / ms[0], json: ms[2] / ms[0], revised: (ms[3] + ms[4]) / (ms[1] + ms[2])}
}

// runner returns a function that sets up a command for timing. A command that
// saves is undone after each run, so that its campaign does not change.
func (b *bench) runner(c command) func(campaign, line string) *job {
	if c.reads {
		return b.jobIn
	}
	return b.undoneJob
}

// prepare runs the setup commands in a copy of a campaign, and returns the
// copy's name. With no setup commands, it returns the campaign itself.
func (b *bench) prepare(campaign string, number int, setup []string) string {
	if len(setup) == 0 {
		return campaign
	}
	copied := fmt.Sprint(campaign, "-", number)
	check(os.CopyFS(filepath.Join(b.dir, copied), os.DirFS(filepath.Join(b.dir, campaign))))
	for _, line := range setup {
		b.jobIn(copied, line).run()
	}
	return copied
}

func asJSON(line string) string { return strings.TrimSuffix(line, " --html") + " --json" }
