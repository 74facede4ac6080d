package scene

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Stage is a group made ready for play: whatever dangles or is out of range in
// its Table has been dropped, so every reader can rely on it.
type Stage struct {
	g      rosette.Group
	actors map[engine.ID]*Actor
	// edges is nil until [Stage.universalEdges] is asked.
	edges []rosette.Held
	// playthrough is set if the stage has its own characters and turn order, and keeps no log.
	playthrough bool
	// hushed is set for a change that the room is not told of, as to someone unseen. It logs only working, and leaves the Result.
	hushed bool
	// tiesOf, unless it is nil, lists the only ones whose Ties are on offer.
	tiesOf []engine.ID
}

// Look reads a group. It never fails, whatever a file held.
func Look(g rosette.Group) *Stage {
	s := &Stage{g: g, actors: map[engine.ID]*Actor{}}
	s.dropDangling()
	s.pruneChallenge()
	return s
}

// act runs a change on a stage of its own, so that a refusal leaves the group as it was.
func act(g rosette.Group, change func(*Stage) error) (rosette.Group, error) {
	s := Look(g)
	heard := s.heard()
	if err := change(s); err != nil {
		return g, err
	}
	s.settle()
	s.reopen(heard)
	s.keepResult(g.Log.Len())
	return s.g, nil
}

// scratch returns a copy of the stage, on which to see what a change would come to.
func (s *Stage) scratch() *Stage {
	other := *s
	other.actors = maps.Clone(s.actors)
	return &other
}

// settle follows every change.
func (s *Stage) settle() {
	s.passLostTurn()
	s.pruneChallenge()
}

func (s *Stage) universalEdges() []rosette.Held {
	if s.edges == nil {
		s.edges = engine.Map(s.g.Rules.UniversalEdges(), func(entry rosette.Entry) rosette.Held {
			return rosette.Held{Pick: entry.Pick(), Entry: entry}
		})
	}
	return s.edges
}

// keepResult makes the story logged since a line the table's Result. A change that logs nothing leaves the old one.
func (s *Stage) keepResult(since int) {
	var story []string
	for i := since; i < s.g.Log.Len(); i++ {
		if line := s.g.Log.Line(i); !line.Working {
			story = append(story, line.Text)
		}
	}
	if s.g.Log.Len() > since && !s.hushed {
		s.g.Table.Result = strings.Join(story, " ")
	}
}

// actOn is act for a change to one actor.
func actOn(g rosette.Group, id engine.ID, change func(*Stage, *Actor) error) (rosette.Group, error) {
	return act(g, func(s *Stage) error {
		a := s.Actor(id)
		if a == nil {
			return notHere(id)
		}
		s.hushed = a.Unseen
		return change(s, a)
	})
}

// actIn is act for a change that needs a Conflict.
func actIn(g rosette.Group, change func(*Stage) error) (rosette.Group, error) {
	if !g.Table.Conflict.Running() {
		return g, errNoConflict
	}
	return act(g, change)
}

// actOnCard is act for a change to someone in the turn order.
func actOnCard(g rosette.Group, id engine.ID, change func(*Stage, *Actor) error) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		if s.Place(id) < 0 {
			return engine.Refuse("%s is not in a Conflict.", a.Name)
		}
		return change(s, a)
	})
}

const errNoConflict = engine.Refusal("No Conflict is under way.")

// inTheWay refuses what has to wait for a Conflict to end.
func inTheWay(conflict rosette.Conflict) error {
	if engine.Blank(conflict.Plan.Name) {
		return engine.Refuse("End the Conflict first.")
	}
	return engine.Refuse("End the Conflict “%s” first.", conflict.Plan.Name)
}

// Conflict returns the one being played.
func (s *Stage) Conflict() rosette.Conflict { return s.g.Table.Conflict }

func (s *Stage) conflict() *rosette.Conflict { return &s.g.Table.Conflict }

// Actor returns a combatant or a character of the group, or nil.
func (s *Stage) Actor(id engine.ID) *Actor {
	a, ok := s.actors[id]
	if !ok {
		if card, c, found := s.cardAndSheet(id); found {
			a = newActor(s.g.Rules, card, c)
		}
		s.actors[id] = a
	}
	return a
}

func (s *Stage) cardAndSheet(id engine.ID) (rosette.Combatant, rosette.Character, bool) {
	c, inGroup := s.g.Character(id)
	if i := s.Place(id); i >= 0 {
		card := s.conflict().Order[i]
		if card.Role != rosette.PC {
			return card, card.Own, true
		}
		return card, c, inGroup
	}
	if room, i := s.waitingIndex(id); room >= 0 {
		return s.g.Table.SetAside[room].Conflict.Order[i], c, inGroup
	}
	m := c.Marks.Untracked
	card := rosette.Combatant{ID: id, Wear: clampedWear(m.Wear), Gaining: m.Gaining, Blocking: m.Blocking, Armor: m.Armor}
	return card, c, inGroup && id != ""
}

// Actors lists the turn order or, between Conflicts, the characters who attend.
func (s *Stage) Actors() []*Actor {
	if s.conflict().Running() {
		order := s.conflict().Order
		actors := slices.Grow([]*Actor(nil), len(order))
		for i := range order {
			actors = append(actors, s.Actor(order[i].ID))
		}
		return actors
	}
	attending := engine.Map(s.g.Attending(), func(c rosette.Character) *Actor { return s.Actor(c.ID) })
	return engine.Where(attending, func(a *Actor) bool { return a != nil })
}

