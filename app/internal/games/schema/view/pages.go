package view

import (
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// pages is what browsers are shown of a group.
type pages struct{ g schema.Group }

// PagesOf returns the players' pages and the room's.
func PagesOf(g schema.Group) view.Pages[schema.Group] { return pages{g} }

func (p pages) Room() []Section { return RoomOf(schema.Publish(p.g)).Sections() }

func (p pages) Compendium() engine.Compendium {
	return schema.Compendium(schema.Group{Rules: p.g.Rules})
}

func (p pages) Player(at view.Seat) view.Page[schema.Group] {
	return view.Page[schema.Group]{Sheet: PlayerOf(schema.SeatOf(p.g, at.Character), Viewer{}).Sections()}
}
