// Package licences holds the licence of everything in the programs that others made.
// "make licences" writes THIRD-PARTY.txt from what is linked, and a test keeps it true.
package licences

import (
	_ "embed"
	"strings"
)

// A string stays in the program's file until it is read, so it costs nothing at launch.
//
//go:embed THIRD-PARTY.txt
var file string

// rule lies over and under the heading of each work in the file.
const rule = "\n################################################################################\n"

// Work is something that Tentfold includes.
type Work struct {
	// Name is a module's path or a work's title, and Kind says what it is.
	Name, Kind string
	// Licence is the whole text, with its makers' line breaks.
	Licence string
}

// All returns every work: Go, the typefaces and the like, and then the modules by path.
func All() (works []Work) {
	parts := strings.Split(file, rule)
	for i := 1; i+1 < len(parts); i += 2 {
		name, kind, _ := strings.Cut(parts[i], "\n")
		works = append(works, Work{name, kind, strings.Trim(parts[i+1], "\n")})
	}
	return works
}

// Paragraphs returns the licence for a view that wraps text itself. Lines that
// were broken only for length are joined, into paragraphs of about longest bytes at most.
func (w Work) Paragraphs(longest int) (paragraphs []string) {
	const fullLine = 55 // a shorter one was ended on purpose
	previous := ""
	for line := range strings.Lines(w.Licence) {
		line = strings.Join(strings.Fields(line), " ")
		switch last := len(paragraphs) - 1; {
		case strings.Trim(line, "-=—") == "":
			line = "" // an underline is as good as a gap
		case previous == "" || len(paragraphs[last])+len(line) >= longest:
			paragraphs = append(paragraphs, line)
		case len(previous) < fullLine && !startsSmall(line) || startsItem(line):
			paragraphs[last] += "\n" + line
		default:
			paragraphs[last] += " " + line
		}
		previous = line
	}
	return paragraphs
}

func startsSmall(line string) bool { return 'a' <= line[0] && line[0] <= 'z' }

func startsItem(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	return word == "*" || word == "-" || word == "Copyright" || len(word) == 2 && '1' <= word[0] && word[0] <= '9' && word[1] == '.'
}
