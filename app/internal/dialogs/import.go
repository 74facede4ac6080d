package dialogs

import (
	"cmp"
	"strings"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

const importLabel = "Bring in files"

// AskToOpen asks for files to open.
func (g *Groups) AskToOpen() {
	g.Files.askForTentfoldFiles("Open files",
		"A character is copied into a group that plays by its rules, and the file stays as it is. "+
			"You can also drop files on this window.",
		g.Open)
}

// AskToImport asks for files to add to the group in the window.
func (g *Groups) AskToImport() {
	g.Files.askForTentfoldFiles("Import into this group",
		"Characters join this group and play by its rules. The files stay as they are. You can also drop files on the Group tab.",
		g.Import)
}

// Open shows each file: a group where it lies, one for players in a copy, a character in a group that suits it.
func (g *Groups) Open(paths []string) { g.openAs(importLabel, paths) }

// openAs is Open with another label for Undo. It reports whether all went in without a question.
func (g *Groups) openAs(label string, paths []string) bool {
	step := ui.Place{Tab: ui.CharactersTab}.Stamped(engine.Step{Label: label})
	batch := g.Library.Open(step, g.shownPath(), paths)
	done := batch.Waiting() == 0 && batch.Err == nil
	(&importing{Groups: g, batch: batch, opening: true, from: g.Shown()}).next()
	return done
}

// Import adds each file's characters, or its house rules, to the group in the window.
func (g *Groups) Import(paths []string) {
	batch := g.Library.Import(g.Place().Stamped(engine.Step{Label: importLabel}), g.Shown(), paths)
	(&importing{Groups: g, batch: batch}).next()
}

// importing puts an import's questions to the user, one at a time, and then says what came of it.
type importing struct {
	*Groups
	batch *library.Import
	// opening is set if a character should be shown in its form, wherever the user was.
	opening bool
	// from is the group that was in the window, if any.
	from library.Group
	// forAll, once given, answers for every character who is left.
	forAll answerForAll
	// told has the files whose warnings have been shown with a question.
	told []string
}

func (im *importing) next() {
	for question, ok := im.batch.Next(); ok; question, ok = im.batch.Next() {
		switch question := question.(type) {
		case *library.RulesQuestion:
			im.showProgress()
			im.askAboutRules(question)
			return
		case *library.CharacterQuestion:
			if !im.forAll.settles(question) {
				im.batch.Last, im.batch.Selected = question.Group, question.ID
				im.showProgress()
				im.compare(question)
				return
			}
		}
	}
	im.showProgress()
	im.report()
}

func (im *importing) showProgress() {
	im.batch.Save()
	if im.batch.Last == nil {
		return
	}
	place := ui.Place{Selected: im.batch.Selected}
	if im.opening && (place.Selected != "" || im.batch.Waiting() > 0) {
		place.Tab = ui.CharactersTab
	}
	if place.Tab == "" && len(im.batch.Prepared) > 0 {
		place.Tab = ui.PlayTab
	}
	im.Show(im.batch.Last, place)
}

// answering is a button's work: an answer, and then the next question.
func (im *importing) answering(answer func()) func() {
	return func() {
		answer()
		im.next()
	}
}

func (im *importing) askAboutRules(question *library.RulesQuestion) {
	summary := cmp.Or(strings.Join(question.Summary, "\n"), "They are the book's rules, unchanged.")
	im.Tell("Use these house rules?", engine.Join("\n", page.Prefixed("From ", kit.Brief(question.From)), summary)+"\n\n"+
		"They replace this group's options and its changes to the book. Its home-made entries stay, and no character loses anything.",
		kit.Action{Label: "Cancel", Do: im.next}, kit.Action{Label: "Use them", Do: im.answering(question.Adopt)},
	).OnCancel = im.next
}
