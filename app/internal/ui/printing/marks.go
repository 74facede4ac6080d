package printing

import (
	"crypto/sha256"
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Sheet is a character's sheet, which leaves its mark when it is printed.
func Sheet[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], c C) page.Printable {
	rules := open.Group().Rules
	sheet := open.Book.SheetIn(open.Group(), c)
	sheet.Printed = func() func() {
		mark := fingerprint(open, rules, c)
		return func() { open.Marks.Set(c.Who().ID, mark) }
	}
	return sheet
}

// fingerprint tells one state of a sheet from another. Unspent XP is left out:
// it changes for everyone each session, and a pencil mends it.
func fingerprint[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], rules R, c C) string {
	profile, hash := c.Who(), sha256.New()
	profile.XP = nil
	hash.Write(profile.Portrait)
	for _, p := range open.Book.SheetIn(campaign.Group[R, C, T]{Rules: rules}, c.WithProfile(profile)).Pages(page.Options{}) {
		for _, text := range p.Texts() {
			hash.Write([]byte(text.String + "\n"))
		}
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// sortByMark parts those whose sheets go in the packet from those left out as printed already.
func (s *tab[R, C, T]) sortByMark(rules R, attending []C) (due, printed []C) {
	for _, c := range attending {
		if s.onlyChanged && s.Marks.Get(c.Who().ID) == fingerprint(s.OpenGroup, rules, c) {
			printed = append(printed, c)
		} else {
			due = append(due, c)
		}
	}
	return due, printed
}

// offerToClear lets marks be taken back, since a preview, a jam or a PDF that was only read leaves one too.
func (s *tab[R, C, T]) offerToClear(printed []C) {
	clearing := func(label string, characters ...C) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() {
			for _, c := range characters {
				s.Marks.Set(c.Who().ID, "")
			}
			s.choose("")
		})
	}
	s.leftOut.SetLabel(fmt.Sprintf("%d left out as printed", len(printed)))
	kit.ShowIf(len(printed) > 0, s.leftOut)
	s.leftOut.OnTapped = func() {
		var items []*fyne.MenuItem
		if len(printed) > 1 {
			items = append(items, clearing("Mark all as not printed", printed...), fyne.NewMenuItemSeparator())
		}
		for _, c := range printed {
			items = append(items, clearing("Mark "+kit.Brief(c.Who().Title())+" as not printed", c))
		}
		s.Menu(s.leftOut, items...)
	}
}
