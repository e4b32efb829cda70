package view

import (
	"iter"
	"slices"

	"jasci/cmd/view/story"
	"jasci/roll"
	"jasci/sheet/store"
)

// This file shortens output that is over the size limit for players, who run
// commands through jasci seat.

// shortener is a result that can drop detail to become shorter.
type shortener interface {
	// shorten drops some detail from the result, and reports whether there was
	// any to drop. Its argument is the fraction of the output that fits within
	// the size limit.
	shorten(share float64) bool
}

// Shorten drops some detail from a result that is over the size limit, and
// reports whether there was any to drop. The share argument is the fraction of
// the output that fits within the limit.
func Shorten(v Value, share float64) bool {
	s, canShorten := v.(shortener)
	return canShorten && s.shorten(share)
}

func (values Several) shorten(share float64) bool {
	return slices.ContainsFunc(values, func(v Value) bool { return Shorten(v, share) })
}

func (r *Report) shorten(float64) bool {
	isAutomatic := func(e roll.Event) bool { return e.Automatic }
	switch {
	case !r.hidesWorking && slices.ContainsFunc(r.Log, isAutomatic):
		r.hidesWorking = true
		r.Verbose = false
		typed := slices.DeleteFunc(slices.Clone(r.Log), isAutomatic)
		r.Attacks = typed.Attacks()
		r.Checks = typed.Checks()
		r.sayLeftOut("the working of the automatic turns is left out")
	case slices.ContainsFunc(r.Log, isAutomatic):
		r.Log = slices.DeleteFunc(r.Log, isAutomatic)
		r.Events = r.Log.Changes()
		r.sayLeftOut("what came of those turns is left out too: see jasci log")
	case r.Board != nil && r.Board.Order != nil:
		r.Board.Order = nil
		r.sayLeftOut("the order of the fight is left out")
	default:
		return false
	}
	return true
}

const tooLong = "to fit a seat's limit, "

func (r *Report) sayLeftOut(what string) {
	if !slices.Contains(r.Warnings, tooLong+what) {
		r.Warnings = append(r.Warnings, tooLong+what)
	}
}

const oldestLeftOut = "the oldest steps are left out"

// fewer returns how many entries of the undo history to print when only a
// fraction of the output fits. It always drops at least one entry.
func fewer(steps int, share float64) int {
	const margin = 0.95
	return int(float64(steps) * share * margin)
}

func (h *History) shorten(share float64) bool {
	steps := slices.Collect(iter.Seq[*store.Step](h.Steps))
	h.Steps = Steps(slices.Values(steps[:fewer(len(steps), share)]))
	h.Empty = "No step is short enough to show."
	h.sayLeftOut(oldestLeftOut)
	return len(steps) > 0
}

func (b *Backlog) shorten(share float64) bool {
	if len(b.News) == 0 {
		return false
	}
	if len(b.News) == 1 {
		return b.News[0].shorten()
	}
	b.News = b.News[len(b.News)-max(1, fewer(len(b.News), share)):]
	b.News[0].Warnings = []string{tooLong + oldestLeftOut}
	return true
}

// shorten replaces a logged command's outcome and rolls with a note that they
// were left out.
func (n *News) shorten() bool {
	const why = tooLong + "what came of it is left out"
	hadMore := n.Outcome != why
	n.Outcome = why
	n.Rolls = nil
	n.told = []story.Sentence{{Text: why}}
	return hadMore
}
