package roll

import (
	"strconv"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

type share struct {
	part   rules.Part
	weight int
}

// Spread is how the GM divides one hit among body parts. The zero value puts
// all the damage on the targeted part.
type Spread struct {
	blast  bool
	shares []share
}

const maxWeight = 1000

// ParseSpread parses how a hit is divided among body parts: "blast", a list
// such as "torso,head", or a weighted list such as "torso=2,head=1".
func ParseSpread(text string) (Spread, error) {
	if names.Equal(text, "blast") {
		return Spread{blast: true}, nil
	}
	var s Spread
	var listed rules.PartSet
	for entry := range strings.SplitSeq(text, ",") {
		name, weightText, weighted := strings.Cut(entry, "=")
		part, err := rules.Parts.Parse(name)
		if err != nil {
			return Spread{}, err
		}
		if !weighted {
			weightText = "1"
		}
		weight, err := strconv.Atoi(strings.TrimSpace(weightText))
		if err != nil || weight < 1 || weight > maxWeight || listed.Has(part) {
			return Spread{}, fault.New(fault.Usage, "cannot spread damage to %q", entry).
				Try("list each part once, with a weight from 1 to %d, as in torso=2,head=1", maxWeight)
		}
		listed |= rules.SetOf(part)
		s.shares = append(s.shares, share{part, weight})
	}
	return s, nil
}

// Given reports whether a hit is to be divided among body parts, rather than
// all landing on the targeted one.
func (s Spread) Given() bool { return s.blast || len(s.shares) > 0 }

// String returns the division of a hit as it is typed, such as "torso=2,head",
// or "" if the hit is not divided.
func (s Spread) String() string {
	if s.blast {
		return "blast"
	}
	entries := make([]string, len(s.shares))
	for i, sh := range s.shares {
		entries[i] = sh.part.String()
		if sh.weight != 1 {
			entries[i] += "=" + strconv.Itoa(sh.weight)
		}
	}
	return strings.Join(entries, ",")
}

// sharesFor returns each body part's share of a hit on the targeted part.
func (s Spread) sharesFor(target rules.Part, tables *rules.Tables) shares {
	if s.shares != nil {
		return s.shares
	}
	list := shares{{target, 1}}
	if !s.blast {
		return list
	}
	for _, part := range tables.Body[target].Blast {
		if part != target {
			list = append(list, share{part, 1})
		}
	}
	return list
}

type shares []share

// weight returns the total weight of the listed body parts that can still be
// hurt.
func (list shares) weight(body *sheet.Body) (total int) {
	for _, sh := range list {
		if !body.Parts[sh.part].Gone() {
			total += sh.weight
		}
	}
	return total
}

// split divides damage among body parts. Each part gets its share rounded down,
// and the remainder goes one point to each part in the order listed. Destroyed
// parts take no share.
func (list shares) split(damage int, body *sheet.Body, into *[rules.NumParts]int) {
	if len(list) == 1 {
		into[list[0].part] = damage
		return
	}
	weight := list.weight(body)
	left := damage
	for _, sh := range list {
		if !body.Parts[sh.part].Gone() {
			// This is damage × the part's weight / the total weight, in steps
			// that cannot overflow.
			into[sh.part] = damage/weight*sh.weight + damage%weight*sh.weight/weight
			left -= into[sh.part]
		}
	}
	for _, sh := range list {
		if left > 0 && !body.Parts[sh.part].Gone() {
			into[sh.part]++
			left--
		}
	}
}

// check refuses to divide a hit among body parts if one of them does not exist
// in this edition of the rules, or if the character has none of them left.
func (list shares) check(c *sheet.Character) error {
	if err := list.checkParts(c.Rules()); err != nil {
		return err
	}
	if list.weight(&c.Body) == 0 {
		return UselessPart(c, list[0].part)
	}
	return nil
}

func (list shares) checkParts(tables *rules.Tables) error {
	for _, sh := range list {
		if err := tables.CheckParts(sh.part); err != nil {
			return err
		}
	}
	return nil
}

// CheckEverHad returns an error for a body part that the rules know but this
// character never had, such as a slug's leg.
func CheckEverHad(c *sheet.Character, part rules.Part) error {
	if c.Rules().Parts.Has(part) && c.Body.Parts[part].Max == 0 {
		return UselessPart(c, part)
	}
	return nil
}

// UselessPart returns the error for a body part that is gone or crippled.
func UselessPart(c *sheet.Character, part rules.Part) *fault.Error {
	state := "is crippled"
	switch p := &c.Body.Parts[part]; {
	case p.Destroyed:
		state = "is destroyed"
	case p.Gone():
		state = "was never there"
	}
	return fault.New(fault.DestroyedPart, "%s's %s %s", c.Name, part.Words(), state).Try("choose another part")
}
