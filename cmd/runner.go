package cmd

import "jasci/sheet"

// noFlags is the define of a command that has no flags of its own.
func noFlags(run runner) func(*flags) runner { return func(*flags) runner { return run } }

// onOne makes a runner whose first argument is a SHEET.
func onOne(run func(c *call, character *sheet.Character, rest []string) error) runner {
	return func(c *call, args []string) error {
		character, err := c.one(args[0])
		if err != nil {
			return err
		}
		return run(c, character, args[1:])
	}
}

// onParty makes a runner whose arguments are all SHEETs.
func onParty(run func(c *call, party []*sheet.Character) error) runner {
	return func(c *call, args []string) error {
		party, err := c.party(args)
		if err != nil {
			return err
		}
		return run(c, party)
	}
}

// arg returns an optional argument, or "".
func arg(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}
