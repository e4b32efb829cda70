package rules_test

import (
	"testing"

	. "jasci/roll/rolltest"
	"jasci/sheet/rules"
)

func TestRule1_3_NamedDCs(t *testing.T) {
	Shows(t, "[very_easy easy medium hard very_hard nearly_impossible] [5 10 15 20 25 30]",
		rules.Difficulties.Names, Classic.Difficulty)
}
