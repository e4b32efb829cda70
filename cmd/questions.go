package cmd

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// ask fills in the options from questions on the terminal.
func (o *newOptions) ask(c *call) error {
	if c.inBatch || !isTerminal(c.In) || !isTerminal(c.Err) {
		return fault.New(fault.Usage, "new needs --stats or --from when there is no terminal to ask on").
			Try("as in: jasci new NAME --stats str=5,int=5,dex=5,con=5,per=5,wil=5,cha=5,mar=5")
	}
	// As a stream, the questions are asked once and with no lock held.
	_, err := c.store.Stream("answers", func() (io.Reader, error) {
		o.answered = o.interview(c, &interviewer{bufio.NewScanner(c.In), c.Err})
		return strings.NewReader(""), nil
	})
	return cmp.Or(err, o.answered)
}

func (o *newOptions) interview(c *call, in *interviewer) error {
	fmt.Fprintf(c.Err, "Rate each stat out of %d. Enter takes what is in brackets.\n", c.rules.MaxStat)
	design := roll.Design{Name: "The character"}
	for stat := range rules.Trait(rules.NumStats) {
		middle := strconv.Itoa(c.rules.MaxStat / 2)
		in.ask(stat.String()+" ["+middle+"]", func(answer string) error {
			score, err := parseNumber(cmp.Or(answer, middle), 0, c.rules.MaxStat)
			if err == nil {
				design.Stats = append(design.Stats, roll.Points{Trait: stat, N: score})
			}
			return err
		})
	}
	// Each answer is tried out on a character, so that a slip costs one answer.
	rehearse := func(err error) error {
		if err == nil {
			design.Gear, err = gearList(c.rules, o.gear)
		}
		if err == nil {
			_, err = (&roll.Resolver{Rules: c.rules}).Create(design)
		}
		return err
	}
	gear := o.gear
	if o.gear = nil; o.skills == nil {
		in.ask(fmt.Sprintf("%d skill points, as in guns=20,medicine=10 [later]", c.rules.StartingSkillPoints), func(answer string) (err error) {
			o.skills, err = parseList(answer, pointsOf(&rules.Skills, 0))
			design.Skills = o.skills
			return rehearse(err)
		})
	}
	if o.gear = gear; o.gear == nil {
		in.ask("gear, as in jeans,backpack,4 canned beans [none]", func(answer string) (err error) {
			o.gear, err = parseList(answer, verbatim)
			return rehearse(err)
		})
	}
	if in.lines == nil {
		return fault.New(fault.Usage, "the answers ended early, so no sheet was made").Try("run it again, or give --stats")
	}
	o.stats = design.Stats
	return nil
}

type interviewer struct {
	lines *bufio.Scanner // nil once the input has ended
	out   io.Writer
}

// ask repeats a question until accept takes the answer.
func (in *interviewer) ask(question string, accept func(string) error) {
	for in.lines != nil {
		if fmt.Fprintf(in.out, "%s: ", question); !in.lines.Scan() {
			fmt.Fprintln(in.out)
			in.lines = nil
		} else if err := accept(strings.TrimSpace(in.lines.Text())); err != nil {
			_ = (&global{color: colorNever}).print(in.out, false, view.NewFailure(fault.All(err))) // the next question would fail too
		} else {
			return
		}
	}
}
