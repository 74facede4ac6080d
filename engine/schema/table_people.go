package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// holderNamed finds the one character, person or place in the scene that a typed name means, or is "".
func holderNamed(g Group, name string) engine.ID {
	holders := conditionHolders(g)
	if i := slices.IndexFunc(holders, func(id engine.ID) bool { return bareName(HolderName(g, id)) == bareName(name) }); i >= 0 {
		return holders[i]
	}
	partly := engine.Where(holders, func(id engine.ID) bool {
		return answersTo(HolderName(g, id), name) || samePerson(HolderName(g, id), name)
	})
	if len(partly) == 1 {
		return partly[0]
	}
	return ""
}

// misspelt is the name of the one person, here or kept, from whom a long name that fits nobody is one slip away. Otherwise it is "".
func misspelt(g Group, name string) string {
	const fewestLetters = 6
	typed, _ := untitledName(name)
	fits := holderNamed(g, name) != "" || g.Table.keptIndex(name) >= 0
	if fits || len(typed) < fewestLetters || strings.ContainsAny(typed, " 0123456789") {
		return ""
	}
	known := slices.Concat(engine.Map(conditionHolders(g), func(id engine.ID) string { return HolderName(g, id) }),
		engine.Map(g.Table.Kept, func(f Foe) string { return f.Name }))
	near := engine.Where(known, func(whole string) bool {
		return slices.ContainsFunc(strings.Fields(whole), func(word string) bool {
			return !engine.SameName(typed, word) && engine.OneSlipApart(typed, word)
		})
	})
	if len(near) != 1 {
		return ""
	}
	return near[0]
}

