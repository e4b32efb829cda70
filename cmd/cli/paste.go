package cli

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"jasci/cmd/campaign"
	"jasci/cmd/shell"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// IDFlag defines --id, which makes a pasted command work only once on each
// sheet.
func IDFlag(f *Flags, to *string) { f.Text(to, "id ID", "makes the line work only once on each sheet") }

// RolledFlags lists, in order, the flags that carry dice results in a command
// that jasci prints for another player to paste and run.
type RolledFlags []rolledFlag

type rolledFlag struct {
	name, text string
	isToggle   bool
}

// Add adds a flag with a value.
func (r *RolledFlags) Add(name, text string) { *r = append(*r, rolledFlag{name: name, text: text}) }

// AddIf adds a flag that takes no value, if isOn is true.
func (r *RolledFlags) AddIf(isOn bool, name string) {
	if isOn {
		*r = append(*r, rolledFlag{name: name, text: "true", isToggle: true})
	}
}

// Words returns the flags as they are typed.
func (r RolledFlags) Words() (words []string) {
	for _, flag := range r {
		words = append(words, "--"+flag.name)
		if !flag.isToggle {
			words = append(words, flag.text)
		}
	}
	return words
}

// checksum hashes the flags that carry dice results. The hash does not depend
// on their order, or on how a shell quotes them.
func (r RolledFlags) checksum() string {
	texts := make([]string, len(r))
	for i, flag := range r {
		texts[i] = flag.name + "=" + names.Fold(flag.text)
	}
	slices.Sort(texts)
	return shortHash(strings.Join(texts, " "))
}

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:idDigits/2])
}

// A command printed for another player to paste has an --id made of a random
// part, the separator idLetter, and a checksum of its dice results.
const (
	idDigits = 8
	idLetter = "x"
)

// NewID returns the --id for the next command that is printed for another
// player to paste. The id's random part is derived from the dice seed.
func (c *Call) NewID(rolled RolledFlags) string {
	return shortHash(fmt.Sprint(c.Report.Seed, len(c.Report.Next))) + idLetter + rolled.checksum()
}

// IsPrinted reports whether an id has the form that NewID returns.
func IsPrinted(id string) bool {
	random, checksum, _ := strings.Cut(id, idLetter)
	isHex := strings.Trim(random+checksum, "0123456789abcdef") == ""
	return isHex && len(random) == idDigits && len(checksum) == idDigits
}

// CheckID refuses a pasted command that was cut short or edited. It checks the
// named flags against the checksum in the command's --id. The mayAdd parameter
// names one flag that the user may add without failing the check.
func (c *Call) CheckID(id string, flagNames []string, mayAdd string) error {
	fits := func(flagNames ...string) bool { return strings.HasSuffix(id, c.rolled(flagNames).checksum()) }
	if !IsPrinted(id) || fits(flagNames...) || fits(append(slices.Clip(flagNames), mayAdd)...) {
		return nil
	}
	return fault.New(fault.Usage, "the line was cut short, or what was rolled has been changed").
		Try("copy all of it again; to change it on purpose, leave out its --id")
}

func (c *Call) rolled(flagNames []string) (rolled RolledFlags) {
	for _, typed := range c.Flags.typed {
		if slices.Contains(flagNames, typed.flag.Name) {
			rolled.Add(typed.flag.Name, typed.text)
		}
	}
	return rolled
}

// RemindToSend adds a note that suggests "jasci send" for the changed sheets
// that have a copy on another machine.
func (c *Call) RemindToSend(changed []string) {
	if c.skipsSendReminder || c.Seat != nil {
		return
	}
	words := []string{"jasci", "send"}
	for _, file := range changed {
		if c.Cast.IsShared(file) {
			words = append(words, campaign.SheetArgument(sheet.Path(file)))
		}
	}
	if len(words) > 2 {
		c.Note("to update the other copy: " + shell.Join(words...))
	}
}

// SkipSendReminder turns off the note that suggests "jasci send", for changes
// that were just received from another machine.
func (c *Call) SkipSendReminder() { c.skipsSendReminder = true }
