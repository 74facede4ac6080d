package game

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/schemasheet"
	"github.com/tentfold/tentfold/engine/schema"
)

func (schemaGame) Printables(group schema.Group) []page.Printable {
	rules := group.Rules
	// The other set-up's sheet is offered plain, since house rules may not suit it.
	return []page.Printable{schemasheet.Stakes(rules), schemasheet.Blank(rules), schemasheet.Blank(schema.Rules{Delvers: !rules.Delvers})}
}

func (schemaGame) Handouts() []Handout {
	return []Handout{
		{"schema", schemasheet.Blank(schema.Rules{})},
		{"delver", schemasheet.Blank(schema.Rules{Delvers: true})},
		{"stakes", schemasheet.Stakes(schema.Rules{})},
	}
}
