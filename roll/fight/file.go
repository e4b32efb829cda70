package fight

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/rules"
)

// Format is the newest version of the fight's file. In format 1 there are no sides
// or places, and whose turn is over follows from the order. In format 2 all of a side
// are surprised, or none.
const Format = 3

var (
	encounterKeys = doc.Keys("format", "round", "turn", "range", "surprised", "auto", "order", "removed")
	memberKeys    = doc.Keys(slices.Concat(switchKeys[:], countKeys[:],
		[]string{"sheet", "side", "initiative", "position", "cover", "target", "name", "fresh"})...)
)

// A member's switches and counts are left out of the file while they are false or 0.
var (
	switchKeys = [...]string{
		"made", "moving", "acted", "moved", "off_hand_left", "done", "delayed", "lost_turn", "fled", "surprised",
	}
	countKeys = [...]string{"travelled", "fired", "debt"}
)

func (m *Member) switches() [len(switchKeys)]*bool {
	return [...]*bool{
		&m.Made, &m.Moving, &m.Acted, &m.Moved, &m.OffHandLeft, &m.Done, &m.Delayed, &m.LostTurn, &m.Fled, &m.Surprised,
	}
}

func (m *Member) counts() [len(countKeys)]*int { return [...]*int{&m.Travelled, &m.Fired, &m.Debt} }

// largestNumber bounds what the file holds, far above anything that play can reach.
const largestNumber = rules.MaxXP

// Read parses a saved fight.
func Read(file string, data []byte) (*Encounter, error) {
	r, err := doc.Parse(file, data)
	if err != nil {
		return nil, err
	}
	if err := r.Format(Format); err != nil {
		return nil, err
	}
	e := &Encounter{Round: 1}
	format := 1
	for _, n := range r.Fields(r.Root, &encounterKeys, doc.Strict) {
		if n.Key == "format" {
			format = r.Int(n, 1, Format)
		}
		e.readField(r, n)
	}
	if e.Turn >= len(e.Order) || len(e.Order) > MaxMembers {
		r.Fail(r.Root, "the turn and the order do not agree")
	}
	for i, m := range e.Order {
		switch format {
		case 1:
			m.Done = i < e.Turn
		case 2:
			m.Surprised = m.Side != NoSide && m.Side == e.Surprised
		}
	}
	return e, r.Err()
}

func (e *Encounter) readField(r *doc.Reader, n *doc.Node) {
	switch n.Key {
	case "round":
		e.Round = r.Int(n, 1, largestNumber)
	case "turn":
		e.Turn = r.Int(n, 0, MaxMembers)
	case "range":
		distance, err := rules.ParseDistance(r.String(n))
		r.Check(n, err)
		e.Range = distance
	case "surprised":
		e.Surprised = readSide(r, n)
	case "auto":
		e.Auto = r.Bool(n)
	case "order":
		for _, entry := range r.List(n) {
			e.Order = append(e.Order, readMember(r, entry))
		}
	case "removed":
		for _, entry := range r.List(n) {
			e.Removed = append(e.Removed, readMember(r, entry))
		}
	}
}

func readSide(r *doc.Reader, n *doc.Node) Side {
	return Side(r.Int(n, int(FirstSide), int(SecondSide)))
}

func readMember(r *doc.Reader, object *doc.Node) *Member {
	m := &Member{}
	for i, n := range r.Fields(object, &memberKeys, doc.Strict) {
		switch count := i - len(switchKeys); {
		case count < 0:
			*m.switches()[i] = r.Bool(n)
		case count < len(countKeys):
			*m.counts()[count] = r.Int(n, 0, largestNumber)
		default:
			m.readField(r, n)
		}
	}
	if m.Sheet == "" || m.Side != NoSide && !m.Placed {
		r.Fail(object, "a member needs a sheet and, with a side, a place")
	}
	return m
}

func (m *Member) readField(r *doc.Reader, n *doc.Node) {
	switch n.Key {
	case "sheet":
		m.Sheet = sheet.Path(r.String(n))
	case "side":
		m.Side = readSide(r, n)
	case "initiative":
		m.Initiative = r.Int(n, -largestNumber, largestNumber)
	case "position":
		m.Placed = true
		m.Position = r.Int(n, -largestNumber, largestNumber)
	case "cover":
		m.Cover = doc.Enum(r, n, &rules.Covers)
	case "name":
		m.Name = r.String(n)
	case "fresh":
		for _, name := range r.List(n) {
			m.Fresh = append(m.Fresh, r.String(name))
		}
	case "target":
		m.target = &Member{Sheet: sheet.Path(r.String(n))} // Open finds the member itself
	}
}

// Bytes returns the fight as a file.
func (e *Encounter) Bytes() []byte {
	root := doc.Object().Spread(nil)
	root.Set("format", doc.Int(Format))
	root.Set("round", doc.Int(e.Round))
	root.Set("turn", doc.Int(e.Turn))
	root.Set("range", doc.String(e.Range.String()))
	setUnlessZero(root, "surprised", int(e.Surprised))
	setIfTrue(root, "auto", e.Auto)
	order := root.Child("order", doc.KindList).Spread(root)
	for _, m := range e.Order {
		order.Append(m.node())
	}
	for _, m := range e.Removed {
		root.Child("removed", doc.KindList).Spread(root).Append(m.node())
	}
	return root.File()
}

func (m *Member) node() *doc.Node {
	n := doc.Object()
	n.Set("sheet", doc.String(string(m.Sheet)))
	n.Set("initiative", doc.Int(m.Initiative))
	setUnlessZero(n, "side", int(m.Side))
	if m.Placed {
		n.Set("position", doc.Int(m.Position))
	}
	n.Set("cover", doc.String(m.Cover.String()))
	for i, value := range m.switches() {
		setIfTrue(n, switchKeys[i], *value)
	}
	for i, value := range m.counts() {
		setUnlessZero(n, countKeys[i], *value)
	}
	if m.Name != "" {
		n.Set("name", doc.String(m.Name))
	}
	if m.Fresh != nil {
		n.Set("fresh", doc.Strings(m.Fresh))
	}
	if m.target != nil {
		n.Set("target", doc.String(string(m.target.Sheet)))
	}
	return n
}

func setIfTrue(n *doc.Node, key string, value bool) {
	if value {
		n.Set(key, doc.Bool(true))
	}
}

func setUnlessZero(n *doc.Node, key string, value int) {
	if value != 0 {
		n.Set(key, doc.Int(value))
	}
}
