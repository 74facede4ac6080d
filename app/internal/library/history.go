package library

import (
	"bytes"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// state is one state of a group. One from before this run is worked out from the stored steps when it is first wanted.
type state[G any] struct {
	group G
	load  func() (G, error)
	// reached is when the step that led to it was taken, if that is known.
	reached time.Time
}

func (s *state[G]) get() (G, error) {
	if s.load != nil {
		group, err := s.load()
		if err != nil {
			return group, err
		}
		s.group, s.load = group, nil
	}
	return s.group, nil
}

// Moment is one state in a group's history.
type Moment struct {
	// Step led to it, at Time. The oldest moment has neither.
	Step engine.Step
	Time time.Time
	// Present marks the state that the group is in. Those after it have been undone.
	Present bool
	// File returns the group as it then was.
	File func() (game.File, error)
}

// restoreHistory starts the history from the present group and whatever steps were stored around its file's text.
func (g *GroupOf[R, C, T]) restoreHistory(group campaign.Group[R, C, T], text []byte) {
	home, of := g.library.Home, owner{g.path, g.saved.ID}
	g.recorder = &recorder{file: historyFile{path: home.HistoryOf(g.path), of: of}}
	stored := chain{text: text}
	if text != nil {
		source := &g.recorder.file
		if former := g.library.formerHistory(of, text); former != "" {
			source, g.historyBehind = &historyFile{path: former}, true
		}
		stored, g.notices.LostHistory = source.read(text, home.BackupsOf(g.path).List)
		stored = g.caughtUp(stored, text)
	}
	g.recorder.now = stored

	stateAt := func(done int) *state[campaign.Group[R, C, T]] {
		s := &state[campaign.Group[R, C, T]]{group: group}
		if done > 0 {
			s.reached = stored.links[done-1].Time
		}
		if done != stored.done {
			s.load = func() (campaign.Group[R, C, T], error) { return g.decodeAt(stored, done) }
		}
		return s
	}
	g.history = engine.NewHistory(stateAt(0))
	for i, l := range stored.links {
		g.history.Do(l.Step, stateAt(i+1))
	}
	for range len(stored.links) - stored.done {
		g.history.Undo()
	}
}

// caughtUp adds a step to a stored history for whatever another program did to the group's file while it was closed.
func (g *GroupOf[R, C, T]) caughtUp(stored chain, text []byte) chain {
	if bytes.Equal(stored.text, text) {
		return stored
	}
	theirs, err := g.rewritten(text)
	ours, oursErr := g.rewritten(stored.text)
	if err == nil && bytes.Equal(ours, theirs) {
		return stored
	}
	// As a backup, it outlasts the history. If that fails, the step still has it.
	_ = g.library.Home.BackupsOf(g.path).Add(store.Version{Data: stored.text, Label: stored.label()}, g.library.Now())
	if err != nil || oursErr != nil {
		g.notices.LostHistory, g.recorder.file.size = errHistoryMismatch, 0
		return chain{text: text}
	}
	g.notices.ChangedElsewhere, g.historyBehind = true, true
	return stored.stepping(outsideStep, g.library.Now(), theirs)
}

func (g *GroupOf[R, C, T]) decodeAt(stored chain, done int) (group campaign.Group[R, C, T], err error) {
	then, err := stored.at(done)
	if err != nil {
		return group, err
	}
	group, err = g.decode(then.text)
	return group.Identified(g.library.NewID), err
}

// Now returns the present state.
func (g *GroupOf[R, C, T]) Now() campaign.Group[R, C, T] { return g.history.Now().group }

// Do moves to a new state as one step, or as more of the step under way. Like every change, it is not stored until [Group.Save].
func (g *GroupOf[R, C, T]) Do(step engine.Step, group campaign.Group[R, C, T]) {
	before := g.Now()
	if g.history.Continues(step) {
		before = group // a name that is half typed names nobody
	}
	group = g.game.Linked(before, group)
	c := change{kind: newStep, step: step, when: g.library.Now(), encode: g.encoder(group)}
	if g.history.Continues(step) {
		c.kind, c.when = amendment, g.history.Now().reached
	}
	g.history.Do(step, &state[campaign.Group[R, C, T]]{group: group, reached: c.when})
	g.unsaved = append(g.unsaved, c)
}

// Amend changes the present state without making a step, as a half-entered roll does.
func (g *GroupOf[R, C, T]) Amend(group campaign.Group[R, C, T]) {
	g.history.Amend(&state[campaign.Group[R, C, T]]{group: group, reached: g.history.Now().reached})
	g.unsaved = append(g.unsaved, change{kind: amendment, encode: g.encoder(group)})
}

// encoder may run on any goroutine, since the group is a value.
func (g *GroupOf[R, C, T]) encoder(group campaign.Group[R, C, T]) func() ([]byte, error) {
	return func() ([]byte, error) { return g.rewriter.Write(group) }
}

// EndRun makes the next change a step of its own.
func (g *GroupOf[R, C, T]) EndRun() { g.history.EndRun() }

// Undoable returns the step that Undo would revert.
func (g *GroupOf[R, C, T]) Undoable() (engine.Step, bool) { return g.history.Undoable() }

// Redoable returns the step that Redo would repeat.
func (g *GroupOf[R, C, T]) Redoable() (engine.Step, bool) { return g.history.Redoable() }

// Undo goes back one step and returns it.
func (g *GroupOf[R, C, T]) Undo() (engine.Step, bool) { return g.move(g.history.Undo, -1) }

// Redo repeats the step last undone and returns it.
func (g *GroupOf[R, C, T]) Redo() (engine.Step, bool) { return g.move(g.history.Redo, 1) }

func (g *GroupOf[R, C, T]) move(travel func() (engine.Step, bool), by int) (engine.Step, bool) {
	present := g.history.Now()
	step, ok := travel()
	if !ok {
		return step, false
	}
	if _, err := g.history.Now().get(); err != nil {
		g.notices.LostHistory = errHistoryDamaged
		g.history = engine.NewHistory(present)
		g.unsaved = append(g.unsaved, change{kind: move, by: mostSteps + 1}) // a move that no chain can make drops the stored steps too
		return engine.Step{}, false
	}
	g.unsaved = append(g.unsaved, change{kind: move, by: by})
	return step, true
}

// Moments lists the group's history, oldest first.
func (g *GroupOf[R, C, T]) Moments() []Moment {
	states, steps, present := g.history.Timeline()
	moments := make([]Moment, len(states))
	for i, s := range states {
		// Looking keeps nothing, so that a walk through the whole list does not fill memory.
		looked := *s
		moments[i] = Moment{Present: i == present, File: func() (game.File, error) {
			fresh := looked
			group, err := fresh.get()
			return game.FileOf(g.game, group), err
		}}
		if i > 0 {
			moments[i].Step, moments[i].Time = steps[i-1], s.reached
		}
	}
	return moments
}
