package view

// cell is the content of one place in a table.
type cell []span

func (c cell) width() (w int) {
	for _, s := range c {
		w += width(s.text)
	}
	return w
}

func header(titles ...string) []cell  { return styledRow(faint, titles) }
func plainRow(texts ...string) []cell { return styledRow(normal, texts) }

func styledRow(s style, texts []string) []cell {
	row := make([]cell, len(texts))
	for i, text := range texts {
		row[i] = cell{s.of(text)}
	}
	return row
}

// table aligns rows. The last cell of a row wraps; when the others leave it too
// little room, the widest of them are cut short.
func (p *Page) table(indent int, rows [][]cell) {
	const gutter, lastAtLeast = 2, 18
	var widths []int
	last := 0
	for _, row := range rows {
		for i, c := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = min(Width, max(widths[i], c.width()))
		}
		last = max(last, min(lastAtLeast, row[len(row)-1].width()))
	}
	for len(widths) > 0 {
		total, widest := indent+last, 0
		for i, w := range widths {
			if total += w + gutter; w > widths[widest] {
				widest = i
			}
		}
		if total <= Width {
			break
		}
		widths[widest]--
	}
	for _, row := range rows {
		at := indent
		for i, c := range row[:len(row)-1] {
			p.tab(at)
			p.clipped(c, widths[i])
			at += widths[i] + gutter
		}
		p.tab(at)
		p.flow(at, Width, row[len(row)-1]...)
		p.end()
	}
}

func (p *Page) clipped(c cell, room int) {
	cut := c.width() > room
	for _, s := range c {
		if cut && width(s.text) >= room {
			head, _ := fit(s.text, room-1)
			p.put(head+"…", s.style)
			return
		}
		p.put(s.text, s.style)
		room -= width(s.text)
	}
}
