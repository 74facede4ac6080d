package scene

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// A player who keeps only their own sheet makes and meets solo Attacks. Each is entered
// in a Conflict of two, made for the purpose and never kept, so every rule applies as it
// does in the tracker. The other party's numbers are unknown: the table says whether it hit.

// Opponent is the other party to a solo Attack.
const Opponent engine.ID = "solo-opponent"

const errNoSolo = engine.Refusal("Choose to attack or to defend first.")

// AttackSolo starts entering a PC's Attack on someone who is not in the file.
func AttackSolo(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return openSolo(g, id, id, Opponent)
}

// DefendSolo starts entering an Attack on a PC by someone who is not in the file.
func DefendSolo(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return openSolo(g, id, Opponent, id)
}

func openSolo(g rosette.Group, pc, by, target engine.ID) (rosette.Group, error) {
	return actOn(g, pc, func(s *Stage, a *Actor) error {
		s.g.Table = s.g.Table.WithSolo(pc, rosette.Challenge{By: by, Targets: []rosette.Target{{ID: target, Defense: rosette.Vigor}}})
		return a.canOpenSolo()
	})
}

func (a *Actor) canOpenSolo() error {
	return cmp.Or(
		refuseIf(a.Role != rosette.PC, "%s is not a PC of the group.", a.Name),
		refuseIf(a.Out(), "%s is incapacitated until the Conflict ends.", a.Name),
	)
}

// ClearSolo forgets the solo Attack that a PC is entering.
func ClearSolo(g rosette.Group, id engine.ID) (rosette.Group, error) {
	g.Table = g.Table.WithSolo(id, rosette.Challenge{})
	return g, nil
}

// AimAtExtras says whether a solo Attack is aimed at nobody but Extras. It is for [EnterSolo].
func AimAtExtras(g rosette.Group, extras bool) (rosette.Group, error) {
	g.Table.Challenge.AtExtras = extras
	return g, nil
}

// soloConflict returns the Conflict of two, and its PC, or nil if they are entering no solo Attack.
func soloConflict(g rosette.Group, id engine.ID) (rosette.Group, *Actor) {
	draft := g.Table.Solo(id)
	if len(draft.Targets) != 1 || (draft.By == Opponent) == (draft.Targets[0].ID == Opponent) {
		return g, nil
	}
	pc := Look(g).Actor(id)
	if pc == nil || pc.canOpenSolo() != nil || knownDefense(draft.Targets[0].Defense) != nil {
		return g, nil
	}
	card := pc.Combatant
	card.Side = 0
	other := npcCard(Opponent, rosette.ExpertRole, rosette.NPC{Name: "the opponent"}, MostBoxes, 1)
	if draft.AtExtras {
		other.Role = rosette.ExtraRole
	}
	conflict := rosette.Conflict{Round: 1, Turn: draft.By, Order: []rosette.Combatant{card, other}}
	g.Table, g.Log = rosette.Table{Conflict: conflict, Challenge: draft}, campaign.Log{}
	return g, pc
}

// lookSolo reads the solo Attack that a PC is entering, and that PC. Both are nil if there is none.
func lookSolo(g rosette.Group, id engine.ID) (*Stage, *Actor) {
	pair, pc := soloConflict(g, id)
	if pc == nil {
		return nil, nil
	}
	s := Look(pair)
	return s, s.Actor(pc.ID)
}

// EnterSolo runs an action that changes the Challenge being entered, such as [Choose], on a PC's solo Attack.
func EnterSolo(g rosette.Group, id engine.ID, action func(rosette.Group) (rosette.Group, error)) (rosette.Group, error) {
	pair, pc := soloConflict(g, id)
	if pc == nil {
		return g, errNoSolo
	}
	pair, err := action(pair)
	if err != nil {
		return g, err
	}
	// There is only the one target, so its aim is never taken back.
	if len(pair.Table.Challenge.Targets) > 0 {
		g.Table = g.Table.WithSolo(id, pair.Table.Challenge)
	}
	return g, nil
}

// ApplySolo marks a PC's solo Attack on their sheet, as a hit or a miss, and spends what was named.
func ApplySolo(g rosette.Group, id engine.ID, hit bool) (rosette.Group, error) {
	entered, pc := lookSolo(g, id)
	if pc == nil {
		return g, errNoSolo
	}
	target := entered.draft().Targets[0].ID
	entered.unchoose(target, rosette.Overruled)
	if entered.Outcome().Results[0].Hit != hit {
		entered.choose(rosette.Choice{For: target, Slot: rosette.Overruled, Source: unnamed})
	}
	pair, err := Apply(entered.g)
	if err != nil {
		return g, err
	}
	return act(g, func(s *Stage) error {
		s.log("%s", entered.soloStory(pc))
		// The first line told of the made-up opponent. Those after it tell of costs, Secrets and incapacitation.
		for i := 1; i < pair.Log.Len(); i++ {
			if line := pair.Log.Line(i); !line.Working {
				s.record(line.Event, "%s", line.Text)
			} else if line.Kind == campaign.Revealed || line.Kind == campaign.Lost {
				s.recordAside(line.Event, "%s", line.Text)
			}
		}
		s.g.Characters, s.g.Table = pair.Characters, s.g.Table.WithSolo(id, rosette.Challenge{})
		clear(s.actors)
		after := pair.Table.Conflict.Order[0]
		s.editCard(pc.ID, func(c *rosette.Combatant) {
			c.Wear, c.Gaining, c.Blocking, c.Armor, c.Sacrificed = after.Wear, after.Gaining, after.Blocking, after.Armor, after.Sacrificed
		})
		return nil
	})
}

func (s *Stage) soloStory(pc *Actor) string {
	r, means := s.Outcome().Results[0], words.Around(" with ", s.means(pc), "")
	if s.defends(pc) {
		means = words.Around(" with ", s.boostOf(pc), "") + words.If(r.blocked, ", blocks the Edge")
	}
	switch {
	case r.Hit && s.draft().AtExtras:
		return fmt.Sprintf("%s attacks %s%s, and hits. No Edge is used up on Extras.", pc.Name, r.Defense.Title(), means)
	case s.defends(pc) && r.Hit:
		return fmt.Sprintf("%s defends %s%s, is hit, and takes %s.", pc.Name, r.Defense.Title(), means, cmp.Or(s.marksOf(r), "no Stress"))
	case s.defends(pc):
		return fmt.Sprintf("%s resists an Attack on %s%s%s.", pc.Name, r.Defense.Title(),
			means, words.Around(", but takes ", s.marksOf(r), ""))
	case r.Hit:
		return fmt.Sprintf("%s attacks %s%s, and hits for %d Stress.", pc.Name, r.Defense.Title(), means, r.Stress)
	}
	edge, _ := s.chosen(pc.ID, rosette.WithEdge)
	return words.Sentences(
		fmt.Sprintf("%s attacks %s%s, and misses", pc.Name, r.Defense.Title(), means),
		words.If(r.Wear, "the target takes Wear"), words.If(edge.Kind == rosette.FromEdge, "a miss keeps the Edge"))
}

// EndConflictSolo resets a PC's sheet after a Conflict that was run elsewhere.
func EndConflictSolo(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		if err := s.CheckFree(a); err != nil {
			return err
		}
		s.g.Table = s.g.Table.WithSolo(id, rosette.Challenge{})
		s.log("The Conflict ends for %s: Stress and Wear clear, and Focus and Edges return. Spent Skills stay spent.", a.Name)
		s.logChanges(a, s.resetAfterConflict(a, a.Combatant))
		return nil
	})
}