// Adversary returns the Conflict's Adversary, or nil.
func (s *Stage) Adversary() *Actor {
	for _, card := range s.conflict().Order {
		if card.Role == rosette.AdversaryRole {
			return s.Actor(card.ID)
		}
	}
	return nil
}

// Place is where someone is in the turn order, counted from 0, or -1.
func (s *Stage) Place(id engine.ID) int {
	// A card is too large to copy for each comparison.
	order := s.conflict().Order
	for i := range order {
		if order[i].ID == id {
			return i
		}
	}
	return -1
}

// ownOrder returns the turn order, which no older group then shares.
func (s *Stage) ownOrder() []rosette.Combatant {
	c := s.conflict()
	if !s.playthrough {
		c.Order = slices.Clone(c.Order)
	}
	return c.Order
}

// ownActor returns an actor to change. Outside a playthrough, an Actor read earlier keeps the old values.
func (s *Stage) ownActor(a *Actor) *Actor {
	if s.playthrough {
		return a
	}
	own := *a
	s.actors[a.ID] = &own
	return &own
}

// editCard changes a combatant, wherever the card is kept.
func (s *Stage) editCard(id engine.ID, change func(*rosette.Combatant)) {
	i := s.Place(id)
	if i < 0 {
		s.editIdleCard(id, change)
		return
	}
	card := &s.ownOrder()[i]
	change(card)
	if a := s.actors[id]; a != nil && a.Boxes == card.Boxes {
		s.ownActor(a).Combatant = *card
	} else {
		delete(s.actors, id)
	}
}

// editIdleCard is editCard for someone who is not in the turn order.
func (s *Stage) editIdleCard(id engine.ID, change func(*rosette.Combatant)) {
	card, c, ok := s.cardAndSheet(id)
	if !ok {
		return
	}
	change(&card)
	delete(s.actors, id)
	if room, i := s.waitingIndex(id); room >= 0 {
		waiting := s.g.Table.SetAside[room]
		waiting.Conflict.Order = engine.Replaced(waiting.Conflict.Order, i, card)
		s.g.Table.SetAside = engine.Replaced(s.g.Table.SetAside, room, waiting)
		return
	}
	c.Marks.Untracked = rosette.ConflictMarks{Wear: card.Wear, Gaining: card.Gaining, Blocking: card.Blocking, Armor: card.Armor}
	s.g = s.g.Putting(c)
}

// editSheet changes a character, wherever it is kept.
func (s *Stage) editSheet(id engine.ID, change func(*rosette.Character)) {
	card, c, ok := s.cardAndSheet(id)
	if !ok {
		return
	}
	change(&c)
	if card.Role == rosette.PC {
		s.g = s.g.Putting(c)
	} else {
		s.editCard(id, func(card *rosette.Combatant) { card.Own = c })
	}
	delete(s.actors, id)
}

// editMarks changes an actor's Marks, without working their sheet out again.
func (s *Stage) editMarks(id engine.ID, change func(*rosette.Marks)) {
	if s.Actor(id) == nil {
		return
	}
	a := s.ownActor(s.Actor(id))
	awaited := a.Marks.Awaited
	change(&a.Marks)
	a.Marks.Stress = clamp(a.Marks.Stress, 0, a.Track())
	s.storeMarks(a)
	s.actors[id] = a
	if !slices.Equal(awaited, a.Marks.Awaited) {
		delete(s.actors, id)
	}
}

func (s *Stage) storeMarks(a *Actor) {
	switch {
	case a.Role != rosette.PC && s.Place(a.ID) >= 0:
		s.ownOrder()[s.Place(a.ID)].Own.Marks, a.Own.Marks = a.Marks, a.Marks
	case s.playthrough:
		for i := range s.g.Characters {
			if s.g.Characters[i].ID == a.ID {
				s.g.Characters[i].Marks = a.Marks
			}
		}
	default:
		s.editSheet(a.ID, func(c *rosette.Character) { c.Marks = a.Marks })
	}
}

func (s *Stage) spend(id engine.ID, spent rosette.Spent) {
	s.editMarks(id, func(m *rosette.Marks) { m.Spent = engine.With(m.Spent, spent) })
}

// log adds to the story, which the whole room may see: it never gives an NPC's numbers.
func (s *Stage) log(format string, args ...any) {
	s.record(campaign.Event{Kind: campaign.Detail}, format, args...)
}

// record is log for a line that a recap tells.
func (s *Stage) record(event campaign.Event, format string, args ...any) {
	if s.hushed {
		s.logWorking(format, args...)
	} else if !s.playthrough {
		s.g = s.g.Recording(event, fmt.Sprintf(format, args...))
	}
}

// recordAside is record for what another line of the story has said among other things.
func (s *Stage) recordAside(event campaign.Event, format string, args ...any) {
	if !s.playthrough && !s.hushed {
		s.g = s.g.RecordingAside(event, fmt.Sprintf(format, args...))
	}
}

// befalls is an event for a recap, which leaves out the Extras, and what any NPC gains or loses.
func befalls(a *Actor, kind campaign.Kind, what string) campaign.Event {
	if a.Role == rosette.ExtraRole || what != "" && !a.Role.Player() {
		return campaign.Event{Kind: campaign.Detail}
	}
	return campaign.Event{Kind: kind, Who: a.ID, What: what}
}

// correcting marks an event as the table's repair.
func correcting(event campaign.Event) campaign.Event {
	event.Corrects = event.Kind != campaign.Detail
	return event
}

func (s *Stage) logWorking(format string, args ...any) {
	if !s.playthrough {
		s.g = s.g.LoggingWorking(fmt.Sprintf(format, args...))
	}
}
