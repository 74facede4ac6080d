package view

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Condition is a condition or a piece of gear in play. Call has its name, and its notes as the Detail.
// Rating's Second action removes it.
type Condition struct{ Call, Rating, More Control }

func (b *builder) conditions(list view.ID, holder engine.ID, held []schema.Condition) []Condition {
	held = engine.Where(held, func(c schema.Condition) bool { return !engine.Blank(c.Name) })
	copies := map[string]int{}
	return engine.Map(listed(held), func(c schema.Condition) Condition {
		copies[c.Name]++
		id, at := list.And("condition", c.Name, fmt.Sprint(copies[c.Name])), c.On(holder)
		_, stage, _ := b.g.Rules.StageOf(c)
		row := Condition{
			Call: b.checkedIf(b.roll.Dice.Thrown(), view.NewTick(id, view.Brief(c.Name), schema.Called(b.g, at), b.call(at)).
				Named("Call "+c.Name).Detailed(b.conditionNotes(at, c)).Tipped(stage.Summary)),
			Rating: b.rating(id.And("rating"), at, c),
			More:   view.NewMenu(id.And("more"), "More", b.conditionMenu(id, at, c)).Named("More for " + c.Name).Tipped("More"),
		}
		if b.onlyLooking() && holder == b.shown.ID {
			// Calling another character's condition is rare, so a slip must not do it.
			row.Call.Action, row.Call.Refusal, row.Call.Menu = Action{}, nil, b.conditionMenu(id.And("call"), at, c)
		}
		return row
	})
}

func (b *builder) call(at schema.Ref) Action { return b.choose(view.With(schema.ToggleCall, at)) }

func (b *builder) rating(id view.ID, at schema.Ref, c schema.Condition) Control {
	if _, onFoe := b.g.Table.Foe(at.Holder); c.Rating <= 0 && (onFoe || c.Gear && b.g.Rules.UnratedGear()) {
		return Control{}
	}
	// One less than unrated removes it, and one more than the most spills into the next step of a cluster.
	rating := Control{
		ID: id, Role: view.Count, Label: c.Name, Number: c.Rating, Least: -1, Most: schema.MaxRating,
		Action: b.stepWith("Rate "+view.Brief(at.Name), view.WithNumber(schema.RateCondition, at)), Second: b.remove(at),
	}
	if c.Rating >= schema.MaxRating && rating.Action.Refusal(b.whole, view.Entered{Number: schema.MaxRating + 1}) == nil {
		rating.Most++
	}
	return rating
}

func (b *builder) conditionNotes(at schema.Ref, c schema.Condition) string {
	var notes []string
	if b.g.Rules.NamedWound(c) {
		levels, fatal := b.g.Rules.Wounds(schema.ConditionsOf(b.g, at.Holder))
		notes = append(notes, fmt.Sprintf("wounds %d/%d", levels, fatal))
	}
	if penalty := b.g.Rules.PenaltyAmong(schema.ConditionsOf(b.g, at.Holder), c); penalty > 0 {
		notes = append(notes, "−"+engine.Count(penalty, "die"))
	}
	notes = append(notes, string(c.Quality), c.Note)
	if c.Rating == schema.MaxRating && c.Trouble != "" {
		notes = append(notes, "Trouble: "+c.Trouble)
	}
	if b.roll.Hindering(c) > 0 {
		notes = append(notes, "in the way")
	}
	if b.roll.PayWith == at {
		notes = append(notes, "pays next")
	}
	return engine.Join(" · ", notes...)
}

func (b *builder) conditionMenu(id view.ID, at schema.Ref, c schema.Condition) []Control {
	name := view.Brief(c.Name)
	call := b.checkedIf(b.roll.Dice.Thrown(), view.NewButton(id.And("pool"), "It helps: add its dice to the pool", b.call(at)))
	if schema.Called(b.g, at) {
		call.Label = "Take it out of the pool"
	}
	menu := []Control{call}
	if !b.OnSheet {
		danger, _ := b.g.Rules.FindStake(c.HindersWith().Key)
		label := fmt.Sprintf("It gets in the way: lay %s on %s", engine.Count(max(c.Rating, 1), "token"), danger.Name)
		if b.roll.Hindering(c) > 0 {
			label = "It is no longer in the way"
		}
		hinder := view.NewButton(id.And("hinder"), label, b.arrange(name+" in the way", view.With(schema.Hinder, at)))
		menu = append(menu, b.checkedIf(len(b.roll.Tile(danger.Key).Tokens) > schema.MostTokens-schema.MaxRating, hinder))
	}
	if c.Spendable {
		menu = append(menu, b.payWith(id.And("pay"), at))
	}
	menu = append(menu, divider)
	_, _, clustered := b.g.Rules.StageOf(c)
	switch {
	case b.OnSheet, c.Gear, clustered, b.g.Rules.NamedWound(c):
	case at.Holder == schema.SceneID:
		// Only a full scene refuses this, and trying it compares the name with every character's.
		person := view.NewButton(id.And("person"), "It is a person or a place",
			b.Step("Make "+name+" a person", view.With(schema.MakePerson, at)))
		menu = append(menu, b.checkedIf(len(b.g.Table.Foes) >= schema.MostFoes, person))
	default:
		menu = append(menu, view.NewButton(id.And("scene"), "Move it to the scene",
			b.Step("Move "+name+" to the scene", view.With(schema.MoveToScene, at))))
	}
	return append(menu, view.NewButton(id.And("edit"), "Edit…", askAbout(Window.EditCondition, at)),
		view.NewButton(id.And("remove"), "Remove it", b.remove(at)))
}

func (b *builder) remove(at schema.Ref) Action {
	return b.Step("Remove "+view.Brief(at.Name), view.With2(schema.RateCondition, at, 0))
}

func (b *builder) payWith(id view.ID, at schema.Ref) Control {
	// A player's view has the reference without its note.
	from := b.roll.PayWith
	paying := from == at || from == schema.Ref{Holder: at.Holder, Name: at.Name}
	if paying {
		at = schema.Ref{}
	}
	return b.checked(view.NewTick(id, b.g.Rules.Reword("Pay the next cost with a level of this, in place of luck"), paying,
		b.choose(view.With(schema.PayWith, at))))
}
