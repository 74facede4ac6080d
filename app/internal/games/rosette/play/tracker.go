package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// tracker runs a Conflict: the scoreboard, and beside it the Attack being entered.
type tracker struct {
	*screen
	box     *kit.Box
	outcome scene.Outcome
	// pointed is the target whose finer choices the panel shows.
	pointed engine.ID
	// cursor is the row that the arrow keys have reached during this turn, among those listed.
	cursor engine.ID
	listed []*scene.Actor
	// followed is the turn that the board last scrolled to.
	followed engine.ID
	// sighted is the target that the board last scrolled to.
	sighted engine.ID
	// showFallen keeps incapacitated Extras on a board that has no room for them.
	showFallen bool
	// declined is the number of PCs for which the table has turned down resizing the Adversary.
	declined int

	name, round, goal, consequence *kit.Text
	last, noticeText, fallenLabel  *kit.Text
	notice                         *kit.Box
	noticeChips                    *kit.Rows[bind.Chip]
	helpers, fallen                *kit.Button
	board                          *kit.ScrollRows[*scene.Actor]
	orderHeading, orderTerm        *kit.Box
	defenseHeadings                []*kit.Box
	panel                          *panel
	// main is all but the panel, and lately the end of the log, which a large window has room for.
	main, lately *kit.Box
	lines        *kit.Rows[string]
}

func newTracker(s *screen) *tracker {
	t := &tracker{
		screen: s, name: kit.Heading.Line(""), round: kit.Small.Line(""), goal: kit.Body.Line(""), consequence: kit.Body.Line(""),
		last: kit.Small.Line(""), noticeText: kit.Strong.Line(""), noticeChips: bind.Buttons(kit.Row().Gap(6), kit.Chip),
	}
	t.board = kit.NewScrollRows(rowPitch, func() (fyne.CanvasObject, func(*scene.Actor)) {
		r := newRow(t)
		return r.box, r.show
	})
	t.panel = newPanel(t)
	t.notice = kit.Row(kit.Grow(t.noticeText), t.noticeChips.Box).Gap(8).Inset(3, 6, 3, 12).On(kit.CautionWash).Rounded(8)
	t.helpers = kit.Quiet.WithIcon("Expert or Extras", theme.ContentAddIcon(), s.askHelper).Called("Expert or Extras").About(engine.Topic{Name: "Expert"}).Tip("Spend the Adversary's Stress on more opponents")
	footer := kit.Row(
		sessions.LogButton(s.openGroup), kit.Grow(kit.Row(kit.Grow(t.last))),
		kit.Quiet.WithIcon("PC", theme.ContentAddIcon(), s.askNewcomer).Called("Add a PC").Tip("A late arrival, with or without a sheet here"), t.helpers,
		kit.Plain.WithIcon("Next turn", theme.MediaSkipNextIcon(), s.doing(scene.NextTurn)).Tip("Pass the turn with no Attack (Space)"),
	).Gap(6)
	t.lines = newLines(kit.Body.In(kit.Muted))
	t.lately = kit.Column(kit.Label.Line("Lately"), t.lines.Box).Gap(6).Pad(12, 16).On(kit.Sidebar).Rounded(8)
	t.main = kit.Column(t.header(), t.headings(), kit.Grow(t.board), t.notice, t.lately, kit.Column(footer).Inset(4, 0, 0, 0)).Inset(6, 10, 8, 10)
	t.box = kit.Row().Stretch()
	return t
}

// suit gives a large window's spare room to the panel and the log.
func (t *tracker) suit() {
	const mostLines, mostRows = 8, 10
	roomy, width := kit.Roomy(t.Canvas().Size()), float32(snugPanel)
	if roomy {
		width = roomyPanel
	}
	if width != t.panel.width {
		t.panel.width = width
		t.box.Set(kit.Grow(t.main), kit.Divider(), kit.Fixed(width, t.panel.box))
	}
	t.orderHeading.Set(kit.Fixed(t.nameWidth(), t.orderTerm))
	var lines []string
	for log, i := t.Group().Log, 1; roomy && len(t.listed) <= mostRows && i <= min(log.Len(), mostLines); i++ {
		lines = slices.Insert(lines, 0, log.Line(log.Len()-i).Text)
	}
	t.lines.Set(lines)
	kit.ShowIf(len(lines) > 0, t.lately)
	kit.ShowIf(len(lines) == 0, t.last)
}

func (t *tracker) header() fyne.CanvasObject {
	line := func(label string, text *kit.Text) *kit.Box {
		return kit.Row(kit.Fixed(88, kit.Small.Term(label)), kit.Grow(text))
	}
	stakes := kit.Quiet.Around(kit.Row(
		kit.Share(2, kit.Column(t.name, t.round)), kit.Share(5, kit.Column(line("Goal", t.goal), line("Consequence", t.consequence)).Gap(1)),
	).Gap(16).Pad(4, 8), t.askIntents).Called("Goals and stakes").Tip("Read or change the Goals, stakes and notes")
	return kit.Row(
		kit.Grow(stakes),
		kit.IconButton("How the tracker works", theme.HelpIcon(), t.explain),
		kit.Plain.Button("End Conflict…", t.askEnding),
	).Gap(6)
}

