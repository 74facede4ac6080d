package engine

import (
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
