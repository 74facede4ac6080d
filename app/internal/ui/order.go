package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// Order is what a list of characters is sorted by.
type Order uint8

// The orders.
const (
	ByName Order = iota
	ByPlayer
)

// Sorted returns characters in the order that the user has chosen.
func (g *OpenGroup[R, C, T]) Sorted(characters []C) []C {
	sorted := search.Sorted(characters, func(c C) string { return c.Who().Name })
	if g.Order == ByPlayer {
		return search.Sorted(sorted, func(c C) string { return c.Who().Player })
	}
	return sorted
}

// OrderMenu returns the button that chooses the order, which shows it whenever a form is shown.
func (g *OpenGroup[R, C, T]) OrderMenu(form *bind.Form) *kit.Button {
	labels := []string{ByName: "By name", ByPlayer: "By player"}
	button := kit.Link.WithIcon("", theme.MenuDropDownIcon(), nil).Called("Sort").Tip("Sort by name or by player").SkipTab()
	button.OnTapped = func() {
		var items []*fyne.MenuItem
		for order, label := range labels {
			items = append(items, &fyne.MenuItem{Label: label, Checked: Order(order) == g.Order, Action: func() {
				g.Order = Order(order)
				g.OnView()
			}})
		}
		g.Menu(button, items...)
	}
	form.Watch(func() { button.SetLabel(labels[g.Order]) })
	return button
}
