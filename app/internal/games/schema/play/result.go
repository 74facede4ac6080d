package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// preview shows what finishing will change, and takes the guide's edits.
func (p *pane) preview(v *schemaview.Preview) fyne.CanvasObject {
	empty := p.when(func() bool { return len(v.Changes) == 0 }, kit.Small.Wrapped("Nothing: no danger stands, and no augment is bought."))
	changes := keyedRows(p, kit.Column().Gap(2), &v.Changes, func(c schemaview.Change) view.ID { return c.Apply.ID }, (*pane).change)
	// A banner comes and goes with the choices above it, so it stands last; the prompt gives the same warning.
	box := kit.Column(p.text(kit.Label.Line(""), &v.Title), empty, changes,
		p.downfalls(&v.Downfalls, false)).Gap(3)
	return p.when(func() bool { return v.Title != "" }, box)
}

func (p *pane) change(v *schemaview.Change) fyne.CanvasObject {
	tick, more := p.icon(theme.CheckButtonCheckedIcon(), &v.Apply), p.icon(theme.MoreVerticalIcon(), &v.More)
	result := p.text(kit.Strong.Wrapped(""), &v.Result)
	p.watch(func() {
		icon := theme.CheckButtonIcon()
		if v.Apply.On {
			icon = theme.CheckButtonCheckedIcon()
		}
		tick.SetIcon(icon)
		tick.SetSelected(false)
		result.SetColour(toneInks[v.Tone])
	})
	words := kit.Column(result, p.optional(kit.Small.Wrapped(""), &v.Cause)).Pad(1, 0)
	line, _ := p.lineUnder(&v.Line, nil, nil)
	trouble := p.entry(&v.Trouble)
	trouble.Optional = true
	under := kit.Column(line, p.beside(&v.Trouble, ofHeight(lineHeight, trouble)), p.chips(&v.WayOuts)).Gap(2)
	return kit.OnHover(kit.Column(kit.Row(tick, kit.Grow(words), more).Gap(3).Start(), under.Inset(0, 0, 0, 25)), more)
}

// result is the finished roll.
func (p *pane) result(v *schema.Result) fyne.CanvasObject {
	changes := rows(p, kit.Column().Gap(4), &v.Changes, func(p *pane, change *string) fyne.CanvasObject {
		return kit.Column(p.text(kit.Strong.Sized(15).Wrapped(""), change)).Pad(5, 9).On(kit.Paper).Rounded(6)
	})
	outcomes := rows(p, kit.Column().Gap(3), &v.Outcomes, func(p *pane, outcome *schema.Outcome) fyne.CanvasObject {
		stake, wording := p.optional(kit.Label.Line(""), &outcome.Stake), kit.Body.Wrapped("")
		p.watch(func() {
			stake.SetColour(inkOf(outcome.Face))
			wording.SetOrHide(cmp.Or(outcome.Wording, outcome.Gist))
		})
		return kit.Column(stake, wording)
	})
	dice := derived(p, func() []control {
		return engine.Map(v.Faces, func(face schema.Face) control {
			return control{Label: string(face), Marks: []view.Mark{schemaview.DieMark(face, false)}}
		})
	})
	return kit.Column(kit.Heading.In(kit.Accent).Line("What happened"), p.downfalls(&v.Downfalls, true),
		p.text(kit.Body.Sized(15).Wrapped(""), &v.Story), outcomes, changes, p.pieces(28, dice, plainDieLook)).Gap(7).Inset(4, 0, 0, 0)
}

// downfalls sets a foe's fall in the colour of good news, and a character's in that of bad.
// One that is still to come is not filled in, or it would pass for the button that brings it about.
func (p *pane) downfalls(all *[]schema.Downfall, happened bool) *kit.Box {
	return rows(p, kit.Column().Gap(4), all, func(p *pane, d *schema.Downfall) fyne.CanvasObject {
		words := kit.Heading.In(kit.OnAccent).Wrapped("").Centred()
		banner := kit.Column(words).Pad(6, 9).Rounded(8)
		p.watch(func() {
			ink := kit.Bad
			if d.Foe {
				ink = kit.Good
			}
			if happened {
				words.SetText(d.Sentence())
				banner.On(ink)
			} else {
				words.SetText(d.Name + " will be " + d.State)
				words.SetColour(ink)
			}
		})
		return banner
	})
}
