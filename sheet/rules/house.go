package rules

import (
	"slices"

	"jasci/roll/dice"
	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Format is the newest version of the house-rules file format.
const Format = 1

// Override applies a house-rules file to the tables. If the file names an
// edition, the tables are first replaced by that edition's defaults. After an
// error, the tables are unusable.
func (t *Tables) Override(file string, data []byte) error {
	r, err := doc.Parse(file, data)
	if err != nil {
		return err
	}
	if err := r.Format(Format); err != nil {
		return err
	}
	if n := r.Root.Find("edition"); n.Given() {
		*t = *ReadEdition(r, n).Tables()
	}
	tables := t.Settings()
	// The key "command" is allowed so that the JSON output of `jasci rules`,
	// which has that key like all JSON output, is a valid house-rules file.
	keys := keysOf("table", tables, "effects", "gear", "edition", "format", "command", "$schema")
	for i, n := range r.Fields(r.Root, keys, doc.Strict) {
		if i < len(tables) {
			tables[i].read(t, r, n)
		}
	}
	t.readHouseEffects(r, r.Root.Get("effects")) // read effects before gear, since a weapon may inflict one
	t.readHouseGear(r, r.Root.Get("gear"))
	checkAscending(r, r.Root.Get("range"), t.Range[:])
	checkAscending(r, r.Root.Get("thrown_range"), t.Thrown[Close:])
	err = r.Err()
	if err != nil {
		names.Withhold(err, t.Lacks)
	}
	return err
}

func keysOf(what string, settings []Setting, more ...string) *names.List {
	keys := names.By(settings, func(s Setting) string { return s.Key })
	return &names.List{What: what, Names: append(keys, more...)}
}

func (s *Setting) read(t *Tables, r *doc.Reader, n *doc.Node) {
	switch {
	case s.MaxWord != "" && names.Equal(n.Text, s.MaxWord):
		*s.Int = s.Max
	case s.Int != nil:
		*s.Int = r.Int(n, s.Min, s.Max)
	case s.Dice != nil:
		*s.Dice = readDice(r, n)
		if bullets := *s.Dice; bullets != nil && bullets.Bound() > MaxBullets {
			r.Fail(n, "could be past the limit of %d bullets", MaxBullets)
		}
	case s.Parts != nil:
		*s.Parts = doc.Enums(r, n, &Parts)
		if len(SetOf(*s.Parts...).Parts()) < len(*s.Parts) {
			r.Fail(n, "lists a part twice")
		}
		r.Check(n, t.CheckParts(*s.Parts...))
	default:
		what := "key"
		if t.Edition != Classic {
			what = "key, in the " + t.Edition.String() + " edition,"
		}
		for i, row := range r.Fields(n, keysOf(what, s.Rows), doc.Strict) {
			s.Rows[i].read(t, r, row)
		}
	}
}

func readDice(r *doc.Reader, n *doc.Node) *dice.Expr {
	e, err := dice.Parse(r.String(n))
	r.Check(n, err)
	return e
}

// checkAscending records a fault if the range bands' distances are out of
// order. The last band has no limit, and is not checked.
func checkAscending(r *doc.Reader, n *doc.Node, rows []RangeRow) {
	byFeet := func(a, b RangeRow) int { return a.Feet - b.Feet }
	if n != nil && !slices.IsSortedFunc(rows[:len(rows)-1], byFeet) {
		r.Fail(n, "each band must reach at least as many feet as the one before")
	}
}

// houseEntries returns the members of an optional house-rules object, or
// records a fault if there are too many.
func houseEntries(r *doc.Reader, n *doc.Node, most int, what string) []*doc.Node {
	if n.Given() && len(n.Children) > most {
		r.Fail(n, "is past the limit of %d %s", most, what)
		return nil
	}
	return r.Members(n.OrNil())
}
