package rolltest

import (
	"fmt"
	"strings"
	"testing"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// OK stops the test if err is not nil.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Refused fails the test unless it is given an error with the expected code.
func Refused(t *testing.T, err error, code fault.Code) {
	t.Helper()
	if !fault.Is(err, code) {
		t.Errorf("got %v, want %s", err, code)
	}
}

func Is[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// Shows fails the test unless the given values print as the expected text.
func Shows(t *testing.T, want string, got ...any) {
	t.Helper()
	Is(t, strings.TrimSpace(fmt.Sprintln(got...)), want)
}

// CP returns the condition points left in each of the given body parts.
func CP(c *sheet.Character, parts ...rules.Part) (points []int) {
	for _, part := range parts {
		points = append(points, c.Body.Parts[part].CP)
	}
	return points
}

func Torso(c *sheet.Character) sheet.Part { return c.Body.Parts[rules.Torso] }

// Inventory describes each item in an inventory, as in "2 soda (in backpack)".
func Inventory(c *sheet.Character) (list []string) {
	for _, item := range c.Inventory {
		list = append(list, fmt.Sprintf("%d %s (%s)", item.Count, item.Name, item.Place))
	}
	return list
}
