package campaign

import (
	"iter"
	"slices"

	"jasci/cmd/journal"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// Mark is a bookmark: a point in the undo history that the user has named. The
// zero Mark is the start of the history.
type Mark struct {
	Name string
	step int
	// before and after count the commands recorded on each side of the bookmark
	// within its undo step. A whole batch of commands is one undo step.
	before, after int
}

// marks yields the history's bookmarks that have not been undone, newest first.
func marks(history *store.History) iter.Seq[Mark] {
	return func(yield func(Mark) bool) {
		for step := range history.Newest(history.At, 0) {
			if !journal.MayHaveMark(step.Journal) {
				continue
			}
			for _, mark := range slices.Backward(marksIn(step)) {
				if !yield(mark) {
					return
				}
			}
		}
	}
}

func marksIn(step *store.Step) []Mark {
	var found []Mark
	count := 0
	for entry := range journal.Entries(step.Journal) {
		if entry.Mark != "" {
			found = append(found, Mark{Name: entry.Mark, step: step.Number, before: count})
		}
		count++
	}
	for i := range found {
		found[i].after = count - found[i].before - 1
	}
	return found
}

// FindMark returns the history's latest bookmark with the given name.
func FindMark(history *store.History, name string) (Mark, error) {
	var others []string
	for mark := range marks(history) {
		if names.Equal(mark.Name, name) {
			return mark, nil
		}
		others = append(others, mark.Name)
	}
	return Mark{}, names.Unknown("mark", name, others)
}

// MarkNames returns the names of the history's latest bookmarks, newest first,
// up to a limit.
func MarkNames(history *store.History, most int) []string {
	var list []string
	for mark := range marks(history) {
		list = append(list, mark.Name)
		if len(list) == most {
			break
		}
	}
	return list
}

// LastMark returns the history's latest bookmark, ignoring any bookmarks at the
// very end of the history. It returns the zero Mark if none is left.
func LastMark(history *store.History) Mark {
	for mark := range marks(history) {
		for entry := range mark.Since(history) {
			if entry == nil || entry.Mark == "" {
				return mark
			}
		}
	}
	return Mark{}
}

// Since yields the record of each command run after the bookmark, oldest first.
// It yields nil for an undo step that was saved without records.
func (m Mark) Since(history *store.History) iter.Seq[*journal.Entry] {
	return func(yield func(*journal.Entry) bool) {
		for step := range history.Oldest(m.step-1, history.At) {
			if step.Journal == nil && !yield(nil) {
				return
			}
			position := 0
			for entry := range journal.Entries(step.Journal) {
				isAfter := step.Number > m.step || position > m.before
				if isAfter && !yield(entry) {
					return
				}
				position++
			}
		}
	}
}

// StepsBack returns how many undo steps lead back to just after the bookmark. A
// bookmark at the start of a batch is undone with the batch.
func (m Mark) StepsBack(history *store.History) (int, error) {
	switch {
	case m.after == 0:
		return history.At - m.step, nil
	case m.before == 0:
		return history.At - m.step + 1, nil
	}
	return 0, fault.New(fault.NotAllowed, "the mark %q is in the middle of a batch, which is one step", m.Name).
		Try("undo %d steps to keep that batch, or %d to take it back", history.At-m.step, history.At-m.step+1)
}
