package game

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/rosettesheet"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (rosetteGame) Printables(group rosette.Group) []page.Printable {
	rules := group.Rules
	return []page.Printable{rosettesheet.Blank(rules)}
}

func (rosetteGame) Handouts() []Handout {
	return []Handout{{"rosette", rosettesheet.Blank(rosette.Rules{})}}
}
