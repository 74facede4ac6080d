package text

import (
	"sort"
	"strings"
	"unicode"

	"github.com/tentfold/tentfold/engine"
)

// Span is the a run of letters, from Start up to End. That of a line has any spaces at its end but no newline.
type Span struct{ Start, End int }

// Breaks wraps letters to a width. It measures a word at a time:
// Fyne's own wrapping measures ever longer lines, and takes seconds over a page.
func (f Font) Breaks(letters []rune, width float32) (lines []Span) {
	space := f.Width("n n") - f.Width("nn")
	start, used := 0, float32(0)
	for i := 0; i < len(letters); {
		switch letters[i] {
		case '\n':
			lines = append(lines, Span{start, i})
			i++
			start, used = i, 0
			continue
		case ' ':
			used += space
			i++
			continue
		}
		// Only as much of a word is measured as could fit on a line.
		end, most := i, i+f.MostLetters(width)+1
		for end < min(len(letters), most) && (end == i || !endsWord(letters, end)) {
			end++
		}
		wide := f.Width(string(letters[i:end]))
		switch {
		case used+wide <= width:
			used, i = used+wide, end
		case i > start:
			lines, start, used = append(lines, Span{start, i}), i, 0
		default:
			i += max(f.Fitting(letters[i:end], width), 1)
			lines, start = append(lines, Span{start, i}), i
		}
	}
	return append(lines, Span{start, len(letters)})
}

// Wrap divides a text into lines of a width.
func (f Font) Wrap(text string, width float32) (lines []string) {
	letters := []rune(text)
	for _, line := range f.Breaks(letters, width) {
		lines = append(lines, strings.TrimRight(string(letters[line.Start:line.End]), " "))
	}
	return lines
}

// Shorten ends a line in an ellipsis, and any number that it ended in, if it is wider than a width.
func (f Font) Shorten(text string, width float32) string {
	if f.Width(text) <= width+0.5 {
		return text
	}
	start, end := engine.NumberedEnd(text)
	if f.Width("…"+end) > width {
		start, end = text, ""
	}
	letters := []rune(start)
	return strings.TrimRight(string(letters[:f.Fitting(letters, width-f.Width("…"+end))]), " ,.") + "…" + end
}

// MostLetters is more than the narrowest letters could fit in a width.
func (f Font) MostLetters(width float32) int { return int(6 * max(width, 0) / f.Size) }

// Fitting counts the letters, from the first, that fit a width.
func (f Font) Fitting(letters []rune, width float32) int {
	return sort.Search(min(len(letters), f.MostLetters(width)), func(n int) bool { return f.Width(string(letters[:n+1])) > width })
}

// Fit wraps a text into a box, shrinking to three fifths of the font's size and then ending in an ellipsis if it must.
// It returns the size that it came to.
func (f Font) Fit(text string, width, height float32) (size float32, lines []string) {
	for full := f.Size; ; f.Size -= ceil(full / 16) {
		lines, most := f.Wrap(text, width), int(height/f.LineHeight())
		if len(lines) <= most {
			return f.Size, lines
		}
		if f.Size <= full*0.6 {
			most = max(most, 1)
			if len(lines) > most {
				lines[most-1] = f.Shorten(strings.Join(lines[most-1:], " "), width)
			}
			return f.Size, lines[:most]
		}
	}
}

// endsWord reports whether a line may end before a letter: at a space, or after the hyphen that joins two words.
// A rating that ends a clause, as in "Hurt 1.", stays with its name.
func endsWord(letters []rune, at int) bool {
	if letters[at] == ' ' && at+2 < len(letters) && unicode.IsDigit(letters[at+1]) && strings.ContainsRune(".,;", letters[at+2]) {
		return false
	}
	if letters[at] == ' ' || letters[at] == '\n' {
		return true
	}
	return at >= 2 && letters[at-1] == '-' && unicode.IsLetter(letters[at-2]) && unicode.IsLetter(letters[at])
}
