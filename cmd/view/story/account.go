package story

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"jasci/cmd/journal"
	"jasci/cmd/view/wording"
	"jasci/roll"
	"jasci/sheet/names"
)

// Sentence is one line of the description of what a logged command did.
type Sentence struct {
	Text string
	// HasQuote is true if the line quotes a player's own words. Such a line
	// must not be wrapped, or quoted words at the start of a line could pass
	// for jasci's own report of an event.
	HasQuote bool
}

// Account describes everything that happened in one step of the undo history,
// in order, with a line for each roll. It also returns the name of the
// character whose turn began, if any.
func Account(record []byte) (told []Sentence, up string) {
	for entry := range journal.Entries(record) {
		before := len(told)
		if line := gist(entry); line.Text != "" {
			told = append(told, line)
		}
		for events := entry.Events; len(events) > 0; {
			line, used := nextLine(events)
			events = events[used:]
			if line.Text != "" {
				told = append(told, line)
			}
		}
		if len(told) == before {
			told = append(told, Sentence{Text: bareDeed(entry)})
		}
		up = cmp.Or(entry.Up, up)
	}
	if told == nil {
		return []Sentence{{Text: "there is no record of what came of it"}}, up
	}
	return told, up
}

// nextLine describes the first event of a list, and returns how many events it
// used. The line for a roll includes the wounds or treatment that the roll led
// to.
func nextLine(events []journal.Event) (line Sentence, used int) {
	first := &events[0]
	if first.Rolls == nil {
		return Sentence{Text: brief(&first.Event), HasQuote: first.Type == roll.Interacted}, 1
	}
	phrases := []string{rollPhrase(first)}
	for _, e := range events[1:] {
		effect := wording.Of(&e.Event).Effect
		if effect == "" || e.Who != first.Other {
			break
		}
		phrases = append(phrases, wording.Fill(effect, &e.Event))
	}
	used = len(phrases)
	if first.Type == roll.Struck && first.Rolls.Defense != nil && used == 1 {
		phrases = append(phrases, "no damage")
	}
	return Sentence{Text: strings.Join(phrases, "; ")}, used
}

// brief describes an event in one phrase, or returns "" if the event is too
// minor to list.
func brief(e *roll.Event) string {
	words := wording.Of(e)
	if words.Tone == wording.Minor {
		return ""
	}
	return e.Who + wording.Fill(cmp.Or(words.Brief, words.Full), e)
}

// rollPhrase describes an attack or a check, with the die and the total of each
// side.
func rollPhrase(e *journal.Event) string {
	rolls := e.Rolls
	text := e.Who + wording.Fill(rollWords(e), &e.Event) + ": " + d20Words(rolls.Own)
	if rolls.Scatter > 0 {
		text += ", " + wording.Feet(rolls.Scatter) + " wide,"
	}
	switch {
	case rolls.Evasion != nil:
		text += " vs " + d20Words(rolls.Defense) + " and " + d20Words(rolls.Evasion)
	case rolls.Defense != nil:
		text += " vs " + d20Words(rolls.Defense)
	case rolls.DC != nil:
		text += fmt.Sprint(" vs DC ", *rolls.DC)
	case rolls.Against != nil:
		text += fmt.Sprint(" vs ", *rolls.Against)
	}
	return strings.TrimSuffix(text, ",")
}

// rollWords returns the text template that follows the roller's name when a
// roll is described, such as " wins a grapple with {other}".
func rollWords(e *journal.Event) string {
	switch purpose := e.Rolls.Purpose; {
	case e.Type == roll.Attacked && e.Other != "":
		return " wins a grapple with {other}"
	case purpose == roll.ForAttack:
		return wording.Of(&e.Event).Brief
	case purpose == roll.ForTreatment && e.Type == roll.Passed:
		return " treats " + patientWords(e)
	case purpose == roll.ForTreatment:
		return " fails to treat " + patientWords(e)
	case purpose == roll.ForInitiative, purpose == roll.ForDefense:
		return " rolls " + string(purpose)
	case isBare(e):
		return " rolls {trait}"
	case purpose == roll.ForCheck:
		return wording.Of(&e.Event).Brief
	}
	return wording.Of(&e.Event).Brief + " (" + names.Words(string(e.Rolls.Purpose)) + ")"
}

func patientWords(e *journal.Event) string {
	if e.Other == "" {
		return "a patient"
	}
	return "{other}'s {part}"
}

// isBare reports whether an event is a check with no DC and no opposing roll.
func isBare(e *journal.Event) bool {
	return e.Rolls != nil && e.Rolls.Purpose != roll.ForAttack && e.Rolls.DC == nil && e.Rolls.Against == nil
}

func d20Words(d20 *journal.D20) string {
	switch {
	case d20 == nil:
		return "an unseen roll"
	case d20.Natural == 0:
		return fmt.Sprintf("%d (rolled elsewhere)", d20.Total)
	}
	return fmt.Sprintf("%d (d20: %d)", d20.Total, d20.Natural)
}

// notationLine describes the dice that a player rolled with jasci roll. Dice
// notation with a [label] is quoted, as the label is the player's own text.
func notationLine(seat *journal.Seat) Sentence {
	var line Sentence
	phrases := make([]string, len(seat.Rolls))
	for i, n := range seat.Rolls {
		if strings.Contains(n.What, "[") {
			n.What = strconv.Quote(n.What)
			line.HasQuote = true
		}
		if n.Faces != nil {
			n.What += " (" + strings.Join(names.By(n.Faces, strconv.Itoa), ", ") + ")"
		}
		phrases[i] = fmt.Sprint(n.What, " = ", n.Total)
	}
	line.Text = seat.Who + " rolls " + strings.Join(phrases, ", ")
	return line
}

// bareDeed describes a logged command that has no events to report, as in "the
// turn passed".
func bareDeed(entry *journal.Entry) string {
	switch {
	case strings.HasSuffix(entry.Command, "next"):
		return "the turn passed"
	case entry.Seat != nil:
		return entry.Seat.Who + " used " + entry.Command
	}
	return entry.Command + " was used"
}
