package game

import (
	"bytes"
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

// ErrUnfilled is a fillable blank that has come back as it was sent.
var ErrUnfilled = engine.Refusal("nothing is filled in on this sheet. Ask the player to save it again with what they typed: " +
	"a browser's Download button may offer “With your changes”.")

// CarryingCharacter has a sheet's PDF carry as much of its character as its pages show.
func CarryingCharacter[R any, C campaign.Character[C], T any](g Game[R, C, T], rules R, c C, sheet page.Printable) page.Printable {
	sheet.Carries = func(options page.Options) (carried page.Carried, err error) {
		carried.Character, err = SendCharacter(g, rules, AsShown(g, rules, c, options), options.Secrets)
		if err != nil || !options.Fillable {
			return carried, err
		}
		// The lists offer home-made entries that the character does not have yet.
		all, err := g.Format().WriteRules(rules)
		needed, _ := g.Format().WriteRules(g.Needed(rules, c)) // part of what has just been written
		if !bytes.Equal(all, needed) {
			carried.Rules = all
		}
		return carried, err
	}
	return sheet
}

// CarryingRules has a blank's PDF carry the house rules, if it is fillable.
func CarryingRules[R any, C campaign.Character[C], T any](g Game[R, C, T], rules R, blank page.Printable) page.Printable {
	blank.Carries = func(options page.Options) (carried page.Carried, err error) {
		if options.Fillable {
			carried.Rules, err = g.Format().WriteRules(rules)
		}
		return carried, err
	}
	return blank
}

func (l List) readPDF(data []byte) (File, error) {
	returned, err := pdf.Read(data)
	if err != nil {
		return nil, err
	}
	return l.Returned(returned)
}

// Returned is the character on a sheet that has come back: what was typed, applied over what it carries.
func (l List) Returned(returned pdf.Returned) (File, error) {
	character, err := l.carried(returned.Character, file.Character)
	if err != nil {
		return nil, err
	}
	rules, err := l.carried(returned.Rules, file.Rules)
	switch {
	case err != nil:
		return nil, err
	case character != nil:
		return character.filled(rules, returned)
	case rules != nil:
		return rules.filled(nil, returned)
	}
	return nil, pdf.ErrForeign
}

// carried reads an attachment, or gives nil for none.
func (l List) carried(data []byte, kind file.Kind) (File, error) {
	if data == nil {
		return nil, nil
	}
	read, err := l.readText(data)
	if err == nil && read.Kind() != kind {
		err = fmt.Errorf("it is a %s file", read.Kind())
	}
	if err != nil {
		return nil, fmt.Errorf("the %s file inside this PDF cannot be read: %w", kind, err)
	}
	return read, nil
}

func (f contents[R, C, T]) filled(allRules File, returned pdf.Returned) (File, error) {
	if returned.Values == nil && returned.Comments == nil {
		return f, nil
	}
	if allRules != nil {
		group, err := GroupIn(f.game, allRules)
		if err != nil {
			return nil, pdf.ErrDamaged
		}
		f.group.Rules = group.Rules
	}
	rules, blank := f.group.Rules, f.kind == file.Rules
	c, sent := f.game.New(rules, ""), f.game.Blank(rules)
	if !blank {
		c = f.group.Characters[0]
		sent = f.game.Sheet(rules, c)
	}
	typed := form.New(sent, returned.Values)
	for _, comment := range returned.Comments {
		typed.Comment(comment)
	}
	switch {
	case !typed.Untouched() || returned.Comments != nil:
		c = f.game.Filled(rules, c, typed)
	case blank:
		return nil, ErrUnfilled
	}
	f.kind, f.group.Characters = file.Character, []C{c}
	for _, warning := range typed.Warnings() {
		f.warnings = append(f.warnings, file.Fault{Cause: warning})
	}
	return f, nil
}
