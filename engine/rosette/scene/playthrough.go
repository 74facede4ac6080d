package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Playthrough is a Conflict played many times faster than by the ordinary actions, under the same
// rules: each method runs the code of the action with its name. It differs only in keeping one
// stage, which it changes in place, and no log, and in checking again only what a move could have barred.
// So it has no undo, is for one goroutine, and an Actor read earlier changes with it.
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
	s.playthrough, s.actors = true, make(map[engine.ID]*Actor, len(p.cast))
	for _, a := range p.cast {
		own := *a
		s.actors[a.ID] = &own
	}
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

// Cast is those who began the Conflict, as they were then: the PCs, and last any Adversary.
func (p *Playthrough) Cast() []*Actor { return p.cast }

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
	err := p.aim(p.Actor(id), defense)
	p.pruneChoices()
	return err
}

// UseExample is the action [UseExample].
func (p *Playthrough) UseExample(example rosette.ExampleAttack) error {
	return p.settled(p.useExample(example))
}

// Choose is the action [Choose].
func (p *Playthrough) Choose(choice rosette.Choice) error {
	if err := p.toggle(choice); err != nil {
		return err
	}
	// A defender's choice can bar only their own, and to check everyone's would cost the square of their number.
	// Taking an Affliction bars nothing, and nothing that is chosen bars a condition.
	d := p.draft()
	last := len(d.Choices) - 1
	barred := func(c rosette.Choice) bool {
		return choice.Slot != rosette.Afflicted && c.Slot != rosette.Applies && (choice.For == d.By || choice.For == c.For) && p.lapsed(c)
	}
	if last < 0 || last >= mostChoices || d.Choices[last] != choice || slices.ContainsFunc(d.Choices[:last], barred) {
		p.pruneChoices()
	}
	return nil
}

// Summon is the action [Summon].
func (p *Playthrough) Summon(id engine.ID, helper rosette.Helper) error {
	return p.settled(p.summon(id, helper))
}

// Apply is the action [Apply], and returns the outcome that it marked.
func (p *Playthrough) Apply() (Outcome, error) {
	o := p.Outcome()
	return o, p.settled(p.apply(o))
}
