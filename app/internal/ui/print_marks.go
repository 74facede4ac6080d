package ui

import (
	"crypto/sha256"
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
)

// PrintMarks remembers how each character's sheet looked when it was last printed. They are not undone.
type PrintMarks struct {
	Get func(engine.ID) string
	Set func(engine.ID, string)
}

// sheet is a character's sheet, which leaves its mark when it is printed.
func (d *Desk[R, C, T]) sheet(c C) page.Printable {
	rules := d.Group().Rules
	sheet := d.Book.Sheet(rules, c)
	sheet.Printed = func() func() {
		mark := d.fingerprint(rules, c)
		return func() { d.Marks.Set(c.Who().ID, mark) }
	}
	return sheet
}

// fingerprint tells one state of a sheet from another. Unspent XP is left out:
// it changes for everyone each session, and a pencil mends it.
func (d *Desk[R, C, T]) fingerprint(rules R, c C) string {
	profile, hash := c.Who(), sha256.New()
	profile.XP = nil
	hash.Write(profile.Portrait)
	for _, p := range d.Book.Sheet(rules, c.WithProfile(profile)).Pages(page.Options{}) {
		for _, text := range p.Texts() {
			hash.Write([]byte(text.String + "\n"))
		}
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
