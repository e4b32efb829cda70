package store

import (
	"fmt"
	"strconv"
	"time"
)

// Kept is how many steps the history holds. They take turns in this many
// files, so it never grows and never needs pruning.
const Kept = 256

const headFile = Home + "/head"

func stepFile(number int) string { return Home + "/step-" + strconv.Itoa(number%Kept) }

// head is where the history stands. Steps after floor, up to at, can be undone;
// those after at, up to top, can be redone.
type head struct {
	floor, at, top int
	file           *File
}

func (s *Store) head() (*head, error) {
	f, err := s.Read(headFile)
	if err != nil {
		return nil, err
	}
	h := &head{file: f}
	_, err = fmt.Sscanf(string(f.Data), "%d %d %d\n", &h.floor, &h.at, &h.top)
	if err != nil || !h.isSound() {
		return &head{file: f}, nil // missing or damaged: the history starts anew
	}
	return h, nil
}

func (h *head) isSound() bool {
	inOrder := 0 <= h.floor && h.floor <= h.at && h.at <= h.top
	return inOrder && h.top <= 1<<53 && h.top-h.floor <= Kept
}

func (h *head) write() { h.file.Data = fmt.Appendf(nil, "%d %d %d\n", h.floor, h.at, h.top) }

// Commit saves every File whose Data has changed, all or none, as one step of
// the history. It is a step even if none has.
func (s *Store) Commit(commands []string) error {
	h, err := s.head()
	if err != nil {
		return err
	}
	h.at++
	h.top = h.at
	h.floor = max(h.floor, h.at-Kept)
	h.write()
	return s.commit(&Step{Number: h.at, Time: time.Now(), Commands: commands})
}

func (s *Store) step(number int) (*Step, error) {
	step, err := readStep(join(s.dir, stepFile(number)))
	if err == nil && step.Number != number {
		err = errDamaged
	}
	if err != nil {
		return nil, accessFault("read this step of the history", stepFile(number), err).
			Try("the sheets are unharmed, and new commands can be undone")
	}
	return step, nil
}

// Log returns up to n steps, newest first. It stops at one that is damaged.
func (s *Store) Log(n int) ([]*Step, error) {
	h, err := s.head()
	if err != nil {
		return nil, err
	}
	var steps []*Step
	for number := h.top; number > h.floor && len(steps) < n; number-- {
		step, err := s.step(number)
		if err != nil {
			break
		}
		step.dropBytes()
		step.Undone = number > h.at
		steps = append(steps, step)
	}
	return steps, nil
}

// Changes returns the sheets that saving writes, and those that it deletes.
func (s *Store) Changes() (written, deleted []string) {
	for _, f := range s.attempt.files {
		switch {
		case !f.Changed() || isOwn(f.Path):
		case f.Data == nil:
			deleted = append(deleted, f.Path)
		default:
			written = append(written, f.Path)
		}
	}
	return written, deleted
}
