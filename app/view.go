package app

import (
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (a *app) showFolder(folder string) kit.Action {
	return kit.Action{Label: "Show folder", Do: func() { a.open(folder) }}
}

func (a *app) open(path string) {
	a.Background(func() func() {
		err := a.view(path)
		return func() {
			if err != nil {
				a.Say("No program on this computer would open it, but it is saved: "+path,
					kit.Action{Label: "Copy path", Do: func() { a.toolkit.Clipboard().SetContent(path) }})
			}
		}
	})
}
