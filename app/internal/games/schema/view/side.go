package view

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Side is what a roll can draw on: the roller's sheet, or the one that is looked at, and then the scene.
type Side struct {
	// GuestName stands in place of a sheet while a guest rolls.
	GuestName   Control
	Sheet       Sheet
	InvokeTitle string
	// Looking is empty unless the sheet is not the roller's. It says so, and RollInstead and Back are the ways on.
	Looking           string
	RollInstead, Back Control

	// Foes, Issues and Scenery are the people and places. AddToScene takes a line, and More adds what needs more than one.
	Foes       []Foe
	Issues     []Counter
	Scenery    []Condition
	AddToScene Line
	// AddPerson takes the line's text as a name instead.
	AddPerson      Control
	More, EndScene Control
}

func (b *builder) side() Side {
	side := Side{
		InvokeTitle: "Invoke for 1 " + b.g.Rules.Luck(),
		Scenery:     b.conditions("scene", schema.SceneID, b.g.Table.Scenery), Issues: b.counters(true), Foes: b.foes(),
		AddToScene: b.conditionLine("scene/add", "Add to the scene", "Fog 2, or Tired 1 on Amar", schema.SceneID),
		AddPerson: Control{ID: "scene/person", Role: view.Text, Label: "Add as a person",
			Action: b.stepWith("Add a person", func(g schema.Group, in view.Input) (schema.Group, error) {
				return schema.AddPerson(g, in.Text)
			})},
		More: Control{ID: "scene/more", Label: "More people and places", Tip: "A foe, an issue, or what was kept", Menu: []Control{
			addFoe, view.NewButton("add-issue", "Track an issue",
				askAbout(Window.EditCounter, schema.Counter{Kind: schema.IssueCondition, Value: 1})),
		}},
		EndScene: view.NewButton("end-scene", "End scene…", ask(Window.EndScene)).Tipped("First shows what would go"),
	}
	if kept := b.g.Table.Kept; len(kept) > 0 {
		side.AddToScene.Field.Hint = "Kept: " + view.Brief(kept[len(kept)-1].Name)
		if len(kept) > 1 {
			side.AddToScene.Field.Hint += fmt.Sprintf(" +%d", len(kept)-1)
		}
		side.More.AddToMenu(divider, Control{ID: "kept", Label: "Kept from earlier scenes"})
		for _, waiting := range kept[max(len(kept)-MostListed, 0):] {
			side.More.AddToMenu(Control{ID: "kept/" + view.ID(waiting.Name), Label: view.Brief(waiting.Name),
				Action: b.Step("Bring back "+view.Brief(waiting.Name), view.With(schema.BringBack, waiting.Name))})
		}
	}
	if b.shown.ID == "" {
		side.GuestName = Control{ID: "guest/name", Role: view.Text, Label: "Guest's name", Hint: "Who rolls?",
			Action: b.typing("Guest's name", schema.ChooseGuest)}
		if b.roll.Guest != schema.UnnamedGuest {
			side.GuestName.Text = b.roll.Guest
		}
		return side
	}
	side.Sheet = b.sheet()
	if b.onlyLooking() {
		ending := "'s."
		if b.roll.UnderWay() {
			ending = "'s, and is not finished."
		}
		side.Looking = "Only looking: the roll is still " + b.rollerName() + ending
		side.Back = view.NewButton("look-back", "Back", askAbout(Window.Look, "")).Named("Back to the roller")
		side.RollInstead = b.button("roll-instead", "Roll instead",
			b.arrange("Change the roller", view.With(schema.ChooseRoller, b.shown.ID)))
		side.RollInstead.Tip = "The stakes stay. The last roller's dice are put away, and any costs given back."
	}
	return side
}

var addFoe = view.NewButton("add-foe", "Add a foe", askAbout(Window.EditFoe, schema.Foe{Pool: schema.UsualFoeHealth})).Tipped("Add a foe")

// Foe is a foe, or a character who is the target. More has its menu, and says in its Detail whether it is out or aimed at.
type Foe struct {
	Name, Note   string
	Out          bool
	Health, More Control
	// Aim is there in a fight, for one who is not yet the target.
	Aim        Control
	Conditions []Condition
}

