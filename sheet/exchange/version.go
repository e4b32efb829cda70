package exchange

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// version names one state of a shared sheet. It is a hash of the changes, the
// parent versions and the copy that made the changes. Every copy counts as
// having seen the empty version.
//
// The older sync format, format 2, has a counter (clock) for each copy instead.
// Its versions are written NAME@TICK, and each descends from all the earlier
// ticks of the same name.
type version string

const versionLength = 6

func versionOf(content []byte) version { return version(shortDigest(content)[:versionLength]) }

func tickVersion(name string, tick int) version {
	if tick == 0 {
		return version(name)
	}
	return version(name + "@" + strconv.Itoa(tick))
}

func (v version) split() (name string, tick int) {
	name, number, _ := strings.Cut(string(v), "@")
	tick, _ = strconv.Atoi(number) // 0 for a current-format version, which has no "@TICK" suffix
	return name, tick
}

// past is the set of a sheet's versions that one copy has seen. Of the
// old-format versions, written NAME@TICK, it stores only each name's highest
// tick, which implies the lower ones.
type past map[string]int

func pastOf(versions []version) past {
	p := past{}
	p.add(versions...)
	return p
}

func (p past) has(v version) bool {
	name, tick := v.split()
	latest, isKnown := p[name]
	return v == "" || isKnown && latest >= tick
}

func (p past) add(versions ...version) {
	for _, v := range versions {
		name, tick := v.split()
		p[name] = max(p[name], tick)
	}
}

func (p past) versions() []version {
	var list []version
	for _, name := range slices.Sorted(maps.Keys(p)) {
		list = append(list, tickVersion(name, p[name]))
	}
	return list
}

// ancestry maps each version of a shared sheet to its known parent versions.
type ancestry map[version][]version

// trace returns the given versions of a sheet with all their known ancestors.
// It also returns the tips: the given versions that are not ancestors of a
// version earlier in the list.
func (a ancestry) trace(versions []version) (behind past, tips []version) {
	behind = past{}
	for _, tip := range versions {
		if behind.has(tip) {
			continue
		}
		tips = append(tips, tip)
		for waiting := []version{tip}; len(waiting) > 0; {
			v := waiting[0]
			waiting = waiting[1:]
			if !behind.has(v) {
				behind.add(v)
				waiting = append(waiting, a[v]...)
			}
		}
	}
	return behind, tips
}

// stamps says in which version of a shared sheet each piece of the sheet, such
// as a stat, last changed.
type stamps struct {
	of map[id]version
	// forgotten holds sheet versions that include every change too old to be
	// tracked individually. They are used for any piece of the sheet that has
	// no version of its own.
	forgotten []version
}

// newsTo checks whether another copy of a sheet has missed a change to one
// piece, such as a stat. It returns the version that made the missed change, or
// "" if there is none.
func (s *stamps) newsTo(other past, key id) version {
	candidates := s.forgotten
	if v, isStamped := s.of[key]; isStamped {
		candidates = []version{v}
	}
	for _, v := range candidates {
		if !other.has(v) {
			return v
		}
	}
	return ""
}
