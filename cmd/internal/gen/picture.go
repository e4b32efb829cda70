package main

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"jasci/cmd"
)

var scenes = []string{
	"melee npc:survivor npc:raider --block-with left-arm --dice 17,8,5",
	"ranged npc:soldier npc:raider --mode burst --dice 16,7,2,6,5",
	"ranged npc:soldier npc:raider --at head --mode all --odds",
}

// looks has the SVG attributes for each colour code that the scenes use.
var looks = map[string]string{
	"": ``, "1": `font-weight="bold" fill="#fff"`, "2": `fill="#8b949e"`, "31": `fill="#ff7b72"`, "32": `fill="#3fb950"`,
	"33": `fill="#d29922"`, "36": `fill="#39c5cf"`, "1;31": `font-weight="bold" fill="#ff7b72"`,
	"1;32": `font-weight="bold" fill="#3fb950"`, "1;33": `font-weight="bold" fill="#d29922"`, alarm: `font-weight="bold" fill="#fff"`,
}

const alarm = "1;37;41"

var piece = regexp.MustCompile("\x1b\\[([0-9;]+)m([^\x1b]*)\x1b\\[0m|[^\x1b]+")

// picture draws the program's real output as a terminal would.
func picture(dir string) error {
	var screen strings.Builder
	for _, scene := range scenes {
		fmt.Fprintf(&screen, "\x1b[36m$ jasci %s\x1b[0m\n", scene)
		if cmd.Main(strings.Fields(scene+" --color always"), cmd.Streams{Out: &screen, Err: os.Stderr}) != 0 {
			return fmt.Errorf("jasci %s failed", scene)
		}
		screen.WriteByte('\n')
	}
	const cell, row, margin = 9, 20, 14
	lines := strings.Split(strings.TrimSpace(screen.String()), "\n")
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" `+
		`font-size="15" fill="#d0d7de" xml:space="preserve">`+"\n"+`<rect width="100%%" height="100%%" rx="6" fill="#0d1117"/>`+"\n",
		80*cell+2*margin, len(lines)*row+2*margin)
	for i, line := range lines {
		x, y := margin, margin+i*row
		for _, match := range piece.FindAllStringSubmatch(line, -1) {
			code, text := match[1], match[2]
			if code == "" {
				text = match[0]
			}
			width := utf8.RuneCountInString(text) * cell
			if code == alarm {
				svg += fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="%d" fill="#da3633"/>`, x, y, width, row)
			}
			if strings.TrimSpace(text) != "" {
				svg += fmt.Sprintf(`<text x="%d" y="%d" textLength="%d" %s>%s</text>`+"\n", x, y+15, width, looks[code], html.EscapeString(text))
			}
			x += width
		}
	}
	return os.WriteFile(filepath.Join(dir, "output.svg"), []byte(svg+"</svg>\n"), 0o666)
}