func (b *builder) foes() []Foe {
	ids := engine.Map(listed(b.g.Table.Foes), func(f schema.Foe) engine.ID { return f.ID })
	if rival, ok := b.g.Character(schema.TargetOf(b.g)); ok {
		ids = append(ids, rival.ID)
	}
	return engine.Map(ids, b.foe)
}

func (b *builder) foe(who engine.ID) Foe {
	foe, isFoe := b.g.Table.Foe(who)
	id, name := view.ID("foe").And(string(who)), view.Brief(schema.HolderName(b.g, who))
	state, aimedAt := strings.ToUpper(schema.StateOf(b.g, who)), schema.TargetOf(b.g) == who
	row := Foe{Name: name, Note: foe.Note, Out: state != ""}
	if state == "" && aimedAt && b.roll.Strikes() && len(b.g.Table.Foes) != 1 {
		state = "the target"
	}
	row.More = Control{ID: id, Label: "More", Name: "More for " + name, Tip: "More", Detail: state, Menu: view.Present(
		view.NewButton(id.And("add"), "Add a condition…", askAbout(Window.WriteOn, schema.HolderName(b.g, who))).If(!b.preparing()),
		b.button(id.And("aim"), "Make it the target", b.aim(who)).If(!b.preparing() && !aimedAt),
		view.NewButton(id.And("edit"), "Name, note, health or remove…", askAbout(Window.EditFoe, foe)).If(isFoe),
	)}
	row.Aim = view.NewButton(id.And("target"), "Target "+name, b.aim(who)).If(b.roll.Strikes() && !b.preparing() && !aimedAt && !row.Out)
	row.Health = Control{
		ID: id.And("health"), Role: view.Count, Label: foe.Name, Number: foe.Health(), Most: schema.MostPoints,
		Action: b.stepWith("Set a foe's health", view.WithNumber(schema.SetFoeHealth, who)),
	}.If(foe.Pool > 0)
	if !foe.Beaten() {
		row.Conditions = b.conditions(id, who, schema.ConditionsOf(b.g, who))
	}
	if !isFoe {
		// Their conditions go by other names than on their sheet, which may be in view too.
		for i := range row.Conditions {
			row.Conditions[i].Call.Name += " on " + name
			row.Conditions[i].More.Name += " on " + name
		}
	}
	return row
}

func (b *builder) aim(who engine.ID) Action { return b.choose(view.With(schema.Aim, who)) }

// Counter is an issue or another number that is kept between rolls. Use has its name, and calls, spends or edits it.
type Counter struct {
	Use, Value, Edit Control
	Remark           string
}

// counters lists the issues, or else the other counters.
func (b *builder) counters(issues bool) []Counter {
	wanted := engine.Where(schema.CountersInPlay(b.g), func(c schema.Counter) bool { return c.Kind.Issue() == issues })
	return engine.Map(atMost(wanted, schema.MostCounters), b.counter)
}

func (b *builder) counter(c schema.Counter) Counter {
	id, at := view.ID("counter").And(string(c.ID)), schema.Ref{Holder: c.ID, Name: c.Name}
	move := func(g schema.Group, in view.Input) (schema.Group, error) {
		moved := c
		moved.Value = in.Number
		return schema.PutCounter(g, moved)
	}
	row := Counter{Remark: c.Remark(), Edit: view.NewButton(id.And("edit"), "Rename or remove", askAbout(Window.EditCounter, c)).
		Tipped("Rename or remove")}
	row.Value = Control{ID: id.And("value"), Role: view.Count, Label: c.Name, Number: c.Value,
		Action: b.stepWith("Move "+view.Brief(c.Name), move)}
	row.Value.Least, row.Value.Most = c.Kind.Range()
	row.Use = Control{ID: id, Label: c.Name, Tip: row.Edit.Tip, On: schema.Called(b.g, at) || b.roll.PayWith == at, Action: row.Edit.Action}
	switch c.Kind {
	case schema.IssueCondition:
		row.Use.Detail, row.Use.Tip, row.Use.Action = "click to add dice", "Add its dice to the pool", b.call(at)
	case schema.IssuePool:
		pay := b.payWith(id, at)
		row.Use.Detail, row.Use.Tip, row.Use.Action = "click to spend", pay.Label, pay.Action
	case schema.IssuePopularity:
		row.Use.Detail = "popularity, out of 6"
	}
	row.Use = b.checkedIf(c.Kind.Issue(), row.Use)
	return row
}
