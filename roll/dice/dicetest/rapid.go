package dicetest

import (
	"flag"
	"strconv"
	"testing"
)

// SeedRapid gives a property test of the rapid library a fixed seed and number
// of checks, unless the -rapid flags set them.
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
		t.Cleanup(func() { _ = f.Value.Set(f.DefValue) }) // a flag's default value is always valid, so restoring it cannot fail
	}
}
