package library

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

// Group is an open group of any game. It is always a [GroupOf].
type Group interface {
	Game() game.Any
	Path() string
	// Title is the group's name, and Subtitle its game and size.
	Title() string
	Subtitle() string
	// Variant names the setting or set-up that it plays, or is "" for the plain game.
	Variant() string
	// File is the present state.
	File() game.File
	// TakeNotices returns what the user has not yet been told, and forgets it.
	TakeNotices() Notices

	Undo() (engine.Step, bool)
	Redo() (engine.Step, bool)
	Undoable() (engine.Step, bool)
	Redoable() (engine.Step, bool)
	EndRun()
	Moments() []Moment
	// GoBack moves to the group in a file as one step, and saves. The present state becomes a backup, so that it outlasts undo.
	GoBack(engine.Step, game.File) error

	// Save has every change so far written, and returns at once. Flush returns once they are on disk.
	Save()
	Flush() error
	// SaveIDs saves a group whose file was typed without IDs, so that what has just been sent is known when it comes back.
	SaveIDs()
	// Flusher returns a Flush that may be called on any goroutine.
	Flusher() func() error
	// DropUnsaved returns to the state last given to Save.
	DropUnsaved()
	// Watch returns a look at the group's file, for any goroutine. If another program has changed
	// the file, the look returns what to call back on the library's own goroutine, and otherwise nil.
	Watch() (look func() (take func() Change))

	stored() *storage
	encode() ([]byte, error)
	encodeLatestReadable() ([]byte, error)
	importFile(*Import, string, game.File) error
	reconcile(base, ours, theirs []byte) ([]byte, bool, error)
	writeNow() error
}

// Notices are what was found on reading a group's file.
type Notices struct {
	// Warnings name what will be missing from the file once it is rewritten. The original is backed up first.
	Warnings []file.Fault
	// LostHistory is why the stored steps were dropped, if they were.
	LostHistory error
	// ChangedElsewhere says that the file was not as it had been left, which is now the last step.
	ChangedElsewhere bool
}

// GroupOf is an open group in its game's types.
type GroupOf[R any, C campaign.Character[C], T any] struct {
	storage
	game     game.Game[R, C, T]
	rewriter *file.Rewriter[R, C, T]
	history  *engine.History[*state[campaign.Group[R, C, T]]]
	// saved is the state last given to Save, and unsaved what has been done since.
	saved   campaign.Group[R, C, T]
	unsaved []change
	// unsavedIDs is set while it has IDs that its file lacks.
	unsavedIDs bool
	// merge takes in imported characters. It is of use for as long as mergedInto is the present state.
	merge      *game.Merge[R, C, T]
	mergedInto *state[campaign.Group[R, C, T]]
}

// newGroup takes up a group whose file at path holds text, or does not exist yet if that is nil. It has no saver.
func newGroup[R any, C campaign.Character[C], T any](
	l *Library, g game.Game[R, C, T], group campaign.Group[R, C, T], path string, text []byte,
) *GroupOf[R, C, T] {
	open := &GroupOf[R, C, T]{
		storage: storage{library: l, path: path, opened: text},
		game:    g, rewriter: g.Format().NewRewriter(), saved: group.Identified(l.NewID), unsavedIDs: lacksIDs(group),
	}
	open.restoreHistory(open.saved, text)
	if text == nil {
		open.Amend(open.saved)
	}
	return open
}

// Game implements [Group].
func (g *GroupOf[R, C, T]) Game() game.Any { return g.game }

// Title implements [Group].
func (g *GroupOf[R, C, T]) Title() string { return g.Now().Title() }

// Variant implements [Group].
func (g *GroupOf[R, C, T]) Variant() string { return g.game.Variant(g.Now().Rules) }

// Subtitle implements [Group].
func (g *GroupOf[R, C, T]) Subtitle() string {
	group := g.Now()
	name := engine.Join(", ", g.game.Title(), g.Variant())
	if name == group.Name {
		name = ""
	}
	return engine.Join(" · ", name, engine.Count(len(group.Characters), "character"))
}

// File implements [Group].
func (g *GroupOf[R, C, T]) File() game.File { return game.FileOf(g.game, g.Now()) }

// Save implements [Group].
func (g *GroupOf[R, C, T]) Save() {
	g.record(g.encoder(g.Now()))
	g.saver.Save(g.recorder.catchUp)
	g.unsavedIDs = false
}

// SaveIDs implements [Group].
func (g *GroupOf[R, C, T]) SaveIDs() {
	if g.unsavedIDs {
		g.Save()
	}
}

func lacksIDs[R any, C campaign.Character[C], T any](group campaign.Group[R, C, T]) bool {
	return group.ID == "" || slices.ContainsFunc(group.Characters, func(c C) bool { return c.Who().ID == "" })
}

// record hands the unsaved changes to the recorder, and then the present state as encode gives it.
func (g *GroupOf[R, C, T]) record(encode func() ([]byte, error)) {
	g.recorder.add(append(g.unsaved, change{kind: amendment, encode: encode}))
	g.saved, g.unsaved = g.Now(), nil
}

// DropUnsaved implements [Group].
func (g *GroupOf[R, C, T]) DropUnsaved() {
	if len(g.unsaved) > 0 {
		g.Amend(g.saved)
	}
}

// GoBack implements [Group].
func (g *GroupOf[R, C, T]) GoBack(step engine.Step, earlier game.File) error {
	group, err := game.GroupIn(g.game, earlier)
	if err != nil {
		return err
	}
	if present, err := g.version(); err == nil {
		g.saver.BackUp(present)
	}
	g.Do(step, group.Identified(g.library.NewID))
	g.Save()
	return nil
}

// KeepRemoved puts a character, Secret answers and all, where it can be brought back after it is deleted.
func (g *GroupOf[R, C, T]) KeepRemoved(c C) error {
	data, err := g.game.Format().WriteCharacter(g.game.Needed(g.Now().Rules, c), c)
	if err == nil {
		_, err = g.library.Home.Bin(c.Who().Title(), data)
	}
	return err
}

func (g *GroupOf[R, C, T]) encode() ([]byte, error) { return g.rewriter.Write(g.Now()) }

func (g *GroupOf[R, C, T]) version() (store.Version, error) {
	data, err := g.encode()
	step, _ := g.Undoable()
	return store.Version{Data: data, Label: step.Label}, err
}

// encodeLatestReadable goes back from the present, past any state that would not open again.
func (g *GroupOf[R, C, T]) encodeLatestReadable() (data []byte, err error) {
	states, _, present := g.history.Timeline()
	for i := present; i >= 0 && states[i].load == nil; i-- {
		data, err = g.rewriter.Write(states[i].group)
		if err == nil {
			break
		}
	}
	return data, err
}
