package cmd

import (
	"bytes"
	"strings"

	"github.com/spf13/cobra"

	"jasci/sheet/names"
)

// Shells lists the shells that have a completion script.
var Shells = names.List{What: "shell", Names: []string{"bash", "zsh", "fish", "powershell"}}

func completionCommand() *command {
	return &command{
		use: "completion SHELL", short: "Print the completion script for a shell", group: groupLookups,
		long: `Print the script that makes Tab complete commands, flags, sheets, items, parts
and places in bash, zsh, fish or powershell. Bash needs the bash-completion
package. To load it, add one of these lines to the shell's start-up file:

  source <(jasci completion bash)
  source <(jasci completion zsh)
  jasci completion fish | source
  jasci completion powershell | Out-String | Invoke-Expression`,
		example: "jasci completion bash > jasci.bash",
		traits:  alone | ruleless, args: []completer{oneOf(&Shells)},
		define: noFlags(func(c *call, args []string) error {
			script, err := CompletionScript(args[0])
			c.verbatim = script
			return err
		}),
	}
}

// CompletionScript returns the script for one of Shells.
func CompletionScript(shell string) (*bytes.Buffer, error) {
	root, script := &cobra.Command{Use: "jasci"}, &bytes.Buffer{}
	switch names.Fold(shell) {
	case "bash":
		err := root.GenBashCompletionV2(script, false)
		script.WriteString(bashQuoting)
		return closeQuotes(script), err
	case "zsh":
		err := root.GenZshCompletion(script)
		return closeQuotes(script), err
	case "fish":
		return script, root.GenFishCompletion(script, true)
	case "powershell":
		// Cobra leaves a name unquoted when it is one of several matches.
		err := root.GenPowerShellCompletionWithDesc(script)
		return bytes.NewBufferString(strings.Replace(script.String(), `$CompletionText = "$($comp.Name)$Description"`,
			`$CompletionText = $comp.Name.TrimEnd() | __jasci_escapeStringWithSpecialChars`, 1)), err
	}
	return nil, names.Unknown(Shells.What, shell, Shells.Names)
}

// closeQuotes lets a name be completed while its opening quote is not yet
// closed, which cobra's scripts take for a syntax error.
func closeQuotes(script *bytes.Buffer) *bytes.Buffer {
	const patient = `out=$({ eval "${requestComp}" || eval "${requestComp}'" || eval "${requestComp}\""; } 2>/dev/null)`
	return bytes.NewBufferString(strings.NewReplacer(
		`out=$(eval "${requestComp}" 2>/dev/null)`, patient, `out=$(eval ${requestComp} 2>/dev/null)`, patient,
	).Replace(script.String()))
}

// bashQuoting replaces one of cobra's functions, which quotes a match only when
// it is the only one: the start that several share would reach the line bare.
const bashQuoting = `
# Quote every match, so that a name stays one word and is never run. jasci has
# already chosen the matches, whatever their case and spacing.
__jasci_handle_standard_completion_case() {
    local comp
    for comp in "${completions[@]}"; do
        [[ -n $comp ]] || continue
        if [[ $cur == \'* ]]; then
            comp=${comp//\'/\'\\\'\'}
        elif [[ $cur == \"* ]]; then
            [[ $comp == *[\"\$\\\!$'\x60']* ]] && continue
        else
            printf -v comp %q "$comp"
            comp=${comp//\\,/,}
        fi
        COMPREPLY+=("$comp")
    done
}
`
