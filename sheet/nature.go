package sheet

import (
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Nature is person, beast or mindless. It limits the actions that the automatic
// tactics consider for a character.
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

// taggedNatures maps the tags in the author's creature files to natures.
var taggedNatures = map[string]Nature{
	"animal": Beast, "beast": Beast, "insect": Beast, "vermin": Beast,
	"undead": Mindless, "zombie": Mindless, "mindless": Mindless, "robot": Mindless, "robotic": Mindless,
	"machine": Mindless, "mechanical": Mindless, "construct": Mindless, "drone": Mindless, "turret": Mindless,
}

// natureOfTags returns the nature that a creature's tags imply. Mindless wins
// over beast, so an undead animal is mindless.
func natureOfTags(tags *doc.Node) (nature Nature) {
	words := names.Split(tags.Text) // the tags may be one string instead of a list
	for _, tag := range tags.Children {
		words = append(words, names.Split(tag.Text)...)
	}
	for _, word := range words {
		word = names.Fold(word)
		nature = max(nature, taggedNatures[word], taggedNatures[strings.TrimSuffix(word, "s")])
	}
	return nature
}
