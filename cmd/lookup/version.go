package lookup

import (
	"cmp"
	"runtime/debug"
	"strings"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet"
)

// version is set by the release build.
var version string

func versionCommand() *cli.Command {
	return &cli.Command{
		Use:      "version",
		Short:    "Print the version",
		Example:  "jasci version",
		Features: cli.NoRules,
		Results:  []view.Value{&view.Version{}},
		New:      cli.NoFlags(func(*cli.Call) (view.Value, error) { return Version(), nil }),
	}
}

// Version returns the result of jasci version.
func Version() *view.Version {
	return &view.Version{
		Head:        view.Head{Command: "version"},
		Version:     cmp.Or(version, moduleVersion(), "devel"),
		SheetFormat: sheet.Format,
	}
}

func moduleVersion() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	return strings.Trim(info.Main.Version, "()")
}
