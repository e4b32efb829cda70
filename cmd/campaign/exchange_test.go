package campaign

import "testing"

func TestALineCanNameNothingButASheet(t *testing.T) {
	for name, isSheet := range map[string]bool{
		"zoë.json": true, "Doc Ryk.JSON": true, "../x.json": false, `a\b.json`: false, "/x.json": false,
		".jasci.json": false, "x.sh": false, "Jasci.Rules.json": false, PartyFile: false, "nul.json": false,
		"c:x.json": false, "a\nb.json": false, "": false,
	} {
		if isSheetName(name) != isSheet {
			t.Errorf("%q: want %v", name, isSheet)
		}
	}
}
