package cli

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra/doc"

	"github.com/tentfold/tentfold/assets"
)

// The pages are made here, and not by a command, so that the programs do not carry a Markdown converter.
var manFolder = flag.String("man", "", "a folder to leave the man pages in")

func TestEveryCommandHasAManPage(t *testing.T) {
	folder := cmp.Or(*manFolder, t.TempDir())
	root := rootCommand()
	root.DisableAutoGenTag = true
	header := &doc.GenManHeader{Section: "1", Source: assets.Name + " " + assets.Version, Manual: assets.Name + " manual"}
	if err := doc.GenManTree(root, header, folder); err != nil {
		t.Fatal(err)
	}
	for _, command := range root.Commands() {
		if !command.IsAvailableCommand() {
			continue
		}
		page, err := os.ReadFile(filepath.Join(folder, "tentfold-cli-"+command.Name()+".1"))
		if err != nil {
			t.Fatal(err)
		}
		// Help is plain text, and must come through being read as Markdown.
		text := strings.NewReplacer(`\-`, "-", `\&`, "").Replace(string(page))
		for line := range strings.Lines(command.Use + "\n" + command.Long + "\n" + command.Example) {
			if !strings.Contains(text, strings.TrimSpace(line)) {
				t.Errorf("the page for %s lacks %q", command.Name(), line)
			}
		}
	}
}
