package view

import (
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// pages is what browsers are shown of a group.
type pages struct{ g group }

// PagesOf returns the players' pages and the room's.
func PagesOf(g group) view.Pages[group] { return pages{g} }

func (p pages) Room() []Section { return RoomOf(scene.Publish(p.g)).Sections() }

func (p pages) Compendium() engine.Compendium {
	return rosette.Compendium(group{Rules: p.g.Rules.Shared(p.g.Characters...)})
}

func (p pages) Player(at view.Seat) view.Page[group] {
	seat, known := scene.SeatOf(p.g, at.Character, at.Today)
	if !known {
		return view.Page[group]{}
	}
	return view.Page[group]{Sheet: PlayerOf(seat, rosette.Tie{}).Sections()}
}
