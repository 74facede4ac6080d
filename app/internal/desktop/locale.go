package desktop

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"

	"github.com/tentfold/tentfold/app/internal/page"
)

// letterCountries use US Letter, by the Unicode CLDR. Every other uses A4.
var letterCountries = []string{"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}

// LocalPaper is the paper of the user's country, or Letter if that is not known.
func LocalPaper() page.Paper {
	// The library reads the language of messages, but Unix has a setting for paper.
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG"))
	if name == "" {
		name, _ = locale.GetLocale() // none is no country
	}
	name, _, _ = strings.Cut(strings.ReplaceAll(name, "@", "."), ".")
	tag, err := language.Parse(name)
	if country, _ := tag.Region(); err != nil || slices.Contains(letterCountries, country.String()) {
		return page.Letter
	}
	return page.A4
}
