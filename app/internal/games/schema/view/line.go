package view

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Line is a field in which conditions are typed.
type Line struct {
	// Field acts at Enter, unless its action is one of typing.
	Field Control
	// Complete finishes the name that a text ends in.
	Complete func(text string) string
	// Effect says what entering a text would do, or why it would be refused.
	Effect func(text string) (string, error)
}

// Live reports whether the line acts at each keystroke.
func (l Line) Live() bool { return l.Field.Action.Step.Run != "" }

func (b *builder) line(field Control, effect func(after schema.Group) string) Line {
	field.Role = view.Text
	return Line{
		Field: field, Complete: func(text string) string { return schema.CompleteLine(b.g, text) },
		Effect: func(text string) (string, error) {
			after, err := field.Action.Run(b.whole, view.Input{Entered: view.Entered{Text: text}})
			if err != nil {
				return "", err
			}
			return effect(b.Group(after)), nil
		},
	}
}

// conditionLine writes conditions on a character or the scene.
func (b *builder) conditionLine(id view.ID, label, hint string, holder engine.ID) Line {
	write := view.WithText(schema.WriteLine, holder)
	return b.line(Control{ID: id, Label: label, Hint: hint, Action: b.stepWith(label, write)},
		func(after schema.Group) string { return "Enter → " + after.Log.Latest() })
}

// stakeLine names what a stake lands as.
func (b *builder) stakeLine(id view.ID, label string, source schema.Source, lands schema.Landing) Line {
	set := func(g schema.Group, text string) (schema.Group, error) { return schema.SetLine(g, source, text) }
	field := Control{ID: id, Label: label, Text: b.roll.LandingOf(source).Line, Hint: "Name a condition",
		Action: b.typing("the condition of "+string(source), set)}
	switch example, usual := b.g.Rules.ExampleOf(lands); {
	case usual:
		field.Hint = example + ", or another name"
	case lands.Does == schema.Lower:
		field.Hint = "What is lost?"
	case example != "":
		field.Hint = "Name it, such as " + example
	}
	return b.line(field, func(after schema.Group) string {
		if change, ok := changeFrom(after, source); ok {
			return cmp.Or(change.Wants, b.whose(change))
		}
		stake, ok := b.g.Rules.FindStake(engine.Key(source))
		if !ok {
			return ""
		}
		change, _ := changeFrom(schema.Supposing(after, stake.Key), source)
		supposed := "If bought"
		if stake.Danger() {
			supposed = "If it stands"
		}
		return cmp.Or(change.Wants, engine.Join(": ", supposed, b.whose(change)))
	})
}

// whose is a change's result with the roller's name, if it is theirs, since a line may be meant for the scene.
func (b *builder) whose(c schema.Change) string {
	if c.OnRoller && c.Result != "" {
		return c.Result + ", on " + b.rollerName()
	}
	return c.Result
}

func changeFrom(g schema.Group, source schema.Source) (schema.Change, bool) {
	all := schema.Preview(g)
	if i := slices.IndexFunc(all, func(c schema.Change) bool { return c.Source == source }); i >= 0 {
		return all[i], true
	}
	return schema.Change{}, false
}

// Naming is the line above the tiles, while a tile's condition or a new automatic stake is being typed.
type Naming struct {
	Title      string
	Line       Line
	More, Done Control
}

// NewAutomatic stands for a new automatic stake in [Viewer.Naming].
const NewAutomatic engine.Key = "new automatic stake"

func (b *builder) naming() Naming {
	done := view.NewButton("naming/done", "Close", askAbout(Window.NameStake, "")).Named("Close the line")
	if stake, ok := b.g.Rules.FindStake(b.Naming); ok {
		lands := b.g.Rules.LandingFor(b.roll.Tile(stake.Key).Lands, stake.Key)
		return Naming{
			Title: stake.Name, Line: b.stakeLine("naming/"+view.ID(stake.Key), stake.Name+" lands as", schema.Source(stake.Key), lands),
			Done: done,
			More: view.NewButton("naming/more", "More…", askAbout(Window.EditTile, stake)).Named("More for the tile").
				Tipped("Its wording, cap and feints"),
		}
	} else if b.Naming != NewAutomatic {
		return Naming{}
	}
	add := func(g schema.Group, in view.Input) (schema.Group, error) { return schema.AddAutomatic(g, in.Text) }
	field := Control{ID: "naming/automatic", Label: "Automatic stake", Hint: "Fatigued 3, or what happens",
		Action: b.arrangeWith("Add an automatic stake", add)}
	return Naming{Title: "Whatever the dice say", Done: done, Line: b.line(field, func(after schema.Group) string {
		change, _ := changeFrom(after, schema.AutomaticSource(len(b.roll.Automatic)))
		return cmp.Or(change.Wants, change.Result, "Only told. A rating makes it a condition.")
	})}
}
