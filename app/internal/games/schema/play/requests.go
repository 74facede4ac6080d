package play

import (
	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// answer does what a control has asked of the window.
func (s *screen) answer(request view.Request) {
	switch r := request.(type) {
	case schemaview.InRoll:
		s.followRoll(r)
	case schemaview.Look:
		s.chooseSheet(r.Who)
		s.lookAt(r.Who)
	case schemaview.Prepare:
		s.tab.prepare(r)
	case schemaview.Removed:
		s.Say(r.Name+" is removed.", kit.Action{Label: "Undo", Do: s.Undo})
	case schemaview.Browse:
		s.browseActions(r.Query, r.At)
	case schemaview.Open:
		s.openDialog(r.Dialog)
	case schemaview.Edit[schema.Stake]:
		s.editTile(r.Value)
	case schemaview.Edit[schemaview.NumberedAutomatic]:
		s.editAutomatic(r.Value.Place, r.Value.Automatic)
	case schemaview.Edit[schema.Reference]:
		s.saveStakes(r.Value)
	case schemaview.Edit[schema.Assistant]:
		s.assist(r.Value.Who)
	case schemaview.Edit[schema.Foe]:
		s.editFoe(r.Value)
	case schemaview.Edit[schema.Counter]:
		s.editCounter(r.Value)
	case schemaview.Edit[schema.Ref]:
		s.editCondition(r.Value)
	case schemaview.Name:
		s.name(r.Stake)
	case schemaview.WriteOn:
		s.writeOn(r.Name)
	}
}

func (s *screen) openDialog(dialog schemaview.Dialog) {
	switch dialog {
	case schemaview.Cues:
		s.showCues()
	case schemaview.SceneEnd:
		s.endScene()
	case schemaview.SendCharacter:
		owner, _ := s.tab.views.Character()
		s.Send.Character(owner)
	case schemaview.Recovery:
		s.showRecovery()
	case schemaview.Clusters:
		s.showClusters("")
	case schemaview.HouseRules:
		s.GoToHouseRules()
	case schemaview.QuickCheck:
		s.showMe()
	case schemaview.PrintPrepared:
		ref, _ := s.Group().Table.Prepared.Keyed(s.preparing)
		s.Print(sheet.PreparedRoll(s.Group().Rules, ref), page.Options{Paper: s.Paper()})
	}
}

// followRoll starts no session when a roll is played, since it may be only a trial, but offers to once.
func (s *screen) followRoll(r schemaview.InRoll) {
	s.DismissMessage()
	s.chooseSheet(r.Picked)
	if s.tab.viewer.LookingAt != "" {
		s.lookAt("")
	}
	if g := s.Group(); r.Played && !g.InSession() && !s.tab.sessionOffered {
		s.tab.sessionOffered = true
		start := schemaview.StartSession(len(g.Sessions) + 1)
		s.Say("Playing for real? No session is under way.", kit.Action{Label: start.Label, Do: func() { s.Use(start) }})
	}
}

// chooseSheet has My sheet open on whoever was last clicked on the board.
func (s *screen) chooseSheet(who engine.ID) {
	if who != "" {
		s.tab.views.Choose(who)
	}
}

func (s *screen) lookAt(who engine.ID) {
	s.tab.viewer.LookingAt = who
	s.OnView()
}
