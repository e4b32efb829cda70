package sheet

import (
	"jasci/sheet/doc"
	"jasci/sheet/rules"
)

// Day is a character's progress through one day of travel: meals and foraging.
// A sheet stores a Day only while that day is interrupted.
type Day struct {
	IsBegun    bool // the day of travel has started, so its random encounter has been rolled
	Number     int  // the day in the party's calendar; 0 for someone outside the party
	HasForaged bool
	Meals      int
}

var dayKeys = doc.Keys("day", "meals", "foraged")

func readDay(r *doc.Reader, object *doc.Node) Day {
	day := Day{IsBegun: true}
	if object.Get("meals") == nil {
		r.Fail(object, "should count its meals")
	}
	for _, n := range r.Fields(object, &dayKeys, doc.Strict) {
		switch n.Key {
		case "day":
			day.Number = r.Int(n, 1, rules.MaxXP)
		case "meals":
			day.Meals = r.Int(n, 0, rules.MaxCount)
		case "foraged":
			day.HasForaged = r.Bool(n)
		}
	}
	return day
}

func (d Day) node() *doc.Node {
	n := doc.Object().Set("meals", doc.Int(d.Meals))
	put(n, "day", 0, d.Number, doc.Int)
	put(n, "foraged", false, d.HasForaged, doc.Bool)
	return n
}
