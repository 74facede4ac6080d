package app

import (
	"github.com/tentfold/tentfold/app/internal/ui/reference"
	"github.com/tentfold/tentfold/engine"
)

// lookUp opens the rules reference, whose articles are read no sooner than this.
func (a *app) lookUp(topic engine.Topic) {
	if a.reference.InFront() {
		a.reference.Follow(topic)
	} else {
		a.reference = reference.Open(a.Window, a.game().game().Title(), a.compendium(), topic)
	}
}

// game is that of the open group, or the one chosen on the start screen.
func (a *app) game() gameScreens {
	if a.shell != nil {
		return a.shell.game
	}
	return a.games[a.starting.game]
}

func (a *app) compendium() engine.Compendium {
	if a.shell != nil {
		return a.shell.open.Compendium()
	}
	return a.game().compendium(a.starting.variant)
}

func (a *app) showReference() { a.lookUp(engine.Topic{}) }
