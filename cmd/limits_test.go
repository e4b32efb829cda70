package cmd

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"jasci/cmd/manage"
	"jasci/loot"
	"jasci/sheet"
	"jasci/sheet/store"
)

const plainStats = `"stats": {"str": 3, "int": 3, "dex": 3, "con": 3, "per": 3, "wil": 3, "cha": 3, "mar": 3}`

func TestInputPastALimitIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"huge.json":  strings.Repeat(" ", store.MaxFile+1),
		"items.json": `{` + plainStats + `, "inventory": [` + strings.Repeat(`{"name": "a"},`, sheet.MaxItems) + `{"name": "a"}]}`,
		"rich.json":  `{` + plainStats + `, "xp": 1000000000000}`,
		"rows.csv":   "item\n" + strings.Repeat("a\n", loot.MaxRows+1),
		"wide.csv":   "item\n" + strings.Repeat("\"\n\""+strings.Repeat(",", 9000), 2),
		"lines.txt":  strings.Repeat("\n", manage.MaxBatchLines+1),
		"long.txt":   strings.Repeat("x", manage.MaxBatchLine+1),
		"loud.txt":   "roll d6 --times 1000000000 --json",
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	before := snapshot(dir, true)
	for line, want := range map[string]string{
		"show huge": "8 MB", "show items": "10000 entries", "xp 1 rich": "from 0 to 1000000000000",
		"loot --list --table rows.csv": "100000 rows", "loot --list --table wide.csv": "16384 cells",
		"batch lines.txt": "100000 lines", "batch long.txt": "65536 bytes", "batch loud.txt": "64 MB",
		"show npc:dog:101": "limit of 100", "show" + strings.Repeat(" npc:blank:100", 11): "1000 characters",
		"downtime npc:blank:100 --days 401": "limit of 40000", "simulate npc:dog:100 npc:dog --vs npc:dog:100": "200 characters",
		"roll 10000d6 --times 1000001": "dice in all", "check str rich --bonus 99999999999999999999": "limit of 10000",
		"melee rich npc:dog --damage 9000d900 --odds": "work limit", "roll d6 --seed 9007199254740992": "past the limit",
	} {
		if got := jasci(dir, "", words(t, line)...); got.code < 2 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%.60s: exit %d: %s", line, got.code, got.err)
		}
	}
	if !maps.Equal(before, snapshot(dir, true)) {
		t.Error("a file changed")
	}
}

func TestFilesPlayTheSameHoweverTheyWereSaved(t *testing.T) {
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).
			NewEncoder().
			String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	run := func(save func(string) string) string {
		dir := t.TempDir()
		for name, text := range map[string]string{
			"zoë.json":         "{\n\"name\": \"Zoë\",\n" + plainStats + ",\n\"body\": {\"left_arm\": {\"cp\": 3}}\n}\n",
			"jasci.rules.json": "{\n\"body\": {\"left_arm\": {\"to_hit\": 3}}\n}\n",
			"play.txt":         "melee npc:raider zoe --at left-arm --dice 9,9,2\nshow zoe --json\n",
		} {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(save(text)), 0o666))
		}
		return play(t, dir, "batch play.txt") + play(t, dir, "show zoe")
	}
	want := run(func(text string) string { return text })
	for name, save := range map[string]func(string) string{
		"with a mark":     func(text string) string { return "\ufeff" + text },
		"by PowerShell":   utf16,
		"on an old Mac":   strings.NewReplacer("\n", "\r").Replace,
		"in other styles": strings.NewReplacer(`"left_arm"`, `"Left Arm"`, `"to_hit"`, `"toHit"`, `"body"`, `"BODY"`, `"str"`, `"Strength"`).Replace,
		"with decimals":   strings.NewReplacer(": 3", ": 3.0").Replace,
		"with quotes":     strings.NewReplacer(": 3", `: "3"`).Replace,
	} {
		if got := run(save); got != want || !strings.Contains(got, "3 → 1") {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}
