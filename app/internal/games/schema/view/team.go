package view

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// helpers offers each character who could assist the roller, by their name and what follows it.
func (b *builder) helpers(list view.ID, ending string) (menu []Control) {
	for _, c := range listed(b.g.Attending()) {
		if c.ID != b.roller.ID && schema.StateOf(b.g, c.ID) == "" {
			label := view.Brief(c.Title() + ending)
			menu = append(menu, view.NewButton(list.And(string(c.ID)), label, askAbout(Window.Assist, c.ID)))
		}
	}
	return menu
}

func (b *builder) addAssistant() Control {
	add := view.NewMenu("team", "Add an assistant", b.helpers("team", "")).Named("Add an assistant")
	if len(add.Menu) == 0 {
		add.Menu = []Control{{ID: "no-team", Label: "Nobody else can help"}}
	}
	if len(b.roll.Assistants) > 0 {
		add.Label = "Assistants"
	}
	return add
}

func (b *builder) assistant(a schema.Assistant) Control {
	id, name := view.ID("assistant").And(string(a.Who)), schema.HolderName(b.g, a.Who)
	augment, _ := b.g.Rules.FindStake(a.Augment)
	leave := b.button(id.And("leave"), "Leave the team", b.arrange("Remove an assistant", view.With(schema.StopAssisting, a.Who)))
	return view.NewMenu(id, cmp.Or(name, "Gone"), []Control{leave}).Tipped(name + ": " + augment.Name)
}

// AssistantsDie asks an assistant how their die ended up. Enter has the die as its mark once it is thrown, and its Detail says what for.
type AssistantsDie struct {
	Name  string
	Enter Control
}

func (b *builder) assistantsDie(a schema.Assistant) AssistantsDie {
	id, name := view.ID("assistant").And(string(a.Who), "die"), schema.HolderName(b.g, a.Who)
	augment, _ := b.g.Rules.FindStake(a.Augment)
	enter := Control{ID: id, Label: "Their die", Name: "The die of " + name}
	for _, face := range a.Dice.Faces {
		enter.Marks = []view.Mark{DieMark(face, !a.Gains())}
	}
	switch {
	case a.Gains():
		enter.Detail = "gains " + augment.Name
	case len(a.Dice.Faces) > 0:
		enter.Detail = "misses " + augment.Name
		enter.Menu = []Control{b.button(id.And("reroll"), "Reroll it for 1 of their "+b.g.Rules.Luck(), b.throwAssisting(a.Who))}
	default:
		enter.Detail = "throws for " + augment.Name
		enter.Menu = []Control{b.button(id.And("throw"), "Throw it here, with its reroll", b.throwAssisting(a.Who))}
	}
	for _, face := range schema.Faces() {
		enter.AddToMenu(b.button(id.And(string(face)), "A real die ended on "+string(face)+" ("+pipsOf(face)+")",
			b.Play("Enter an assistant's die", view.With2(schema.EnterAssisting, a.Who, face))))
	}
	return AssistantsDie{name, enter}
}

func (b *builder) throwAssisting(who engine.ID) Action {
	return b.playWith("Throw an assistant's die", func(g schema.Group, in view.Input) (schema.Group, error) {
		return schema.ThrowAssisting(g, who, randomFace(in), randomFace(in))
	})
}
