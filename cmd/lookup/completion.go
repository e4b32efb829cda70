package lookup

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/completions"
	"jasci/sheet/names"
)

var shells = names.List{What: "shell", Names: completions.Shells}

func completionCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print the completion script for a shell",
		Long: `Print the script that makes Tab complete commands, flags, sheets, items, parts
and places in bash, zsh, fish or powershell. To load it, add one of these lines
to the shell's start-up file:

  eval "$(jasci completion bash)"
  source <(jasci completion zsh)
  jasci completion fish | source
  jasci completion powershell | Out-String | Invoke-Expression`,
		Example:           "jasci completion bash > jasci.bash",
		ValidArgsFunction: cli.CobraCompleter(cli.OneOf(&shells)),
	}
	return cli.Bind(c, cli.Alone|cli.NoRules, cli.NoFlags(runCompletion), &view.Script{})
}

func runCompletion(call *cli.Call) (view.Value, error) {
	i, err := shells.Find(call.Args[0])
	if err != nil {
		return nil, err
	}
	shell := shells.Names[i]
	return &view.Script{Head: call.Report.Head, Shell: shell, Script: completions.Script(shell)}, nil
}
