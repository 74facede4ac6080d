package play

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// row is one combatant's line of the board. At rest it is a name, Stress, any Afflictions and three numbers.
type row struct {
	*board
	box                  fyne.CanvasObject
	ground               *kit.Box
	id                   engine.ID
	marker               *kit.Icon
	emblem               *kit.Piece
	name, status         *kit.Text
	sheet, owed          *kit.Button
	deciding, owedLabel  *kit.Text
	stress               *track
	afflictions, fellows *kit.Rows[rview.Control]
	defenses             []*defenseCell
	answers              *answersCell
	// tools show under the pointer.
	tools *kit.Rows[bind.Chip]
	// above and below mark where a dragged row would land.
	above, below *kit.Box

	stressCell, toolsCell, answersCell, defenseCells *kit.Box
	laid                                             columns
}

func newRow(b *board) *row {
	r := &row{
		board: b, marker: kit.NewIcon(theme.MediaPlayIcon(), kit.Accent), emblem: kit.NewPiece(26, kit.PieceLook{}),
		name: kit.Strong.Line(""), status: kit.Small.Sized(12).Line(""),
		owedLabel: kit.Small.Sized(12).In(kit.Caution).Line(""),
		stress:    newTrack(b.controls), afflictions: b.newAfflictionChips(), fellows: b.newTokens(),
		answers:      newAnswersCell(b.tracker),
		defenseCells: kit.Row().Gap(defenseGap), above: kit.Stack(), below: kit.Stack(),
	}
	r.owed = kit.Quiet.Around(kit.Row(r.owedLabel), nil).SkipTab()
	words := kit.Column(r.name, r.status, kit.Row(r.owed))
	r.sheet = kit.Quiet.Around(kit.Row(r.emblem, kit.Grow(words)).Gap(6).Inset(0, 0, 0, 5), nil).SkipTab()
	r.stressCell = kit.Column(kit.Row(r.stress.box, kit.Grow(r.fellows.Box)).Gap(10), r.afflictions.Box).Gap(2)
	for range rosette.AllDefenses() {
		cell := newDefenseCell()
		r.defenses = append(r.defenses, cell)
		r.defenseCells.Add(kit.Grow(cell.button))
	}
	r.tools = kit.NewRows(kit.Row().Gap(3), func(int) (fyne.CanvasObject, func(bind.Chip)) {
		tool := kit.Chip.Button("", nil).SkipTab()
		return tool, func(chip bind.Chip) { chip.ShowOn(tool) }
	})
	r.deciding = kit.Strong.Sized(12).In(kit.Caution).Line("Deciding…")
	r.toolsCell = kit.Row(kit.Spacer(), r.tools.Box)
	r.answersCell = kit.Column(kit.Row(r.deciding, kit.Grow(r.toolsCell)).Inset(0, 0, 0, 2), r.answers.box)
	r.ground = kit.Row().Gap(cellGap).Inset(0, rowInset, 0, 0).Rounded(8)
	card := kit.Column(kit.Fixed(2, r.above), kit.Grow(r.ground), kit.Fixed(2, r.below))
	line := kit.Row(kit.Fixed(gutterWidth, kit.Stack(r.marker)), kit.Grow(card)).Stretch().Inset(0, 1, 0, 0)
	handle := kit.Row(kit.Fixed(dragWidth, newDragArea(r.dragged, r.dropped))).Stretch()
	r.box = kit.OnHover(kit.Stack(handle, line), r.toolsCell, r.answers.less, r.answers.more)
	return r
}

func (r *row) show(entrant rview.Entrant) {
	shown := entrant.Row()
	r.id = entrant.ID
	now, targeted := r.columns(), shown.Result != nil
	// The track keeps one size, and Afflictions may run on into the room that a row without answers has.
	trackWidth := now.stress
	kit.ShowIf(shown.Deciding && !targeted, r.deciding)
	if !targeted && !shown.Deciding {
		tools := 12 + 74*float32(len(shown.Tools))
		now.stress, now.answers = now.stress+now.answers-tools, tools
	}
	if now != r.laid {
		r.laid = now
		r.ground.Set(kit.Fixed(now.name, r.sheet), kit.Grow(r.stressCell), kit.Fixed(now.answers, r.answersCell),
			kit.Fixed(3*now.defense+2*defenseGap, r.defenseCells))
	}
	r.showState(shown)
	r.showName(shown)
	trackHeight := min(r.pitch-16, 44)
	if len(shown.Afflictions) > 0 {
		trackHeight = min(r.pitch-27, 36)
	}
	r.stress.show(shown.Stress, fyne.NewSize(trackWidth, trackHeight))
	r.afflictions.Set(thatFit(shown.Afflictions, r.laid.stress, shown.Sheet.Label, "Affliction"))
	r.fellows.Set(thatFit(shown.Fellows, r.laid.stress-44-float32(tokenPadding*len(shown.Fellows)), shown.Sheet.Label, "Extra"))
	for i, cell := range r.defenses {
		cell.show(shown.Defenses[i])
		chip := r.ungreyed(shown.Defenses[i])
		chip.On = false
		chip.ApplyTo(cell.button)
	}
	kit.ShowIf(targeted, r.answers.box)
	kit.ShowIf(!targeted, r.toolsCell)
	r.tools.Set(r.controls.Chips(shown.Tools))
	if targeted {
		r.answers.show(*shown.Result)
	}
}

