package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Flags is the flags of one command line. Each value is checked as it is parsed.
type Flags struct {
	set   *pflag.FlagSet
	all   []*Flag
	typed []typedFlag // the flags given, in command-line order
	group flagGroup   // the section of the help that will list the flags defined next
	// unknownName is the first error about a flag's value, such as an unknown
	// body part, whose valid choices depend on the rules edition. It is
	// reported only once the command's edition is known.
	unknownName error
	stray       string // the name of a typed flag that the command lacks
}

// flagGroup is the section of the help that lists a flag.
type flagGroup uint8

const (
	ownFlags flagGroup = iota
	featureFlags
	commonFlags
)

// Flag is one command-line flag. It implements pflag.Value.
type Flag struct {
	pflag.Flag
	Placeholder string // the value's name in the help; "" for an on/off flag

	owner    *Flags
	parse    func(string) error
	complete Completer
	isList   bool
	group    flagGroup
	text     string
}

// typedFlag is one use of a flag on the command line.
type typedFlag struct {
	flag       *Flag
	text       string
	argsBefore int
}

func (f *Flag) String() string { return f.text }

func (f *Flag) Type() string {
	if f.Placeholder == "" {
		return "bool"
	}
	return f.Placeholder
}

func (f *Flag) Set(text string) error {
	f.text = text
	f.owner.typed = append(f.owner.typed, typedFlag{f, text, len(f.owner.set.Args())})
	err := f.parse(text)
	if !dependsOnEdition(err) {
		return err
	}
	if f.owner.unknownName == nil {
		f.owner.unknownName = blameFlag(f.Name, err)
	}
	return nil
}

// dependsOnEdition reports whether an error suggests a body part or a stat that
// only one rules edition has. It is false for an error in a file, whose
// suggestions already suit that file's edition.
func dependsOnEdition(err error) bool {
	if err == nil {
		return false
	}
	cause := fault.First(err)
	return cause.File == "" && slices.ContainsFunc(cause.Choices, rules.Revised.Tables().Lacks)
}

// blameFlag prefixes the message of an error with the name of the flag that
// caused it.
func blameFlag(name string, err error) error {
	cause := fault.First(err)
	cause.Message = "--" + name + ": " + cause.Message
	return cause
}

// CompleteWith sets the tab completer for the flag's value.
func (f *Flag) CompleteWith(complete Completer) *Flag {
	f.complete = complete
	return f
}

func newFlags(set *pflag.FlagSet) *Flags { return &Flags{set: set} }

// Add defines a flag. spec has the flag's name, an optional letter, and the
// placeholder of its value, as in "weapon,w ITEM". A flag without a placeholder
// is a toggle.
func (f *Flags) Add(spec, usage string, parse func(string) error) *Flag {
	name, placeholder, _ := strings.Cut(spec, " ")
	name, letter, _ := strings.Cut(name, ",")
	flag := &Flag{Placeholder: placeholder, group: f.group, owner: f, parse: parse}
	flag.Flag = pflag.Flag{Name: name, Shorthand: letter, Usage: usage, Value: flag}
	if standsForSheets(placeholder) {
		flag.complete = Sheets
	}
	if placeholder == "" {
		flag.NoOptDefVal = "true"
	}
	f.set.AddFlag(&flag.Flag)
	f.all = append(f.all, flag)
	return flag
}

// Given reports whether a flag was on the command line.
func (f *Flags) Given(name string) bool { return f.set.Changed(name) }

// Typed yields the name and value of each flag on the command line, including
// an unknown flag.
func (f *Flags) Typed(yield func(name, text string) bool) {
	for _, typed := range f.typed {
		if !yield(typed.flag.Name, typed.text) {
			return
		}
	}
	if f.stray != "" {
		yield(f.stray, "")
	}
}

// IsOn reports whether the named toggle flag is set to true.
func (f *Flags) IsOn(name string) bool {
	isOn, _ := ParseBool(f.TextOf(name))
	return isOn
}

// Set gives a flag a value, as if the user had typed it.
func (f *Flags) Set(name, text string) error { return f.set.Set(name, text) }

// ArgsBeforeDash returns how many arguments come before "--", or -1 if there is none.
func (f *Flags) ArgsBeforeDash() int { return f.set.ArgsLenAtDash() }

// TextOf returns the last value that a flag was given, as it was typed, or "".
func (f *Flags) TextOf(name string) string {
	if flag := f.set.Lookup(name); flag != nil {
		return flag.Value.String()
	}
	return ""
}

// Exclusive returns a usage error if both of two flags were given.
func (f *Flags) Exclusive(first, second string) error {
	if f.Given(first) && f.Given(second) {
		return fault.New(fault.Usage, "--%s and --%s do not go together", first, second).Try("leave one of them out")
	}
	return nil
}

// Required returns a usage error if the named flag was not given.
func (f *Flags) Required(name, example string) error {
	if !f.Given(name) {
		return fault.New(fault.Usage, "--%s is missing", name).Try("add it, as in --%s %s", name, example)
	}
	return nil
}

// VersusFlag defines --vs, which starts the names of a fight's second side.
// Flags.Sides returns those names.
func VersusFlag(f *Flags) {
	List(f, new([]string), "vs SHEET...", "the other side: every name from here on", AnyText)
}

// Sides splits the arguments into a fight's two sides at --vs. The flag's value
// and every later argument are the second side, whether spaces or commas
// separate them.
func (f *Flags) Sides(args []string) (first, second []string) {
	isVersus := func(typed typedFlag) bool { return typed.flag.Name == "vs" && standsForSheets(typed.flag.Placeholder) }
	start := slices.IndexFunc(f.typed, isVersus)
	if start < 0 {
		return args, nil
	}
	taken := f.typed[start].argsBefore
	first = args[:taken]
	for _, typed := range f.typed[start:] {
		if isVersus(typed) {
			second = append(second, args[taken:typed.argsBefore]...)
			second = append(second, typed.text)
			taken = typed.argsBefore
		}
	}
	second = append(second, args[taken:]...)
	return first, SplitList(strings.Join(second, ","))
}

// shieldSigned puts a space before each word such as -2 or -d4 that is not a
// flag's value, so that pflag treats the word as an argument.
func (f *Flags) shieldSigned(words []string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		rest, isSigned := strings.CutPrefix(word, "-")
		rest = strings.TrimLeft(rest, "dD ")
		if isSigned && strings.IndexAny(rest, "0123456789(@%fF") == 0 && (i == 0 || !f.takesValue(words[i-1])) {
			words[i] = " " + word
		}
	}
	return words
}

func (f *Flags) takesValue(word string) bool {
	return slices.ContainsFunc(f.all, func(flag *Flag) bool {
		return flag.Placeholder != "" && (word == "--"+flag.Name || flag.Shorthand != "" && word == "-"+flag.Shorthand)
	})
}

// explain turns a pflag parsing error into a usage error with a hint.
func (f *Flags) explain(c *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return blameFlag(invalid.GetFlag().Name, invalid.Unwrap())
	}
	usage := fault.New(fault.Usage, "%s", names.Clip(err.Error())).Try("see %s --help", c.CommandPath())
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usage
	}
	f.stray = unknown.GetSpecifiedName()
	if strings.ContainsAny(unknown.GetSpecifiedShortnames(), "0123456789(") {
		return usage.Try("put -- before an argument that starts with a minus sign")
	}
	known := make([]string, len(f.all))
	for i, flag := range f.all {
		known[i] = flag.Name
	}
	if near := names.Suggest(unknown.GetSpecifiedName(), known); near != "" {
		return usage.Try("did you mean --%s?", near)
	}
	return usage
}
