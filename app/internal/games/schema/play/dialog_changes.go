package play

import (
	"cmp"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// nameCondition asks which condition a stake moves.
func (s *screen) nameCondition(c schema.Change) {
	e, g := &editor{s: s}, s.Group()
	lands, known := draft(e, c.Lands), kit.Flow().Gap(4)
	for _, name := range bind.AtMost(schema.NamesFor(g, c.Lands), schemaview.MostListed) {
		known.Add(e.chip(kit.Brief(name), func() bool { return lands.Name == name }, func() { lands.Name = name }))
	}
	question := engine.Join(" ", "Which condition does it", string(c.Lands.Does), whose(g, c.Lands)) + "?"
	body := kit.Column(kit.Body.Wrapped(question), e.text("Condition", "Its name", &lands.Name), known).Gap(10)
	e.open(c.Cause, 520, body, "Name a condition", func(g schema.Group) (schema.Group, error) {
		return schema.Redirect(g, c.Source, *lands)
	})
}

// whose says who would hold a condition that is still to be named.
func whose(g schema.Group, lands schema.Landing) string {
	if lands.On == schema.OnScene {
		return "on the scene"
	}
	if holder := schema.HolderName(g, lands.Holder(g)); holder != "" {
		return "on " + kit.Brief(holder)
	}
	return ""
}

func (s *screen) noteTrouble(c schema.Change) {
	e := &editor{s: s}
	edit := draft(e, c.Edit)
	body := e.text("Trouble", "What goes wrong while it is at 3?", &edit.Trouble)
	e.open(c.Troubled+" reaches 3", 520, body, "Note a trouble",
		func(g schema.Group) (schema.Group, error) { return schema.EditChange(g, *edit) })
}

func (s *screen) editChange(c schema.Change) {
	e, levels, edit, lands, result := &editor{s: s}, c.Levels, c.Edit, c.Lands, kit.Strong.Wrapped("")
	save := func(g schema.Group) (schema.Group, error) {
		edit.Adjust = c.Edit.Adjust + levels - c.Levels
		return schema.ReviseChange(g, edit, lands)
	}
	label, least := "Levels", 0
	if c.Signed {
		label, least = "Moves by", -schema.MostPoints
	}
	body := kit.Column(e.number(label, &levels, least, schema.MostPoints)).Gap(10)
	if lands.Does != "" {
		body.Add(e.landing(&lands), across(e.number("Split off", &edit.Split, 0, schema.MostTokens),
			kit.Grow(e.text("Into another condition", "Its name", &edit.SplitName))))
	}
	e.Watch(func() {
		g, _ := save(s.Group())
		for _, now := range engine.Where(schema.Preview(g), func(now schema.Change) bool { return now.Source == c.Source }) {
			result.SetText(cmp.Or(now.Result, "Nothing is written down."))
		}
	})
	body.Add(result)
	e.open(cmp.Or(c.Cause, c.Result), 600, body, "Edit the result", save)
}
