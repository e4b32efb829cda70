package names

import (
	"testing"

	"jasci/sheet/fault"
)

func TestMatching(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Left Arm", "left_arm", true}, {"leftArm", "LEFT-ARM", true}, {"Zoë", "zoe", true},
		{"Zoe\u0308", "ZOË", true}, {"Straße", "STRASSE", true}, {"ΟΔΟΣ", "οδός", true}, {"ＡＫ４７", "ak-47", true},
		{"Søren", "soren", true}, {"arm", "arms", false}, {"かき", "かぎ", false}, {"कम", "काम", false},
	} {
		if Equal(c.a, c.b) != c.same || (Fold(c.a) == Fold(c.b)) != c.same {
			t.Errorf("%q and %q: want same = %v", c.a, c.b, c.same)
		}
	}
}

func TestPick(t *testing.T) {
	items := []string{"kitchen knife", "knife", "bandage", "Bandage", "canned beans", "canned soup", "torch"}
	for query, want := range map[string]string{"KNIFE": "knife", "band": "bandage", "bandages": "bandage", "torches": "torch", "soup": "canned soup"} {
		if got, err := Pick("item", query, items); got != want {
			t.Errorf("%q: got %q, %v", query, got, err)
		}
	}
	for query, want := range map[string]fault.Code{"canned": fault.Ambiguous, "rope": fault.UnknownName, "": fault.UnknownName} {
		if _, err := Pick("item", query, items); !fault.Is(err, want) {
			t.Errorf("%q: got %v", query, err)
		}
	}
}

func TestSuggest(t *testing.T) {
	for text, want := range map[string]string{"jonh": "john", "jo": "john", "raidr": "raider", "zed": "",
		"rider": "raider", "raidxx": "raider", "leader": "", "jack": "", "a": "", "na": ""} {
		if got := Suggest(text, []string{"ana", "john", "raider"}); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestSafe(t *testing.T) {
	if got := Safe("a\x1b[2J\u009b\u202e\n李\xff"); got != "a�[2J�� 李�" {
		t.Errorf("got %q", got)
	}
}

func TestSlug(t *testing.T) {
	for name, want := range map[string]string{
		"Ana O'Neil": "ana-oneil", "../x": "x", "李 雷": "李-雷",
		"Con": "con_", "Conan": "conan", "LPT²": "lpt²_", "COM¹": "com¹_", "com1": "com1_", "com10": "com10",
	} {
		if got := Slug(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
