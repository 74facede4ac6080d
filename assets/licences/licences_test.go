package licences

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite THIRD-PARTY.txt")

const (
	ours = "github.com/tentfold/tentfold"
	fyne = "fyne.io/fyne/v2"
	glfw = "github.com/go-gl/glfw/v3.3/glfw"
)

// others is what the programs hold besides Go modules. Each file is in a module, or else beside this test.
var others = []struct{ name, kind, module, file string }{
	{"Go", "The language's runtime and standard library", "", "bundled/go.txt"},
	{"GLFW", "C library for windows and input", glfw, "glfw/LICENSE.md"},
	{"Lato", "Typeface for text", "", "../../fonts/Lato-OFL.txt"},
	{"Gentium Book Plus", "Typeface for titles", "", "../../fonts/Gentium-OFL.txt"},
	{"Noto Sans", "Typeface that comes with Fyne, © 2015 Google Inc.", fyne, "theme/font/LICENSE.txt"},
	{"Inter", "Typeface that comes with Fyne", fyne, "theme/font/LICENSE_Inter.txt"},
	{"DejaVu Sans Mono", "Typeface that comes with Fyne", fyne, "theme/font/LICENSE_DejaVu-Powerline.txt"},
	{"EmojiOne", "Emoji that come with Fyne", "", "bundled/emojione.txt"},
	{"Material Design icons", "Icons that come with Fyne", "", "bundled/material-icons.txt"},
	{"MinGW-w64", "C runtime, on Windows only", "", "bundled/mingw-w64.txt"},
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.md|\.txt)?$`)

type module struct {
	version, folder string
	// licences holds the paths of the licence files that lie in or over a linked package.
	licences map[string]bool
}

// linked asks Go what either program imports, on any of the three systems.
func linked(t *testing.T) map[string]module {
	const format = "{{with .Module}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}"
	modules := map[string]module{}
	for _, system := range []string{"linux", "windows", "darwin"} {
		list := exec.Command("go", "list", "-deps", "-f", format, "../../cmd/...")
		list.Env = append(os.Environ(), "CGO_ENABLED=1", "GOARCH=amd64", "GOOS="+system)
		list.Stderr = os.Stderr
		out, err := list.Output()
		if err != nil {
			t.Fatal("go list: ", err)
		}
		for line := range strings.Lines(string(out)) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			m, seen := modules[fields[0]]
			if !seen {
				m = module{fields[1], fields[2], map[string]bool{}}
				modules[fields[0]] = m
			}
			for folder := fields[3]; strings.HasPrefix(folder, m.folder); folder = filepath.Dir(folder) {
				entries, err := os.ReadDir(folder)
				if err != nil {
					t.Fatal(err)
				}
				for _, entry := range entries {
					if licenceName.MatchString(entry.Name()) {
						m.licences[filepath.Join(folder, entry.Name())] = true
					}
				}
			}
		}
	}
	// Our own folders were listed too, go.mod's among them. That is how Go's
	// test cache, which cannot see what go list reads, learns of a new import.
	delete(modules, ours)
	return modules
}

func gather(t *testing.T) (works []Work) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Trim(strings.NewReplacer("\r", "", "\uFEFF", "").Replace(string(text)), "\n")
	}
	modules := linked(t)
	for _, other := range others {
		works = append(works, Work{other.name, other.kind, read(filepath.Join(modules[other.module].folder, other.file))})
	}
	for _, path := range slices.Sorted(maps.Keys(modules)) {
		m := modules[path]
		if len(m.licences) == 0 {
			t.Fatalf("%s is linked, but has no licence file", path)
		}
		var texts []string
		for _, file := range slices.Sorted(maps.Keys(m.licences)) {
			if len(m.licences) > 1 {
				texts = append(texts, "["+filepath.ToSlash(file[len(m.folder)+1:])+"]")
			}
			texts = append(texts, read(file))
		}
		works = append(works, Work{path, "Go module, " + m.version, strings.Join(texts, "\n\n")})
	}
	return works
}

func TestTheListIsWhatIsLinked(t *testing.T) {
	want := gather(t)
	if *update {
		text := []byte("\nTentfold includes the works below, each under its own licence.\n")
		for _, work := range want {
			text = fmt.Appendf(text, "%s%s\n%s%s\n%s\n", rule, work.Name, work.Kind, rule, work.Licence)
		}
		if err := os.WriteFile("THIRD-PARTY.txt", text, 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, All()); diff != "" {
		t.Errorf("THIRD-PARTY.txt is out of date; run make licences (-linked +listed):\n%s", diff)
	}
}

func TestParagraphsJoinOnlyLinesBrokenForLength(t *testing.T) {
	const long = "Permission is granted to anyone at all who holds a copy of this"
	work := Work{Licence: "Title\n=====\nShort line\nAnother\n\n  " + long + "\n  Software, if:\n * " + long + "\n * two"}
	want := []string{"Title", "Short line\nAnother", long + " Software, if:\n* " + long + "\n* two"}
	if diff := cmp.Diff(want, work.Paragraphs(500)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{long, long}, (Work{Licence: long + "\n" + long}).Paragraphs(100)); diff != "" {
		t.Error(diff)
	}
}
