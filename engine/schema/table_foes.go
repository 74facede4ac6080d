package schema

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Foe is an opponent in the scene, or anyone or anywhere else that holds conditions.
type Foe struct {
	ID   engine.ID `json:"id,omitempty" toml:"-"`
	Name string    `json:"name" toml:"name"`
	// Pool is its full health. Without one it takes damage as conditions.
	Pool       int         `json:"pool,omitempty" toml:"pool"`
	Damage     int         `json:"damage,omitempty" toml:"-"`
	Conditions []Condition `json:"conditions,omitempty" toml:"-"`
	// Unnamed marks the foe that a fight brings, until the guide names it or adds another.
	Unnamed bool `json:"unnamed,omitempty" toml:"unnamed"`
	// Bystander marks a person or a place that nobody fights until it is aimed at.
	Bystander bool `json:"bystander,omitempty" toml:"-"`
	// Lasting marks one that has been kept before. Note is for the guide alone.
	Lasting bool   `json:"lasting,omitempty" toml:"-"`
	Note    string `json:"note,omitempty" toml:"-"`
}

// UsualFoeHealth is the pool that a foe starts with, unless the guide says otherwise.
const UsualFoeHealth = 5

// Health is what is left of the foe's pool.
func (f Foe) Health() int { return max(f.Pool-f.Damage, 0) }

// Beaten reports whether the foe's pool has run out.
func (f Foe) Beaten() bool { return f.Pool > 0 && f.Health() == 0 }

// Foe returns the foe with an ID.
func (t Table) Foe(id engine.ID) (Foe, bool) {
	return engine.First(t.Foes, func(f Foe) bool { return f.ID == id })
}

func (t Table) foeIndex(id engine.ID) int {
	return slices.IndexFunc(t.Foes, func(f Foe) bool { return f.ID == id })
}

func (t Table) withFoe(foe Foe) Table {
	t.Foes = engine.Put(t.Foes, t.foeIndex(foe.ID), foe)
	return t
}

// PutFoe changes a foe, or adds one that has no ID yet. A new one takes over
// as the target from an unnamed foe, which leaves if nothing has happened to it. One who is here as a bystander joins the fight.
func PutFoe(g Group, foe Foe) (Group, error) {
	if err := readEach(&foe.Conditions, (*Condition).read); err != nil {
		return g, err
	}
	namesake, found := engine.First(g.Table.Foes, func(f Foe) bool { return f.Bystander && samePerson(f.Name, foe.Name) })
	old, known := g.Table.Foe(foe.ID)
	foe.Name, foe.Pool = strings.TrimSpace(foe.Name), clamp(foe.Pool, 0, MostPoints)
	foe.Damage = clamp(foe.Damage, 0, foe.Pool)
	switch {
	case foe.Name == "":
		return g, engine.Refuse("Give the foe a name.")
	case !known && engine.CountOf(g.Table.Foes, func(f Foe) bool { return !f.Bystander }) >= MostFoes:
		return g, engine.Refuse("A scene holds %d foes at most. Let one stand for several.", MostFoes)
	case !known:
		target, _ := g.Table.Foe(TargetOf(g))
		foe.ID = g.Table.freeID("foe")
		if g.Table, _ = g.Table.withoutScenery(foe.Name); found {
			foe.ID, foe.Conditions, foe.Lasting, foe.Note = namesake.ID, namesake.Conditions, namesake.Lasting, namesake.Note
		}
		if target.Unnamed {
			g.Table.Roll.Target = foe.ID
		}
		g.Table.Foes = engine.Where(g.Table.Foes, func(f Foe) bool { return !f.Unnamed || f.Damage > 0 || len(f.Conditions) > 0 })
		g = g.Logging(foe.Name + " enters the scene.")
	case old.Unnamed && foe.Name != old.Name:
		g.Table, _ = g.Table.withoutScenery(foe.Name)
	case old.Health() != foe.Health():
		g = logDecision(g, changeText(foe.Name, old.Health(), foe.Health()))
	}
	foe.Unnamed = foe.Unnamed && known && foe.Name == old.Name
	g.Table = g.Table.withFoe(foe)
	return g, nil
}

// SetFoeHealth sets what is left of a foe's pool, which grows if it has to.
func SetFoeHealth(g Group, id engine.ID, health int) (Group, error) {
	foe, ok := g.Table.Foe(id)
	if !ok {
		return g, errGone
	}
	foe.Pool = max(foe.Pool, health)
	foe.Damage = foe.Pool - health
	return PutFoe(g, foe)
}

// RemoveFoe takes a foe out of the scene.
func RemoveFoe(g Group, id engine.ID) (Group, error) {
	foe, ok := g.Table.Foe(id)
	if !ok {
		return g, errGone
	}
	g.Table.Foes = engine.Without(g.Table.Foes, g.Table.foeIndex(id))
	return dropRollReferences(g, id).Logging(foe.Name + " leaves the scene."), nil
}
