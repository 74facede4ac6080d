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

// tracker runs a Conflict: the board, and beside it the panel with the Attack being entered.
type tracker struct {
	*screen
	form    bind.Form
	box     *kit.Box
	outcome scene.Outcome
	// pointed is the target whose working and Affliction the panel shows.
	pointed engine.ID
	// cursor is the row that the arrow keys or the target menu have reached during this turn.
	cursor engine.ID

	board     *board
	panel     *panel
	laidWidth float32
	// main is all but the panel.
	main *kit.Box
}

func newTracker(s *screen) *tracker {
	t := &tracker{screen: s, box: kit.Row().Stretch()}
	t.board, t.panel = newBoard(t), newPanel(t)
	notes, notesButton := t.notes()
	footer := kit.Row(
		kit.Grow(t.lastLine(&t.form, "")), sessions.LogButton(s.openGroup),
		kit.IconButton("How the tracker works", theme.HelpIcon(), t.explain),
	).Gap(2).Inset(4, 6, 5, 14).On(kit.Surface)
	room := kit.ReportingSize(kit.Column(kit.Grow(t.board.rows), t.notice(), notes, t.lately()).Gap(4), t.board.fitHeight)
	t.main = kit.Column(t.header(notesButton), t.board.headings(), kit.Grow(kit.Stack(room).Inset(0, 8, 2, 2)), kit.Divider(), footer)
	return t
}

func (t *tracker) show() fyne.CanvasObject {
	t.outcome = t.stage.Outcome()
	if _, ok := t.outcome.Of(t.pointed); !ok && len(t.outcome.Results) > 0 {
		t.pointed = t.outcome.Results[0].Target.ID
	}
	if width := t.panelWidth(); width != t.laidWidth {
		t.laidWidth = width
		t.box.Set(kit.Grow(t.main), kit.Divider(), kit.Fixed(width, t.panel.box))
	}
	t.board.show()
	t.form.Show()
	t.panel.show()
	return t.box
}

// watch is [bind.Form.Watch] for what shows the Conflict under way.
func (t *tracker) watch(show func(rosette.Conflict)) {
	t.form.Watch(func() { show(t.stage.Conflict()) })
}

func (t *tracker) aim(id engine.ID, defense rosette.Defense) {
	t.pointed = id
	// A second click takes a target out of several, but leaves a lone one aimed at.
	if target, _ := t.stage.Target(id); target.Defense == defense && len(t.outcome.Results) == 1 && t.stage.Challenge().
		Form == rosette.PlainAttack {
		return
	}
	t.enter(func(g group) (group, error) { return scene.Aim(g, id, defense) })
}

// likelyTarget is whoever is aimed at or picked out, or else the Adversary, or else the first who can be attacked.
func (t *tracker) likelyTarget() *scene.Actor {
	var likely []*scene.Actor
	if _, aimed := t.stage.Target(t.pointed); aimed {
		likely = append(likely, t.stage.Actor(t.pointed))
	}
	for _, a := range slices.Concat(likely, []*scene.Actor{t.stage.Actor(t.cursor), t.stage.Adversary()}, t.stage.Actors()) {
		if a != nil && t.stage.CanTarget(a) == nil {
			return a
		}
	}
	return nil
}

// notice is the strip under the board that asks the Narrator something.
func (t *tracker) notice() *kit.Box {
	text, chips := kit.Strong.Wrapped(""), bind.Buttons(kit.Row().Gap(6), kit.Chip)
	strip := kit.Row(kit.Grow(text), chips.Box).Gap(8).Inset(5, 6, 5, 12).On(kit.CautionWash).Rounded(8)
	box := kit.Stack(strip).Inset(0, 0, 0, gutterWidth)
	// declined is the number of PCs for which the table has turned down resizing the Adversary.
	declined := 0
	t.form.Watch(func() {
		pcs, boxes, resizing := t.stage.Resizing()
		adversary := t.stage.Adversary()
		_, decided := t.stage.Winner()
		left := engine.Where(t.stage.Actors(), func(a *scene.Actor) bool { return a.Role.Helper() && !a.Out() })
		switch {
		case t.stage.Exposed() && !adversary.Out():
			text.SetText(adversary.Name + " stays immune only if another Extra or Expert comes.")
			chips.Set([]bind.Chip{{Label: "Bring one in…", Do: t.askHelper}, {Label: "End immunity", Do: t.doing(scene.EndImmunity)}})
		case adversary != nil && adversary.Out() && !decided && len(left) > 0:
			text.SetText(fmt.Sprintf("%s is out, but its side fights on: %d left.", adversary.Name, len(left)))
			chips.Set([]bind.Chip{{Label: "End it now…", Do: t.askEnding}})
		case resizing && pcs != declined:
			const offer = "To be about as hard for %s, %s needs %d Stress boxes."
			text.SetText(fmt.Sprintf(offer, engine.Count(pcs, "PC"), adversary.Name, boxes))
			chips.Set([]bind.Chip{
				{Label: fmt.Sprintf("Resize to %d", boxes), Do: t.doing(scene.Resize)},
				{Label: fmt.Sprintf("Keep %d", adversary.Track()), Do: func() {
					declined = pcs
					t.screen.show()
				}},
			})
		default:
			text.SetText("")
		}
		kit.ShowIf(text.Text() != "", box)
	})
	return box
}

// lately is the end of the story, which a large window has room for.
func (t *tracker) lately() *kit.Box {
	const mostLines, mostRows = 5, 7
	lines := newLines(kit.Body.In(kit.Muted))
	card := kit.Column(kit.Label.Line("Lately"), lines.Box).Gap(6).Pad(12, 16).On(kit.Sidebar).Rounded(8)
	box := kit.Stack(card).Inset(0, 0, 0, gutterWidth)
	t.watch(func(c rosette.Conflict) {
		var story []string
		log, room := t.Group().Log, t.roomy() && len(c.Order) <= mostRows
		for i := log.Len() - 1; room && i >= 0 && len(story) < mostLines; i-- {
			if line := log.Line(i); !line.Working {
				story = slices.Insert(story, 0, line.Text)
			}
		}
		lines.Set(story)
		kit.ShowIf(len(story) > 0, box)
	})
	return box
}