func (t *tracker) headings() fyne.CanvasObject {
	defenses := kit.Row().Gap(defenseGap)
	for _, d := range rosette.AllDefenses() {
		aim := func() { t.enter(func(g group) (group, error) { return scene.AimAtAll(g, d) }) }
		face := kit.Column(kit.Label.Line(d.Title()).Centred()).Pad(3, 0).Rounded(6)
		t.defenseHeadings = append(t.defenseHeadings, face)
		heading := kit.Quiet.Around(face, aim)
		defenses.Add(kit.Fixed(defenseWidth, heading.Called(d.Title()).About(engine.Topic{Name: d.Title()}).Tip("Attack every opponent's "+d.Title())))
	}
	t.orderHeading, t.orderTerm = kit.Row(), kit.Row(kit.Label.Term("Turn order")).Pad(0, 8)
	t.fallenLabel = kit.Label.In(kit.Accent).Line("")
	t.fallen = kit.Quiet.Around(kit.Row(t.fallenLabel).Pad(3, 8), func() {
		t.showFallen = !t.showFallen
		t.screen.show()
	})
	return kit.Row(
		t.orderHeading, kit.Fixed(trackWidth, kit.Label.Term("Stress")), defenses,
		kit.Grow(kit.Label.Term("Afflictions")), t.fallen,
	).Gap(cellGap).Inset(4, rowMargin, 0, rowMargin)
}

func (t *tracker) show() fyne.CanvasObject {
	conflict := t.stage.Conflict()
	t.outcome = t.stage.Outcome()
	if _, ok := t.outcome.Of(t.pointed); !ok && len(t.outcome.Results) > 0 {
		t.pointed = t.outcome.Results[0].Target.ID
	}
	side := rosette.Side(0)
	t.name.SetText(scene.PlanName(conflict.Plan))
	t.round.SetText(fmt.Sprintf("Round %d", conflict.Round))
	if turn := t.stage.Turn(); turn != nil && turn.Role.Player() && len(conflict.Plan.Intents) > 1 {
		side = turn.Side
	}
	if len(conflict.Plan.Intents) > 1 {
		t.round.SetText(fmt.Sprintf("Round %d · Goal of %s", conflict.Round, scene.SideName(conflict.Plan, side)))
	}
	showOr(t.goal, conflict.Plan.Intents[side].Goal, "Click to say what winning brings")
	showOr(t.consequence, conflict.Plan.Intents[side].Consequence, "Click to say what losing costs")
	t.last.SetText(t.lastDeed())
	kit.ShowIf(t.stage.Adversary() != nil, t.helpers)
	if t.helpers.SetLabel("Expert or Extras"); conflict.Pool > 0 {
		t.helpers.SetLabel("Expert or Extras (" + engine.Count(conflict.Pool, "level") + " spare)")
	}
	// The headings look like buttons on the turn that they are meant for.
	for _, face := range t.defenseHeadings {
		if face.On("").Edged(""); t.stage.Turn() != nil && t.stage.Turn().Role == rosette.AdversaryRole {
			face.On(kit.Surface).Edged(kit.Accent)
		}
	}
	t.showBoard()
	t.showNotice()
	t.suit()
	t.panel.show()
	return t.box
}

// showBoard lists the combatants, and scrolls to a new turn or a new target.
func (t *tracker) showBoard() {
	actors := t.stage.Actors()
	standing := engine.Where(actors, func(a *scene.Actor) bool { return a.Role != rosette.ExtraRole || !a.Out() })
	fallen := len(actors) - len(standing)
	kit.ShowIf(fallen > 0 && len(actors) > rowsInView, t.fallen)
	if t.fallenLabel.SetText("Hide " + engine.Count(fallen, "incapacitated Extra")); !t.showFallen && len(actors) > rowsInView {
		t.fallenLabel.SetText("Show " + engine.Count(fallen, "incapacitated Extra"))
		actors = standing
	}
	if t.listed = actors; t.followed != t.stage.Conflict().Turn || t.stage.Actor(t.cursor) == nil {
		t.cursor = ""
	}
	t.board.Set(actors)
	follow := func(last *engine.ID, id engine.ID) {
		if i := slices.IndexFunc(actors, func(a *scene.Actor) bool { return a.ID == id }); i >= 0 && *last != id {
			t.Then(func() { t.board.Reveal(i) })
		}
		*last = id
	}
	follow(&t.followed, t.stage.Conflict().Turn)
	if len(t.outcome.Results) == 1 {
		follow(&t.sighted, t.pointed)
	} else {
		t.sighted = ""
	}
}

func showOr(text *kit.Text, words, otherwise string) {
	if text.SetColour(kit.Ink); engine.Blank(words) {
		text.SetColour(kit.Muted)
		words = otherwise
	}
	text.SetText(words)
}

func (t *tracker) showNotice() {
	winner, decided := t.stage.Winner()
	pcs, boxes, resizing := t.stage.Resizing()
	switch {
	case decided:
		t.noticeText.SetText("Still standing: " + scene.SideName(t.stage.Conflict().Plan, winner) + ". The Conflict is decided.")
		t.noticeChips.Set([]bind.Chip{{Label: "See how it ends", Do: t.askEnding}})
	case resizing && pcs != t.declined:
		adversary := t.stage.Adversary()
		t.noticeText.SetText(fmt.Sprintf("Against %s, %s would have %d Stress boxes.", engine.Count(pcs, "PC"), adversary.Name, boxes))
		t.noticeChips.Set([]bind.Chip{
			{Label: fmt.Sprintf("Resize to %d", boxes), Do: t.doing(scene.Resize)},
			{Label: fmt.Sprintf("Keep %d", adversary.Track()), Do: func() { t.declined = pcs; t.showNotice() }},
		})
	default:
		t.noticeText.SetText("")
	}
	kit.ShowIf(t.noticeText.Text() != "", t.notice)
}
