package play

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// row is one combatant's line of the board. At rest it is a name, Stress, any Afflictions and three numbers.
func (b *board) row(entrant *rview.Entrant) fyne.CanvasObject {
	v := bind.Derived(b, func() rview.Row { return entrant.Row() })
	// The track keeps one size, and Afflictions may run on into the room that a row without answers has.
	widths := bind.Derived(b, func() columns {
		c := b.columns()
		if v.Result == nil && !v.Deciding {
			tools := 12 + 74*float32(len(v.Tools))
			c.stress, c.answers = c.stress+c.answers-tools, tools
		}
		return c
	})
	ground, marker, emblem := b.standing(entrant, v)
	name, stress := b.nameCell(v, emblem, widths), b.stressCell(v, widths)
	defenses := bind.Rows(b, kit.Row().Gap(defenseGap), &v.Defenses, b.defense)

	tools := b.When(func() bool { return v.Result == nil }, kit.Row(kit.Spacer(),
		bind.Rows(b, kit.Row().Gap(3), &v.Tools, func(c *control) *kit.Button { return b.Button(kit.Chip, c).SkipTab() })))
	less, more := kit.SmallButton("", theme.ContentRemoveIcon(), nil).SkipTab(), kit.SmallButton("", theme.ContentAddIcon(), nil).SkipTab()
	deciding := b.When(func() bool { return v.Deciding && v.Result == nil }, kit.Strong.Sized(12).In(kit.Caution).Line("Deciding…"))
	answers := kit.Column(kit.Row(deciding, kit.Grow(tools)).Inset(0, 0, 0, 2),
		bind.Maybe(b, &v.Result, func(r *rview.Result) *kit.Box { return b.answers(r, less, more) }))
	bind.OnChange(b, func() columns { return *widths }, func(c columns) {
		ground.Set(kit.Fixed(c.name, name), kit.Grow(stress), kit.Fixed(c.answers, answers), kit.Fixed(3*c.defense+2*defenseGap, defenses))
	})
	card := kit.Column(b.dropLine(entrant, -1), kit.Grow(ground), b.dropLine(entrant, 1))
	line := kit.Row(kit.Fixed(gutterWidth, kit.Stack(marker)), kit.Grow(card)).Stretch().Inset(0, 1, 0, 0)
	handle := kit.Row(kit.Fixed(dragWidth, newDragArea(func(by float32) { b.dragged(entrant.ID, by) }, b.dropped))).Stretch()
	return kit.OnHover(kit.Stack(handle, line), tools, less, more)
}

// standing tells the sides apart by ground and by shape: a PC has a ring, and the Narrator's side a solid square.
func (b *board) standing(entrant *rview.Entrant, v *rview.Row) (ground *kit.Box, marker *kit.Icon, emblem *kit.Piece) {
	ground = kit.Row().Gap(cellGap).Inset(0, rowInset, 0, 0).Rounded(8)
	marker, emblem = kit.NewIcon(theme.MediaPlayIcon(), kit.Accent), kit.NewPiece(26, kit.PieceLook{})
	b.Watch(func() {
		initial, _ := utf8.DecodeRuneInString(strings.TrimPrefix(v.Sheet.Label, "The "))
		look := kit.PieceLook{Edge: kit.Muted, Ink: kit.Ink, Letter: strings.ToUpper(string(initial))}
		ground.On(kit.Surface).Edged(kit.Line)
		if !v.Player {
			look.Square, look.Fill, look.Edge, look.Ink = true, kit.Ink, "", kit.Paper
			ground.On(kit.Sidebar).Edged(kit.Border)
		}
		marker.Set(theme.ConfirmIcon(), kit.Muted)
		switch {
		case v.HasTurn:
			ground.On(kit.AccentWash).Edged(kit.Accent)
			marker.Set(theme.MediaPlayIcon(), kit.Accent)
		case v.Out:
			ground.On("").Edged(kit.Line)
			look = kit.PieceLook{Square: look.Square, Edge: kit.Border, Ink: kit.Muted, Mark: kit.CrossMark}
		}
		if entrant.ID == b.looking.Cursor || entrant.ID == b.drag.id {
			ground.Edged(kit.Ink)
		}
		kit.ShowIf(v.HasTurn || v.Acted, marker)
		emblem.Set(look)
	})
	return ground, marker, emblem
}

func (b *board) nameCell(v *rview.Row, emblem *kit.Piece, widths *columns) *kit.Button {
	name, status := kit.Strong.Line(""), kit.Small.Sized(12).Line("")
	b.Watch(func() {
		// Only a name that needs two lines is given them, so that a short one sits close to its status.
		name.Fitted(18)
		if widthOf(kit.Strong, v.Sheet.Label) > widths.name-emblemRoom {
			name.Fitted(min(b.pitch-20, 30))
		}
		name.SetText(v.Sheet.Label)
		switch {
		case v.Pending.Shown() && b.pitch <= 64:
			// A low row has room for only two lines.
			status.SetOrHide("")
		case b.narrow():
			status.SetOrHide(v.BriefStatus)
		default:
			status.SetOrHide(v.Status)
		}
	})
	b.Tint(name, kit.Muted, func() bool { return v.Out && !v.HasTurn })
	b.Tint(status, kit.Bad, func() bool { return v.Falls })
	owed := kit.Quiet.Around(kit.Row(b.Text(kit.Small.Sized(12).In(kit.Caution).Line(""), &v.Pending.Label)), nil).SkipTab()
	words := kit.Column(name, status, kit.Row(b.Acts(owed, &v.Pending)))
	return b.Acts(kit.Quiet.Around(kit.Row(emblem, kit.Grow(words)).Gap(6).Inset(0, 0, 0, 5), nil).SkipTab(), &v.Sheet)
}

