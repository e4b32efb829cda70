package loot

import (
	"slices"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// Role is what a table's column is read as, such as the item or its weight.
type Role uint8

const (
	Unread Role = iota
	AsLocation
	AsItem
	AsWeight
	AsQuantity
	AsMinRoll
	AsKind
	AsFaces
	AsFirstFace
	AsLastFace
	AsChance
	AsLeast
	AsMost
	AsMass
	AsText // a column that is shown with the result, but is no part of an item's name

	numRoles = iota
)

// Roles holds the name of every Role.
var Roles = []string{
	"unread", "location", "item", "weight", "quantity", "min_roll", "kind",
	"faces", "first_face", "last_face", "chance", "least", "most", "mass", "text",
}

func (r Role) String() string               { return Roles[r] }
func (r Role) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// ownHeadings are the normalized column headings of jasci's own loot table
// format. They take priority over the synonyms in otherHeadings.
var ownHeadings = map[string]Role{
	"location": AsLocation,
	"item":     AsItem,
	"weight":   AsWeight,
	"quantity": AsQuantity, "qty": AsQuantity,
	"minroll": AsMinRoll, "minimumroll": AsMinRoll,
	"kind": AsKind,
}

// otherHeadings are the column headings that people use for each role, such as
// "amount" for the quantity, the likeliest first.
var otherHeadings = [numRoles][]string{
	AsLocation:  {"table", "place"},
	AsItem:      {"itemname", "items", "name", "result", "weapon", "find", "loot", "encounter", "weather", "event"},
	AsQuantity:  {"amount", "count"},
	AsFaces:     {"roll", "range", "die", "dice", "dieroll", "diceroll", "result"},
	AsFirstFace: {"rollmin", "rangemin", "low", "from"},
	AsLastFace:  {"maxroll", "maximumroll", "rollmax", "rangemax", "high", "to"},
	AsChance:    {"chance", "probability", "%", "percent", "percentage", "dropchance", "droprate"},
	AsLeast:     {"min", "minimum", "minqty", "qtymin", "minquantity", "minamount", "mincount"},
	AsMost:      {"max", "maximum", "maxqty", "qtymax", "maxquantity", "maxamount", "maxcount"},
}

// harmlessNumbers are words in a column's heading, such as "damage", which show
// that its numbers do not say how likely a row is.
var harmlessNumbers = []string{
	"price", "cost", "value", "worth", "gp", "caps", "mass", "weight", "lb", "lbs", "kg",
	"size", "slots", "damage", "magazine", "id", "page",
}

// numberHeadings are the headings of a column that numbers a table's rows. Such
// a column is read as die faces if its numbers ascend as a die's do.
var numberHeadings = []string{"", "#", "no", "nr", "n", "num", "number"}

// looseMark is a suffix for the die in a column's heading, as in "d20
// (Foundry)". It lets the rows' ranges have gaps and overlaps, as Foundry VTT
// does.
const looseMark = " (Foundry)"

// keyOf normalizes a column heading's case and punctuation, for lookup in the
// lists of known headings.
func keyOf(heading string) string {
	key := names.Fold(strings.Trim(heading, ":.*"))
	if bare := strings.Trim(key, "(%)"); bare != "" && strings.Contains(key, "%") {
		return bare
	}
	return key
}

func isPercentHeading(heading string) bool {
	return strings.Contains(heading, "%") || strings.HasPrefix(names.Fold(heading), "percent")
}

// headingDie is the die that a table's heading names, such as d100. Its Expr is
// nil if the heading names none.
type headingDie struct {
	*dice.Expr
	modifier string // the name of a modifier that is added to the die, such as the CHA of 2d6+CHA
}

var (
	namedModifier  = pattern(`(?i)^(.*[\d%]) *\+ *([a-z]{2}[a-z ]*)\)?$`)
	inBrackets     = pattern(`\s*\(([^()]*)\):?$`)
	dieAtEitherEnd = pattern(`^(` + someDice + `) | (` + someDice + `):?$`)
)

// parseDie reads a heading that is a die, such as "d100", "Roll (2d6)" or "2d6+CHA".
func parseDie(heading string) headingDie {
	text := strings.TrimSuffix(heading, looseMark)
	modifier := ""
	if !strings.ContainsAny(text, "dD") || !strings.ContainsAny(text, "0123456789%fF") {
		return headingDie{}
	}
	if strings.Contains(text, "+") {
		if parts := namedModifier().FindStringSubmatch(text); parts != nil {
			text, modifier = parts[1], parts[2]
		}
	}
	text = strings.ToLower(text)
	for _, word := range []string{"roll", "result", "dice", "die"} {
		text = strings.Replace(text, word, "", 1)
	}
	die, err := dice.Parse(strings.TrimLeft(strings.Trim(text, " ():._"), "%"))
	if err != nil || die.Dice() == 0 {
		return headingDie{}
	}
	return headingDie{die, modifier}
}

func isDie(heading string) bool { return parseDie(heading).Expr != nil }

// dieNamedIn returns the die in a heading such as "Omens (2d4)", "d6 Weather" or "Who is there? Roll 1d4:".
func dieNamedIn(heading string) headingDie {
	if heading == "" {
		return headingDie{}
	}
	if parts := inBrackets().FindStringSubmatch(heading); parts != nil {
		return parseDie(parts[1])
	}
	if parts := dieAtEitherEnd().FindStringSubmatch(heading); parts != nil && !isDie(heading) {
		return parseDie(parts[1] + parts[2])
	}
	return parseDie(heading)
}

func hasWord(heading string, words ...string) bool {
	return slices.ContainsFunc(names.Split(strings.ToLower(heading)), func(word string) bool {
		return slices.Contains(words, word)
	})
}

func isHarmless(heading string) bool { return hasWord(heading, harmlessNumbers...) }

func isKnownHeading(heading string) bool {
	key := keyOf(heading)
	isListed := func(headings []string) bool { return slices.Contains(headings, key) }
	return ownHeadings[key] != Unread || slices.ContainsFunc(otherHeadings[:], isListed) || isDie(heading)
}

func isItemHeading(heading string) bool { return keyOf(heading) == "item" }

// Scores for how much a line looks like a table's header row.
const (
	wordsOverNumbers = 1 // the line has no known heading, but the next line has numbers
	knownHeading     = 2
	itemHeading      = 100
	certainHeader    = itemHeading + 3*knownHeading
)

// headerScore scores how much a row looks like a table's header, from 0 for not
// at all.
func headerScore(row, next record) int {
	score := 0
	for _, cell := range row.cells {
		if isKnownHeading(cell) {
			score += knownHeading
		}
	}
	if slices.ContainsFunc(row.cells, isItemHeading) {
		return score + itemHeading
	}
	if isDie(row.cell(0)) && runsAcross(row) {
		return knownHeading
	}
	if row.hasNumbers() { // a row with numbers, such as "3,weapon", is data and not a header
		return 0
	}
	linesUp := len(row.cells) > 1 && len(next.cells) == len(row.cells)
	if score == 0 && linesUp && next.hasNumbers() {
		return wordsOverNumbers
	}
	return score
}

func (r record) hasNumbers() bool {
	return slices.ContainsFunc(r.cells, looksNumeric) || isFaces(r.cell(0))
}

// looksNumeric reports whether a cell is a number, a percentage, a fraction or a range.
func looksNumeric(cell string) bool {
	return hasDigit(cell) && strings.Trim(cell, "0123456789.,%/+-–—− $£€") == ""
}
