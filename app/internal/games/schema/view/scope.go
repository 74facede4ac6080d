package view

import (
	"sync"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Shared values, for Schema's group.
//
//nolint:revive // aliases, which the view package documents
type (
	Control = view.Control[schema.Group]
	Section = view.Section[schema.Group]
	Prompt  = view.Prompt[schema.Group]
	Action  = view.Action[schema.Group]
	Move    = view.Move[schema.Group]
	notice  = view.Notice[schema.Group]
	// inputMove is a move that needs dice, or what was entered in its control.
	inputMove = func(schema.Group, view.Input) (schema.Group, error)
)

// Scope says which roll is in hand. The zero value is the table's.
type Scope struct {
	// OnSheet is for Owner's own roll, on My sheet.
	OnSheet bool
	Owner   engine.ID
	// Prepared is the key of a roll that is being prepared.
	Prepared engine.Key
}

// Group returns the group with the scope's roll in the place of the table's.
func (s Scope) Group(g schema.Group) schema.Group {
	switch {
	case s.preparing():
		return schema.Preparing(g, s.Prepared)
	case s.OnSheet:
		return schema.OnOwnSheet(g, s.Owner)
	}
	return g
}

func (s Scope) preparing() bool { return s.Prepared != "" }

func (s Scope) run(g schema.Group, move Move) (schema.Group, error) {
	switch {
	case s.preparing():
		return schema.EditPrepared(g, s.Prepared, move)
	case s.OnSheet:
		return schema.EditOwnRoll(g, s.Owner, move)
	}
	return move(g)
}

// Step is a step that is no part of a roll, and so leaves the last result showing.
func (s Scope) Step(label string, move Move) Action {
	return s.stepWith(label, view.IgnoringInput(move))
}

func (s Scope) stepWith(label string, move inputMove) Action {
	return view.StepWith(label, func(g schema.Group, in view.Input) (schema.Group, error) { return s.run(g, view.With(move, in)) })
}

// arrange is a step that sets the stakes out, which a guide may do days ahead.
func (s Scope) arrange(label string, move Move) Action {
	return s.arrangeWith(label, view.IgnoringInput(move))
}

func (s Scope) arrangeWith(label string, move inputMove) Action {
	inNextRoll := func(g schema.Group, in view.Input) (schema.Group, error) { return move(schema.NextRoll(g), in) }
	return s.stepWith(label, inNextRoll).Asking(following(false, ""))
}

// Play is a step of a roll that is being played.
func (s Scope) Play(label string, move Move) Action {
	return s.playWith(label, view.IgnoringInput(move))
}

func (s Scope) playWith(label string, move inputMove) Action {
	return s.arrangeWith(label, move).Asking(following(true, ""))
}

// choose is a choice in a roll that the next click can change, and so is no step.
func (s Scope) choose(move Move) Action { return s.arrange("", move) }

// typing is the action of a field of the roll.
func (s Scope) typing(field string, move func(schema.Group, string) (schema.Group, error)) Action {
	action := s.arrangeWith("", func(g schema.Group, in view.Input) (schema.Group, error) { return move(g, in.Text) })
	action.Step = view.TypingStep(field)
	return action
}

// Viewer is what a view depends on besides the group. None of it is saved.
type Viewer struct {
	// LookingAt is a character whose sheet is at the side of the board while another rolls.
	LookingAt engine.ID
	// Naming is the stake whose condition is being typed above the tiles, if any.
	Naming engine.Key
	// OnPhone, if set, says whose player answers from a browser.
	OnPhone func(engine.ID) bool
	// OddsCharted opens the odds' chart. It shows the goal Tried for as long as the board asks for TriedFor.
	OddsCharted     bool
	Tried, TriedFor schema.Goal
}

// builder makes the parts of one view.
type builder struct {
	Scope
	Viewer
	// whole is the group that actions are tried on. g is the same with the scope's roll in hand, which is roll.
	whole, g schema.Group
	roll     schema.Roll
	phase    schema.Phase
	// roller has no ID for a guest. shown is whose sheet is in view.
	roller, shown schema.Character
	// refillingSession is as [schema.RefillingSession] gives it.
	refillingSession int
	// noMinus and noPlus say why no die of that face can be spent, once for all the tiles.
	noMinus, noPlus error
	// pool is the roller's, and changes what finishing the roll would do. Each is worked out when it is first wanted.
	pool    func() engine.Total
	changes func() []schema.Change
	// luckRoom says why a character can be rewarded no more, for each that has been asked about.
	luckRoom map[engine.ID]error
}

func newBuilder(whole schema.Group, scope Scope, viewer Viewer) *builder {
	g := scope.Group(whole)
	b := &builder{Scope: scope, Viewer: viewer, whole: whole, g: g, roll: g.Table.Roll, phase: schema.PhaseOf(g)}
	b.noMinus, b.noPlus = schema.RefuseUnlessDieLeft(g, schema.Minus), schema.RefuseUnlessDieLeft(g, schema.Plus)
	b.changes = sync.OnceValue(func() []schema.Change { return schema.Preview(g) })
	b.pool = sync.OnceValue(func() engine.Total { return schema.PoolOf(g) })
	b.luckRoom = map[engine.ID]error{}
	b.roller, _ = schema.RollerOf(g)
	b.shown, b.refillingSession = b.roller, schema.RefillingSession(g)
	if other, ok := g.Character(viewer.LookingAt); ok {
		b.shown = other
	}
	return b
}

// onlyLooking reports whether the sheet in view is not the roller's.
func (b *builder) onlyLooking() bool { return b.shown.ID != b.roller.ID }

func (b *builder) checked(c Control) Control { return c.Checked(b.whole) }

// checkedIf spares a trial where the rules are known to allow the control.
func (b *builder) checkedIf(doubtful bool, c Control) Control {
	if doubtful {
		return b.checked(c)
	}
	return c
}

func (b *builder) button(id view.ID, label string, action Action) Control {
	return b.checked(view.NewButton(id, label, action))
}

// MostListed bounds any list of a user's making.
const MostListed = 30

func listed[E any](all []E) []E { return atMost(all, MostListed) }

func atMost[E any](all []E, most int) []E { return all[:min(len(all), most)] }

// divider is a line across a menu.
var divider Control
