package scene

import (
	"maps"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Playthrough is a Conflict played many times faster than by the ordinary actions, under the same
// rules: each method runs the code of the action with its name. It differs only in keeping one
// stage, which it changes in place, and no log. So it has no undo, and is for one goroutine.
type Playthrough struct {
	*Stage
	cast []*Actor
}

// NewPlaythrough starts a Conflict with its cards unshuffled.
func NewPlaythrough(g rosette.Group, plan rosette.Plan) (*Playthrough, error) {
	cast := castNow(g, Completed(plan))
	started, err := Start(g, plan, func(cards int) []int {
		places := make([]int, cards)
		for i := range places {
			places[i] = i
		}
		return places
	})
	if err != nil {
		return nil, err
	}
	s := Look(started)
	s.universalEdges()
	return (&Playthrough{s, engine.Map(cast, func(a *Actor) *Actor { return s.Actor(a.ID) })}).copied(), nil
}

func (p *Playthrough) copied() *Playthrough {
	s := *p.Stage
	s.playthrough, s.actors = true, maps.Clone(s.actors)
	s.g.Characters, s.g.Table.Conflict.Order = slices.Clone(s.g.Characters), slices.Clone(s.g.Table.Conflict.Order)
	return &Playthrough{&s, p.cast}
}

// Shuffled is the same Conflict as [Start] would begin it. It leaves alone the
// receiver, which must have taken no action, so any goroutine may call it.
func (p *Playthrough) Shuffled(shuffle Shuffle) *Playthrough {
	fresh := p.copied()
	for i, a := range inTurnOrder(p.cast, shuffle(len(p.cast))) {
		fresh.conflict().Order[i] = a.Combatant
	}
	fresh.passTurn()
	fresh.pruneChallenge()
	return fresh
}

// Group returns the group as it stands, but for its log. The next action changes it.
func (p *Playthrough) Group() rosette.Group { return p.g }

// Every action checks before it changes anything, so a refusal leaves the stage as it was.
func (p *Playthrough) settled(refusal error) error {
	if refusal == nil {
		p.settle()
	}
	return refusal
}

// Aim is the action [Aim].
func (p *Playthrough) Aim(id engine.ID, defense rosette.Defense) error {
	if p.Place(id) < 0 {
		return notHere(id)
	}
	return p.settled(p.aim(p.Actor(id), defense))
}

// UseExample is the action [UseExample].
func (p *Playthrough) UseExample(example rosette.ExampleAttack) error {
	return p.settled(p.useExample(example))
}

// Choose is the action [Choose].
func (p *Playthrough) Choose(choice rosette.Choice) error { return p.settled(p.toggle(choice)) }

// Summon is the action [Summon].
func (p *Playthrough) Summon(id engine.ID, helper rosette.Helper) error {
	return p.settled(p.summon(id, helper))
}

// Apply is the action [Apply], and returns the outcome that it marked.
func (p *Playthrough) Apply() (Outcome, error) {
	o := p.Outcome()
	return o, p.settled(p.apply(o))
}