func (b *board) stressCell(v *rview.Row, widths *columns) *kit.Box {
	track := b.stressTrack(&v.Stress, func() fyne.Size {
		if len(v.Afflictions) > 0 {
			return fyne.NewSize(b.columns().stress, min(b.pitch-27, 36))
		}
		return fyne.NewSize(b.columns().stress, min(b.pitch-16, 44))
	})
	afflictions := bind.Derived(b, func() []control { return thatFit(v.Afflictions, widths.stress, v.Sheet.Label, "Affliction") })
	fellows := bind.Derived(b, func() []control {
		return thatFit(v.Fellows, widths.stress-44-float32(tokenPadding*len(v.Fellows)), v.Sheet.Label, "Extra")
	})
	return kit.Column(kit.Row(track, kit.Grow(b.pills(fellows, 4, 6+tokenPadding/2))).Gap(10), b.pills(afflictions, 1, 6)).Gap(2)
}

// defense is a Defense on a row. Only one that can be attacked looks like a button.
func (b *board) defense(c *control) fyne.CanvasObject {
	number, wear := b.Text(kit.Strong.Sized(18).Line("").Centred(), &c.Label), b.Optional(kit.Label.Sized(10).Line("").Centred(), &c.Detail)
	face := kit.Column(kit.Spacer(), number, wear, kit.Spacer()).Rounded(6)
	b.Watch(func() {
		ground, edge, ink, wearInk := kit.Surface, kit.Accent, kit.Ink, kit.Caution
		if c.On {
			ground, edge, ink, wearInk = kit.Accent, "", kit.OnAccent, kit.OnAccent
		} else if c.Refusal != nil {
			ground, edge, ink = "", "", kit.Muted
		}
		face.On(ground).Edged(edge)
		number.SetColour(ink)
		wear.SetColour(wearInk)
	})
	return kit.Grow(b.Acts(kit.Quiet.Around(kit.Column(kit.Fixed(38, face)), nil).SkipTab(), c, bind.Ungreyed, bind.Unlit))
}

// tokenPadding is how much wider an Extra's token is than an Affliction's chip.
const tokenPadding = 4

// pills draws Afflictions, or the tokens of Extras. A quiet one is crossed out.
func (s *screen) pills(controls *[]control, above, beside float32) *kit.Box {
	return bind.Rows(s, kit.Flow().Gap(2), controls, func(c *control) *kit.Button {
		label := s.Text(kit.Label.Sized(11.5).Line(""), &c.Label)
		strike := kit.Column(kit.Spacer(), kit.Fixed(1, kit.Stack().On(kit.Muted)), kit.Spacer())
		face := kit.Stack(label, s.When(func() bool { return c.Tone == view.Quiet }, strike)).Pad(above, beside).Rounded(9)
		s.Watch(func() {
			ink, ground, edge := kit.Ink, kit.Surface, kit.Muted
			switch {
			case c.On:
				ink, ground, edge = kit.OnAccent, kit.Accent, kit.Accent
			case c.Tone == view.Quiet:
				ink, ground, edge = kit.Muted, "", kit.Line
			case c.Tone == view.Warning:
				ink, ground, edge = kit.Caution, kit.CautionWash, kit.Caution
			}
			label.SetColour(ink)
			face.On(ground).Edged(edge)
		})
		return s.Acts(kit.Quiet.Around(face, nil).Rounded(9).SkipTab(), c, bind.Ungreyed)
	})
}

// thatFit puts in a menu those of a row's Afflictions or Extras that a line has no room for.
func thatFit(all []control, width float32, owner, noun string) []control {
	const padding, menuWidth = 15, 28
	for i, c := range all {
		width -= widthOf(kit.Label.Sized(11.5), c.Label) + padding
		if width >= menuWidth || width >= 0 && i == len(all)-1 {
			continue
		}
		rest := all[i:]
		more := control{
			Label: fmt.Sprintf("+%d", len(rest)), Name: owner + " more " + noun + "s", Tone: rest[0].Tone, Menu: rest,
			Tip: strings.Join(engine.Map(rest, func(c control) string { return c.Label }), ", "),
			On:  slices.ContainsFunc(rest, func(c control) bool { return c.On }),
		}
		if i == 0 {
			more.Label = engine.Count(len(rest), noun)
		}
		return engine.With(all[:i], more)
	}
	return all
}
