package engine

import "slices"

// historyDepth is how many steps can be undone.
const historyDepth = 500

// Step describes a change, for the undo history.
type Step struct {
	// Label says what was done. It is shown to anyone near the screen, so it
	// must hold nothing secret.
	Label string
	// Run joins neighbouring changes that share it into one step, as for typing in one field.
	Run string
	// Screen and Page say where the change was made, as do Character and Section when it was on a sheet.
	Screen, Page string
	Character    ID
	Section      Section
	// Player is the character whose player took the step from a browser.
	Player ID `json:",omitempty"`
}

// History holds the present state of a document and the states around it.
type History[S any] struct {
	now          S
	past, future []moment[S]
	run          string
}

// moment is the state on the far side of a step.
type moment[S any] struct {
	step  Step
	state S
}

// NewHistory starts a history with nothing to undo.
func NewHistory[S any](state S) *History[S] { return &History[S]{now: state} }

// Now returns the present state.
func (h *History[S]) Now() S { return h.now }

// Do moves to a new state as one step, or as more of the step under way.
func (h *History[S]) Do(step Step, state S) {
	if !h.Continues(step) {
		h.past = append(h.past, moment[S]{step, h.now})
		if len(h.past) > historyDepth {
			h.past[0] = moment[S]{}
			h.past = h.past[1:]
		}
	}
	h.now, h.future, h.run = state, nil, step.Run
}

// Amend changes the present state without making a step, as a half-entered roll does.
func (h *History[S]) Amend(state S) { h.now, h.run = state, "" }

// EndRun makes the next change a step of its own.
func (h *History[S]) EndRun() { h.run = "" }

// Undo goes back one step and returns it.
func (h *History[S]) Undo() (Step, bool) { return h.travel(&h.past, &h.future) }

// Redo repeats the step last undone and returns it.
func (h *History[S]) Redo() (Step, bool) { return h.travel(&h.future, &h.past) }

// Undoable returns the step that Undo would revert.
func (h *History[S]) Undoable() (Step, bool) { return latest(h.past) }

// Redoable returns the step that Redo would repeat.
func (h *History[S]) Redoable() (Step, bool) { return latest(h.future) }

func (h *History[S]) travel(from, to *[]moment[S]) (Step, bool) {
	step, ok := latest(*from)
	if !ok {
		return step, false
	}
	last := len(*from) - 1
	*to = append(*to, moment[S]{step, h.now})
	h.now, h.run = (*from)[last].state, ""
	*from = (*from)[:last]
	return step, true
}

func latest[S any](moments []moment[S]) (Step, bool) {
	if len(moments) == 0 {
		return Step{}, false
	}
	return moments[len(moments)-1].step, true
}

// Continues reports whether [History.Do] would take a step as more of the one under way.
func (h *History[S]) Continues(step Step) bool { return step.Run != "" && step.Run == h.run }

// Timeline returns every state, oldest first, and the place of the present one. Step i leads from state i to the next.
func (h *History[S]) Timeline() (states []S, steps []Step, present int) {
	for _, past := range h.past {
		states, steps = append(states, past.state), append(steps, past.step)
	}
	states = append(states, h.now)
	for _, future := range slices.Backward(h.future) {
		states, steps = append(states, future.state), append(steps, future.step)
	}
	return states, steps, len(h.past)
}
