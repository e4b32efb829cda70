package exchange

import (
	"cmp"
	"slices"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// patched returns the JSON of a merged sheet: the local sheet, updated with the
// values chosen from the received copy.
func (m *merge) patched(winners []id, prefer Preference) *doc.Node {
	root := m.mine.Document().Clone()
	isWinner := map[id]bool{}
	for _, key := range winners {
		isWinner[key] = m.differ(key)
	}
	for _, key := range winners {
		either := cmp.Or(m.line.things[key], m.things[key])
		switch {
		case !isWinner[key], key == orderID(), either.isListed():
		case either.isOfBody():
			m.patchPart(root, either.name, isWinner)
		default:
			setMember(root, m.things[key], m.line.things[key])
		}
	}
	m.patchList(root, attributes, isWinner, false)
	m.patchList(root, inventory, isWinner, isWinner[orderID()])
	m.emptySecondHands(root.Get(inventory), prefer)
	return root
}

// patchPart merges one body part from the local and received copies of a sheet.
// The part's wound may come from one copy, and its maximum points from the
// other.
func (m *merge) patchPart(root *doc.Node, name string, isWinner map[id]bool) {
	sideOf := func(group string) (*doc.Node, sheet.Part) {
		c := m.mine
		if isWinner[idOf(group, name)] {
			c = m.line.character
		}
		n := cmp.Or(c.Document().Get(body).Get(name).OrNil(), doc.Object())
		return n.Clone(), c.Body.Parts[rules.Parts.Index(name)]
	}
	n, wounded := sideOf(body)
	withMaximum, grown := sideOf(maximum)
	if most := withMaximum.Get("max"); most != nil {
		n.Set("max", most)
	} else {
		n.Remove("max")
	}
	switch {
	case wounded.Max == grown.Max:
	case grown.Max == 0: // the body never had the part, so it has no wound
		n = doc.Object().Set("max", doc.Int(0))
	case wounded.Missing() == 0:
		n.Remove("cp")
	case wounded.CP > 0:
		n.Set("cp", doc.Int(min(grown.Max, max(1, grown.Max-wounded.Missing()))))
	}

	part := &thing{group: body, name: name, nodes: []*doc.Node{n}}
	if len(n.Children) == 0 {
		setMember(root, part, nil)
	} else {
		setMember(root, nil, part)
	}
}

// setMember replaces a key's value in the local sheet with its value in the
// received sheet. Either value may be nil, to add or remove the key.
func setMember(root *doc.Node, ours, theirs *thing) {
	parent := root
	group := cmp.Or(theirs, ours).group
	if group != "" {
		parent = root.Child(group, doc.KindObject)
	}
	if group == body {
		parent.Spread(root)
	}
	switch {
	case theirs == nil:
		parent.Remove(ours.name)
	case ours == nil:
		parent.Set(theirs.name, theirs.nodes[0].Clone())
	default:
		parent.Set(ours.name, theirs.nodes[0].Clone())
	}
	if group != "" && len(parent.Children) == 0 {
		root.Remove(group)
	}
}

// patchList merges the inventories, or the attributes, of two copies of a
// sheet. Entries that share a name all come from the same copy. The merged list
// follows one copy's order, and any extra entries from the other copy go last.
func (m *merge) patchList(root *doc.Node, group string, isWinner map[id]bool, inTheirOrder bool) {
	orders := [2][]*doc.Node{entriesOf(root, group), entriesOf(m.line.character.Document(), group)}
	if inTheirOrder {
		orders[0], orders[1] = orders[1], orders[0]
	}
	var entries []*doc.Node
	used := map[id]int{}
	for _, place := range slices.Concat(orders[0], orders[1]) {
		key := idOf(group, entryName(place))
		source := m.things[key]
		if isWinner[key] {
			source = m.line.things[key]
		}
		if source != nil && used[key] < len(source.nodes) {
			entries = append(entries, source.nodes[used[key]])
			used[key]++
		}
	}
	if slices.Equal(entries, entriesOf(m.mine.Document(), group)) {
		return
	}
	list := root.Child(group, doc.KindList).Spread(root)
	list.Children = nil
	for _, entry := range entries {
		list.Append(entry.Clone())
	}
}

func entriesOf(root *doc.Node, group string) []*doc.Node {
	if list := root.Get(group); list != nil {
		return list.Children
	}
	return nil
}

// emptySecondHands leaves one item in each hand when the two merged copies of a
// sheet put different items there. The losing item stays in the inventory.
func (m *merge) emptySecondHands(list *doc.Node, prefer Preference) {
	favoured := m.line.character
	if prefer == Mine {
		favoured = m.mine
	}
	for hand := sheet.MainHand; hand <= sheet.OffHand && list != nil; hand++ {
		held := slices.DeleteFunc(slices.Clone(list.Children), func(entry *doc.Node) bool {
			return !entry.Get("hand").Given() || !names.Equal(entry.Get("hand").Text, hand.String())
		})
		keeper := favoured.Held(hand)
		for _, entry := range held {
			if len(held) > 1 && keeper != nil && !names.Equal(entryName(entry), keeper.Name) {
				entry.Remove("hand")
			}
		}
	}
}
