package view

import (
	"cmp"
	"slices"
	"strings"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Holding is a party's total of one item, and who carries it.
type Holding struct {
	Name    string     `json:"name"`
	Kind    rules.Kind `json:"kind"`
	Spoiled bool       `json:"spoiled,omitzero"`
	Count   int        `json:"count"`
	Holders []Holder   `json:"holders"`
}

// Holder is a character who carries an item, and how many they carry.
type Holder struct {
	roll.Subject
	Count int `json:"count"`
}

// Holdings lists everything that a party's living members carry, by kind and
// then by name, with plain gear last.
func Holdings(party []*sheet.Character) []Holding {
	type likeness struct {
		name    string
		kind    rules.Kind
		spoiled bool
	}
	holdings := []Holding{}
	positions := map[likeness]int{}
	for _, c := range party {
		if c.Body.Dead {
			continue
		}
		for _, item := range c.Inventory {
			key := likeness{names.Fold(item.Name), item.Kind, item.Spoiled}
			if _, isListed := positions[key]; !isListed {
				positions[key] = len(holdings)
				holdings = append(holdings, Holding{Name: item.Name, Kind: item.Kind, Spoiled: item.Spoiled})
			}
			holdings[positions[key]].add(roll.SubjectOf(c), item.Count)
		}
	}
	slices.SortStableFunc(holdings, func(a, b Holding) int {
		return cmp.Or(rules.CompareKinds(a.Kind, b.Kind), strings.Compare(names.Fold(a.Name), names.Fold(b.Name)))
	})
	return holdings
}

// add adds what one character carries to the party's total of an item. Calls
// for the same character must be consecutive.
func (h *Holding) add(who roll.Subject, count int) {
	if len(h.Holders) == 0 || h.Holders[len(h.Holders)-1].Subject != who {
		h.Holders = append(h.Holders, Holder{Subject: who})
	}
	h.Holders[len(h.Holders)-1].Count += count
	h.Count += count
}

func (p *Page) holdings(holdings []Holding) {
	rows := [][]cell{header("kind", "item", "total", "who")}
	for i, h := range holdings {
		kind := cell{strong.of(h.Kind.String())}
		if i > 0 && holdings[i-1].Kind == h.Kind {
			kind = nil
		}
		name := cell{normal.of(h.Name)}
		if h.Spoiled {
			name = append(name, wary.of(" (spoiled)"))
		}
		var holders []span
		for _, holder := range h.Holders {
			holders = append(holders, normal.f("%s %d", holder.Who, holder.Count).whole())
		}
		rows = append(rows, []cell{kind, name, {normal.f("%5d", h.Count)}, joined(holders, ", ")})
	}
	p.table(0, rows)
}
