package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

var reservedOnWindows = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// SafeName turns any text into a file name, without an ending, that Linux, macOS and Windows all accept.
func SafeName(text string) string {
	const longest = 120 // bytes; leaves room for a number and an ending
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`+"\uFFFD", r) || !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, norm.NFC.String(text))
	name = strings.Join(strings.Fields(name), " ")
	name = strings.ToValidUTF8(name[:min(len(name), longest)], "")
	name = strings.Trim(name, ". -")
	switch {
	case name == "":
		return "Untitled"
	case reservedOnWindows.MatchString(name):
		return "_" + name
	}
	return name
}

// Add writes data into a folder, made if need be, under a safe form of name
// that no other file has, and returns the path. A file that already holds
// exactly these bytes under that name is reused.
func Add(folder, name, ending string, data []byte, access Access) (string, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", Failure("make the folder", folder, err)
	}
	taken, err := namesIn(folder)
	if err != nil {
		return "", err
	}
	name = SafeName(name)
	for n := 1; ; n++ {
		file := numberedName(name, n, ending)
		existing, ok := taken[foldName(file)]
		if !ok {
			path := filepath.Join(folder, file)
			return path, Replace(path, data, access)
		}
		if path := filepath.Join(folder, existing); holds(path, data) {
			return path, nil
		}
	}
}

func numberedName(name string, n int, ending string) string {
	if n > 1 {
		return fmt.Sprintf("%s (%d)%s", name, n, ending)
	}
	return name + ending
}

// Namesakes lists the paths of the files that [Add] would have to pass over for a name: "Mara.pdf", "Mara (2).pdf" and so on.
func Namesakes(folder, name, ending string) (paths []string) {
	taken, _ := namesIn(folder) // a folder that cannot be read shows itself on saving
	for n := 1; ; n++ {
		existing, ok := taken[foldName(numberedName(SafeName(name), n, ending))]
		if !ok {
			return paths
		}
		paths = append(paths, filepath.Join(folder, existing))
	}
}

// Taken reports whether a folder has a file that some system would take for one of this name.
func Taken(folder, name string) bool {
	taken, _ := namesIn(folder) // a folder that cannot be read shows itself on saving
	_, ok := taken[foldName(name)]
	return ok
}

// namesIn lists a folder's files under their folded names.
func namesIn(folder string) (map[string]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, Failure("read the folder", folder, err)
	}
	names := map[string]string{}
	for _, entry := range entries {
		names[foldName(entry.Name())] = entry.Name()
	}
	return names, nil
}

// foldName drops what macOS or Windows ignores in a name: letter case, and whether an accent is joined to its letter.
func foldName(name string) string { return norm.NFC.String(cases.Fold().String(name)) }

func holds(path string, data []byte) bool {
	if info, err := os.Stat(path); err != nil || info.Size() != int64(len(data)) {
		return false
	}
	held, err := Read(path)
	return err == nil && bytes.Equal(held, data)
}

// Stem is a file's name without its folder or ending.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
