// Command tentfold-cli prints, checks and shows Tentfold files without a window.
package main

import (
	"os"

	"github.com/tentfold/tentfold/app/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) }
