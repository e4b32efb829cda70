package exchange

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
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
	text, err := Send(c, ledger)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestEverySlipInALineIsRefused(t *testing.T) {
	text := lineOf(t, stock(t, "dog"), ReadLedger(Stored{}, nil))
	for i := range text {
		for _, slip := range []string{text[:i], text[:i] + text[i+1:], text[:i] + "_" + text[i+1:], text[:i] + "A" + text[i+1:]} {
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
	text := lineOf(t, stock(t, "dog"), ReadLedger(Stored{}, nil))
	tables := rules.Default()
	for _, isOther := range []bool{false, true} {
		if line, err := Open(tables, text); err != nil || line.OtherRules != isOther {
			t.Errorf("got %+v, %v", line, err)
		}
		tables.CrisisTurns++
	}
}

// FuzzReceive wraps arbitrary content in a sync line with a valid checksum, so
// that fuzzing gets past that check. Any line that is accepted must leave a
// sheet that can be read and sent on.
func FuzzReceive(f *testing.F) {
	shared := ReadLedger(Stored{}, nil)
	lineOf(f, stock(f, "soldier"), shared)
	past := shared.Entries()
	for _, name := range rules.StockNames() {
		var p parcel
		if err := unseal(lineOf(f, stock(f, name), shared), &p); err != nil {
			f.Fatal(err)
		}
		f.Add(encode(p))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		line, err := Open(rules.Default(), seal(content))
		if err != nil {
			return
		}
		for _, prefer := range []Preference{Neither, Mine, Theirs} {
			ledger := ReadLedger(Stored{Entries: past, Author: "here"}, nil)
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

func TestALineIsFoundHoweverAChatHasWrappedIt(t *testing.T) {
	first := lineOf(t, stock(t, "dog"), ReadLedger(Stored{}, nil))
	second := lineOf(t, stock(t, "soldier"), ReadLedger(Stored{}, nil))
	if !regexp.MustCompile(`^[A-Za-z0-9]+$`).MatchString(first + second) {
		t.Errorf("%s has more than letters and digits", first+second)
	}
	wrapped := func(text, between string, columns int) string {
		return regexp.MustCompile(fmt.Sprintf(".{%d}", columns)).ReplaceAllString(text, "$0"+between)
	}
	for _, chat := range []string{
		first + " " + second,
		"Or run jasci receive sol.txt\nKim: `jasci receive " + first + "` and `" + second + "`. Thanks",
		"```sh\n" + Command + wrapped(first, "\r\n", 72) + "\n```\nJust one more:\n" + wrapped(second, "\n> ", 3),
		"_" + first + "_ **" + wrapped(second, "\\\n", 80) + "**",
	} {
		if got, err := Find(chat); err != nil || !slices.Equal(got, []string{first, second}) {
			t.Errorf("got %q, %v in %s", got, err, chat)
		}
	}
	for _, chat := range []string{first + " " + second[:99], first + " " + Command + second[1:]} {
		if _, err := Find(chat); err == nil {
			t.Errorf("took %s", chat)
		}
	}
}
