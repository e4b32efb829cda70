package loot

import (
	"fmt"
	"strings"
	"testing"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/rules"
)

var tables = rules.Default()

func describe(t Table) string {
	var out []string
	for _, place := range t {
		for _, row := range place.Rows {
			least := "-"
			if row.MinRoll != nil {
				least = fmt.Sprint(*row.MinRoll)
			}
			out = append(out,
				fmt.Sprintf("%s|%s|%v|%s|%s|%v", place.Name, row.Item, row.Weight, row.Quantity, least, row.Kind))
		}
	}
	return strings.Join(out, "\n")
}

const clean = "location,item,weight,quantity,min_roll,kind\nshed,rope,1.5,2,,\nshed,\"nails, bent\",,1d4,10,ammo\n"

func TestSheetsAsSpreadsheetsSaveThem(t *testing.T) {
	const want = "shed|rope|1.5|2|-|<nil>\nshed|nails, bent|1|1d4|10|ammo"
	for name, text := range map[string]string{
		"clean":            clean,
		"mark and CRLF":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"in a fence":       "```csv\n" + clean + "```\nThat is all.\n",
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"semicolons":       "sep=;\nlocation;item;weight;quantity;min_roll;kind\nshed;rope;1,5;2,0;;\nshed;nails, bent;;1d4;10,00;ammo",
		"tabs":             "location\titem\tweight\tquantity\tmin_roll\tkind\nshed\trope\t1,50\t2\t\t\nshed\tnails, bent\t\t1d4\t10\tammo",
		"titles and gaps":  "Ana's 6\" list,,\nItem\n,,,\n" + strings.ReplaceAll(clean, "\nshed", "\n\n,,,,,\n  \nshed"),
		"header again":     strings.Replace(clean, "\nshed,\"", "\nLocation,Item,Weight,Quantity,Min Roll,Kind\nshed,\"", 1),
		"spaces":           " location , item , weight , quantity , min_roll , kind \n shed , rope , 1.5 , 2 \n shed, \"nails, bent\" , , 1d4 , 10 , ammo ",
		"columns of one's": "Notes,KIND,Min Roll,Qty,Item,Weight,Location,\n\"a\nb\",,,2,rope,\"1,5\",shed,\n,Ammo,10,1d4,\"nails, bent\",,SHED,,,",
	} {
		if table, err := Read(tables, "x.csv", []byte(text)); err != nil || describe(table) != want {
			t.Errorf("%s: %v\n%s", name, err, describe(table))
		}
	}
}