func (t Table) keptIndex(name string) int {
	if i := slices.IndexFunc(t.Kept, func(f Foe) bool { return bareName(f.Name) == bareName(name) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(t.Kept, func(f Foe) bool { return samePerson(f.Name, name) })
}

// withoutScenery takes away a bare name that was put down as a condition of the scene, and has turned
// out to be a person or a place. It returns the name in full.
func (t Table) withoutScenery(name string) (Table, string) {
	i := slices.IndexFunc(t.Scenery, func(c Condition) bool {
		return c == Condition{Name: c.Name, Rating: 1} && (samePerson(c.Name, name) || properName(c.Name) && answersTo(c.Name, name))
	})
	if i >= 0 {
		name, t.Scenery = t.Scenery[i].Name, engine.Without(t.Scenery, i)
	}
	return t, name
}

// newcomerIn is the person or foe that a phrase typed into the scene names, if it is no condition: one with
// a title, one with more health than any rating, or in a fight one with a proper name.
func newcomerIn(g Group, p phrase) (Foe, bool) {
	rest, titled := untitledName(p.name)
	_, _, clustered := g.Rules.StageOf(Condition{Name: p.name})
	switch {
	case p.on != "" || p.moves != "" || p.quoted || clustered || engine.HasName(knownNames(g), p.name):
	case p.rating > MaxRating:
		return Foe{Name: p.name, Pool: p.rating}, true
	case p.rated:
	case !properName(p.name) && (!titled || strings.Contains(rest, " ")):
	case g.Table.Roll.Strikes():
		return Foe{Name: p.name, Pool: UsualFoeHealth}, true
	case titled:
		return Foe{Name: p.name, Bystander: true}, true
	}
	return Foe{}, false
}

// scenery reports whether something that is kept is only a condition of the scene, under its own name.
func (f Foe) scenery() bool {
	return f.Pool == 0 && len(f.Conditions) == 1 && engine.SameName(f.Conditions[0].Name, f.Name)
}

var errSceneFull = engine.Refuse("A scene holds %d people and places at most.", mostPeople)

// summon returns the holder with a name: one who is here, one who was kept, or else a newcomer. It is "" if the scene is full.
func summon(g Group, name string) (Group, engine.ID) {
	if i := g.Table.keptIndex(name); i >= 0 {
		g = bringBack(g, i)
	}
	if holder := holderNamed(g, name); holder != "" || len(g.Table.Foes) >= mostPeople {
		return g, holder
	}
	g.Table, name = g.Table.withoutScenery(name)
	newcomer := Foe{ID: g.Table.freeID("foe"), Name: engine.Capitalised(name), Bystander: true}
	g.Table = g.Table.withFoe(newcomer)
	return g, newcomer.ID
}

func bringBack(g Group, i int) Group {
	kept := g.Table.Kept[i]
	g.Table.Kept = engine.Without(g.Table.Kept, i)
	if kept.scenery() && (Ref{Name: kept.Name}).index(g.Table.Scenery) < 0 {
		g.Table.Scenery = engine.With(g.Table.Scenery, kept.Conditions[0])
		return g
	}
	kept.ID, kept.Lasting = g.Table.freeID("foe"), true
	g.Table = g.Table.withFoe(kept)
	return g
}

// AddPerson adds a person or a place under a name, whatever else that might be read as.
func AddPerson(g Group, name string) (Group, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return g, engine.Refuse("Type a name first.")
	} else if present := holderNamed(g, name); present != "" {
		return g, engine.Refuse("%s is here already.", HolderName(g, present))
	}
	g, id := summon(g, name)
	if id == "" {
		return g, errSceneFull
	}
	return g.Logging(HolderName(g, id) + " enters the scene."), nil
}

// MakePerson turns a condition of the scene into a person or a place of that name.
func MakePerson(g Group, at Ref) (Group, error) {
	c, held := at.Find(g)
	if !held || at.Holder != SceneID {
		return g, errGone
	}
	after, id := summon(withConditions(g, SceneID, engine.Without(g.Table.Scenery, at.index(g.Table.Scenery))), c.Name)
	if id == "" {
		return g, errSceneFull
	}
	return logDecision(after, c.Name+" is a person or a place"), nil
}

// MoveToScene makes someone's condition the scene's. A namesake there takes the higher rating.
func MoveToScene(g Group, at Ref) (Group, error) {
	c, held := at.Find(g)
	if !held || at.Holder == SceneID {
		return g, errGone
	}
	g, err := RateCondition(g, at, 0)
	i := c.On(SceneID).index(g.Table.Scenery)
	if i >= 0 {
		c.Rating = max(c.Rating, g.Table.Scenery[i].Rating)
	}
	if g.Table.Roll.Pool.Call == at {
		g.Table.Roll.Pool.Call = c.On(SceneID)
	}
	return decideConditions(g, SceneID, engine.Put(g.Table.Scenery, i, c)), err
}

// BringBack returns something that was kept to the scene.
func BringBack(g Group, name string) (Group, error) {
	i := g.Table.keptIndex(name)
	if i < 0 {
		return g, errGone
	}
	return bringBack(g, i).Logging(g.Table.Kept[i].Name + " is back."), nil
}

// keeping puts someone by. A namesake who waits already takes on their conditions, so that a name means one thing.
func (t Table) keeping(foe Foe) Table {
	foe.ID = ""
	i := t.keptIndex(foe.Name)
	if i < 0 {
		t.Kept = engine.With(t.Kept, foe)
		return t
	}
	older := engine.Where(t.Kept[i].Conditions, func(c Condition) bool { return c.On("").index(foe.Conditions) < 0 })
	foe.Conditions, foe.Note = slices.Concat(older, foe.Conditions), engine.Join(" ", t.Kept[i].Note, foe.Note)
	t.Kept = engine.Replaced(t.Kept, i, foe)
	return t
}

// KeepAftermath adds one of the last result's [Result.Aftermath] to the people and places.
func KeepAftermath(g Group, name string) (Group, error) {
	last := &g.Table.Last
	if !slices.Contains(last.Aftermath, name) {
		return g, errGone
	}
	last.Aftermath = engine.Except(last.Aftermath, name)
	g.Table = g.Table.withFoe(Foe{ID: g.Table.freeID("foe"), Name: name, Bystander: true, Lasting: true})
	return g, nil
}

// aftermath names each danger that came true and lingers, unless a condition already records it.
func (o *resolution) aftermath() (names []string) {
	for _, c := range o.changes {
		if stake, _ := o.g.Rules.FindStake(engine.Key(c.Source)); stake.lingers() && c.Result == "" && !c.Edit.Skipped {
			names = append(names, engine.Join(": ", stake.Name,
				cmp.Or(strings.TrimSuffix(c.Wording, "."), o.roll.Attempt, RollerName(o.before))))
		}
	}
	return names
}
