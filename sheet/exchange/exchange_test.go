package exchange

import (
	"bytes"
	"testing"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func stock(t testing.TB, name string) *sheet.Character {
	data, _ := rules.Stock(name)
	c, err := sheet.Read(rules.Default(), name, data)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func lineOf(t testing.TB, c *sheet.Character, ledger *Ledger) string {
	text, err := Send(c, "x.json", ledger)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestEverySlipInALineIsRefused(t *testing.T) {
	text := lineOf(t, stock(t, "dog"), ReadLedger(nil))
	for i := range text {
		for _, slip := range []string{text[:i], text[:i] + text[i+1:], text[:i] + "_" + text[i+1:]} {
			if _, err := Open(rules.Default(), slip); err == nil && slip != text {
				t.Fatalf("took %s", slip)
			}
		}
	}
}

func TestALineThatUnpacksPastTheLimit(t *testing.T) {
	if _, err := Open(rules.Default(), seal(bytes.Repeat([]byte(" "), MaxUnpacked+1))); !fault.Is(err, fault.Limit) {
		t.Errorf("got %v", err)
	}
}

func TestOtherHouseRulesAreNoticed(t *testing.T) {
	text := lineOf(t, stock(t, "dog"), ReadLedger(nil))
	tables := rules.Default()
	for _, isOther := range []bool{false, true} {
		if line, err := Open(tables, text); err != nil || line.OtherRules != isOther {
			t.Errorf("got %+v, %v", line, err)
		}
		tables.CrisisTurns++
	}
}

// FuzzReceive seals any content, so as to get past the checksum. Whatever is taken
// must leave a sheet that opens, and that can be sent on.
func FuzzReceive(f *testing.F) {
	shared := ReadLedger(nil)
	shared.Salt = ""
	lineOf(f, stock(f, "soldier"), shared)
	past := shared.Bytes()
	for _, name := range rules.StockNames() {
		content, _ := unseal(lineOf(f, stock(f, name), shared))
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		line, err := Open(rules.Default(), seal(content))
		if err != nil {
			return
		}
		for _, prefer := range []Preference{Neither, Mine, Theirs} {
			ledger := ReadLedger(past)
			ledger.KeptAt("here")
			receipt, err := Receive(line, stock(t, "militia"), ledger, prefer)
			if err != nil || receipt.Character == nil {
				continue
			}
			if _, err := Open(rules.Default(), lineOf(t, receipt.Character, ledger)); err != nil {
				t.Fatal(err)
			}
		}
	})
}
