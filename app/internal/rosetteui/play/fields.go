package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// form is a set of controls that show one value and edit copies of it.
type form struct{ watchers []func() }

// show also runs the watchers of rows that it brings into being.
func (f *form) show() {
	for i := 0; i < len(f.watchers); i++ {
		f.watchers[i]()
	}
}

// field is one part of the value behind a form.
type field[E any] struct {
	*form
	get func() E
	set func(engine.Step, E)
}

// scratch is a field for a value that only a dialog holds.
func scratch[E any](value E) field[E] {
	f := &form{}
	return field[E]{f, func() E { return value }, func(_ engine.Step, changed E) {
		value = changed
		f.show()
	}}
}

func (f field[E]) watch(show func(E)) { f.watchers = append(f.watchers, func() { show(f.get()) }) }

func (f field[E]) put(label string, value E) { f.set(engine.Step{Label: label}, value) }

// inside narrows a field to the part that place points to.
func inside[E, F any](whole field[E], place func(*E) *F) field[F] {
	return field[F]{whole.form, func() F {
		value := whole.get()
		return *place(&value)
	}, func(step engine.Step, part F) {
		value := whole.get()
		*place(&value) = part
		whole.set(step, value)
	}}
}

// itemOf narrows a list to one item, which is empty while the list is shorter.
func itemOf[E any](list field[[]E], i int) field[E] {
	return field[E]{list.form, func() (item E) {
		if all := list.get(); i < len(all) {
			item = all[i]
		}
		return item
	}, func(step engine.Step, item E) {
		if all := list.get(); i < len(all) {
			list.set(step, engine.Replaced(all, i, item))
		}
	}}
}

func typing(name string) engine.Step { return engine.Step{Label: "Edit " + name, Run: name} }

func textField(f field[string], name, placeholder string) *kit.Entry {
	entry := kit.NewEntry(name, placeholder, func(text string) { f.set(typing(name), text) })
	f.watch(entry.SetValue)
	return entry
}

// wordsField edits a list of names as one line, with commas between them.
func wordsField(f field[[]string], name, placeholder string) *kit.Entry {
	parse := func(text string) []string {
		return engine.Where(engine.Map(strings.Split(text, ","), strings.TrimSpace), func(word string) bool { return word != "" })
	}
	entry := kit.NewEntry(name, placeholder, func(text string) { f.set(typing(name), parse(text)) })
	f.watch(func(words []string) {
		if !slices.Equal(words, parse(entry.Text)) {
			entry.SetValue(strings.Join(words, ", "))
		}
	})
	return entry
}

// choice is one of the values that a field can take.
type choice[E any] struct {
	label string
	value E
}

func choiceChips[E comparable](f field[E], name string, choices func() []choice[E]) *kit.Box {
	chips := chipFlow()
	f.watch(func(now E) {
		chips.Set(engine.Map(listed(choices()), func(c choice[E]) chip {
			return chip{label: c.label, name: name + ": " + c.label, on: c.value == now, do: func() { f.put(name+": "+c.label, c.value) }}
		}))
	})
	return chips.Box
}

// choiceMenu is for choices that would take too much room as chips.
func choiceMenu[E comparable](f field[E], name string, choices func() []choice[E]) *kit.Button {
	menu := kit.NewDropdown(name, nil, func(i int) { f.put(name+": "+choices()[i].label, choices()[i].value) })
	f.watch(func(now E) {
		menu.SetLabels(engine.Map(choices(), func(c choice[E]) string { return c.label }))
		menu.Select(slices.IndexFunc(choices(), func(c choice[E]) bool { return c.value == now }))
	})
	return menu.Button
}

func fixed[E any](choices ...choice[E]) func() []choice[E] {
	return func() []choice[E] { return choices }
}

func countField(f field[int], name string, least, most int) *kit.Box {
	box, show := newCount()
	f.watch(func(n int) {
		show(count{name, n, func(to int) {
			if to = max(least, min(to, most)); to != n {
				f.put("Change "+name, to)
			}
		}})
	})
	return box
}

// listField edits a list, a row for each item with a cross at its end.
func listField[E any](f field[[]E], noun string, build func(item field[E], name string) fyne.CanvasObject) *kit.Box {
	rows := kit.NewRows(kit.Column().Gap(8), func(i int) (fyne.CanvasObject, func(E)) {
		name := fmt.Sprintf("%s %d", noun, i+1)
		remove := ui.RemoveButton(func() { f.put("Remove "+name, engine.Without(f.get(), i)) }).Called("Remove " + name)
		return kit.Row(kit.Grow(build(itemOf(f, i), name)), remove).Gap(4).Start(), func(E) {}
	})
	f.watch(func(all []E) { rows.Set(listed(all)) })
	return rows.Box
}

func addLink[E any](f field[[]E], label string, fresh E) *kit.Button {
	return ui.AddLink(label, func() { f.put(label, engine.With(f.get(), fresh)) })
}

func attributesField(f field[rosette.Attributes], owner string) *kit.Box {
	row := kit.Row().Gap(12)
	for _, attribute := range rosette.AllAttributes() {
		name := owner + " " + attribute.Title()
		pips := kit.NewPips(name, rosette.MaxAttribute, func(score int) { f.put("Change "+name, f.get().With(attribute, score)) })
		f.watch(func(all rosette.Attributes) { pips.SetValue(all.Score(attribute)) })
		row.Add(kit.Grow(kit.Labelled(attribute.Title(), pips.Box)))
	}
	return row
}

// section is a card of the planner. Its title leads to the named article, if any.
func section(title, article, explanation string, controls ...fyne.CanvasObject) *kit.Box {
	card := kit.Card(kit.Column(kit.NewTerm(kit.Heading.Line(title), article), kit.Small.Wrapped(explanation)).Gap(2))
	card.Add(controls...)
	return card
}
