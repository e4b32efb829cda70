package sheet

import (
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Nature says whether a character is a person, a beast or mindless. It limits
// the actions that jasci considers when it plays the character in a fight.
type Nature uint8

const (
	Person Nature = iota
	Beast
	Mindless
)

// Natures holds the names for a person, a beast and a mindless creature, as
// written in a sheet.
var Natures = names.NewSet[Nature]("nature", "person", "beast", "mindless")

func (n Nature) String() string  { return Natures.Names[n] }
func (n Nature) node() *doc.Node { return doc.String(n.String()) }

func readNature(r *doc.Reader, n *doc.Node) Nature { return doc.Enum(r, n, &Natures) }

// taggedNatures says which tags in an imported creature file mark the creature
// as a beast, or as mindless.
var taggedNatures = map[string]Nature{
	"animal": Beast, "beast": Beast, "insect": Beast, "vermin": Beast,
	"undead": Mindless, "zombie": Mindless, "mindless": Mindless, "robot": Mindless, "robotic": Mindless,
	"machine": Mindless, "mechanical": Mindless, "construct": Mindless, "drone": Mindless, "turret": Mindless,
}

// natureOfTags returns whether an imported creature's tags make it a person, a
// beast or mindless. Mindless wins over beast, so an undead animal is mindless.
func natureOfTags(tags *doc.Node) (nature Nature) {
	words := names.Split(tags.Text) // a creature file may give its tags as one string instead of a list
	for _, tag := range tags.Children {
		words = append(words, names.Split(tag.Text)...)
	}
	for _, word := range words {
		word = names.Fold(word)
		nature = max(nature, taggedNatures[word], taggedNatures[strings.TrimSuffix(word, "s")])
	}
	return nature
}
