package cmd

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// flags defines typed flags, whose values are checked as they are parsed.
type flags struct {
	set    *pflag.FlagSet
	common bool // those being defined are listed apart in the help
}

// commonKey is the annotation on flags that many commands share.
const commonKey = "common"

var commonMark = map[string][]string{commonKey: {}}

// value is a flag's pflag.Value.
type value struct {
	kind     string // its placeholder in the help
	parse    func(string) error
	complete completer
	text     string
}

func (v *value) String() string { return v.text }
func (v *value) Type() string   { return v.kind }

func (v *value) Set(text string) error {
	v.text = text
	return v.parse(text)
}

// add defines a flag from a spec such as "weapon,w ITEM".
func (f *flags) add(spec, usage string, complete completer, parse func(string) error) *pflag.Flag {
	name, kind, _ := strings.Cut(spec, " ")
	name, short, _ := strings.Cut(name, ",")
	flag := &pflag.Flag{Name: name, Shorthand: short, Usage: usage, Value: &value{kind: kind, parse: parse, complete: complete}}
	if f.common {
		flag.Annotations = commonMark
	}
	f.set.AddFlag(flag)
	return flag
}

// given reports whether a flag was on the command line.
func (f *flags) given(name string) bool { return f.set.Changed(name) }

// exclusive refuses flags that contradict each other.
func (f *flags) exclusive(list ...string) error {
	first := ""
	for _, name := range list {
		if f.given(name) && first != "" {
			return fault.New(fault.Usage, "--%s and --%s do not go together", first, name).Try("leave one of them out")
		} else if f.given(name) {
			first = name
		}
	}
	return nil
}

// required refuses a command line without a flag.
func (f *flags) required(name, example string) error {
	if !f.given(name) {
		return fault.New(fault.Usage, "--%s is missing", name).Try("add it, as in --%s %s", name, example)
	}
	return nil
}

func (f *flags) toggle(to *bool, spec, usage string) {
	flag := f.add(spec+" bool", usage, nil, func(text string) (err error) {
		if *to, err = strconv.ParseBool(text); err != nil {
			return fault.New(fault.Usage, "%q is neither true nor false", text).Try("the flag needs no value")
		}
		return nil
	})
	flag.NoOptDefVal = "true"
}

func (f *flags) text(to *string, spec, usage string, complete completer) {
	parsed(f, to, spec, usage, complete, func(text string) (string, error) {
		if strings.TrimSpace(text) == "" {
			return "", fault.New(fault.Usage, "the value is empty").Try("give one, or leave the flag out")
		}
		return text, nil
	})
}

func (f *flags) number(to *int, spec, usage string, least, most int) {
	parsed(f, to, spec, usage, nil, func(text string) (int, error) { return parseNumber(text, least, most) })
}

func parsed[T any](f *flags, to *T, spec, usage string, complete completer, parse func(string) (T, error)) {
	f.add(spec, usage, complete, func(text string) (err error) {
		*to, err = parse(text)
		return err
	})
}

// optional is parsed for a value that is nil until the flag is given.
func optional[T any](f *flags, to **T, spec, usage string, complete completer, parse func(string) (T, error)) {
	f.add(spec, usage, complete, func(text string) error {
		v, err := parse(text)
		*to = &v
		return err
	})
}

// list takes values that are separated by commas, or given one flag each.
func list[T any](f *flags, to *[]T, spec, usage string, complete completer, parse func(string) (T, error)) {
	f.add(spec, usage, complete.afterComma, func(text string) error {
		values, err := parseList(text, parse)
		*to = append(*to, values...)
		return err
	})
}

func choice[T ~uint8](f *flags, to *T, spec, usage string, set *names.Set[T]) {
	parsed(f, to, spec, usage, oneOf(&set.List), set.Parse)
}

func parseList[T any](text string, parse func(string) (T, error)) (values []T, err error) {
	for entry := range strings.SplitSeq(text, ",") {
		if entry = strings.TrimSpace(entry); entry == "" {
			continue
		}
		v, err := parse(entry)
		if err != nil {
			return nil, err
		}
		values = append(values, v)
	}
	return values, nil
}

func verbatim(text string) (string, error) { return text, nil }

// parseNumber reads decimal only: to pflag, 010 is eight.
func parseNumber(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fault.New(fault.Usage, "%q is not a whole number", names.Clip(text)).Try("give one from %d to %d", least, most)
	case err != nil || n > most:
		return 0, fault.New(fault.Limit, "%s is past the limit of %d", names.Clip(text), most).Try("give a number from %d to %d", least, most)
	case n < least:
		return 0, fault.New(fault.Usage, "%d is less than %d", n, least).Try("give a number from %d to %d", least, most)
	}
	return n, nil
}

func joinInts(numbers []int) string {
	var out []byte
	for i, n := range numbers {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendInt(out, int64(n), 10)
	}
	return string(out)
}

// flagFault words an error of pflag's.
func flagFault(set *pflag.FlagSet, path string, err error) error {
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause := fault.First(e.Unwrap())
		cause.Message = "--" + e.GetFlag().Name + ": " + cause.Message
		return cause
	}
	usage := fault.New(fault.Usage, "%s", names.Clip(err.Error())).Try("see %s --help", path)
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var known []string
		set.VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
		if strings.ContainsAny(e.GetSpecifiedShortnames(), "0123456789(") {
			return usage.Try("put -- before an argument that starts with a minus sign")
		} else if near := names.Suggest(e.GetSpecifiedName(), known); near != "" {
			return usage.Try("did you mean --%s?", near)
		}
	}
	return usage
}
