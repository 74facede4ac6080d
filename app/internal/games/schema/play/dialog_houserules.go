package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Editors lead from the House rules page to what the Play tab keeps.
func Editors(open *ui.OpenGroup[schema.Rules, schema.Character, schema.Table]) []ui.Editor {
	s := &screen{openGroup: open, Controls: open.Controls(nil)}
	clusters := func() string {
		return strings.Join(engine.Map(s.Group().Rules.AllClusters(), func(c schema.Cluster) string { return kit.Brief(c.Name) }), ", ")
	}
	references := func() string {
		return fmt.Sprintf("The book's %d, and %d of your own", len(schema.References()), len(schema.OwnReferences(s.Group().Table)))
	}
	return []ui.Editor{
		{Title: "Condition clusters", About: clusters, Open: func() { s.ShowClusters("") }},
		{Title: "Stakes references", About: references, Open: s.listReferences},
	}
}

// listReferences offers each reference for editing, which is done on the board.
func (s *screen) listReferences() {
	var dialog *kit.Dialog
	var form bind.Form
	goToBoard := func() {
		dialog.Close()
		s.Tab, s.TrackerSought = ui.PlayTab, true
		s.OnView()
	}
	rows := kit.NewRows(kit.Column().Gap(2), func(int) (fyne.CanvasObject, func(schema.Reference)) {
		name, lay, remove := kit.Strong.Line(""), kit.Link.Button("", nil), kit.RemoveButton(nil)
		return kit.Row(kit.Grow(name), lay, kit.Fixed(30, kit.Row(remove))).Gap(6), func(ref schema.Reference) {
			name.SetText(ref.Name)
			verb := "Start from it"
			if ref.Homemade {
				verb = "Edit on the board"
			}
			bind.Chip{Label: verb, Name: verb + ": " + ref.Name, Do: func() {
				if s.Try("Set up "+kit.Brief(ref.Name), view.With(schema.SetUp, ref)) {
					goToBoard()
					s.Say("When the stakes are as you want them, save them from Prepared.")
				}
			}}.ShowOn(lay)
			remove.Called("Remove " + ref.Name).OnTapped = func() {
				s.Try("Remove "+kit.Brief(ref.Name), view.With(schema.Discard, ref.Key))
				form.Show()
			}
			kit.ShowIf(ref.Homemade, remove)
		}
	})
	form.Watch(func() {
		rows.Set(slices.Concat(bind.Listed(schema.OwnReferences(s.Group().Table)), schema.References()))
	})
	about := kit.Small.Wrapped("A reference is a set of stakes for one kind of action, laid again after each roll. To make one, lay " +
		"its stakes on the board and save them from Prepared, as a reference. Yours are sent with the house rules.")
	dialog = s.Ask("Stakes references", 600, kit.Column(about, rows.Box).Gap(10),
		kit.Action{Label: "Go to the board", Do: func() { goToBoard() }}, kit.Action{Label: "Done"})
}
