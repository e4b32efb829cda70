package sheet

import (
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Nature decides what a character thinks of doing, when the tactics play them.
type Nature uint8

const (
	Person Nature = iota
	Beast
	Mindless
)

// Natures names every Nature.
var Natures = names.NewSet[Nature]("nature", "person", "beast", "mindless")

func (n Nature) String() string  { return Natures.Names[n] }
func (n Nature) node() *doc.Node { return doc.String(n.String()) }

func readNature(r *doc.Reader, n *doc.Node) Nature { return doc.Enum(r, n, &Natures) }

// taggedNatures is what the tags of the author's creatures say of them.
var taggedNatures = map[string]Nature{
	"animal": Beast, "beast": Beast, "insect": Beast, "vermin": Beast,
	"undead": Mindless, "zombie": Mindless, "mindless": Mindless, "robot": Mindless, "robotic": Mindless,
	"machine": Mindless, "mechanical": Mindless, "construct": Mindless, "drone": Mindless, "turret": Mindless,
}

// natureOfTags makes an undead animal mindless.
func natureOfTags(tags *doc.Node) (nature Nature) {
	words := names.Split(tags.Text) // for a file that has no list
	for _, tag := range tags.Children {
		words = append(words, names.Split(tag.Text)...)
	}
	for _, word := range words {
		word = names.Fold(word)
		nature = max(nature, taggedNatures[word], taggedNatures[strings.TrimSuffix(word, "s")])
	}
	return nature
}
