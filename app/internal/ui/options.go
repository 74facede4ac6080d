package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Options is a form for one value: a group's rules, a catalogue entry, or an
// item in one of its lists. Each control changes the value at once, as a step
// that can be undone. A place is a function that points into a copy of the value.
type Options[V any] struct {
	*Host
	Value bind.Field[V]
	// Box holds the controls.
	Box *kit.Box
	// Catalogues is set on the form for a group's rules.
	Catalogues *Catalogues[V]

	// Reword, if set, puts the value's own words into the headings, switches and counts.
	Reword func(V, string) string

	// prefix tells this form's controls from those of its neighbours in a list.
	prefix string
	// card is the one that controls are being added to, if [Options.Under] has started one.
	card    *kit.Box
	heading string
}

// Catalogues is what the editors of a group's lists share.
type Catalogues[R any] struct {
	// Holders names the characters for whom test accepts the rules that they depend on.
	Holders func(test func(R) bool) []string
	// Openers holds a function for each list, which opens its editor at an entry if it has that key.
	Openers []func(engine.Key) bool
	// Editors are those of [Screens.Editors].
	Editors []Editor
}

// Editor is a row of the house rules that opens a dialog.
type Editor struct {
	Title string
	// About says what there is at present.
	About func() string
	Open  func()
}

// Editor adds a row that opens a dialog.
func (o *Options[V]) Editor(editor Editor) {
	about := kit.Small.Wrapped("")
	o.Value.Form.Watch(func() { about.SetText(editor.About()) })
	edit := kit.Plain.Button("Edit…", editor.Open).Called("Edit " + editor.Title)
	o.Put(kit.Row(kit.Grow(kit.Column(kit.Body.Line(editor.Title), about)), edit).Pad(2, 6))
}

// Control is a part of an [Options] form.
type Control[V any] struct {
	options *Options[V]
	object  fyne.CanvasObject
}

// When shows the control only while it applies.
func (c Control[V]) When(applies func(V) bool) {
	c.options.Value.Watch(func(value V) { kit.ShowIf(applies(value), c.object) })
}

// Put adds a control that has its own label.
func (o *Options[V]) Put(object fyne.CanvasObject) Control[V] {
	cmp.Or(o.card, o.Box).Add(object)
	return Control[V]{o, object}
}

// Add sets a control beside its label.
func (o *Options[V]) Add(label, explanation string, control fyne.CanvasObject) Control[V] {
	return o.addBeside(kit.Body.Wrapped(label), explanation, control)
}

func (o *Options[V]) follow(text string, show func(string)) {
	if o.Reword != nil {
		o.Value.Watch(func(value V) { show(o.Reword(value, text)) })
	}
}

func (o *Options[V]) addBeside(label *kit.Text, explanation string, control fyne.CanvasObject) Control[V] {
	about := kit.Small.Wrapped("")
	about.SetOrHide(explanation)
	return o.Put(kit.Row(kit.Share(2, kit.Column(label, about)), kit.Share(3, control)).Gap(12).Pad(2, 6))
}

// Under starts a card, unless the last one has this heading.
func (o *Options[V]) Under(heading string) *Options[V] {
	if heading != o.heading {
		title := kit.Heading.Line(heading)
		o.follow(heading, title.SetText)
		o.heading, o.card = heading, kit.Card(title).Gap(6)
		o.Box.Add(o.card)
	}
	return o
}

// Switch adds something that is on or off.
func (o *Options[V]) Switch(label, explanation string, get func(V) bool, set func(V, bool) V) Control[V] {
	check := kit.NewCheck(label, explanation, func(on bool) {
		verb := "Turn off "
		if on {
			verb = "Turn on "
		}
		o.Value.Put(verb+label, set(o.Value.Get(), on))
	})
	o.follow(label, check.SetLabel)
	o.follow(explanation, check.SetExplanation)
	o.Value.Watch(func(value V) { check.SetValue(get(value)) })
	return o.Put(kit.Column(check.Button.Called(o.prefix + label)))
}

// Flag is [Options.Switch] for a plain field.
func (o *Options[V]) Flag(label, explanation string, place func(*V) *bool) Control[V] {
	return o.Switch(label, explanation, func(value V) bool { return *place(&value) }, func(value V, on bool) V {
		*place(&value) = on
		return value
	})
}

// Text adds a line of text.
func (o *Options[V]) Text(label, explanation, placeholder string, place func(*V) *string) Control[V] {
	return o.Add(label, explanation, bind.Text(bind.Inside(o.Value, place), o.prefix+label, placeholder))
}

