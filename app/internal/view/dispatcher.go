package view

import "github.com/tentfold/tentfold/engine"

// Keeper holds a group, and has each change to it saved and shown.
type Keeper[G any] interface {
	Group() G
	// Do moves to a new state as a step that can be undone, and Amend without one.
	Do(engine.Step, G)
	Amend(G)
}

// Dispatcher runs actions on the group that a keeper holds, be they clicks in the window or taps on a phone.
type Dispatcher[G any] struct {
	Keeper Keeper[G]
	World  World
}

// Reply is what is left for the window or the page to do after an action.
type Reply[G any] struct {
	Request Request
	Notice  Notice[G]
}

// Use runs a control's action, unless the control is greyed out.
func (d Dispatcher[G]) Use(control Control[G], entered Entered) (Reply[G], error) {
	if control.Refusal != nil {
		return Reply[G]{}, control.Refusal
	}
	if control.Role == Count && (entered.Number < control.Least || entered.Number > control.Most) {
		// A number that a file put out of range can still be brought back towards it.
		if nearest := min(max(control.Number, control.Least), control.Most); !between(entered.Number, control.Number, nearest) {
			return Reply[G]{}, engine.Refuse("%s goes from %d to %d.", control.Called(), control.Least, control.Most)
		}
	}
	return d.Run(control.Action, entered)
}

func between(n, a, b int) bool { return min(a, b) <= n && n <= max(a, b) }

// Run makes an action's change, or returns the refusal and changes nothing.
func (d Dispatcher[G]) Run(action Action[G], entered Entered) (Reply[G], error) {
	before := d.Keeper.Group()
	after := before
	if action.Run != nil {
		var err error
		after, err = action.Run(before, Input{entered, d.World})
		if err != nil {
			return Reply[G]{}, err
		}
		if action.Settle != nil {
			action.Step, action.Request = action.Settle()
		}
		if action.Step.Label == "" {
			d.Keeper.Amend(after)
		} else {
			d.Keeper.Do(action.Step, after)
		}
	}
	reply := Reply[G]{Request: action.Request}
	if action.Tell != nil {
		reply.Notice = action.Tell(before, after)
	}
	return reply, nil
}
