package cmd

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// facedRow is a row of a random table, with one way to write its range of die
// faces.
type facedRow struct {
	low, high   int
	faces, text string
}

// spellingsOfFaces returns the ways to write a range of die faces, such as
// "1-3" and "1, 2, 3".
func spellingsOfFaces(low, high, sides int) []string {
	var each []string
	for face := low; face <= high; face++ {
		each = append(each, strconv.Itoa(face))
	}
	all := []string{strings.Join(each, ","), strings.Join(each, ", "), strings.Join(each, " or ")}
	if low == high {
		return append(all, fmt.Sprintf("%02d", low))
	}
	for _, format := range []string{"%d-%d", "%d–%d", "%d—%d", "%d - %d", "%d to %d", "%d..%d", "%02d-%02d"} {
		all = append(all, fmt.Sprintf(format, low, high))
	}
	if low == 1 {
		all = append(all, fmt.Sprint(high, " or less"), fmt.Sprint("≤", high))
	}
	if high == sides {
		all = append(all, fmt.Sprint(low, " or more"), fmt.Sprint(low, "+"))
	}
	return all
}

func drawRows(t *rapid.T, sides int) (rows []facedRow) {
	ends := rapid.SliceOfNDistinct(rapid.IntRange(1, sides-1), 1, sides-1, rapid.ID).Draw(t, "ends")
	slices.Sort(ends)
	low := 1
	for i, high := range append(ends, sides) {
		faces := rapid.SampledFrom(spellingsOfFaces(low, high, sides)).Draw(t, "faces")
		text := rapid.SampledFrom([]string{"weapon", "rope", "to the hills", "or else", "5.56 case"}).Draw(t, "text")
		rows = append(rows, facedRow{low, high, faces, fmt.Sprintf("%s %c", text, 'A'+i)})
		low = high + 1
	}
	return rows
}

// inEachFormat returns a random table's text in each file format, keyed by file
// name.
func inEachFormat(rows []facedRow, sides int, mark string) map[string]string {
	written := func(top, format string) string {
		text := fmt.Sprintf(top, sides)
		for _, row := range rows {
			text += fmt.Sprintf(format, row.faces, row.text)
		}
		return text
	}
	return map[string]string{
		"pipes.md":    written("| d%d | Find |\n|---|---|\n", "| %s | %s |\n"),
		"cells.csv":   written("d%d,Find\n", "%q,%s\n"),
		"bullets.md":  written("## Finds (d%d)\n", "- %s"+mark+"%s\n"),
		"numbered.md": written("## Finds (d%d)\n", "%s. %s\n"),
		"lines.txt":   written("Finds (d%d)\n", "%s"+mark+"%s\n"),
	}
}

func TestOneTableHasTheSameOddsInEveryFormat(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:blank")
	rapid.Check(t, func(rt *rapid.T) {
		sides := rapid.IntRange(2, 20).Draw(rt, "sides")
		rows := drawRows(rt, sides)
		mark := rapid.SampledFrom([]string{". ", ": ", ") ", " - ", " – ", "\t", "  ", " "}).Draw(rt, "mark")
		var faces, wantRolls, wantHaul []string
		for _, row := range rows {
			wantHaul = append(wantHaul, fmt.Sprint(row.high-row.low+1, " ", row.text))
			for face := row.low; face <= row.high; face++ {
				faces = append(faces, strconv.Itoa(face))
				wantRolls = append(wantRolls, row.text)
			}
		}
		eachFace := strings.Join(faces, ",")
		for file, text := range inEachFormat(rows, sides, mark) {
			must(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o666))
			rolls := resultsOf(rt, dir, fmt.Sprintf("table %s --times %d --dice %s", file, sides, eachFace))
			haul := resultsOf(rt, dir, fmt.Sprintf("loot sol --table %s --bonus %d --dice 10,%s", file, 5*sides-8, eachFace))
			if !slices.Equal(rolls, wantRolls) || !slices.Equal(haul, wantHaul) {
				rt.Fatalf("%s\ntable gives %q\nloot gives %q", text, rolls, haul)
			}
		}
	})
}

// resultsOf runs a table or loot command, and returns the rolled rows, or the
// count and name of each item found.
func resultsOf(t *rapid.T, dir, line string) (texts []string) {
	got := jasci(dir, "", strings.Fields(line+" --json")...)
	var output struct {
		Results []struct{ Text string }
		Items   []struct {
			Name  string
			Count int
		}
	}
	if err := json.Unmarshal([]byte(got.out), &output); err != nil || got.code != 0 {
		t.Fatalf("%s: %+v", line, got)
	}
	for _, result := range output.Results {
		texts = append(texts, result.Text)
	}
	for _, item := range output.Items {
		texts = append(texts, fmt.Sprint(item.Count, " ", item.Name))
	}
	return texts
}
