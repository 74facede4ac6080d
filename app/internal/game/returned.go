package game

import (
	"fmt"
	"time"

	"github.com/tentfold/tentfold/app/internal/game/merge"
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

// CarryingCharacter has a sheet's PDF carry as much of its character as its pages show, and the house rules that players may see.
func CarryingCharacter[R any, C campaign.Character[C], T any](
	g Game[R, C, T], group campaign.Group[R, C, T], c C, sheet page.Printable,
) page.Printable {
	rules := g.SharedRules(group.Rules, c)
	sheet.Subject = string(c.Who().ID)
	sheet.Carries = func(options page.Options) (carried page.Carried, err error) {
		at := options.Date.Format(time.DateTime)
		if options.Repeatable {
			at = options.Date.Format(time.DateOnly)
		}
		shown := merge.For(group, g.Parts()).Stamped(c, AsShown(g, rules, c, options), merge.Shown, at)
		carried.Character, err = g.Format().WriteCharacter(rules, shown)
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
	return l.detached(returned)
}

// detached reads a sheet that has lost its attachment against the blank that has most of its fields.
func (l List) detached(returned pdf.Returned) (File, error) {
	var likeliest page.Printable
	best := 0.0
	for _, game := range l {
		for _, blank := range engine.Where(game.Handouts(), func(h Handout) bool { return h.Fillable }) {
			if share := form.Likeness(blank.Printable, returned.Values); share > best {
				likeliest, best = blank.Printable, share
			}
		}
	}
	// Any form may have a name, a player and notes.
	const leastLikeness = 0.2
	if best < leastLikeness {
		return nil, pdf.ErrForeign
	}
	carried, err := likeliest.Carries(form.Options)
	if err != nil {
		return nil, err
	}
	rules, err := l.carried(carried.Rules, file.Rules)
	if err != nil {
		return nil, err
	}
	return rules.filled(nil, returned)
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

// reply is what a sheet's PDF says besides its character.
type reply[C any] struct {
	// before is the character that a fillable sheet showed when it was made, and typed is set if that has been changed.
	before *C
	typed  bool
	// unread is set if there is more on its pages than could be read.
	unread bool
	// detached is the sheet, if it has lost its attachment and so has no rules of its own.
	detached *pdf.Returned
}

func (f contents[R, C, T]) filled(allRules File, returned pdf.Returned) (File, error) {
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
	warnings := unread(sent, returned)
	f.reply = reply[C]{unread: len(warnings) > 0}
	var first map[page.FieldName]string
	switch before := c; {
	case returned.Character == nil && returned.Rules == nil:
		f.reply.detached = &returned
		warnings = append(warnings, "This sheet has lost its attachment, so only what its fields say can be read, "+
			"and only its name tells whose it is.")
		if was := form.New(sent, returned.Sent); !was.Untouched() {
			before = f.game.Filled(rules, c, was)
			f.reply.before = &before
		}
	case !blank && returned.Values != nil:
		f.reply.before, first = &before, returned.Sent
	}
	if returned.Values != nil || returned.Comments != nil {
		typed := form.Since(sent, first, returned.Values)
		for _, comment := range returned.Comments {
			typed.Comment(comment)
		}
		if f.reply.typed = !typed.Untouched() || returned.Comments != nil; f.reply.typed {
			c = f.game.Filled(rules, c, typed)
		}
		warnings = append(warnings, typed.Warnings()...)
	}
	switch {
	case blank && !f.reply.typed && f.reply.unread:
		return nil, engine.Refuse("nothing is typed on this sheet. %s", warnings[0])
	case blank && !f.reply.typed:
		return nil, ErrUnfilled
	}
	f.kind, f.group.Characters = file.Character, []C{c}
	for _, warning := range warnings {
		f.warnings = append(f.warnings, file.Fault{Cause: warning})
	}
	return f, nil
}
