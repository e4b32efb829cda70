package view

import (
	"fmt"

	"jasci/sheet"
	"jasci/sheet/names"
)

// paperGear is an inventory, laid out to fit the printed page however long it
// is.
type paperGear struct {
	Layout string // the CSS class of the inventory list
	Groups []paperGroup
	Blanks []struct{} // blank lines for the player to pencil in more items
	More   int        // the number of items that did not fit on the printed page
}

type paperGroup struct {
	Title string
	Items []string
}

// paperLayouts lists the layouts for a printed sheet's inventory, roomiest
// first, with how many lines each holds and how wide they are.
var paperLayouts = []struct {
	class          string
	lines, columns int
}{{"roomy", 45, 40}, {"close", 84, 38}}

// paperRunIn is how much text, in character widths, fits on a printed sheet
// when the inventory is set as one paragraph.
const paperRunIn = 4400

func newPaperGear(c *sheet.Character) paperGear {
	gear := paperGear{Groups: paperGroups(c)}
	for _, layout := range paperLayouts {
		if spare := layout.lines - gear.lines(layout.columns); spare >= 0 {
			gear.Layout = layout.class
			gear.Blanks = make([]struct{}, spare)
			return gear
		}
	}
	gear.Layout = "run-in"
	gear.cutTo(paperRunIn)
	return gear
}

func paperGroups(c *sheet.Character) []paperGroup {
	var groups []paperGroup
	add := func(title string, items []*sheet.Item) {
		group := paperGroup{Title: names.Safe(title)}
		for _, item := range items {
			group.Items = append(group.Items, names.Safe(itemWords(item)))
		}
		groups = append(groups, group)
	}
	add("In hand", sheet.Where(c.Inventory, func(item *sheet.Item) bool { return item.Hand != sheet.NoHand }))
	add("Worn", sheet.Where(c.Inventory, func(item *sheet.Item) bool { return item.Worn }))
	containers := c.Containers()
	contents, loose := c.Packing(containers)
	for _, box := range containers {
		add(fmt.Sprintf("%s · %d of %d slots", clip(box.Name, longestName), box.Used(), box.Capacity), contents[box])
	}
	if len(loose) > 0 {
		add("Loose", loose)
	}
	return groups
}

func (g *paperGear) lines(columns int) int {
	lines := 0
	for _, group := range g.Groups {
		lines++
		for _, item := range group.Items {
			lines += 1 + width(item)/columns
		}
	}
	return lines
}

// cutTo drops items from a printed sheet's inventory until its text fits in the
// given number of characters. It records how many items it dropped.
func (g *paperGear) cutTo(room int) {
	const separator = 3
	var kept []paperGroup
	for _, group := range g.Groups {
		room -= width(group.Title) + separator
		fitting := 0
		for _, item := range group.Items {
			room -= width(item) + separator
			if room >= 0 {
				fitting++
			}
		}
		g.More += len(group.Items) - fitting
		if fitting > 0 {
			kept = append(kept, paperGroup{group.Title, group.Items[:fitting]})
		}
	}
	g.Groups = kept
}
