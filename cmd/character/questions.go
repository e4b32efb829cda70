package character

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"jasci/cmd/cli"
	"jasci/roll"
	"jasci/roll/career"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// askName asks on the terminal for the new character's name.
func (o *newOptions) askName(call *cli.Call) error {
	if !call.CanAsk() {
		return fault.New(fault.Usage, "new is missing its NAME").Try("usage: jasci new NAME")
	}
	isGiven := func(answer string) error {
		if answer == "" {
			return fault.New(fault.Usage, "a character needs a name").Try("type one")
		}
		return nil
	}
	return call.Campaign.Store.Unlocked(func() (err error) {
		o.name, err = newInterview(call).ask("name", isGiven)
		call.Amend(o.name)
		return err
	})
}

func newInterview(call *cli.Call) *interview {
	return &interview{lines: bufio.NewScanner(call.Streams.In), out: call.Streams.Err, tables: call.Cast.Rules()}
}

// ask fills in the stats, skills and gear by asking questions on the terminal.
func (o *newOptions) ask(call *cli.Call) error {
	if !call.CanAsk() {
		return fault.New(fault.Usage, "new needs --stats or --from when there is no terminal to ask on").
			Try("as in: jasci new NAME --stats %s", middlingStats(call.Cast.Rules()))
	}
	in := newInterview(call)
	// The campaign folder is unlocked while the user answers. The command then
	// restarts, with the answers already in its options.
	return call.Campaign.Store.Unlocked(func() error {
		if err := in.conduct(o); err != nil {
			return err
		}
		call.Amend(in.flags...)
		return nil
	})
}

func middlingStats(tables *rules.Tables) string {
	var scores []string
	for _, stat := range tables.Stats() {
		scores = append(scores, stat.String()[:3]+"=5")
	}
	return strings.Join(scores, ",")
}

// interview asks the questions that make a character.
type interview struct {
	lines  *bufio.Scanner
	out    io.Writer
	tables *rules.Tables

	design career.Design // the character as described so far
	flags  []string      // the command-line flags that would give the same answers
}

func (in *interview) conduct(o *newOptions) error {
	in.design = career.Design{Name: "The character", Skills: o.skills}
	if err := in.askStats(); err != nil {
		return err
	}
	if o.skills == nil {
		question := fmt.Sprintf("%d skill points, as in guns=20,medicine=10 [later]", in.tables.StartingSkillPoints)
		if _, err := in.askFlag("--skills", question, in.trySkills); err != nil {
			return err
		}
	}
	if o.gear == nil {
		gear, err := in.askFlag("--gear", "gear, as in jeans,backpack,4 canned beans [none]", in.tryGear)
		if err != nil {
			return err
		}
		o.gear = cli.SplitList(gear)
	}
	o.stats = in.design.Stats
	o.skills = in.design.Skills
	return nil
}

func (in *interview) askStats() error {
	fmt.Fprintf(in.out, "Rate each stat out of %d. Enter takes what is in brackets.\n", in.tables.MaxStat)
	middle := strconv.Itoa(in.tables.MaxStat / 2)
	for _, stat := range in.tables.Stats() {
		_, err := in.ask(stat.String()+" ["+middle+"]", func(answer string) error {
			score, err := names.Number(cmp.Or(answer, middle), 0, in.tables.MaxStat)
			if err != nil {
				return err
			}
			in.design.Stats = append(in.design.Stats, career.Points{Trait: stat, N: score})
			return nil
		})
		if err != nil {
			return err
		}
	}
	in.flags = append(in.flags, "--stats", pointsText(in.design.Stats))
	return nil
}

// Each answer is tested on a trial character, so that a mistake repeats only
// that question.

func (in *interview) trySkills(answer string) error {
	skills, err := cli.ParseList(answer, pointsOf(&rules.Skills, 0, rules.MaxScore))
	if err != nil {
		return err
	}
	in.design.Skills = skills
	return in.rehearse(in.design)
}

func (in *interview) tryGear(answer string) error {
	gear, err := sheet.MakeItems(in.tables, cli.SplitList(answer))
	if err != nil {
		return err
	}
	design := in.design
	design.Gear = gear
	return in.rehearse(design)
}

func (in *interview) rehearse(design career.Design) error {
	_, err := career.Create(&roll.Resolver{Rules: in.tables}, design)
	return err
}

// askFlag asks a question, and records the answer as the value of a flag.
func (in *interview) askFlag(flag, question string, accept func(string) error) (string, error) {
	answer, err := in.ask(question, accept)
	if answer != "" {
		in.flags = append(in.flags, flag, answer)
	}
	return answer, err
}

// ask repeats a question until accept returns no error for the answer.
func (in *interview) ask(question string, accept func(string) error) (string, error) {
	for {
		fmt.Fprintf(in.out, "%s: ", question)
		if !in.lines.Scan() {
			fmt.Fprintln(in.out)
			return "", fault.New(fault.Usage, "the answers ended early, so no sheet was made").
				Try("run it again, or give --stats")
		}
		answer := strings.TrimSpace(in.lines.Text())
		err := accept(answer)
		if err == nil {
			return answer, nil
		}
		cli.PrintFault(in.out, err)
	}
}
