package loot

import (
	"cmp"
	"math"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// decimal reads a number with a decimal point or a decimal comma.
func decimal(text string) (float64, bool) {
	return doc.ParseDecimal(strings.Replace(text, ",", ".", 1))
}

// mayBeThousands reports whether a number is ambiguous, as 1,000 is: a
// thousand, or 1.0. In CSV separated by semicolons 1.000 is ambiguous too,
// since the locales that use such CSV group thousands with a point.
func mayBeThousands(text string, separator rune) bool {
	mark := strings.IndexAny(text, ",.")
	hasGroup := mark >= 1 && mark <= 3 && len(text)-mark == len(",000") && text[0] != '0'
	return hasGroup && (text[mark] == ',' || separator == ';')
}

func (b *builder) number(role Role, least, most float64) float64 {
	return b.numberIn(role, b.cell(role), least, most)
}

// numberIn parses the number in a table cell, and checks that it is within the
// given bounds. An error is recorded against the cell, which is identified by
// its column's role, such as weight.
func (b *builder) numberIn(role Role, text string, least, most float64) float64 {
	value, isNumber := decimal(text)
	switch {
	case !isNumber:
		b.fail(role, "%q is not a number", names.Clip(text)).Try("write a plain number")
	case mayBeThousands(text, b.layout.grid.separator):
		b.fail(role, "%q could be thousands or a decimal", text).
			Try("write it without a thousands separator, or with another number of decimals")
	case value < least || value > most:
		b.fail(role, "%s should be from %.0f to %.0f", names.Clip(text), least, most)
	default:
		return value
	}
	return 0
}

func (b *builder) whole(role Role, least, most float64) int {
	value := b.number(role, least, most)
	if value != math.Trunc(value) {
		b.fail(role, "%s should be a whole number", names.Clip(b.cell(role))).Try("round it")
	}
	return int(value)
}

// quantity reads how many of an item a table row gives, from the quantity
// column or from the min and max columns.
func (b *builder) quantity() *dice.Expr {
	if b.cell(AsLeast) != "" || b.cell(AsMost) != "" {
		return b.quantityBetween()
	}
	text := cmp.Or(b.cell(AsQuantity), "1")
	if strings.Trim(text, "0123456789.,") == "" && b.quantities[text] == nil && text != "1" {
		return b.remember(text, dice.Must("%d", b.whole(AsQuantity, 0, rules.MaxCount)))
	}
	return b.quantityIn(AsQuantity, text)
}

func (b *builder) quantityBetween() *dice.Expr {
	least := b.whole(AsLeast, 0, rules.MaxCount)
	most := b.whole(AsMost, 0, rules.MaxCount)
	if most < least || most-least >= dice.MaxSides {
		b.fail(AsMost, "%d does not go with a least of %d", most, least)
		return dice.Between(least, least)
	}
	return dice.Between(least, most)
}

// quantityIn parses the count, range or dice in a table cell. An error is
// recorded against the cell, which is identified by its column's role, such as
// quantity.
func (b *builder) quantityIn(role Role, text string) *dice.Expr {
	if known := b.quantities[text]; known != nil {
		return known
	}
	e, err := parseAmount(text)
	switch {
	case err != nil:
		b.fail(role, "%s", err).Try("write a number, a range such as 1-3, or dice such as 1d4+1")
	case e.Bound() > rules.MaxCount:
		b.fail(role, "%s could be past the limit of %d", names.Clip(text), rules.MaxCount).Try("use a smaller quantity")
	}
	return b.remember(text, e)
}

// remember caches a parsed quantity for later rows with the same text, unless
// the table has an error.
func (b *builder) remember(text string, e *dice.Expr) *dice.Expr {
	if len(b.faults) == 0 {
		b.quantities[text] = e
	}
	return e
}
