package doc

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestFaultsNameCauseLineAndColumn(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "f:1:1: the file is empty",
		"{\n \"a\": 1,\n}":                  "f:2:8: trailing comma",
		"{\r\"a\": [1, ]}":                  "f:2:8: trailing comma",
		"{\r\n// why\r\n\"a\": 1}":          "f:2:1: JSON has no comments",
		`{"a": 1 /* why */}`:                "f:1:9: JSON has no comments",
		`{"a": 1} # why`:                    "f:1:10: JSON has no comments",
		"{\"é\": 1, \"é\": 2}":              `f:1:10: duplicate key "é"`,
		"{\n\"a\": \"Zo\xeb\"}":             "f:2:9: the text is not in UTF-8",
		"{\x00}\x00":                        "f:1:2: the text is not in UTF-8",
		`{“a”: 1}`:                          "f:1:2: wrong kind of quotation mark",
		`{"a": [1`:                          "f:1:9: the file ends too soon",
		`[]`:                                "f:1:1: the file does not hold a JSON object",
		`{"a":` + strings.Repeat("[", 9999): "nested 64 deep",
		`{"a":[` + strings.Repeat("0,", MaxValues) + "0]}": "limit of 200000 values",
	} {
		if _, err := Parse("f", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	const text = "{\"name\": \"Zoë 李\"}\n"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, data := range []string{text, "\ufeff" + text, little, big} {
		if r, err := Parse("f", []byte(data)); err != nil || string(r.Root.File()) != text {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func TestEditsKeepTheLayout(t *testing.T) {
	r, err := Parse("f", []byte("{\r\n\t\"a\" : 1.50,\r\n\t\"b\": {\"x\": \"\\u00e9\", \"y\": 2}\r\n}\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	r.Root.Get("b").Set("y", Int(3)).Set("z", Bool(true))
	r.Root.Child("c", KindList).Spread(r.Root).Append(String("new"))
	want := "{\r\n\t\"a\" : 1.50,\r\n\t\"b\": {\"x\": \"\\u00e9\", \"y\": 3, \"z\": true},\r\n\t\"c\": [\r\n\t\t\"new\"\r\n\t]\r\n}\r\n"
	if got := string(r.Root.File()); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestWholeNumbers(t *testing.T) {
	for text, problem := range map[string]string{
		`3`: "", `3.0`: "", `"3"`: "", `" 3 "`: "", `0.3e1`: "",
		`3.5`: "fraction", `11`: "from 0 to 10", `1e999`: "from 0 to 10", `"NaN"`: "whole number", `"0x3p0"`: "whole number", `true`: "whole number", `[3]`: "whole number",
	} {
		r, _ := Parse("f", []byte(`{"n": `+text+`}`))
		got := r.Int(r.Root.Get("n"), 0, 10)
		if problem == "" && (got != 3 || r.Err() != nil) ||
			problem != "" && (r.Err() == nil || !strings.Contains(r.Err().Error(), problem)) {
			t.Errorf("%s: got %d, %v", text, got, r.Err())
		}
	}
}
