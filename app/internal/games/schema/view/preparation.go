package view

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Preparation is the place where rolls are prepared, with one of them on a stakes sheet of its own.
type Preparation struct {
	// Lists are the prepared rolls and the references, each opened by its control.
	Lists     []Section
	Back, New Control
	Stakes    Stakes

	// Kinds has a line that says what the chosen kind means.
	Kinds                                        Section
	Suggestions                                  Suggestions
	Foes                                         []Foe
	Notes, AddFoe, Print, Duplicate, Remove, Lay Control
}

// KindOf names the two kinds of stakes that a guide saves.
func KindOf(once bool) string {
	if once {
		return "Prepared roll"
	}
	return "Reference"
}

// PreparationOf builds the guide's view of one prepared roll.
func PreparationOf(g schema.Group, key engine.Key, viewer Viewer) Preparation {
	b := newBuilder(g, Scope{Prepared: key}, Viewer{Naming: viewer.Naming})
	ref, _ := g.Table.Prepared.Keyed(key)
	twin := ref
	twin.Name = titleOf(ref) + " (copy)"
	note := func(g schema.Group, text string) (schema.Group, error) {
		noted, _ := g.Table.Prepared.Keyed(key)
		noted.Summary = text
		return schema.PutPrepared(g, noted)
	}
	back, removed := askAbout(Window.Prepare, ""), request(func(w Window) { w.Removed(view.Brief(titleOf(ref))) })
	p := Preparation{
		Stakes: b.stakes(), Suggestions: b.suggestions(), Foes: b.foes(), AddFoe: addFoe,
		Kinds: Section{ID: "kept-as", Title: "Kept as", Lines: []string{"It is laid again after each roll, as a fight is."}},
		Notes: Control{ID: "notes", Role: view.Text, Label: "Notes", Hint: "They show beside the board when you use it", Text: ref.Summary,
			Action: view.Typing("Notes", note)},
		Back:      view.NewButton("back", "Back to the board", back),
		New:       view.NewButton("new", "New roll", addPrepared(schema.Reference{Once: true})),
		Print:     view.NewButton("print", "Print…", ask(Window.PrintPrepared)),
		Duplicate: view.NewButton("duplicate", "Duplicate", addPrepared(twin)),
		Remove:    view.NewButton("remove", "Remove", view.Step("Remove a prepared roll", view.With(schema.Discard, key)).Asking(removed)),
		Lay:       view.NewButton("lay", "Lay it on the board", newBuilder(g, Scope{}, Viewer{}).setUp(ref).Asking(back.Request)),
	}
	if ref.Once {
		p.Kinds.Lines = []string{"The board is cleared after one roll."}
	}
	for _, once := range []bool{true, false} {
		kind, kept := KindOf(once), ref
		kept.Once = once
		p.Lists = append(p.Lists, b.preparedList(once))
		p.Kinds.Add(view.NewChoice(p.Kinds.ID.And(kind), kind, ref.Once == once,
			view.Step("Kept as: "+kind, view.With(schema.PutPrepared, kept))).Named("Kept as: " + kind))
	}
	p.Lists = view.Filled(p.Lists...)
	return p
}

func (b *builder) preparedList(once bool) Section {
	refs := engine.Where(b.g.Table.Prepared, func(ref schema.Reference) bool { return ref.Once == once })
	list := Section{ID: view.ID(KindOf(once)), Title: KindOf(once) + "s"}
	for _, ref := range atMost(refs, 2*MostListed) {
		list.Add(view.NewChoice("open/"+view.ID(ref.Key), view.Brief(titleOf(ref)), ref.Key == b.Prepared,
			askAbout(Window.Prepare, ref.Key)))
	}
	return list
}

// startPreparing opens the place for preparing rolls, with a first one if there is none.
func (b *builder) startPreparing() Action {
	prepared := b.g.Table.Prepared
	if len(prepared) == 0 {
		return addPrepared(schema.Reference{Once: true})
	}
	inPlay, _ := prepared.Keyed(b.roll.Reference)
	return askAbout(Window.Prepare, cmp.Or(inPlay.Key, prepared[0].Key))
}

func addPrepared(ref schema.Reference) Action {
	return view.StepWith("Prepare a roll", func(g schema.Group, in view.Input) (schema.Group, error) {
		added := ref
		added.Key = engine.Key(in.NewID())
		return schema.PutPrepared(g, added)
	}).Asking(request(Window.PrepareNewest))
}
