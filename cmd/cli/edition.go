package cli

import (
	"slices"

	"jasci/cmd/campaign"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// learnEdition gives a cast the edition of any sheets among some arguments.
func learnEdition(cast *campaign.Cast, args []string) {
	for _, arg := range args {
		_, _ = cast.Load(arg) // not every argument is a sheet
		if correct := cast.Misjudged(); correct != nil {
			cast.PlayBy(*correct)
		}
	}
}

// dependsOnEdition reports whether a fault in a command line offers parts or stats that
// an edition lacks. One in a file has been fitted to that file's edition.
func dependsOnEdition(err error) bool {
	if err == nil {
		return false
	}
	cause := fault.First(err)
	return cause.File == "" && slices.ContainsFunc(cause.Choices, rules.Revised.Tables().Lacks)
}

// fitToEdition returns a fault without the parts and stats that the call's edition lacks.
func (c *Call) fitToEdition(err error) error {
	hasTables := c.Resolver.Rules != nil
	if hasTables && dependsOnEdition(err) {
		learnEdition(c.Cast, c.Args)
		names.Withhold(err, c.Cast.Rules().Lacks)
	}
	return err
}
