package rosette

import (
	"github.com/tentfold/tentfold/app/internal/games/rosette/sheet"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (adapter) SharedRules(rules rosette.Rules, holders ...rosette.Character) rosette.Rules {
	return rules.Shared(holders...)
}

func (adapter) Public(c rosette.Character) rosette.Character {
	c.Secrets = engine.Map(c.Secrets, func(s rosette.Secret) rosette.Secret {
		return rosette.Secret{Question: s.Question, KnownBy: s.KnownBy, Confidant: s.Confidant}
	})
	return c
}

func (adapter) WithoutNotes(c rosette.Character) rosette.Character {
	c.Notes = ""
	return c
}

func (adapter) Shown(rules rosette.Rules, c rosette.Character, marks bool) rosette.Character {
	return sheet.Shown(rules, c, marks)
}
