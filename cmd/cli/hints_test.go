package cli

import (
	"strings"
	"testing"

	"jasci/sheet/fault"
)

func TestEveryRemedyIsWorded(t *testing.T) {
	for remedy := range fault.Remedy(fault.NumRemedies) {
		hint := Hint(fault.New(fault.Usage, "").Suggest(remedy).For("x"))
		if hint == "" || strings.ContainsAny(hint, "{}") {
			t.Errorf("remedy %d: %q", remedy, hint)
		}
	}
}
