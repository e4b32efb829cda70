package sheet

import (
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
	for _, tag := range tags.Children {
		nature = max(nature, taggedNatures[names.Fold(tag.Text)])
	}
	return nature
}
