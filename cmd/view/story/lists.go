package story

import (
	"fmt"
	"slices"
	"strings"

	"jasci/cmd/view/wording"
)

// groups collects names under keys, with both in order of first appearance.
type groups []group

type group struct {
	key     string
	members []string
}

func (gs *groups) add(key, member string) {
	i := slices.IndexFunc(*gs, func(g group) bool { return g.key == key })
	if i < 0 {
		*gs = append(*gs, group{key, []string{member}})
	} else if g := &(*gs)[i]; !slices.Contains(g.members, member) {
		g.members = append(g.members, member)
	}
}

func without(list []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(entry string) bool { return slices.Contains(unwanted, entry) })
}

// andMore joins a list as in "a, b and c", but ends a long list with "and N
// other things".
func andMore(list []string) string {
	const most = 8
	if len(list) <= most+1 {
		return wording.And(list)
	}
	return wording.And(append(list[:most:most], fmt.Sprintf("%d other things", len(list)-most)))
}

func plural(name string) string {
	switch {
	case strings.HasSuffix(name, "s"), strings.HasSuffix(name, "ia"):
		return name
	case strings.HasSuffix(name, "x"), strings.HasSuffix(name, "ch"), strings.HasSuffix(name, "sh"):
		return name + "es"
	}
	return name + "s"
}
