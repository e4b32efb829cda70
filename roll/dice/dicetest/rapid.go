package dicetest

import (
	"flag"
	"strconv"
	"testing"
)

// SeedRapid makes a property test quick and repeatable, unless flags say otherwise.
func SeedRapid(t *testing.T, checks int) {
	values := map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"}
	for name, value := range values {
		f := flag.Lookup(name)
		if f.Value.String() != f.DefValue {
			continue
		}
		if err := f.Value.Set(value); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = f.Value.Set(f.DefValue) }) // the flag accepted its default before, so this cannot fail
	}
}