// showState tells the sides apart by ground and by shape: a PC has a ring, and the Narrator's side a solid square.
func (r *row) showState(shown rview.Row) {
	initial, _ := utf8.DecodeRuneInString(strings.TrimPrefix(shown.Sheet.Label, "The "))
	emblem := kit.PieceLook{Edge: kit.Muted, Ink: kit.Ink, Letter: strings.ToUpper(string(initial))}
	r.ground.On(kit.Surface).Edged(kit.Line)
	if !shown.Player {
		emblem.Square, emblem.Fill, emblem.Edge, emblem.Ink = true, kit.Ink, "", kit.Paper
		r.ground.On(kit.Sidebar).Edged(kit.Border)
	}
	r.name.SetColour(kit.Ink)
	r.marker.Set(theme.ConfirmIcon(), kit.Muted)
	switch {
	case shown.HasTurn:
		r.ground.On(kit.AccentWash).Edged(kit.Accent)
		r.marker.Set(theme.MediaPlayIcon(), kit.Accent)
	case shown.Out:
		r.ground.On("").Edged(kit.Line)
		r.name.SetColour(kit.Muted)
		emblem = kit.PieceLook{Square: emblem.Square, Edge: kit.Border, Ink: kit.Muted, Mark: kit.CrossMark}
	}
	if r.id == r.view.Looking.Cursor || r.id == r.drag.id {
		r.ground.Edged(kit.Ink)
	}
	kit.ShowIf(shown.HasTurn || shown.Acted, r.marker)
	r.emblem.Set(emblem)
	r.showDropLine()
}

func (r *row) showName(shown rview.Row) {
	// Only a name that needs two lines is given them, so that a short one sits close to its status.
	r.name.Fitted(18)
	if widthOf(kit.Strong, shown.Sheet.Label) > r.laid.name-emblemRoom {
		r.name.Fitted(min(r.pitch-20, 30))
	}
	r.name.SetText(shown.Sheet.Label)
	switch {
	case shown.Pending.Shown() && r.pitch <= 64:
		// A low row has room for only two lines.
		r.status.SetOrHide("")
	case r.narrow():
		r.status.SetOrHide(shown.BriefStatus)
	default:
		r.status.SetOrHide(shown.Status)
	}
	r.status.SetColour(kit.Muted)
	if shown.Falls {
		r.status.SetColour(kit.Bad)
	}
	r.owedLabel.SetText(shown.Pending.Label)
	r.controls.Chip(shown.Pending).ApplyTo(r.owed)
	r.controls.Chip(shown.Sheet).ApplyTo(r.sheet)
}

// defenseCell is a Defense on a row. Only one that can be attacked looks like a button.
type defenseCell struct {
	button       *kit.Button
	face         *kit.Box
	number, wear *kit.Text
}

func newDefenseCell() *defenseCell {
	c := &defenseCell{number: kit.Strong.Sized(18).Line("").Centred(), wear: kit.Label.Sized(10).Line("").Centred()}
	c.face = kit.Column(kit.Spacer(), c.number, c.wear, kit.Spacer()).Rounded(6)
	c.button = kit.Quiet.Around(kit.Column(kit.Fixed(38, c.face)), nil).SkipTab()
	return c
}

func (c *defenseCell) show(defense rview.Control) {
	c.number.SetText(defense.Label)
	c.wear.SetOrHide(defense.Detail)
	ink, wearInk := kit.Ink, kit.Caution
	switch {
	case defense.On:
		c.face.On(kit.Accent).Edged("")
		ink, wearInk = kit.OnAccent, kit.OnAccent
	case defense.Refusal == nil:
		c.face.On(kit.Surface).Edged(kit.Accent)
	default:
		c.face.On("").Edged("")
		ink = kit.Muted
	}
	c.number.SetColour(ink)
	c.wear.SetColour(wearInk)
}
