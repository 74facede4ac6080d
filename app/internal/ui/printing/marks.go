package printing

import (
	"crypto/sha256"
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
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
