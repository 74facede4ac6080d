package play

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// row is one combatant's line of the board. At rest it is a name, Stress, any Afflictions and three numbers.
type row struct {
	*board
	box          fyne.CanvasObject
	ground       *kit.Box
	actor        *scene.Actor
	marker       *kit.Icon
	emblem       *kit.Piece
	name, status *kit.Text
	sheet, owed  *kit.Button
	owedLabel    *kit.Text
	stress       *track
	afflictions  *kit.Rows[afflictionChip]
	defenses     []*defenseCell
	answers      *answersCell
	tools        *kit.Box
	// addAffliction, rename and order are the tools that show under the pointer.
	addAffliction, rename, order *kit.Button
	// above and below mark where a dragged row would land.
	above, below *kit.Box

	stressCell, answersCell, defenseCells *kit.Box
	laid                                  columns
}

func newRow(b *board) *row {
	r := &row{
		board: b, marker: kit.NewIcon(theme.MediaPlayIcon(), kit.Accent), emblem: kit.NewPiece(26, kit.PieceLook{}),
		name: kit.Strong.Line(""), status: kit.Small.Sized(12).Line(""),
		owedLabel: kit.Small.Sized(12).In(kit.Caution).Line(""),
		stress:    newTrack(), afflictions: newAfflictionChips(), answers: newAnswersCell(b.tracker),
		defenseCells: kit.Row().Gap(defenseGap), above: kit.Stack(), below: kit.Stack(),
	}
	r.owed = kit.Quiet.Around(kit.Row(r.owedLabel), nil).SkipTab()
	words := kit.Column(r.name, r.status, kit.Row(r.owed))
	r.sheet = kit.Quiet.Around(kit.Row(r.emblem, kit.Grow(words)).Gap(6).Inset(0, 0, 0, 5), nil).SkipTab()
	r.stressCell = kit.Column(r.stress.box, r.afflictions.Box).Gap(2)
	for _, d := range rosette.AllDefenses() {
		cell := newDefenseCell(d)
		r.defenses = append(r.defenses, cell)
		r.defenseCells.Add(kit.Grow(cell.button))
	}
	tool := func() *kit.Button { return kit.Chip.Button("", nil).SkipTab() }
	r.addAffliction, r.rename, r.order = tool(), tool(), tool()
	r.tools = kit.Row(kit.Spacer(), r.addAffliction, r.rename, r.order).Gap(3)
	r.answersCell = kit.Column(r.tools, r.answers.box)
	r.ground = kit.Row().Gap(cellGap).Inset(0, rowInset, 0, 0).Rounded(8)
	card := kit.Column(kit.Fixed(2, r.above), kit.Grow(r.ground), kit.Fixed(2, r.below))
	line := kit.Row(kit.Fixed(gutterWidth, kit.Stack(r.marker)), kit.Grow(card)).Stretch().Inset(0, 1, 0, 0)
	handle := kit.Row(kit.Fixed(dragWidth, newDragArea(r.dragged, r.dropped))).Stretch()
	r.box = kit.OnHover(kit.Stack(handle, line), r.tools, r.answers.less, r.answers.more)
	return r
}

func (r *row) show(a *scene.Actor) {
	r.actor = a
	result, targeted := r.outcome.Of(a.ID)
	now := r.columns()
	// The track keeps one size, and Afflictions may run on into the room that a row without answers has.
	trackWidth := now.stress
	if !targeted {
		tools := toolsWidth(a)
		now.stress, now.answers = now.stress+now.answers-tools, tools
	}
	if now != r.laid {
		r.laid = now
		r.ground.Set(kit.Fixed(now.name, r.sheet), kit.Grow(r.stressCell), kit.Fixed(now.answers, r.answersCell),
			kit.Fixed(3*now.defense+2*defenseGap, r.defenseCells))
	}
	r.showState(a)
	r.showName(a)
	trackHeight := min(r.pitch-18, 44)
	if len(a.Marks.Afflictions) > 0 || r.comingAffliction(a) != "" {
		trackHeight = min(r.pitch-30, 36)
	}
	r.stress.show(a, fyne.NewSize(trackWidth, trackHeight), func(stress int) {
		r.do(func(g group) (group, error) { return scene.SetStress(g, a.ID, stress) })
	})
	r.showAfflictions(a)
	for _, cell := range r.defenses {
		cell.show(r.tracker, a)
	}
	kit.ShowIf(targeted, r.answers.box)
	kit.ShowIf(!targeted, r.tools)
	if targeted {
		r.answers.show(result)
	} else {
		r.showTools(a)
	}
}

