package fight

import (
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Format is the newest version of the fight's file.
const Format = 1

var (
	fightKeys  = names.List{What: "key", Names: []string{"format", "round", "turn", "range", "order"}}
	memberKeys = names.List{What: "key", Names: []string{"moving", "acted", "moved", "off_hand_left", "sheet", "initiative", "cover"}}
)

// flags returns the member's booleans in the order of memberKeys.
func (m *Member) flags() [4]*bool { return [4]*bool{&m.Moving, &m.Acted, &m.Moved, &m.OffHandLeft} }

// Read parses a saved fight.
func Read(file string, data []byte) (*Fight, error) {
	r, err := doc.Parse(file, data)
	if err != nil {
		return nil, err
	}
	if err := r.Format(Format); err != nil {
		return nil, err
	}
	f := &Fight{Round: 1}
	for _, n := range r.Fields(r.Root, &fightKeys, doc.Strict) {
		switch n.Key {
		case "round":
			f.Round = r.Int(n, 1, rules.MaxXP)
		case "turn":
			f.Turn = r.Int(n, 0, MaxMembers)
		case "range":
			f.Range, err = rules.ParseDistance(r.String(n))
			r.Check(n, err)
		case "order":
			for _, entry := range r.List(n) {
				f.Order = append(f.Order, readMember(r, entry))
			}
		}
	}
	if f.Turn >= len(f.Order) || len(f.Order) > MaxMembers {
		r.Fail(r.Root, "the turn and the order do not agree")
	}
	return f, r.Err()
}

func readMember(r *doc.Reader, object *doc.Node) *Member {
	m := &Member{}
	for i, n := range r.Fields(object, &memberKeys, doc.Strict) {
		switch n.Key {
		case "sheet":
			m.Sheet = r.String(n)
		case "initiative":
			m.Initiative = r.Int(n, -rules.MaxXP, rules.MaxXP)
		case "cover":
			m.Cover = doc.Enum(r, n, &rules.Covers)
		default:
			*m.flags()[i] = r.Bool(n)
		}
	}
	return m
}

// Bytes returns the fight as a file.
func (f *Fight) Bytes() []byte {
	root := doc.Object().Spread(nil).Set("format", doc.Int(Format)).
		Set("round", doc.Int(f.Round)).Set("turn", doc.Int(f.Turn)).Set("range", doc.String(f.Range.String()))
	order := root.Child("order", doc.KindList).Spread(root)
	for _, m := range f.Order {
		n := doc.Object().Set("sheet", doc.String(m.Sheet)).Set("initiative", doc.Int(m.Initiative)).Set("cover", doc.String(m.Cover.String()))
		for i, flag := range m.flags() {
			if *flag {
				n.Set(memberKeys.Names[i], doc.Bool(true))
			}
		}
		order.Append(n)
	}
	return root.File()
}
