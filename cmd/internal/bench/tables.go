package main

import (
	"fmt"
	"strings"
)

// Random tables in Markdown: one whose dice have odds that are slow to compute,
// and one with a plain d6.
const (
	heavyTable = "## Table %d\n\n| 89d100 | Who |\n|-|-|\n| 89-4000 | dogs |\n| 4001-8900 | rain |\n"
	lightTable = "## Table %d\n\n| d6 | Who |\n|-|-|\n| 1-4 | dogs |\n| 5-6 | rain |\n"
)

var tableJobs = []scaleJob{
	{"`table`, by tables of 89d100", 1000, rollingOn("notes.md", heavyTable, "Table 7")},
	{"`table`, by rows of a pipe table", 5000, func(b *bench, camp string, n int) *job {
		rows := strings.Join(numbered("| %d | 2d4 dogs |", n), "\n")
		b.write(b.campaign(camp, 0, 0)+"/rows.md", "| Roll | Who |\n|-|-|\n"+rows)
		return b.jobIn(camp, "table rows.md")
	}},
	{"`table`, by rows of a list with faces", 5000, rollingOn("list.md", "- %d: 2d4 dogs", "")},
	{"`table`, by wrapped lines of one long item", 5000, func(b *bench, camp string, n int) *job {
		item := "1. " + strings.Repeat("stranger ", n) + strings.Repeat("\n7 dogs", n)
		b.write(b.campaign(camp, 0, 0)+"/item.md", item+"\n2. rain")
		return b.jobIn(camp, "table item.md --list")
	}},
	{"`table`, by lines of a plain list", 5000, rollingOn("list.txt", "stranger %d", "")},
}

// rollingOn sets up a benchmark of one roll on a named random table. The
// table's file is made by repeating a template, with a different number in each
// copy.
func rollingOn(file, text, table string) func(b *bench, camp string, copies int) *job {
	return func(b *bench, camp string, copies int) *job {
		b.write(b.campaign(camp, 0, 0)+"/"+file, strings.Join(numbered(text, copies), "\n"))
		return b.jobIn(camp, "table "+file+" "+table)
	}
}

// tables times jasci table on files with many random tables, and on very long
// tables.
func (b *bench) tables() {
	heavy := rollingOn("notes.md", heavyTable, "Table 7")(b, "heavy", 1000)
	light := rollingOn("notes.md", lightTable, "Table 7")(b, "light", 1000)
	ms := medians(usualBudget, light, heavy)
	header("work", "target", "measured", "ms", "peak MB")
	row("table` among 1,000 of `89d100", "≤ 3 × among 1,000 of d6", fmt.Sprintf("%.2f ×", ms[1]/ms[0]), ms[1], heavy)
	fmt.Println()
	b.timeAtTwoSizes(tableJobs)
}
