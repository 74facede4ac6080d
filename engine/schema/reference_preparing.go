package schema

import "github.com/tentfold/tentfold/engine"

// PutPrepared adds a prepared roll or a reference of the table's own, or replaces the one with its key. It may be empty and unnamed.
func PutPrepared(g Group, ref Reference) (Group, error) {
	if _, printed := References().Keyed(ref.Key); printed || ref.Key == "" {
		return g, engine.Refuse("A prepared roll needs a key of its own.")
	} else if err := ref.read(); err != nil {
		return g, err
	}
	ref.Homemade, ref.Board = true, ref.sanitised().asLaid()
	g.Table.Prepared = engine.Amendments[Reference]{Entries: g.Table.Prepared}.Putting(ref).Entries
	return g, nil
}

const preparedFor = "Whoever rolls"

// Preparing returns the group with nothing on its table but one prepared roll, laid for nobody. Its name stands as the attempt.
func Preparing(g Group, key engine.Key) Group {
	ref, _ := g.Table.Prepared.Keyed(key)
	prepared := g.Table.Prepared
	g.Table = Table{
		Roll:     Roll{Board: ref.Board, Reference: key, Attempt: ref.Name, Guest: preparedFor, Phase: PhaseStakes},
		Counters: ref.Counters, Foes: ref.Foes,
	}
	g = Mend(g)
	g.Table.Prepared = prepared
	return g
}

// EditPrepared runs an action on a prepared roll as [Preparing] lays it, and keeps only what became of
// that roll's name, stakes, counters and foes. The board in play and the log stay as they are.
func EditPrepared(g Group, key engine.Key, act func(Group) (Group, error)) (Group, error) {
	ref, ok := g.Table.Prepared.Keyed(key)
	if !ok {
		return g, errGone
	}
	edited, err := act(Preparing(g, key))
	if err != nil {
		return g, err
	}
	ref.Name = edited.Table.Roll.Attempt
	return PutPrepared(g, ref.holding(edited))
}

// holding returns the reference with a group's board, and the counters and foes that go with it.
func (ref Reference) holding(g Group) Reference {
	ref.Board, ref.Counters, ref.Foes = g.Table.Roll.asLaid(), nil, nil
	for _, counter := range CountersInPlay(g) {
		if !counter.Kind.Issue() {
			counter.ID = ""
			ref.Counters = append(ref.Counters, counter)
		}
	}
	for _, foe := range g.Table.Foes {
		if !foe.Beaten() && !foe.Bystander {
			foe.ID = ""
			ref.Foes = append(ref.Foes, foe)
		}
	}
	return ref
}