// showState tells the sides apart by ground and by shape: a PC has a ring, and the Narrator's side a solid square.
func (r *row) showState(a *scene.Actor) {
	initial, _ := utf8.DecodeRuneInString(strings.TrimPrefix(a.Name, "The "))
	emblem := kit.PieceLook{Edge: kit.Muted, Ink: kit.Ink, Letter: strings.ToUpper(string(initial))}
	r.ground.On(kit.Surface).Edged(kit.Line)
	if !a.Role.Player() {
		emblem.Square, emblem.Fill, emblem.Edge, emblem.Ink = true, kit.Ink, "", kit.Paper
		r.ground.On(kit.Sidebar).Edged(kit.Border)
	}
	r.name.SetColour(kit.Ink)
	r.marker.Set(theme.ConfirmIcon(), kit.Muted)
	turn := a.ID == r.stage.Conflict().Turn
	switch {
	case turn:
		r.ground.On(kit.AccentWash).Edged(kit.Accent)
		r.marker.Set(theme.MediaPlayIcon(), kit.Accent)
	case a.Out():
		r.ground.On("").Edged(kit.Line)
		r.name.SetColour(kit.Muted)
		emblem = kit.PieceLook{Square: emblem.Square, Edge: kit.Border, Ink: kit.Muted, Mark: kit.CrossMark}
	}
	picked := a.ID == r.cursor || a.ID == r.drag.id
	if picked {
		r.ground.Edged(kit.Ink)
	}
	kit.ShowIf(turn || a.Acted && !a.Out() && !a.Arriving, r.marker)
	r.emblem.Set(emblem)
	r.showDropLine(a)
}

func (r *row) showName(a *scene.Actor) {
	// Only a name that needs two lines is given them, so that a short one sits close to its status.
	r.name.Fitted(18)
	if widthOf(kit.Strong, a.Name) > r.laid.name-emblemRoom {
		r.name.Fitted(30)
	}
	r.name.SetText(a.Name)
	owes := a.Marks.UnnamedBoosts > 0 && !a.Out()
	r.status.SetOrHide(r.describe(a, r.narrow()))
	r.status.SetColour(kit.Muted)
	var owed bind.Chip
	if result, _ := r.outcome.Of(a.ID); result.Incapacitates() {
		r.status.SetOrHide("Will be incapacitated")
		r.status.SetColour(kit.Bad)
	} else if owes {
		owed = r.owedChip(a, r.owed)
		// A row at its least has room for two lines.
		kit.ShowIf(r.status.Text() != "" && r.pitch > 64, r.status)
	}
	r.owedLabel.SetText(owed.Label)
	owed.ApplyTo(r.owed)
	bind.Chip{Label: a.Name, Tip: "Click for " + a.Name + "'s sheet. Drag to change the turn order",
		Do: func() { r.openSheet(a.ID) }}.ApplyTo(r.sheet)
}

// describe says in a few words what an actor is or, if brief and there is one, only what state they are in.
func (s *screen) describe(a *scene.Actor, brief bool) string {
	var role, state string
	plan := s.stage.Conflict().Plan
	if !a.Role.Player() {
		role = a.Role.Title()
	} else if len(plan.Intents) > 1 {
		role = scene.SideName(plan, a.Side)
	}
	switch left, _ := a.Skills(); {
	case a.GaveUp:
		return "Gave up"
	case a.Out():
		return "Incapacitated"
	case a.Arriving && a.Acted:
		return "Acts next round"
	case a.Immune:
		state = "Immune"
	case a.Role == rosette.GuestRole:
		state = "Paper sheet"
	case brief && a.Track() >= countFrom:
		state = fmt.Sprintf("%d of %d Stress", a.Marks.Stress, a.Track())
	case !a.Role.Player() && !brief:
		state = engine.Count(left, "Skill")
	}
	if brief {
		return cmp.Or(state, role)
	}
	return page.Join(" · ", role, state)
}

