package play

import (
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type (
	openGroup = ui.OpenGroup[schema.Rules, schema.Character, schema.Table]
	action    = func(schema.Group) (schema.Group, error)
)

type screen struct {
	*openGroup
	sizes    sizes
	content  *kit.Box
	controls bind.Form
	tiles    []placedTile
}

// Tab makes the Play tab.
func Tab(d *ui.OpenGroup[schema.Rules, schema.Character, schema.Table]) ui.Tab {
	s := &screen{openGroup: d, content: kit.Stack()}
	s.suit()
	return ui.Tab{OnKey: s.typed, Show: s.show, Content: kit.ReportingSize(s.content, func(fyne.Size) {
		if s.suit() {
			s.show()
		}
	})}
}

// suit builds the tab for the size of the window, unless it suits already.
func (s *screen) suit() (built bool) {
	wanted := sizesFor(s.Canvas().Size())
	if wanted == s.sizes {
		return false
	}
	s.sizes, s.controls, s.tiles = wanted, bind.Form{}, nil
	s.content.Set(kit.Column(s.topBar(), kit.Divider(), kit.Grow(kit.Row(
		kit.Fixed(wanted.side, s.side()), kit.Divider(), kit.Grow(s.board()), kit.Divider(), kit.Fixed(wanted.panel, s.rollPanel()),
	).Stretch())))
	return true
}

func (s *screen) show() {
	s.controls.Show()
}

func (s *screen) watch(show func(schema.Group)) { s.controls.Watch(func() { show(s.Group()) }) }

// opened starts a session if none is under way, so that nobody has to before
// playing. The very first leaves luck as the sheets have it.
func (s *screen) opened(g schema.Group) schema.Group {
	g, _ = schema.StartSession(g, s.Today(), len(g.Sessions) == 0 || g.Table.Roll.UnderWay())
	return g
}

// play takes a step of a roll.
func (s *screen) play(label string, act action) {
	s.DismissMessage()
	s.Try(label, func(g schema.Group) (schema.Group, error) { return act(s.opened(g)) })
}

// arrange takes a step that only sets the stakes out. A guide may do that days ahead, so it opens no session.
func (s *screen) arrange(label string, act action) {
	s.DismissMessage()
	s.Try(label, act)
}

// choose makes a choice that the next click can change, and so is no step.
func (s *screen) choose(act action) { s.TryAmending(act) }

// typing takes a keystroke in a field; a run of them is one step.
func (s *screen) typing(field string, act action) {
	if g, err := act(s.Group()); err == nil {
		s.Do(engine.Step{Label: "Edit " + field, Run: field}, g)
	}
}

func (s *screen) refusal(act action) error {
	_, err := act(s.opened(s.Group()))
	return err
}

// with and with2 make an action of an engine function and its arguments.
func with[A any](act func(schema.Group, A) (schema.Group, error), a A) action {
	return func(g schema.Group) (schema.Group, error) { return act(g, a) }
}

func with2[A, B any](act func(schema.Group, A, B) (schema.Group, error), a A, b B) action {
	return func(g schema.Group) (schema.Group, error) { return act(g, a, b) }
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func sentences(parts ...string) string {
	return strings.Join(engine.Where(parts, func(part string) bool { return !engine.Blank(part) }), " ")
}
