package cli

import (
	"slices"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// A Parser turns the text of a flag, or of one entry in its list, into a value.
type Parser[T any] func(string) (T, error)

// Parsed defines a flag with a value.
func Parsed[T any](f *Flags, to *T, spec, usage string, parse Parser[T]) *Flag {
	return f.Add(spec, usage, func(text string) error {
		value, err := parse(text)
		*to = value
		return err
	})
}

// Optional is like Parsed, but the value is nil until the flag is given.
func Optional[T any](f *Flags, to **T, spec, usage string, parse Parser[T]) *Flag {
	return f.Add(spec, usage, func(text string) error {
		value, err := parse(text)
		*to = &value
		return err
	})
}

// List defines a flag that takes comma-separated values, and may be repeated.
func List[T any](f *Flags, to *[]T, spec, usage string, parse Parser[T]) *Flag {
	flag := f.Add(spec, usage, func(text string) error {
		values, err := ParseList(text, parse)
		*to = append(*to, values...)
		return err
	})
	flag.isList = true
	return flag
}

// Choice defines a flag whose value is one of a set of names.
func Choice[T ~uint8](f *Flags, to *T, spec, usage string, set *names.Set[T]) {
	Parsed(f, to, spec, usage, set.Parse).CompleteWith(OneOf(&set.List))
}

// OptionalChoice is like Choice, but the value is nil until the flag is given.
func OptionalChoice[T ~uint8](f *Flags, to **T, spec, usage string, set *names.Set[T]) {
	Optional(f, to, spec, usage, set.Parse).CompleteWith(OneOf(&set.List))
}

// Toggle defines a flag that needs no value.
func (f *Flags) Toggle(to *bool, spec, usage string) { Parsed(f, to, spec, usage, ParseBool) }

// Text defines a flag whose value is any text that is not blank.
func (f *Flags) Text(to *string, spec, usage string) *Flag {
	return Parsed(f, to, spec, usage, func(text string) (string, error) {
		if strings.TrimSpace(text) == "" {
			return "", fault.New(fault.Usage, "the value is empty").Try("give one, or leave the flag out")
		}
		return text, nil
	})
}

// Number defines a flag that is a whole number from least to most.
func (f *Flags) Number(to *int, spec, usage string, least, most int) {
	Parsed(f, to, spec, usage, Between(least, most))
}

// Between returns a parser for a whole number from least to most.
func Between(least, most int) Parser[int] {
	return func(text string) (int, error) { return names.Number(text, least, most) }
}

// ParseBool parses the value that an on/off flag can be given after "=".
func ParseBool(text string) (bool, error) {
	value, err := strconv.ParseBool(text)
	if err != nil {
		return false, fault.New(fault.Usage, "%q is neither true nor false", text).Try("the flag needs no value")
	}
	return value, nil
}

// AnyText is a Parser that returns its text unchanged.
func AnyText(text string) (string, error) { return text, nil }

// SplitList splits text at commas, trims each entry, and drops empty entries.
func SplitList(text string) []string {
	var entries []string
	for entry := range strings.SplitSeq(text, ",") {
		if trimmed := strings.TrimSpace(entry); trimmed != "" {
			entries = append(entries, trimmed)
		}
	}
	return entries
}

// ParseList parses each entry of a comma-separated list.
func ParseList[T any](text string, parse Parser[T]) ([]T, error) {
	var values []T
	for _, entry := range SplitList(text) {
		value, err := parse(entry)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// JoinNumbers joins numbers with commas, as a list flag takes them.
func JoinNumbers(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ",")
}

// ParsePart parses a body part, or a word such as "hand" that means either part
// of a pair.
func ParsePart(text string) (rules.PartSet, error) { return rules.ParseParts(text, rules.EitherPart) }

// PartFlag defines --at, which names a body part.
func PartFlag(f *Flags, to *rules.PartSet, usage string) {
	Parsed(f, to, "at PART", usage, ParsePart).CompleteWith(PartNames())
}

// PartNames tab-completes the body parts that ParsePart accepts, plus any extra
// words.
func PartNames(more ...string) Completer {
	return OneOf(&rules.Parts.List, slices.Concat(more, rules.EitherPart.Names)...)
}

// SpreadFlag defines --spread, which splits damage or healing among body parts.
func SpreadFlag(f *Flags, to *roll.Spread) {
	flag := Parsed(f, to, "spread PARTS", "split the points: blast, PART,PART or PART=2,PART=1", roll.ParseSpread)
	flag.CompleteWith(AfterComma(OneOf(&rules.Parts.List, "blast")))
}

// RangeUsage is the help text of --range.
const RangeUsage = "a band such as close or long, or 90ft or 30m (medium)"

// AdjustFlags defines --bonus, --adv and --dis, each with a prefix on its name.
// The last argument describes, for the help text, the d20 roll that these flags
// adjust.
func AdjustFlags(f *Flags, to *roll.Adjust, prefix, whose string) {
	f.Number(&to.Bonus, prefix+"bonus N", "add to "+whose, -rules.MaxModifier, rules.MaxModifier)
	f.Toggle(&to.Advantage, prefix+"adv", "advantage on "+whose)
	f.Toggle(&to.Disadvantage, prefix+"dis", "disadvantage on "+whose)
}