func TestCellsThatCannotBeRead(t *testing.T) {
	for text, want := range map[string]string{
		"title\n\nitem,weight\nrope,1\n\nsaw,lots": `row 6, column weight: "lots" is not a number`,
		"item;weight\nrope;1.000":                  "could be thousands or a decimal",
		"item,weight\nrope,\"1,000\"":              "could be thousands or a decimal",
		"item,weight\nrope,1,5":                    "the row has 3 cells",
		"item,weight\nrope,-1":                     "should be from 0",
		"item,weight\n,3":                          "row 2, column item: the cell is empty",
		"item,quantity\nrope,3-1":                  "row 2, column quantity",
		"item,quantity\nrope,1-2000000":            "row 2, column quantity",
		"item,quantity\nrope,2.5":                  "whole number",
		"item,quantity\nrope,3-Jan":                "row 2, column quantity: bad dice",
		"item,kind\nrope,fod":                      "row 2, column kind",
		"location,item\nshed,rope\n,saw":           "row 3, column location",
		"item,wieght\nrope,1":                      `unknown column "wieght"`,
		"item,qty,quantity\nrope,1,2":              "two columns",
		"item\n\"rope\nsaw":                        "row 2: a quotation mark",
		"item\ncaf\xe9":                            "not in UTF-8",
		"owl,grey\njay,blue":                       "no header row",
		"item\n":                                   "no rows",
	} {
		if _, err := Read(tables, "x.csv", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestBuiltInSheets(t *testing.T) {
	if len(BuiltIn()) < 10 {
		t.Error("too few places")
	}
	for _, place := range BuiltIn() {
		if len(place.Rows) < 15 {
			t.Errorf("%s has %d rows", place.Name, len(place.Rows))
		}
		for _, row := range place.Rows {
			if tables.Lookup(row.Item) == nil {
				t.Errorf("%s is not in the catalog", row.Item)
			}
		}
	}
}

func character(t *testing.T, more string) *sheet.Character {
	c, err := sheet.Read(tables, "x",
		[]byte(`{"stats": {"str":0,"int":0,"dex":0,"con":0,"per":0,"wil":0,"cha":0,"mar":0}`+more+`}`))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func search(t *testing.T, s Search, bonus int, faces ...int) string {
	table, _ := Read(tables, "x", []byte("item,weight,quantity,min_roll\nrope,2\nnever,0\nsoda,1,1d4,10"))
	s.Place = &table[0]
	r := roll.New(tables, dice.NewSource(1, faces...))
	r.Adjust.Bonus = bonus
	haul, err := s.Run(r)
	if err != nil || len(r.Dice.Log) != len(faces) || r.Dice.Err() != nil {
		t.Fatal(err, r.Dice.Log, r.Dice.Err())
	}
	out := fmt.Sprint(haul.Draws)
	for _, find := range haul.Items {
		out += fmt.Sprintf(", %d/%d %s", find.Taken, find.Count, find.Name)
	}
	return out
}

func TestRule9_2_Draws(t *testing.T) {
	for _, c := range []struct {
		richness rules.Richness
		bonus    int
		faces    []int
		want     string
	}{
		{rules.NormalPlace, 0, []int{4}, "0"},
		{rules.NormalPlace, 0, []int{9, 2}, "1, 0/1 rope"},
		{rules.NormalPlace, 0, []int{10, 3, 4, 2}, "2, 0/4 soda, 0/1 rope"},
		{rules.PickedOver, 0, []int{9}, "0"},
		{rules.Untouched, -2, []int{1, 1}, "1, 0/1 rope"},
	} {
		if got := search(
			t,
			Search{Searcher: character(t, ""), Richness: c.richness},
			c.bonus,
			c.faces...); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestRule9_1_ABodyKeepsWhatDoesNotFit(t *testing.T) {
	body := character(t, `, "status": {"dead": true}, "inventory": [{"name": "soda", "count": 8}]`)
	c := character(t, `, "inventory": [{"name": "utility belt", "worn": true}]`)
	got := search(t,
		Search{Searcher: c, Into: []*sheet.Character{c}, Bodies: []*sheet.Character{body}, Richness: rules.NormalPlace},
		0, 5, 1)
	if want := "1, 6/8 soda, 0/1 rope"; got != want || body.Total(rules.Drink) != 2 ||
		c.Total(rules.Drink) != 6 {
		t.Errorf("got %s", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("Title\r\nItem;Qty;Weight\r\n\"a\"\"b\" ;d6!;0,25\r\n"))
	f.Add([]byte("2d6,Result\n2-6,nothing\n7–12,2d6 9mm rounds\n"))
	f.Add([]byte("# Shed\n\n| name | % | min | max |\n|---|--:|---|---|\n| 6\" knife | 90% | 1 | 3 |\n"))
	f.Add([]byte("minroll,maxroll,find,weight\n1,60,rope,2 lb.\n61,00,saw,1 kg\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		table, err := Read(tables, "x", data)
		if err != nil {
			return
		}
		for i := range table {
			c := character(t, `, "inventory": [{"name": "backpack", "worn": true}]`)
			r := roll.New(tables, dice.NewSource(1, 20))
			if _, err := (Search{Searcher: c, Into: []*sheet.Character{c}, Place: &table[i], Richness: rules.Untouched}).Run(
				r); err != nil {
				continue
			}
			if _, err := sheet.Read(tables, "x", c.Bytes()); err != nil || len(c.Warnings()) > 0 {
				t.Fatal(err, c.Warnings())
			}
		}
	})
}

// Whatever CSV Import produces must itself be readable as a random table.
func FuzzImport(f *testing.F) {
	f.Add([]byte(`{"formula": "1d4", "results": [{"text": "[[1d6]] rope", "range": [1, 4], "weight": 1}]}`))
	f.Add([]byte(`{"_stats": {}, "formula": "2d4-3", "results": [{"name": "a", "range": [-1, 2], "description": ` +
		`"<p>@UUID[b.c]{d} &amp;Reference[e] [[/r 1d6[f]]]{g}</p>"}, {"text": "=h", "range": [2, 9]}]}`))
	f.Add([]byte(`{"scavenge:shed": [{"itemId": "duct_tape", "chance": 0.9, "min": 1, "max": 3}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := doc.ParseAny("x.json", data)
		if err != nil || !IsForeign(source.Root) {
			return
		}
		imported, err := Import(tables, "x.json", source)
		if err != nil {
			return
		}
		table, err := Read(tables, "x.csv", imported.CSV)
		if err != nil || describe(table) != describe(imported.table) {
			t.Fatalf("%v\n%s", err, imported.CSV)
		}
		rollOnAll(t, table)
	})
}
