// Package completions is the scripts that make Tab work in each shell. Each hands
// the words typed so far to jasci as plain arguments: none evaluates any of them.
package completions

import "embed"

//go:embed jasci.bash _jasci jasci.fish jasci.ps1
var scripts embed.FS

// Shells lists the shells that have a script.
var Shells = []string{"bash", "zsh", "fish", "powershell"}

// Script returns the script for one of Shells.
func Script(shell string) string {
	files := map[string]string{"bash": "jasci.bash", "zsh": "_jasci", "fish": "jasci.fish", "powershell": "jasci.ps1"}
	script, _ := scripts.ReadFile(files[shell]) // the script is embedded, so reading it cannot fail
	return string(script)
}
