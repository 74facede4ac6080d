package engine

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// Narrow gives the full-width digits, letters and punctuation of East Asian keyboards their plain forms.
func Narrow(text string) string { return width.Fold.String(text) }

// WholeNumber reads a typed number, whatever its spaces, the width of its digits or the form of its minus sign.
func WholeNumber(text string) (int, bool) {
	n, err := strconv.Atoi(strings.NewReplacer("−", "-", " ", "").Replace(Narrow(strings.TrimSpace(text))))
	if err != nil {
		return 0, false
	}
	return n, true
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\u2028", "\n", "\u2029", "\n")

// PlainBreaks ends each line of a text with a newline, whatever program it was copied from.
func PlainBreaks(text string) string { return lineBreaks.Replace(text) }

// bullet matches what marks or numbers an item of a list. Word processors keep their bullets among the private-use characters.
var bullet = regexp.MustCompile(`^(?:[•◦▪▫‣⁃·●○■□・\p{Co}]|(?:[-*+–—]|\(?\d{1,3}[.)])[\s\p{Zs}]|\d{1,3}、)`)

// Unbulleted is a line of a list without its bullet or number, and the spaces round it.
func Unbulleted(line string) string {
	return strings.TrimSpace(bullet.ReplaceAllString(strings.TrimSpace(line), ""))
}

// ListedLines reads a list that has an item on each line.
func ListedLines(text string) []string {
	return NonBlank(Map(strings.Split(PlainBreaks(text), "\n"), Unbulleted))
}
