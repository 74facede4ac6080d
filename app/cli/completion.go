package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

// completionCommand stands in for cobra's own, which has no examples and takes a misspelt shell for success.
func completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: "Write a script that lets a shell complete these commands",
		Long: "Write a script that lets the Tab key complete commands, flags, blanks and files.\n" +
			"Put your shell's line in its start-up file. The .deb needs none. Bash needs the bash-completion package.",
		Example: "  source <(tentfold-cli completion bash)                               # ~/.bashrc\n" +
			"  source <(tentfold-cli completion zsh)                                # ~/.zshrc, after compinit\n" +
			"  tentfold-cli completion fish | source                                # ~/.config/fish/config.fish\n" +
			"  tentfold-cli completion powershell | Out-String | Invoke-Expression  # $PROFILE",
		Args:              needs(engine.Series(shells, "or"), cobra.ExactArgs(1)),
		ValidArgsFunction: first(words(shells...)),
		RunE: func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch args[0] {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return fmt.Errorf("there is no script for %q; choose %s", args[0], engine.Series(shells, "or"))
		},
	}
}

var tentfoldFiles = filesEnding(store.Ending)

func filesEnding(ending string) cobra.CompletionFunc {
	return cobra.FixedCompletions([]string{strings.TrimPrefix(ending, ".")}, cobra.ShellCompDirectiveFilterFileExt)
}

func words[T ~string](choices ...T) cobra.CompletionFunc {
	return cobra.FixedCompletions(engine.Map(choices, func(choice T) string { return string(choice) }), cobra.ShellCompDirectiveNoFileComp)
}

// first completes a command's only argument, and nothing after it.
func first(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return cobra.NoFileCompletions(cmd, args, typed)
		}
		return complete(cmd, args, typed)
	}
}

func completeFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err) // there is no such flag
	}
}
