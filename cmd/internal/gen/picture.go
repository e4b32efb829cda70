package main

import (
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"

	"jasci/cmd"
	"jasci/cmd/cli"
	"jasci/cmd/view"
)

// picture is an SVG screenshot for the docs. The prologue's commands set up a
// campaign unseen, and the scenes' commands are shown with their output.
type picture struct {
	file             string
	prologue, scenes []string
}

var pictures = []picture{
	{
		file: "output.svg",
		prologue: []string{
			"new John --from npc:survivor",
			"new Zoë --from npc:soldier",
			"fight start john zoe --vs npc:militia npc:raider:2 --auto --range militia=long,raider=close " +
				"--cover militia=half --initiative john=30,zoe=29 --seed 1",
			"attack raider-2 --next --dice 17,6,4",
		},
		scenes: []string{
			"attack raider-1 --mode all --odds",
			"attack raider-1 --mode burst --next --dice 16,7,2,6,5 --seed 2",
		},
	},
	{
		file:     "forecast.svg",
		prologue: []string{"new John --from npc:militia", "new Zoë --from npc:soldier", "party john zoe"},
		scenes: []string{
			"simulate party --vs npc:raider:3 --seed 1",
			"simulate party --vs npc:raider:0-4 npc:dog:0-3 --play sharp --seed 1",
		},
	},
}

// The sizes of the picture, in pixels.
const (
	cellWidth = 9
	rowHeight = 20
	baseline  = 15
	margin    = 14
)

const svgStart = `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" ` +
	`font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" fill="#d0d7de">
<rect width="100%%" height="100%%" rx="6" fill="#0d1117"/>
`

var fills = map[color.Attribute]string{
	color.Bold:     "#fff",
	color.Faint:    "#8b949e",
	color.FgRed:    "#ff7b72",
	color.FgGreen:  "#3fb950",
	color.FgYellow: "#d29922",
	color.FgCyan:   "#39c5cf",
	color.FgWhite:  "#fff",
}

// piece matches either a run of coloured text with its ANSI attributes, or a
// run of plain text.
var piece = regexp.MustCompile(`[[:cntrl:]]\[([0-9;]+)m([^[:cntrl:]]*)[[:cntrl:]]\[[0-9;]+m|([^[:cntrl:]]+)`)

func writePictures(dir string) error {
	for _, p := range pictures {
		if err := p.write(dir); err != nil {
			return err
		}
	}
	return nil
}

// write saves an SVG screenshot of the picture's commands and their real
// output, drawn as a terminal would show them.
func (p picture) write(dir string) error {
	screen, err := p.playScenes()
	if err != nil {
		return err
	}
	lines := strings.Split(strings.TrimSpace(screen), "\n")
	var svg strings.Builder
	fmt.Fprintf(&svg, svgStart, view.Width*cellWidth+2*margin, len(lines)*rowHeight+2*margin)
	for i, line := range lines {
		x := margin
		for _, match := range piece.FindAllStringSubmatch(line, -1) {
			x += drawText(&svg, x, margin+i*rowHeight, match[2]+match[3], match[1])
		}
	}
	svg.WriteString("</svg>\n")
	return os.WriteFile(filepath.Join(dir, p.file), []byte(svg.String()), 0o666)
}

func (p picture) playScenes() (string, error) {
	campaign, err := os.MkdirTemp("", "jasci-picture")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(campaign)
	for _, line := range p.prologue {
		if err := play(campaign, line, io.Discard); err != nil {
			return "", err
		}
	}
	prompt := color.New(color.FgCyan)
	prompt.EnableColor()
	var screen strings.Builder
	for _, scene := range p.scenes {
		fmt.Fprintln(&screen, prompt.Sprint("$ jasci "+scene))
		if err := play(campaign, scene, &screen); err != nil {
			return "", err
		}
		screen.WriteByte('\n')
	}
	return screen.String(), nil
}

func play(campaign, line string, screen io.Writer) error {
	args := append(strings.Fields(line), "--color", "always", "-C", campaign)
	if cmd.Execute(args, cli.Streams{Out: screen, Err: os.Stderr}) != 0 {
		return fmt.Errorf("jasci %s failed", line)
	}
	return nil
}

// drawText adds text to the SVG, styled by its ANSI attributes, and returns the
// text's width in pixels.
func drawText(svg *strings.Builder, x, y int, text, attributes string) int {
	width := utf8.RuneCountInString(text) * cellWidth
	var weight, fill string
	for code := range strings.SplitSeq(attributes, ";") {
		number, _ := strconv.Atoi(code)
		attribute := color.Attribute(number)
		if attribute == color.Bold {
			weight = `font-weight="bold" `
		}
		if attribute == color.BgRed {
			fmt.Fprintf(svg, `<rect x="%d" y="%d" width="%d" height="%d" fill="#da3633"/>`, x, y, width, rowHeight)
		}
		if hex, ok := fills[attribute]; ok {
			fill = `fill="` + hex + `"`
		}
	}
	if strings.TrimSpace(text) != "" {
		text = strings.ReplaceAll(text, " ", "\u00a0") // browsers run plain spaces together
		fmt.Fprintf(svg, `<text x="%d" y="%d" textLength="%d" %s>%s</text>`+"\n",
			x, y+baseline, width, weight+fill, html.EscapeString(text))
	}
	return width
}
