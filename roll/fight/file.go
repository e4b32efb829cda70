package fight

import (
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/rules"
)

// Format is the newest version of the fight's file.
const Format = 1

var (
	encounterKeys = doc.Keys("format", "round", "turn", "range", "order")
	memberKeys    = doc.Keys("sheet", "initiative", "cover", "moving", "acted", "moved", "off_hand_left")
)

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
	for _, n := range r.Fields(r.Root, &encounterKeys, doc.Strict) {
		e.readField(r, n)
	}
	if e.Turn >= len(e.Order) || len(e.Order) > MaxMembers {
		r.Fail(r.Root, "the turn and the order do not agree")
	}
	return e, r.Err()
}

func (e *Encounter) readField(r *doc.Reader, n *doc.Node) {
	switch n.Key {
	case "round":
		e.Round = r.Int(n, 1, rules.MaxXP)
	case "turn":
		e.Turn = r.Int(n, 0, MaxMembers)
	case "range":
		distance, err := rules.ParseDistance(r.String(n))
		r.Check(n, err)
		e.Range = distance
	case "order":
		for _, entry := range r.List(n) {
			e.Order = append(e.Order, readMember(r, entry))
		}
	}
}

func readMember(r *doc.Reader, object *doc.Node) *Member {
	m := &Member{}
	for _, n := range r.Fields(object, &memberKeys, doc.Strict) {
		switch n.Key {
		case "sheet":
			m.Sheet = sheet.Path(r.String(n))
		case "initiative":
			m.Initiative = r.Int(n, -rules.MaxXP, rules.MaxXP)
		case "cover":
			m.Cover = doc.Enum(r, n, &rules.Covers)
		case "moving":
			m.Moving = r.Bool(n)
		case "acted":
			m.Acted = r.Bool(n)
		case "moved":
			m.Moved = r.Bool(n)
		case "off_hand_left":
			m.OffHandLeft = r.Bool(n)
		}
	}
	if m.Sheet == "" {
		r.Fail(object, "a member needs a sheet")
	}
	return m
}

// Bytes returns the fight as a file.
func (e *Encounter) Bytes() []byte {
	root := doc.Object().Spread(nil)
	root.Set("format", doc.Int(Format))
	root.Set("round", doc.Int(e.Round))
	root.Set("turn", doc.Int(e.Turn))
	root.Set("range", doc.String(e.Range.String()))
	order := root.Child("order", doc.KindList).Spread(root)
	for _, m := range e.Order {
		order.Append(m.node())
	}
	return root.File()
}

func (m *Member) node() *doc.Node {
	n := doc.Object()
	n.Set("sheet", doc.String(string(m.Sheet)))
	n.Set("initiative", doc.Int(m.Initiative))
	n.Set("cover", doc.String(m.Cover.String()))
	setIfTrue(n, "moving", m.Moving)
	setIfTrue(n, "acted", m.Acted)
	setIfTrue(n, "moved", m.Moved)
	setIfTrue(n, "off_hand_left", m.OffHandLeft)
	return n
}

func setIfTrue(n *doc.Node, key string, value bool) {
	if value {
		n.Set(key, doc.Bool(true))
	}
}
