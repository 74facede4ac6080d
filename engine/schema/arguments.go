package schema

import (
	"cmp"
	"encoding"

	"github.com/tentfold/tentfold/engine"
)

// An action reads its arguments as a file's would be read: a known word in any
// spelling is put into its own, and anything else is refused.

func readWord[W ~string, P interface {
	*W
	encoding.TextUnmarshaler
}](word P) error {
	if err := word.UnmarshalText([]byte(*word)); err != nil {
		return engine.Refusal(err.Error() + ".")
	}
	return nil
}

// readStake turns a stake's name into its key. A blank one stays blank.
func readStake(key *engine.Key) error {
	stake, ok := printedStake(*key)
	if !ok && *key != "" {
		return engine.Refuse("“%s” is not on the stakes sheet.", *key)
	}
	*key = stake.Key
	return nil
}

func readFace(face *Face) error {
	if readWord(face) != nil || *face == "" {
		return engine.Refuse("A die shows a minus, a blank or a plus.")
	}
	return nil
}

func (l *Landing) read() error {
	return cmp.Or(readWord(&l.Does), readWord(&l.On), readWord(&l.Sort))
}

// readFor also asks that the character on whom it lands is in the group.
func (l *Landing) readFor(g Group) error {
	if err := l.read(); err != nil {
		return err
	}
	if _, ok := g.Character(l.Who); l.On == OnCharacter && !ok {
		return engine.Refuse("Say which character it lands on.")
	}
	return nil
}

func (c *Condition) read() error {
	if err := cmp.Or(readWord(&c.Quality), readWord(&c.Sort), readStake(&c.Hinders)); err != nil {
		return err
	}
	if stake, ok := printedStake(c.Hinders); ok && !stake.Danger() {
		return engine.Refuse("%s is an augment. A condition that gets in the way adds a danger.", stake.Name)
	}
	return nil
}

// readEach reads a copy of a list, since older states may share it.
func readEach[E any](list *[]E, read func(*E) error) error {
	*list = engine.With(*list)
	for i := range *list {
		if err := read(&(*list)[i]); err != nil {
			return err
		}
	}
	return nil
}

func (b *Board) read() error {
	tile := func(t *Tile) error { return cmp.Or(readStake(&t.Stake), t.Lands.read()) }
	automatic := func(a *Automatic) error { return cmp.Or(readStake(&a.Stake), a.Lands.read()) }
	return cmp.Or(readWord(&b.Lock), readEach(&b.Dangers, tile), readEach(&b.Augments, tile), readEach(&b.Automatic, automatic))
}

func (c *Cluster) read() error {
	stage := func(s *Stage) error { return cmp.Or(readWord(&s.Role), readWord(&s.Sort)) }
	return cmp.Or(readWord(&c.Sort), readEach(&c.Stages, stage))
}
