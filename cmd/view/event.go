package view

import (
	"jasci/cmd/view/wording"
	"jasci/roll"
)

var toneStyles = [...]style{wording.Good: good, wording.Worrying: wary, wording.Grave: grave}

func (p *Page) event(indent int, e *roll.Event) {
	words := wording.Of(e)
	text := wording.Fill(words.Full, e)
	switch {
	case e.Type == roll.Damaged, e.Type == roll.Healed:
		p.conditionChange(e)
	case text == "":
	case e.Type == roll.Interacted:
		p.unwrapped(indent, strong.of(e.Who), normal.of(text))
	case words.Banner == "":
		p.line(indent, strong.of(e.Who), toneStyles[words.Tone].of(text))
	case words.Tone == wording.Grave:
		p.line(0, alarm.of(words.Banner), grave.of("  "+e.Who+text))
	default:
		p.line(0, won.of(words.Banner), normal.of("  "+e.Who+text))
	}
}

// conditionChange prints a damaged or healed body part with its health bar,
// lined up with the rolls printed above.
func (p *Page) conditionChange(e *roll.Event) {
	who := strong.of(clip(e.Who, longestLabel))
	padding := spaces(max(1, p.termsAt-2-width(who.text)))
	p.line(2, who, padding, normal.f("%-10s ", e.Part.Words()), bar(*e.To, e.Max), normal.of(" "+wording.Change(e)))
}
