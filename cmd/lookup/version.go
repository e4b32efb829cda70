package lookup

import (
	"cmp"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet"
)

// version is set by the release build.
var version string

func versionCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "jasci version",
	}
	return cli.Bind(c, cli.NoRules, cli.NoFlags(runVersion), &view.Version{})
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

func runVersion(*cli.Call) (view.Value, error) { return Version(), nil }
