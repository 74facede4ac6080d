package ui

import "github.com/tentfold/tentfold/app/internal/ui/kit"

// HelpSection is a headed paragraph on how to work a screen.
type HelpSection struct{ Title, Words string }

// ShowHelp opens a screen's own help.
func ShowHelp(window *kit.Window, title string, sections []HelpSection) {
	body := kit.Column().Gap(12)
	for _, section := range sections {
		body.Add(kit.Column(kit.Strong.Line(section.Title), kit.Small.Wrapped(section.Words)).Gap(3))
	}
	window.Ask(title, 680, body)
}
