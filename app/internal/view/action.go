package view

import (
	"math/rand/v2"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Move is one call of the engine: a new group, or the refusal of a rule.
type Move[G any] = func(G) (G, error)

// Entered is what the viewer gave to a [Count] or a [Text].
type Entered struct {
	Number int
	Text   string
	// Answers has one for each of a control's questions.
	Answers []string
}

// World is what the rules may not fetch for themselves.
type World struct {
	Today  func() campaign.Date
	NewID  func() engine.ID
	Random *rand.Rand
}

// Input is all that an action is told besides the group.
type Input struct {
	Entered
	World
}

// Request is something that only the window or the page can do, such as opening a dialog or looking at another row.
// It is a [Call], or a type that embeds [Asks].
type Request interface{ request() }

// Call asks for a method of W, the interface in which a game lists all that it needs of the window.
type Call[W any] func(W)

func (Call[W]) request() {}

// AnsweredBy has a window answer each [Call] on it.
func AnsweredBy[W any](window W) func(Request) {
	return func(request Request) {
		if call, ok := request.(Call[W]); ok {
			call(window)
		}
	}
}

// Asks makes the type that embeds it a [Request].
type Asks struct{}

func (Asks) request() {}

// Notice is something to tell the viewer after an action, perhaps with an offer.
type Notice[G any] struct {
	Text  string
	Offer Control[G]
}

// Action is what a control does. The zero value does nothing.
type Action[G any] struct {
	// Step names the change in the undo history. With no label, the change is saved but is no step.
	Step engine.Step
	// Run changes the group. It is nil for an action that only requests or tells.
	Run func(G, Input) (G, error)
	// Request, if there is one, is answered once Run has been accepted.
	Request Request
	// Settle, if set, gives the Step and the Request once Run has been accepted, where they depend on what it did.
	Settle func() (engine.Step, Request)
	// Tell, if set, says what the viewer should know of the change.
	Tell func(before, after G) Notice[G]
}

// Step is an action that can be undone under a label, which must hold nothing secret.
func Step[G any](label string, move Move[G]) Action[G] { return StepWith(label, IgnoringInput(move)) }

// StepWith is [Step] for a move that needs what was entered, the date, a new ID or dice.
func StepWith[G any](label string, run func(G, Input) (G, error)) Action[G] {
	return Action[G]{Step: engine.Step{Label: label}, Run: run}
}

// Draft is an action that is saved but is no step, as each choice in a half-entered Attack or roll is.
func Draft[G any](move Move[G]) Action[G] { return DraftWith(IgnoringInput(move)) }

// DraftWith is [Draft] for a move that needs an [Input].
func DraftWith[G any](run func(G, Input) (G, error)) Action[G] { return Action[G]{Run: run} }

// Typing is the action of a field, in which a run of keystrokes is one step.
func Typing[G any](field string, move func(G, string) (G, error)) Action[G] {
	return Action[G]{Step: TypingStep(field), Run: func(group G, in Input) (G, error) { return move(group, in.Text) }}
}

// TypingStep is the step for keystrokes in a field, a run of which is undone together.
func TypingStep(field string) engine.Step { return engine.Step{Label: "Edit " + field, Run: field} }

// Ask is an action that leaves the group alone.
func Ask[G any](request Request) Action[G] { return Action[G]{Request: request} }

// IgnoringInput lets a move stand where one that takes an [Input] is wanted.
func IgnoringInput[G any](move Move[G]) func(G, Input) (G, error) {
	return func(group G, _ Input) (G, error) { return move(group) }
}

// With makes a move of an engine function and its argument.
func With[G, A any](call func(G, A) (G, error), a A) Move[G] {
	return func(group G) (G, error) { return call(group, a) }
}

// With2 is [With] for two arguments.
func With2[G, A, B any](call func(G, A, B) (G, error), a A, b B) Move[G] {
	return func(group G) (G, error) { return call(group, a, b) }
}

// With3 is [With] for three arguments.
func With3[G, A, B, C any](call func(G, A, B, C) (G, error), a A, b B, c C) Move[G] {
	return func(group G) (G, error) { return call(group, a, b, c) }
}

// WithNumber is [With] for a function whose last argument is the number that was entered.
func WithNumber[G, A any](call func(G, A, int) (G, error), a A) func(G, Input) (G, error) {
	return func(group G, in Input) (G, error) { return call(group, a, in.Number) }
}

// WithText is [WithNumber] for the text.
func WithText[G, A any](call func(G, A, string) (G, error), a A) func(G, Input) (G, error) {
	return func(group G, in Input) (G, error) { return call(group, a, in.Text) }
}

// Asking returns the action with a request to follow it.
func (a Action[G]) Asking(request Request) Action[G] {
	a.Request = request
	return a
}

// Telling returns the action with a notice to follow it.
func (a Action[G]) Telling(tell func(before, after G) Notice[G]) Action[G] {
	a.Tell = tell
	return a
}

// IsZero reports whether the action does nothing.
func (a Action[G]) IsZero() bool { return a.Run == nil && a.Request == nil && a.Tell == nil }

// Refusal is why the rules would refuse the action, found by running it and keeping nothing.
func (a Action[G]) Refusal(group G, entered Entered) error {
	if a.Run == nil {
		return nil
	}
	// A world of its own keeps a trial from using up the table's dice.
	trial := World{
		Today: func() campaign.Date { return "2000-01-01" }, NewID: func() engine.ID { return "trial" },
		Random: rand.New(rand.NewPCG(0, 0)),
	}
	_, err := a.Run(group, Input{entered, trial})
	return err
}
