package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// withPresentNames returns the group with each linked Tie and confidant under its character's present name. A confidant
// who is named as a linked Tie names its partner is linked too. A link to someone who has gone keeps its last text.
func withPresentNames(g Group) Group {
	names := make(map[engine.ID]string, len(g.Characters))
	for _, c := range g.Characters {
		if c.ID != "" && !engine.Blank(c.Name) {
			names[c.ID] = c.Name
		}
	}
	owned := false
	for i := range g.Characters {
		linked, changed := g.Characters[i].linked(names)
		if !changed {
			continue
		}
		if !owned {
			g.Characters, owned = slices.Clone(g.Characters), true
		}
		g.Characters[i] = linked
	}
	return g
}

// Linked returns the later of two states with its Ties and confidants under their characters' present names.
// That includes any that were only typed as the whole name of someone who has since been renamed.
func Linked(before, after Group) Group {
	if len(before.Characters) != len(after.Characters) {
		return withPresentNames(after)
	}
	for i, old := range before.Characters {
		after = sharingBonds(after, old, i)
		now := after.Characters[i]
		if old.ID != now.ID || old.Name == now.Name || engine.Blank(old.Name) {
			continue
		}
		namesakes := engine.Where(before.Characters, func(c Character) bool { return engine.SameName(c.Name, old.Name) })
		if len(namesakes) > 1 {
			continue
		}
		after.Characters = engine.Map(after.Characters, func(c Character) Character {
			if c.ID == old.ID {
				return c
			}
			c.Ties = engine.AllEdited(c.Ties, func(tie *Tie) {
				if tie.Character == "" && engine.SameName(tie.With, old.Name) {
					tie.Character = old.ID
				}
			})
			return c.confiding(old.Name, old)
		})
	}
	return withPresentNames(after)
}

func (c Character) linked(names map[engine.ID]string) (_ Character, changed bool) {
	for i, secret := range c.Secrets {
		was := secret
		if secret.Confidant == "" && !engine.Blank(secret.KnownBy) {
			secret.Confidant = c.tiedTo(secret.KnownBy, names)
		}
		if name, here := names[secret.Confidant]; here && !engine.SameName(name, secret.KnownBy) {
			secret.KnownBy = name
		}
		if secret != was {
			c.Secrets, changed = engine.Replaced(c.Secrets, i, secret), true
		}
	}
	for i, tie := range c.Ties {
		name, here := names[tie.Character]
		if !here || engine.SameName(name, tie.With) {
			continue
		}
		// A spent Tie is marked by its partner's name, and must stay spent.
		c.Marks.Spent = engine.AllEdited(c.Marks.Spent, func(spent *Spent) {
			if spent.Kind == FromTie && spent.Name == tie.With {
				spent.Name = name
			}
		})
		tie.With = name
		c.Ties, changed = engine.Replaced(c.Ties, i, tie), true
	}
	return c, changed
}

// tiedTo is the character of the group to whom a Tie under that name is linked, or "".
func (c Character) tiedTo(name string, names map[engine.ID]string) engine.ID {
	tie, _ := engine.First(c.Ties, func(tie Tie) bool { return names[tie.Character] != "" && engine.SameName(tie.With, name) })
	return tie.Character
}

// confiding links the confidants who are written as name to the character who has turned out to be meant.
func (c Character) confiding(name string, meant Character) Character {
	c.Secrets = engine.AllEdited(c.Secrets, func(secret *Secret) {
		if secret.Confidant == "" && !engine.Blank(name) && engine.SameName(secret.KnownBy, name) {
			secret.KnownBy, secret.Confidant = meant.Name, meant.ID
		}
	})
	return c
}

// sharingBonds gives a Tie that character i has just linked, and not worded, the bond that the partner wrote for it.
func sharingBonds(g Group, before Character, i int) Group {
	for row, tie := range g.Characters[i].Ties {
		if tie.Character == "" || !engine.Blank(tie.Bond) || row < len(before.Ties) && before.Ties[row].Character == tie.Character {
			continue
		}
		c := g.Characters[i]
		partner, _ := g.Character(tie.Character)
		if back := slices.IndexFunc(partner.Ties, func(t Tie) bool { return t.Character == c.ID }); back >= 0 {
			tie.Bond = partner.Ties[back].Bond
			c.Ties = engine.Replaced(c.Ties, row, tie)
			g = g.Putting(c)
		}
	}
	return g
}
