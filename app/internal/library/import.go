package library

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

// Import is a batch of files on their way in. Its questions wait for [Import.Next].
// [Import.Save] stores what has been settled so far, and the whole batch is one step to undo.
type Import struct {
	// Paths are the files, as Err and Warnings name them.
	Paths    []string
	Outcomes []Outcome
	// Started names the groups that were made for files whose rules no group had.
	Started []string
	// Copied names the groups that were made of files for players, and CopiedBefore those that such files led back to.
	Copied, CopiedBefore []string
	// RulesSummary says how the house-rules files that started a group depart from the book.
	RulesSummary []string
	// Prepared names the Conflicts that came in.
	Prepared []string
	// Adopted counts the house-rules files that were taken, and RulesInUse names those that had nothing new.
	Adopted    int
	RulesInUse []string
	// Err is why files could not be read or taken, and Warnings what was left out of those that were. Each line names its file.
	Err, Warnings error
	// Last is the group that the latest file led to, and Selected the character, if there was one.
	Last     Group
	Selected engine.ID

	library *Library
	// preferred is the path of the group to try first for a character.
	preferred string
	step      engine.Step
	questions []func() (Question, bool)
	changed   []Group
	// merging is the group that characters are being put in, and uncommitted makes a step of them, if there are any.
	merging     Group
	uncommitted func()
}

// Result is what became of one character in a file.
type Result int

// The results.
const (
	Added Result = iota
	// AddedAgain is a second character, beside the one that it was taken for.
	AddedAgain
	AlreadyThere
	Updated
	// NothingNew differs only in what has changed in the group, and Declined had changes that were all turned down.
	NothingNew
	Declined
	Skipped
)

// Outcome is what an import did with one character.
type Outcome struct {
	Path, Name string
	// Group is the title of the group that it was set against.
	Group  string
	Result Result
	// Merge is how the file differed, with the choices that were made. It is empty for a character who was added.
	Merge merge.Summary
	// Doubted is the ID of the group's character, if the file may be of someone else.
	Doubted engine.ID
	// Unread is set if the file is a sheet with more on its pages than could be read. A warning says what.
	Unread bool
	// NewEntries names the home-made entries that came with it and joined the group's rules.
	NewEntries []string
	// Check judges the character, as it now is in the group, by the group's rules. It leaves out what was wrong before a merge.
	Check func() engine.Problems
}

// Question is a [*CharacterQuestion] or a [*RulesQuestion]. Answer it by one of its functions before asking for the next.
type Question interface{ question() }

// CharacterQuestion is about a character who is in the group already, and differs.
type CharacterQuestion struct {
	Group Group
	// Name and ID are the group's character's, and Path the file's.
	Name, Path string
	ID         engine.ID
	// Doubtful is set if the file may be of someone else altogether.
	Doubtful bool
	// Warnings say what was left out of the file or may have been misread. Unread is set if only a person can read some of it.
	Warnings []file.Fault
	Unread   bool
	// The choice of each change may be altered before Merge, which follows them.
	merge.Summary
	Skip, KeepBoth, Merge func()
}

// RulesQuestion is whether a file's house rules should replace the group's.
type RulesQuestion struct {
	// From names the group that sent them, if the file says, and Summary is how they depart from the book.
	From    string
	Summary []string
	// Path is the file's.
	Path string
	// Replaces is set if the group has options or changes to the book that it would lose.
	Replaces bool
	Adopt    func()
}

func (*CharacterQuestion) question() {}
func (*RulesQuestion) question()     {}

func (l *Library) newImport(step engine.Step) *Import {
	step.Run = string(l.NewID())
	return &Import{library: l, step: step}
}

// Open opens each file: a group where it lies, one that was sent to players in a copy, and a character or house rules
// in a group that suits it, which is the one at preferred if that will do.
func (l *Library) Open(step engine.Step, preferred string, paths []string) *Import {
	im := l.newImport(step)
	im.preferred = preferred
	for _, path := range paths {
		path, _ = filepath.Abs(path) // fails only without a working folder, and then reading says so
		im.Paths, im.Err = append(im.Paths, path), errors.Join(im.Err, im.open(path))
	}
	return im
}

func (im *Import) open(path string) error {
	read, err := im.library.Read(path)
	if err != nil {
		return err
	}
	var group Group
	started := len(im.Started)
	if read.Kind() == file.Group && !read.ForPlayers() {
		group, err = im.library.Load(path)
	} else {
		im.warn(path, read.Warnings())
		group = im.library.Games.of(read).groupFor(im, read)
	}
	if err != nil {
		return err
	}
	im.Last, im.Selected, im.preferred = group, "", group.Path()
	if read.Kind() == file.Character || read.Kind() == file.Conflict || read.Kind() == file.Rules && len(im.Started) == started {
		err = group.importFile(im, path, read)
		im.commit() // the next file looks for its group among them as they now are
	}
	return err
}

// Import adds each file's characters, or its house rules, to a group.
func (l *Library) Import(step engine.Step, group Group, paths []string) *Import {
	im := l.newImport(step)
	im.Last = group
	for _, path := range paths {
		if read, ok := im.read(path); ok {
			im.Err = errors.Join(im.Err, group.importFile(im, path, read))
		}
	}
	return im
}

func (im *Import) read(path string) (game.File, bool) {
	im.Paths = append(im.Paths, path)
	read, err := im.library.Read(path)
	if err != nil {
		im.Err = errors.Join(im.Err, err)
		return nil, false
	}
	im.warn(path, read.Warnings())
	return read, true
}

func (im *Import) warn(path string, warnings []file.Fault) {
	for _, warning := range warnings {
		im.Warnings = errors.Join(im.Warnings, fmt.Errorf("%s: warning: %w", path, warning))
	}
}

// Next returns the next question that earlier answers have not settled.
func (im *Import) Next() (Question, bool) {
	for len(im.questions) > 0 {
		ask := im.questions[0]
		im.questions = im.questions[1:]
		question, ok := ask()
		if ok {
			return question, true
		}
	}
	return nil, false
}

// Waiting counts the questions still to come.
func (im *Import) Waiting() int { return len(im.questions) }

func (im *Import) commit() {
	if im.uncommitted != nil {
		im.uncommitted()
		im.uncommitted = nil
	}
}

// Save saves the groups that the import has changed since it was last called.
func (im *Import) Save() {
	im.commit()
	for _, group := range im.changed {
		group.Save()
	}
	im.changed = nil
}
