package cmd

import (
	"bytes"
	"io"
	"os"
	"strings"
	"testing"

	"jasci/cmd/cli"
)

// BenchmarkCommands is for profiling. The published timings are of whole
// processes: see docs/performance.md.
func BenchmarkCommands(b *testing.B) {
	b.Chdir(b.TempDir())
	run := func(line string) {
		if code := Execute(strings.Fields(line), cli.Streams{Out: io.Discard, Err: b.Output()}); code != 0 {
			b.Fatalf("%s: exit %d", line, code)
		}
	}
	run("new John --from npc:soldier")
	run("new Raider --from npc:raider")
	must(b, os.WriteFile("checks.txt", bytes.Repeat([]byte("check stealth john\n"), 1000), 0o666))
	for name, line := range map[string]string{
		"attack":   "ranged john raider -n",
		"json":     "ranged john raider -n --json",
		"odds":     "ranged john raider --mode auto --odds",
		"stream":   "batch --stream --json checks.txt",
		"save":     "rest john raider",
		"roll":     "roll d20 --times 1000000 -q",
		"simulate": "simulate npc:survivor:4 --vs npc:raider:4 --fights 20000",
		"gunfight": "simulate npc:soldier:4 --vs npc:militia:6",
		"grid":     "simulate npc:soldier npc:medic npc:survivor --vs npc:raider:0-6 npc:dog:0-3",
		"revised":  "simulate npc:militia:4 --vs npc:raider:4 npc:dog --fights 20000 --edition 2026",
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				run(line)
			}
		})
	}
}
