package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// preview shows what finishing will change, and takes the guide's edits.
func (s *screen) preview(v *schemaview.Preview) fyne.CanvasObject {
	empty := s.When(func() bool { return len(v.Changes) == 0 }, kit.Small.Wrapped("Nothing: no danger stands, and no augment is bought."))
	changes := bind.KeyedRows(s, kit.Column().Gap(2), &v.Changes, func(c schemaview.Change) view.ID { return c.Apply.ID }, s.change)
	// A banner comes and goes with the choices above it, so it stands last; the prompt gives the same warning.
	box := kit.Column(s.Text(kit.Label.Line(""), &v.Title), empty, changes,
		s.downfalls(&v.Downfalls, false)).Gap(3)
	return s.When(func() bool { return v.Title != "" }, box)
}

func (s *screen) change(v *schemaview.Change) fyne.CanvasObject {
	tick, more := s.IconButton(theme.CheckButtonCheckedIcon(), &v.Apply), s.IconButton(theme.MoreVerticalIcon(), &v.More)
	result := s.Text(kit.Strong.Wrapped(""), &v.Result)
	s.Watch(func() {
		tick.SetIcon(bind.TickIcon(v.Apply.On))
		tick.SetSelected(false)
		result.SetColour(toneInks[v.Tone])
	})
	words := kit.Column(result, s.Optional(kit.Small.Wrapped(""), &v.Cause)).Pad(1, 0)
	line := s.lineUnder(&v.Line, nil)
	trouble := s.entry(&v.Trouble)
	trouble.Optional = true
	under := kit.Column(line, s.Beside(&v.Trouble, ofHeight(lineHeight, trouble)), s.chips(&v.WayOuts)).Gap(2)
	return kit.OnHover(kit.Column(kit.Row(tick, kit.Grow(words), more).Gap(3).Start(), under.Inset(0, 0, 0, 25)), more)
}

// result is the finished roll.
func (s *screen) result(v *schema.Result) fyne.CanvasObject {
	changes := bind.Rows(s, kit.Column().Gap(4), &v.Changes, func(change *string) fyne.CanvasObject {
		return kit.Column(s.Text(kit.Strong.Sized(15).Wrapped(""), change)).Pad(5, 9).On(kit.Paper).Rounded(6)
	})
	outcomes := bind.Rows(s, kit.Column().Gap(3), &v.Outcomes, func(outcome *schema.Outcome) fyne.CanvasObject {
		stake, wording := s.Optional(kit.Label.Line(""), &outcome.Stake), kit.Body.Wrapped("")
		s.Watch(func() {
			stake.SetColour(inkOf(outcome.Face))
			wording.SetOrHide(cmp.Or(outcome.Wording, outcome.Gist))
		})
		return kit.Column(stake, wording)
	})
	dice := bind.Derived(s, func() []control {
		return engine.Map(v.Faces, func(face schema.Face) control {
			return control{Label: string(face), Marks: []view.Mark{schemaview.DieMark(face, false)}}
		})
	})
	return kit.Column(kit.Heading.In(kit.Accent).Line("What happened"), s.downfalls(&v.Downfalls, true),
		s.Text(kit.Body.Sized(15).Wrapped(""), &v.Story), outcomes, changes, s.pieces(28, dice, plainDieLook)).Gap(7).Inset(4, 0, 0, 0)
}

// downfalls sets a foe's fall in the colour of good news, and a character's in that of bad.
// One that is still to come is not filled in, or it would pass for the button that brings it about.
func (s *screen) downfalls(all *[]schema.Downfall, happened bool) *kit.Box {
	return bind.Rows(s, kit.Column().Gap(4), all, func(d *schema.Downfall) fyne.CanvasObject {
		words := kit.Heading.In(kit.OnAccent).Wrapped("").Centred()
		banner := kit.Column(words).Pad(6, 9).Rounded(8)
		s.Watch(func() {
			ink := kit.Bad
			if d.Foe {
				ink = kit.Good
			}
			if happened {
				words.SetText(d.Sentence())
				banner.On(ink)
			} else {
				words.Set(d.Name+" will be "+d.State, ink)
			}
		})
		return banner
	})
}
