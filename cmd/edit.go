package cmd

import (
	"strings"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func editCommand() *command {
	return &command{
		use: "edit SHEET", short: "Set a name, notes, scores or maximum condition points", group: groupCharacters,
		long: `Change by the GM's hand what play does not. No points are spent, and scores may
pass the usual caps. A stat takes its skills along. The file keeps its name.`,
		example: "jasci edit john --notes 'Owes Ana a favour.'\njasci edit raider --name 'Big Sal' --scores str=12,guns=50 --max torso=14",
		traits:  changing, args: []completer{sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var rev roll.Revision
			f.text(&rev.Name, "name NAME", "the character's name", nil)
			optional(f, &rev.Notes, "notes TEXT", "replace the notes", nil, verbatim)
			list(f, &rev.Scores, "scores LIST", "set stats and skills, as in str=12", assignments(&rules.Traits.List), pointsOf(&rules.Traits.List, 0))
			list(f, &rev.Max, "max LIST", "set parts' maximums, as in torso=14", assignments(&rules.Parts.List), parseMaximum)
			return onOne(func(c *call, character *sheet.Character, _ []string) error {
				if c.r.Revise(character, &rev); len(c.r.Result.Events) == 0 {
					return fault.New(fault.Usage, "say what to change").Try("use --name, --notes, --scores or --max")
				}
				return nil
			})
		},
	}
}

func parseMaximum(text string) (m roll.Maximum, err error) {
	name, number, _ := strings.Cut(text, "=")
	if m.Part, err = rules.Parts.Parse(name); err == nil {
		m.CP, err = parseNumber(number, 1, rules.MaxScore)
	}
	return m, err
}
