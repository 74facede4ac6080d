package schema

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var referencesFile = shipped.List[struct {
	References engine.Catalogue[Reference] `toml:"references"`
	CraftPairs engine.Catalogue[CraftPair] `toml:"craft_pairs"`
	Tricks     engine.Catalogue[Trick]     `toml:"tricks"`
}]("schema/references.toml")

// References lists the book's stakes references.
func References() engine.Catalogue[Reference] { return referencesFile().References }

// Reference is a ready-made board for one kind of action: the book's, or a
// table's own reference or prepared roll.
type Reference struct {
	engine.Entry
	Board
	Supplement Supplement `json:"supplement,omitempty" toml:"supplement"`
	// Short is a word for a button.
	Short string `json:"short,omitempty" toml:"short"`
	// Counters and Foes come to the table with it, unless they are there already.
	Counters []Counter `json:"counters,omitempty" toml:"counters"`
	Foes     []Foe     `json:"foes,omitempty" toml:"foes"`
	// Once clears the board after one roll; otherwise the same stakes are laid again.
	Once bool `json:"once,omitempty" toml:"once"`
}

// SetUp lays a reference's stakes in place of those on the board. Counters and
// foes that are already in play keep their numbers. A style that was stated for other stakes is asked again,
// and so is a pool that an earlier roll left.
func SetUp(g Group, ref Reference) (Group, error) {
	counter := func(c *Counter) error { return readWord(&c.Kind) }
	if err := cmp.Or(ref.read(), readEach(&ref.Counters, counter)); err != nil {
		return g, err
	}
	pool := g.Table.Roll.Pool
	if !poolChosen(g) {
		pool = Pool{}
	}
	g = restartRoll(g)
	g.Table.Roll.Pool = pool
	if g.Table.Roll.Laid() {
		g.Table.Roll.Style = ""
	}
	g.Table.ChasePaused = !ref.Chases() && (g.Table.ChasePaused || g.Table.Roll.Chases())
	g.Table.Roll.Board = ref.sanitised().asLaid()
	g.Table.Roll.Reference, g.Table.Roll.Relaid = ref.Key, false
	for _, counter := range ref.Counters {
		present := func(c Counter) bool {
			return engine.SameName(c.Name, counter.Name) || !ref.Homemade && c.Kind == counter.Kind
		}
		if !slices.ContainsFunc(g.Table.Counters, present) && len(g.Table.Counters) < MostCounters {
			counter.ID = g.Table.freeID("counter")
			g.Table.Counters = engine.With(g.Table.Counters, counter)
		}
	}
	for _, foe := range ref.Foes {
		present := func(f Foe) bool {
			return !f.Beaten() && (engine.SameName(f.Name, foe.Name) || !ref.Homemade && (!f.Bystander || f.ID == TargetOf(g)))
		}
		if !slices.ContainsFunc(g.Table.Foes, present) && len(g.Table.Foes) < mostPeople {
			foe.ID = g.Table.freeID("foe")
			g.Table.Foes, g.Table.Roll.Target = engine.With(g.Table.Foes, foe), foe.ID
		}
	}
	return callAgain(g), nil
}

// ReferenceInPlay returns the reference or prepared roll that the board came from.
func ReferenceInPlay(g Group) (Reference, bool) {
	if ref, ok := g.Table.Prepared.Keyed(g.Table.Roll.Reference); ok {
		return ref, true
	}
	return References().Keyed(g.Table.Roll.Reference)
}

// Prepare saves the board with its counters and foes, as they stand, under a
// key. An earlier one with that key is replaced, which is how one is edited.
func Prepare(g Group, key engine.Key, name, notes string, once bool) (Group, error) {
	others := engine.Where(g.Table.Prepared, func(ref Reference) bool { return ref.Key != key })
	entry, err := homemade(others, "set of stakes", key, name, notes)
	switch {
	case err != nil:
		return g, err
	case !g.Table.Roll.Laid():
		return g, engine.Refuse("Lay some stakes first.")
	}
	ref := Reference{Entry: entry, Once: once}.holding(g)
	g.Table.Prepared = engine.Amendments[Reference]{Entries: g.Table.Prepared}.Putting(ref).Entries
	g.Table.Roll.Reference = key
	return g, nil
}

// Discard forgets a prepared roll or a reference of the table's own.
func Discard(g Group, key engine.Key) (Group, error) {
	if _, ok := g.Table.Prepared.Keyed(key); !ok {
		return g, errGone
	}
	g.Table.Prepared = engine.Where(g.Table.Prepared, func(ref Reference) bool { return ref.Key != key })
	return g, nil
}

// OwnReferences returns a table's references, without its prepared rolls.
func OwnReferences(t Table) engine.Catalogue[Reference] {
	return engine.Where(t.Prepared, func(ref Reference) bool { return !ref.Once })
}

// SharedReferences returns a table's references as its players may have them: without notes, feints or foes.
func SharedReferences(t Table) engine.Catalogue[Reference] {
	return engine.Map(OwnReferences(t), Reference.shared)
}

func (ref Reference) shared() Reference {
	ref.Summary, ref.Foes, ref.Board = "", nil, ref.withFeintsOf(Board{})
	return ref
}

// AdoptReferences returns the table with another's references. One that it has already keeps its notes, foes and feints,
// which a sent one never has.
func AdoptReferences(t, other Table) Table {
	for _, ref := range OwnReferences(other) {
		if own, ok := t.Prepared.Keyed(ref.Key); ok {
			ref.Summary, ref.Foes, ref.Board = own.Summary, own.Foes, ref.withFeintsOf(own.Board)
		}
		t.Prepared = engine.Amendments[Reference]{Entries: t.Prepared}.Putting(ref).Entries
	}
	return t
}
