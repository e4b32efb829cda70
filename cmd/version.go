package cmd

import (
	"cmp"
	"runtime/debug"
	"strings"

	"jasci/cmd/view"
	"jasci/sheet"
)

// version is set by the release build.
var version string

func versionCommand() *command {
	return &command{
		use: "version", short: "Print the version", group: groupLookups, example: "jasci version",
		traits: ruleless, result: (*view.Version)(nil),
		define: noFlags(func(c *call, _ []string) error {
			c.reply(versionValue())
			return nil
		}),
	}
}

func versionValue() *view.Version {
	v := version
	if info, ok := debug.ReadBuildInfo(); ok && v == "" {
		v = strings.Trim(info.Main.Version, "()")
	}
	return &view.Version{Head: view.Head{Command: "version"}, Version: cmp.Or(v, "devel"), SheetFormat: sheet.Format}
}