// Count adds a number within limits.
func (o *Options[V]) Count(label, explanation string, least, most int, get func(V) int, set func(*V, int)) Control[V] {
	stepper := kit.NewStepper(o.prefix+label, func(to int) {
		value := o.Value.Get()
		set(&value, min(max(to, least), most))
		o.Value.Put("Change "+label, value)
	})
	o.Value.Watch(func(value V) { stepper.SetValue(get(value), least, most) })
	name := kit.Body.Wrapped(label)
	o.follow(label, name.SetText)
	return o.addBeside(name, explanation, kit.Row(stepper.Box))
}

// Number is [Options.Count] for a plain field.
func (o *Options[V]) Number(label, explanation string, least, most int, place func(*V) *int) Control[V] {
	return o.Count(label, explanation, least, most, func(value V) int { return *place(&value) }, func(value *V, n int) {
		*place(value) = n
	})
}

// Among returns fixed options, with a first one for no answer if none is named.
func Among[A comparable](none string, answers []A, label func(A) string) func() []bind.Choice[A] {
	return func() []bind.Choice[A] {
		options := bind.Choices(answers, label)
		if none != "" {
			options = slices.Insert(options, 0, bind.Choice[A]{Label: none})
		}
		return options
	}
}

// Named returns options from their labels, in the order of their answers.
func Named[A cmp.Ordered](none string, labels map[A]string) func() []bind.Choice[A] {
	return Among(none, slices.Sorted(maps.Keys(labels)), func(answer A) string { return labels[answer] })
}

// Entries returns options that are the keys of a catalogue, as it stands when they are asked for.
func Entries[E engine.Listed](none string, entries func() []E) func() []bind.Choice[engine.Key] {
	return func() []bind.Choice[engine.Key] {
		catalogue := engine.Catalogue[E](entries())
		return Among(none, engine.Map(catalogue, func(e E) engine.Key { return e.Listing().Key }), func(key engine.Key) string {
			entry, _ := catalogue.Keyed(key)
			return entry.Listing().Name
		})()
	}
}

// Choose adds a choice of one answer among several.
func Choose[V any, A comparable](o *Options[V], label, explanation string, options func() []bind.Choice[A], place func(*V) *A) Control[V] {
	return o.Add(label, explanation, bind.Dropdown(bind.Inside(o.Value, place), o.prefix+label, options))
}

// List adds a list of up to most items, each with a form of its own.
func List[V, I any](o *Options[V], noun, explanation string, most int, fresh I, place func(*V) *[]I, build func(*Options[I])) Control[V] {
	items := bind.Inside(o.Value, place)
	rows := kit.NewRows(kit.Column().Gap(6), func(i int) (fyne.CanvasObject, func(I)) {
		name := fmt.Sprintf("%s %d", noun, i+1)
		item := &Options[I]{Host: o.Host, prefix: name + " ", Box: kit.Column().Gap(2), Value: bind.ItemOf(items, i)}
		build(item)
		remove := kit.RemoveButton(func() { items.Put("Remove "+name, engine.Without(items.Get(), i)) }).Called("Remove " + name)
		return kit.Row(kit.Grow(item.Box), remove).Start().Pad(6, 4).On(kit.Surface).Edged(kit.Line).Rounded(8), func(I) {}
	})
	items.Watch(rows.Set)
	add := items.When(func() bool { return len(items.Get()) < most }, bind.AddLink(items, "Add "+noun, fresh))
	heading := kit.Column(kit.Strong.Line(noun+"s"), kit.Small.Wrapped(explanation)).Inset(8, 6, 0, 6)
	return o.Put(kit.Column(heading, rows.Box, kit.Row(add)).Gap(4))
}

// Itself is the place of a list's item that is a plain value.
func Itself[V any](value *V) *V { return value }

// Questions adds the follow-up choices of an entry to its form.
func Questions[E any](o *Options[E], explanation string, entry func(*E) *engine.Entry) {
	List(o, "Question", explanation, 2, engine.Question{Prompt: "Which?"},
		func(e *E) *[]engine.Question { return &entry(e).Questions }, func(q *Options[engine.Question]) {
			q.Text("Asks", "", "", func(q *engine.Question) *string { return &q.Prompt })
			answers, label := bind.Inside(q.Value, func(q *engine.Question) *[]string { return &q.Options }), "Only these answers"
			q.Add(label, "Leave empty to allow any.", bind.WordsBetween(answers, ";", q.prefix+label, "one; another"))
			q.Flag("May be left unanswered", "", func(q *engine.Question) *bool { return &q.Optional })
		})
}
