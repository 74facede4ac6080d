package game

import (
	"github.com/tentfold/tentfold/app/internal/games/rosette/sheet"
	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Rosette is Rosette Diceless.
var Rosette Game[rosette.Rules, rosette.Character, rosette.Table] = rosetteGame{}

type rosetteGame struct{}

func (rosetteGame) Name() Name    { return "rosette" }
func (rosetteGame) Title() string { return "Rosette Diceless" }

func (rosetteGame) Variant(rules rosette.Rules) string {
	if rules.Setting == rosette.Core {
		return ""
	}
	return rules.Setting.Title()
}

func (rosetteGame) New(_ rosette.Rules, id engine.ID) rosette.Character {
	return rosette.Character{Profile: campaign.Profile{ID: id}}
}

func (rosetteGame) Check(rules rosette.Rules, c rosette.Character) engine.Problems {
	return rosette.Check(rules, c)
}

func (rosetteGame) Sheet(rules rosette.Rules, c rosette.Character) page.Printable {
	return sheet.Character(rules, c)
}

func (rosetteGame) Needed(rules rosette.Rules, c rosette.Character) rosette.Rules {
	return rules.NeededBy(c)
}

func (g rosetteGame) Catalogue() []Shelf {
	return shelve(rosette.Rules{}.Catalogue(), func(entry rosette.Entry) string {
		return page.Join(", ", entry.Kind.Title()+"s", g.Variant(rosette.Rules{Setting: entry.Setting}))
	})
}

func (rosetteGame) text(rules rosette.Rules, c rosette.Character) string {
	return sheet.Text(rules, c)
}

func (rosetteGame) Resolved(group rosette.Group) rosette.Group {
	group.Characters = engine.Map(group.Characters, func(c rosette.Character) rosette.Character { return rosette.Resolve(group.Rules, c) })
	return group
}

func (g rosetteGame) tidy(group rosette.Group) (rosette.Group, error) {
	if err := group.Rules.Validate(); err != nil {
		return group, err
	}
	group = g.Resolved(group)
	return group, nil
}

func (rosetteGame) read(document *jsonfile.Document) (File, error) { return read(Rosette, document) }
