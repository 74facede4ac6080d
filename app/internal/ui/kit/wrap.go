package kit

import (
	"sort"
	"strings"
)

// span is the letters of one line: from start up to end, with any spaces at its end but no newline.
type span struct{ start, end int }

// breaks wraps letters to a width. It measures a word at a time:
// Fyne's own wrapping measures ever longer lines, and takes seconds over a page.
func (t Type) breaks(letters []rune, width float32) (lines []span) {
	space := t.width("n n") - t.width("nn")
	start, used := 0, float32(0)
	for i := 0; i < len(letters); {
		switch letters[i] {
		case '\n':
			lines = append(lines, span{start, i})
			i++
			start, used = i, 0
			continue
		case ' ':
			used += space
			i++
			continue
		}
		// Only as much of a word is measured as could fit on a line.
		end, most := i, i+t.mostLetters(width)+1
		for end < min(len(letters), most) && letters[end] != ' ' && letters[end] != '\n' {
			end++
		}
		wide := t.width(string(letters[i:end]))
		switch {
		case used+wide <= width:
			used, i = used+wide, end
		case i > start:
			lines, start, used = append(lines, span{start, i}), i, 0
		default:
			i += max(t.fitting(letters[i:end], width), 1)
			lines, start = append(lines, span{start, i}), i
		}
	}
	return append(lines, span{start, len(letters)})
}

func (t Type) wrap(text string, width float32) (lines []string) {
	letters := []rune(text)
	for _, line := range t.breaks(letters, width) {
		lines = append(lines, strings.TrimRight(string(letters[line.start:line.end]), " "))
	}
	return lines
}

func (t Type) shorten(text string, width float32) string {
	if t.width(text) <= width+0.5 {
		return text
	}
	letters := []rune(text)
	return strings.TrimRight(string(letters[:t.fitting(letters, width-t.width("…"))]), " ,") + "…"
}

// mostLetters is more than the narrowest letters could fit in a width.
func (t Type) mostLetters(width float32) int { return int(6 * max(width, 0) / t.Size) }

// fitting counts the letters, from the first, that fit a width.
func (t Type) fitting(letters []rune, width float32) int {
	return sort.Search(min(len(letters), t.mostLetters(width)), func(n int) bool { return t.width(string(letters[:n+1])) > width })
}