// owedChip counts a PC's unnamed boosts, and opens a menu of what could have paid for one.
func (s *screen) owedChip(a *scene.Actor, button *kit.Button) bind.Chip {
	return bind.Chip{
		Label: engine.Count(a.Marks.UnnamedBoosts, "unnamed boost"), Name: a.Name + " owes", Tip: "Click to say what paid for it",
		Do: func() {
			chips := []bind.Chip{{Label: "What paid for the boost?"}}
			for _, box := range engine.Where(s.stage.Boxes(a), func(b scene.Box) bool { return b.Boosts && b.Spent < b.Uses }) {
				chips = append(chips, bind.Chip{
					Label: strings.TrimSuffix(string(box.Section), "s") + ": " + box.Label,
					Do:    s.doing(func(g group) (group, error) { return scene.SetSpent(g, a.ID, box.Use, box.Spent+1) }),
				})
			}
			settle := func(g group) (group, error) { return scene.SetUnnamedBoosts(g, a.ID, a.Marks.UnnamedBoosts-1) }
			openMenu(s.Window, button, append(chips, bind.Chip{}, bind.Chip{Label: "Something else", Do: s.doing(settle)}))
		},
	}
}

// toolsWidth is the room for [row.showTools].
func toolsWidth(a *scene.Actor) float32 {
	if a.Role == rosette.PC || a.Role.Helper() {
		return 160
	}
	return 234
}

func (r *row) showTools(a *scene.Actor) {
	var add, rename bind.Chip
	if !a.Role.Helper() {
		add = bind.Chip{Label: "+ Affliction", Name: a.Name + " add Affliction", Tip: "Write one in, outside any Attack", Do: func() {
			r.askAffliction(a, len(a.Marks.Afflictions))
		}}
	}
	if a.Role != rosette.PC {
		rename = bind.Chip{Label: "Rename", Name: "Rename " + a.Name, Do: func() { r.askName(a) }}
	}
	add.ShowOn(r.addAffliction)
	rename.ShowOn(r.rename)
	bind.Chip{Label: "Move…", Name: a.Name + " in the order", Tip: "Act now, move in the order, give up or leave", Do: func() {
		openMenu(r.Window, r.order, r.orderMenu(a))
	}}.ShowOn(r.order)
}

// defenseCell is a Defense on a row. Only one that can be attacked looks like a button.
type defenseCell struct {
	defense      rosette.Defense
	button       *kit.Button
	face         *kit.Box
	number, wear *kit.Text
}

func newDefenseCell(d rosette.Defense) *defenseCell {
	c := &defenseCell{defense: d, number: kit.Strong.Sized(18).Line("").Centred(), wear: kit.Label.Sized(10).Line("").Centred()}
	c.face = kit.Column(kit.Spacer(), c.number, c.wear, kit.Spacer()).Rounded(6)
	c.button = kit.Quiet.Around(kit.Column(kit.Fixed(41, c.face)), nil).SkipTab()
	return c
}

func (c *defenseCell) show(t *tracker, a *scene.Actor) {
	d := c.defense
	total, worn := a.Defense(d, ""), a.Wear.Of(d)
	target, _ := t.stage.Target(a.ID)
	c.number.SetText(fmt.Sprint(total.Sum()))
	c.wear.SetOrHide(page.Prefixed("Wear ", page.Number(worn)))
	ink, wearInk := kit.Ink, kit.Caution
	switch {
	case target.Defense == d:
		c.face.On(kit.Accent).Edged("")
		ink, wearInk = kit.OnAccent, kit.OnAccent
	case t.stage.CanTarget(a) == nil:
		c.face.On(kit.Surface).Edged(kit.Accent)
	default:
		c.face.On("").Edged("")
		ink = kit.Muted
	}
	c.number.SetColour(ink)
	c.wear.SetColour(wearInk)
	bind.Chip{
		Label: a.Name + " " + d.Title(), Tip: fmt.Sprintf("%s: %s. Click to attack it; right-click to add Wear", d.Title(), total),
		Do:     func() { t.aim(a.ID, d) },
		Second: t.doing(func(g group) (group, error) { return scene.SetWear(g, a.ID, d, worn+1) }),
	}.ApplyTo(c.button)
}
