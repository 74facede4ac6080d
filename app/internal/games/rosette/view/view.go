// Package view describes Rosette Diceless in play, as values that a window or a web page only lays out.
//
// The guide has [Tracker] during a Conflict, [Lobby] between them, and a [Sheet] for each actor, all
// built from the whole group. [Player] is built from a [scene.Seat] and [Room] from a [scene.Public],
// types that have no place for a secret. So are the players' pages, from [PagesOf].
//
// Each control holds the one move of package scene that it makes, under its own undo label, or a
// request that only the window can answer.
package view

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// The shared types, for a Rosette group.
type (
	// Control is one thing that a viewer can do.
	Control = view.Control[rosette.Group]
	// Section is a part of a view.
	Section = view.Section[rosette.Group]
	// Action is what a control does.
	Action = view.Action[rosette.Group]
	// Move is one call of the engine.
	Move = view.Move[rosette.Group]

	group = rosette.Group
)

// Play is a step of play. It opens a session if none is under way, so that nobody has to start one first.
func Play(label string, move Move) Action { return playWith(label, view.IgnoringInput(move)) }

func playWith(label string, run func(group, view.Input) (group, error)) Action {
	return view.StepWith(label, func(g group, in view.Input) (group, error) {
		return run(scene.SessionRules().Opened(g, in.Today()), in)
	})
}

// Prepare is a step that is no part of play, such as a change to a plan. It cannot be refused, and opens no session.
func Prepare(step engine.Step, change func(group) group) Action {
	return Action{Step: step, Run: func(g group, _ view.Input) (group, error) { return change(g), nil }}
}

// resolving is the step that ends a Challenge. It offers a new Secret to anyone who has told their last.
func resolving(label string, move Move) Action {
	return Play(label, move).Telling(func(before, after group) (notice view.Notice[group]) {
		then := scene.Look(before)
		for _, a := range scene.Look(after).Actors() {
			if was := then.Actor(a.ID); a.NeedsSecret() && was != nil && !was.NeedsSecret() {
				notice.Text = a.Name + " has revealed their last Secret."
				notice.Offer = view.NewButton(idOf(a).And("new-secret"), "Write a new one", askAbout(Window.AskSecret, a.ID))
			}
		}
		return notice
	})
}

// counting is a number of an actor's that the table can set to anything in a range.
func counting(id view.ID, a *scene.Actor, what string, now, least, most int, set func(group, engine.ID, int) (group, error)) Control {
	return Control{
		ID: id.And(what), Role: view.Count, Label: what, Number: now, Least: least, Most: most,
		Action: playWith("Set "+a.Name+"'s "+what, view.WithNumber(set, a.ID)),
	}
}

func idOf(a *scene.Actor) view.ID { return view.ID(a.ID) }

func idOfSource(id view.ID, source rosette.Source) view.ID {
	return id.And(string(source.Kind), source.Name, fmt.Sprint(source.Place), source.Via, string(source.Owner))
}

// namesakes tells apart things that have one name, such as two Favors, by numbering them.
type namesakes map[view.ID]int

func (seen namesakes) next(id view.ID) view.ID {
	seen[id]++
	return id.And(fmt.Sprint(seen[id]))
}

func about(article string) engine.Topic { return engine.Topic{Name: article} }

// mostListed bounds any list, so that a file cannot decide how much is shown.
const mostListed = 60

func listed[E any](all []E) []E { return all[:min(len(all), mostListed)] }

// staying has a chosen control ignore a click, as one of a set does.
func staying(c Control) Control {
	if c.On {
		c.Action = Action{}
	}
	return c
}

func working(total engine.Total) string {
	if len(total) == 1 {
		return total.Working()
	}
	return total.String()
}

// Scores words someone's three Attributes.
func Scores(scores rosette.Attributes) string {
	return fmt.Sprintf("Mind %d · Body %d · Charm %d", scores.Mind, scores.Body, scores.Charm)
}
