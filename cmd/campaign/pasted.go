package campaign

import (
	"cmp"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/store"
)

// pastedFile records the latest commands pasted from another player: a hash of
// each command's --id, and the sheet that it was used on.
const pastedFile = store.Home + "/pasted.json"

// MostPasted is how many uses of pasted commands the campaign remembers, in
// order to refuse repeats.
const MostPasted = 1000

// UseOnce records that a command pasted from another player was used on a
// character. It refuses a second use of the same --id on that character, unless
// the id is empty. It reports whether the id has been used on anyone before.
func (c *Cast) UseOnce(id string, character *sheet.Character) (isKnown bool, err error) {
	here := string(character.Origin.Path)
	if id == "" || here == "" {
		return false, nil
	}
	list := doc.List()
	if r, err := doc.ParseAny(pastedFile, c.readOwn(pastedFile)); err == nil && r.Root.Kind == doc.KindList {
		list = r.Root
	}
	line := fingerprint(id)
	formerUse := fingerprint(id + " " + here) // the record's form in older (format 2) campaign folders
	for _, use := range list.Children {
		isThisLine := use.Get("line").Given() && use.Get("line").Text == line
		isKnown = isKnown || isThisLine
		if use.Text == formerUse || isThisLine && c.wasOn(use, character) {
			refusal := fault.New(fault.NotAllowed, "this line has been used on %s already", character.Name)
			return true, c.resolver.UnlessForced(refusal.Try("if that was a mistake, use jasci undo"))
		}
	}
	use := doc.Object()
	use.Set("line", doc.String(line))
	use.Set("sheet", doc.String(here))
	use.Set("name", doc.String(character.Name))
	list.Children = list.Children[max(0, len(list.Children)+1-MostPasted):]
	list.Append(use)
	c.writeOwn(pastedFile, list.File())
	return isKnown, nil
}

// wasOn reports whether a recorded use of a pasted command was on the given
// character. It compares sheet paths. If the recorded character's sheet has
// moved, it compares names too.
func (c *Cast) wasOn(use *doc.Node, character *sheet.Character) bool {
	file := cmp.Or(use.Get("sheet"), doc.Null()).Text
	name := cmp.Or(use.Get("name"), doc.Null()).Text
	return file == string(character.Origin.Path) || name == character.Name && c.nameAt(file) != name
}
