package bind

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// MostListed bounds any list that is drawn whole, and so what a file can make the screen draw.
const MostListed = 60

// Listed cuts a list down to [MostListed].
func Listed[E any](all []E) []E { return AtMost(all, MostListed) }

// AtMost cuts a list down to a length.
func AtMost[E any](all []E, most int) []E { return all[:min(len(all), most)] }

// List edits a list, a row for each item with a cross at its end.
func List[E any](f Field[[]E], noun string, build func(item Field[E], name string) fyne.CanvasObject) *kit.Box {
	rows := kit.NewRows(kit.Column().Gap(8), func(i int) (fyne.CanvasObject, func(E)) {
		name := fmt.Sprintf("%s %d", noun, i+1)
		remove := kit.RemoveButton(func() { f.Put("Remove "+name, engine.Without(f.Get(), i)) }).Called("Remove " + name)
		return kit.Row(kit.Grow(build(ItemOf(f, i), name)), remove).Gap(4).Start(), func(E) {}
	})
	f.Watch(func(all []E) { rows.Set(Listed(all)) })
	return rows.Box
}

// AddLink adds a fresh item to a list.
func AddLink[E any](f Field[[]E], label string, fresh E) *kit.Button {
	return kit.AddLink(label, func() { f.Put(label, engine.With(f.Get(), fresh)) })
}
