package desktop

import (
	"testing"

	"github.com/tentfold/tentfold/app/internal/page"
)

func TestThePaperFollowsTheLocale(t *testing.T) {
	for _, c := range []struct {
		all, paper, lang string
		want             page.Paper
	}{
		{lang: "en_US.UTF-8", want: page.Letter},
		{lang: "fr_CA.UTF-8", want: page.Letter},
		{lang: "es_MX", want: page.Letter},
		{lang: "C.UTF-8", want: page.Letter},
		{lang: "POSIX", want: page.Letter},
		{lang: "en_GB.UTF-8", want: page.A4},
		{lang: "de_DE@euro", want: page.A4},
		{lang: "pt-BR", want: page.A4},
		{lang: "en_US.UTF-8", paper: "nl_NL.UTF-8", want: page.A4},
		{all: "en_US.UTF-8", paper: "nl_NL.UTF-8", want: page.Letter},
	} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_PAPER", c.paper)
		t.Setenv("LANG", c.lang)
		if got := LocalPaper(); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}
