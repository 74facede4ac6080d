package play

import (
	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	grouptab "github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

// follow does what a control has asked of the window.
func (s *screen) follow(request view.Request) {
	switch r := request.(type) {
	case rview.Open:
		s.open(r)
	case rview.Look:
		s.look(r.Looking)
		s.nameAffliction(r.Naming)
	case rview.Send:
		if c, found := s.Group().Character(r.ID); found {
			s.Send.Character(c)
		}
	case rview.Gain:
		s.askGain(r)
	case rview.Perform:
		s.askDetails(r.ID, r.Feat)
	case rview.EditEntry:
		grouptab.EditEntry(s.openGroup, r.Key)
	case rview.Keep:
		s.keep(r)
	case rview.Confirm:
		s.Tell(r.Question, r.Words, kit.Action{Label: r.No}, kit.Action{Label: r.Yes.Label, Do: func() { s.Use(r.Yes) }})
	case rview.Started:
		s.planning = false
		s.Canvas().Unfocus()
	}
}

func (s *screen) open(r rview.Open) {
	switch r.Dialog {
	case rview.SheetDialog:
		s.openSheet(r.ID)
	case rview.AfflictionDialog:
		s.askAffliction(r.ID, r.Affliction)
	case rview.SecretDialog:
		s.askSecret(r.ID)
	case rview.NameDialog:
		s.askName(r.ID)
	case rview.SprintDialog:
		s.askSprint(r.ID)
	case rview.Planner:
		s.edit(r.ID)
	case rview.IntentsDialog:
		s.askIntents()
	case rview.NotesDialog:
		s.askNotes()
	case rview.EndingDialog:
		s.askEnding()
	case rview.HelperDialog:
		s.askHelper()
	case rview.NewcomerDialog:
		s.askNewcomer()
	case rview.RefreshDialog:
		s.askRefresh()
	case rview.SceneEndDialog:
		s.askSceneEnd()
	}
}
