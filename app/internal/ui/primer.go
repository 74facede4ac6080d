package ui

import "github.com/tentfold/tentfold/app/internal/ui/kit"

// Lesson is a headed paragraph on how to work a screen.
type Lesson struct{ Title, Words string }

// ShowPrimer opens a screen's own help.
func ShowPrimer(window *kit.Window, title string, lessons []Lesson) {
	body := kit.Column().Gap(12)
	for _, lesson := range lessons {
		body.Add(kit.Column(kit.Strong.Line(lesson.Title), kit.Small.Wrapped(lesson.Words)).Gap(3))
	}
	window.Ask(title, 680, body)
}
