package app

import (
	"github.com/tentfold/tentfold/app/internal/ui/reference"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// lookUp opens the rules reference, whose articles are read no sooner than this.
func (a *app) lookUp(topic engine.Topic) {
	if a.reference.InFront() {
		a.reference.Follow(topic)
	} else {
		a.reference = reference.Open(a.Window, a.game().rulebook().Title(), a.compendium(), topic)
	}
}

// game is that of the open group, or the one chosen on the start screen.
func (a *app) game() playable {
	if a.shell != nil {
		return a.shell.table.playable()
	}
	return a.games[a.starting.game]
}

func (a *app) compendium() engine.Compendium {
	if a.shell != nil {
		return a.shell.table.compendium()
	}
	return a.game().compendium(a.starting.variant)
}

func (a *app) showReference() { a.lookUp(engine.Topic{}) }

func (t *tableOf[R, C, T]) compendium() engine.Compendium { return t.Screens.Compendium(t.Group()) }

func (g *gameOf[R, C, T]) compendium(variant int) engine.Compendium {
	return g.screens.Compendium(campaign.Group[R, C, T]{Rules: g.screens.Variants[variant].Rules})
}
