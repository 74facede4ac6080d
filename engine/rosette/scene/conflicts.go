package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Shuffle returns the numbers from 0 to n-1 in some order, as rand.Perm does.
type Shuffle func(n int) []int

// CanStart says why a plan cannot be run now.
func CanStart(g rosette.Group, plan rosette.Plan) error {
	return canStart(g, plan, castNow(g, plan))
}

func canStart(g rosette.Group, plan rosette.Plan, cast []*Actor) error {
	switch {
	case g.Table.Conflict.Running():
		return inTheWay(g.Table.Conflict)
	case !slices.Contains(engine.With(rosette.Difficulties(), ""), plan.Adversary.Difficulty):
		return engine.Refuse("“%s” is not a difficulty.", plan.Adversary.Difficulty)
	case !slices.ContainsFunc(cast, func(a *Actor) bool { return a.Role.Player() }):
		if len(Cast(g, plan)) > len(cast) {
			return engine.Refuse("Its PCs are all in a Conflict that is set aside. Have some step out of that one, or end it.")
		}
		return engine.Refuse("Nobody takes part yet. Add a PC, or someone with a paper sheet.")
	case !slices.ContainsFunc(cast, func(a *Actor) bool { return a.Side != cast[0].Side }):
		return engine.Refuse("Everyone is on one side. Put a PC on another, or add an Adversary.")
	case len(cast) > MostCombatants:
		return engine.Refuse("A Conflict holds %d combatants at most.", MostCombatants)
	}
	return nil
}

// Start begins a Conflict, which ends the scene before it for all who take part.
func Start(g rosette.Group, plan rosette.Plan, shuffle Shuffle) (rosette.Group, error) {
	plan = Completed(plan)
	cast := castNow(g, plan)
	if err := canStart(g, plan, cast); err != nil {
		return g, err
	}
	places := shuffle(len(cast))
	if !isShuffle(places, len(cast)) {
		return g, engine.Refuse("%v is not a shuffle of %s.", places, engine.Count(len(cast), "card"))
	}
	order := inTurnOrder(cast, places)
	return act(g, func(s *Stage) error {
		*s.conflict() = rosette.Conflict{Plan: plan, Round: 1, Order: engine.Map(order, func(a *Actor) rosette.Combatant {
			return a.Combatant
		})}
		clear(s.actors)
		s.conflict().PCs, s.g.Table.Refreshings = s.countPCs(), nil
		for _, a := range order {
			s.endScene(a.ID)
		}
		s.record(campaign.Event{Kind: campaign.SceneBegins, What: PlanName(plan)}, "The Conflict begins: %s.", PlanName(plan))
		for side, intent := range plan.Intents {
			who := SideName(plan, rosette.Side(side))
			faced := words.Around(who+" faced ", words.If(!plan.NoAdversary && !engine.Blank(plan.Name), plan.Adversary.Name), "")
			if !engine.Blank(faced + intent.Goal + intent.Consequence) {
				s.record(campaign.Event{Kind: campaign.Goal}, "%s", words.Sentences(
					engine.Join(", and ", faced, words.Around(words.If(faced == "", who+" ")+"set out for the Goal: ", intent.Goal, "")),
					words.Around("they risked the Consequence: ", intent.Consequence, ""),
				))
			}
		}
		s.logWorking("Turn order: %s.", engine.Series(engine.Map(order, func(a *Actor) string { return a.Name }), "then"))
		return nil
	})
}

func inTurnOrder(cast []*Actor, places []int) []*Actor {
	order := engine.Map(places, func(i int) *Actor { return cast[i] })
	slices.SortStableFunc(order, func(a, b *Actor) int { return cmp.Compare(a.bandRank(), b.bandRank()) })
	return order
}

func isShuffle(places []int, cards int) bool {
	for i, place := range slices.Sorted(slices.Values(places)) {
		if i != place {
			return false
		}
	}
	return len(places) == cards
}

func (s *Stage) countPCs() int {
	return engine.CountOf(s.conflict().Order, func(c rosette.Combatant) bool { return c.Role.Player() })
}

// Revise changes the Goals, stakes or notes of the Conflict under way. It is not logged.
func Revise(g rosette.Group, plan rosette.Plan) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		s.conflict().Plan = plan
		s.dropDangling()
		return nil
	})
}

// Winner is the one side that can still act, or NoSide if none can. It is
// decided unless two or more can.
func (s *Stage) Winner() (side rosette.Side, decided bool) {
	side = rosette.NoSide
	for _, a := range s.Actors() {
		if a.Out() {
			continue
		}
		if side != rosette.NoSide && side != a.Side {
			return rosette.NoSide, false
		}
		side = a.Side
	}
	return side, true
}

// End closes the Conflict. The winner gains its Goal, every other side suffers
// its Consequence, and the stakes change hands.
func End(g rosette.Group, winner rosette.Side) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		c := s.Conflict()
		if winner != rosette.NoSide && !hasSide(c.Plan, winner) && (winner != rosette.AdversarySide || c.Plan.NoAdversary) {
			return noSuchSide(winner)
		}
		ending := campaign.Event{Kind: campaign.Ending}
		if winner == rosette.AdversarySide {
			s.record(ending, "%s wins.", SideName(c.Plan, winner))
		}
		for i, intent := range c.Plan.Intents {
			if name := SideName(c.Plan, rosette.Side(i)); rosette.Side(i) == winner {
				ending.What = words.Sentences(intent.Goal)
				s.record(ending, "%s won the Goal%s", name, endingWith(intent.Goal))
			} else {
				ending.What = words.Sentences(intent.Consequence)
				s.record(ending, "%s suffered the Consequence%s", name, endingWith(intent.Consequence))
			}
		}
		// Those who stepped out share in the reset, but not in the stakes.
		for _, stake := range c.Plan.Stakes {
			if !Due(stake, winner) {
				continue
			}
			if stake.One && stake.Character == "" && len(s.Sharers(stake)) > 1 {
				return engine.Refuse("%s is for one PC, so say which.", stake.Label())
			}
			s.applyStake(stake)
		}
		name := PlanName(c.Plan)
		s.nameGuests()
		s.record(campaign.Event{Kind: campaign.SceneEnds, What: name}, "The Conflict “%s” ends, in round %d.", name, c.Round)
		s.closeConflict()
		return nil
	})
}

// Due reports whether a stake changes hands when a side wins.
func Due(stake rosette.Stake, winner rosette.Side) bool {
	return stake.OnDefeat != (stake.Side == winner)
}

// Sharers lists the PCs of a stake's side.
func (s *Stage) Sharers(stake rosette.Stake) []*Actor {
	return engine.Where(s.Actors(), func(a *Actor) bool { return a.Role.Player() && a.Side == stake.Side })
}

// CallOff closes the Conflict with no winner and no loser: no Goal, no Consequence, and no stake changes hands.
func CallOff(g rosette.Group) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		c := s.Conflict()
		name := PlanName(c.Plan)
		s.record(campaign.Event{Kind: campaign.Ending}, "Nobody wins, and nobody suffers the Consequence.")
		s.nameGuests()
		s.record(campaign.Event{Kind: campaign.SceneEnds, What: name}, "The Conflict “%s” is called off, in round %d.", name, c.Round)
		s.closeConflict()
		return nil
	})
}

func (s *Stage) guests() []*Actor {
	return engine.Where(s.Actors(), func(a *Actor) bool { return a.Role == rosette.GuestRole })
}

// nameGuests records those who played from paper, whom nothing else will remember.
func (s *Stage) nameGuests() {
	if guests := s.guests(); len(guests) > 0 {
		s.recordAside(campaign.Event{Kind: campaign.Ending}, "%s took part too.", Names(guests))
	}
}

func (s *Stage) closeConflict() {
	for _, a := range s.guests() {
		s.logChanges(a, s.resetAfterConflict(a, a.Combatant))
	}
	c := s.Conflict()
	*s.conflict(), s.g.Table.Challenge = rosette.Conflict{}, rosette.Challenge{}
	s.g = Marking(s.g, c.Plan.ID, true)
	clear(s.actors)
	for _, card := range slices.Concat(c.Order, c.Left) {
		// One who stepped out may be in another room's Conflict by now.
		if room, _ := s.waitingIndex(card.ID); card.Role == rosette.PC && room < 0 {
			a := s.Actor(card.ID)
			s.logChanges(a, s.resetAfterConflict(a, card))
		}
	}
}

func endingWith(text string) string {
	if engine.Blank(text) {
		return "."
	}
	return ": " + words.Sentences(text)
}

// resetAfterConflict resets what the end of a Conflict does, and says what that came to.
func (s *Stage) resetAfterConflict(a *Actor, card rosette.Combatant) (changes []string) {
	if a.Marks.Stress > 0 {
		changes = append(changes, fmt.Sprintf("%d Stress clears", a.Marks.Stress))
	}
	if card.Wear != (rosette.Defenses{}) {
		changes = append(changes, "Wear clears")
	}
	if a.Focus() < a.Sheet.Focus.Sum() {
		changes = append(changes, "Focus returns")
	}
	s.editMarks(a.ID, func(m *rosette.Marks) {
		m.Stress, m.FocusSpent, m.FoilFocusSpent, m.Foils = 0, false, 0, nil
		for p := range a.powers(rosette.ClearAfflictions) {
			if len(m.Afflictions) > 0 {
				m.Afflictions = nil
				s.log("%s's %s clears every Affliction.", a.Name, p.held.Name)
				changes = append(changes, "Afflictions clear")
			}
		}
	})
	return append(changes, s.endScene(a.ID)...)
}

func (s *Stage) applyStake(stake rosette.Stake) {
	var gainers []*Actor
	for _, a := range s.Actors() {
		if !a.Role.Player() || stake.Character != a.ID && (stake.Character != "" || a.Side != stake.Side) {
			continue
		}
		section := rosette.SectionResources
		if stake.Setback {
			section = rosette.SectionSetbacks
		}
		held := a.holdings(section)
		i := slices.IndexFunc(held, func(h rosette.Held) bool {
			return h.Entry.Called(stake.Name) && (stake.Choice == "" || engine.SameName(h.Choice, stake.Choice))
		})
		switch {
		case a.Role == rosette.GuestRole && stake.Lost:
			s.record(befalls(a, campaign.Lost, stake.Label()), "%s notes on paper: loses %s.", a.Name, stake.Label())
		case a.Role == rosette.GuestRole:
			s.record(befalls(a, campaign.Gained, stake.Label()), "%s notes on paper: gains %s.", a.Name, stake.Label())
		case !stake.Lost:
			s.gain(a, section, rosette.Resource{Pick: stake.Pick})
			gainers = append(gainers, a)
		case i >= 0:
			s.lose(a, held[i], false)
			s.record(befalls(a, campaign.Lost, held[i].Label()), "%s loses %s.", a.Name, held[i].Label())
		case !stake.Setback && len(held) > 0 && slices.Contains(a.Sacrificed, stake.Name):
			s.lose(a, held[0], false)
			s.record(befalls(a, campaign.Lost, held[0].Label()), "%s sacrificed %s, and so loses %s instead.",
				a.Name, stake.Name, held[0].Label())
		}
	}
	if len(gainers) > 0 {
		event := campaign.Event{Kind: campaign.Gained, What: stake.Label()}
		if len(gainers) == 1 {
			event.Who = gainers[0].ID
		}
		s.record(event, "%s gain%s %s.", Names(gainers), words.If(len(gainers) == 1, "s"), stake.Label())
	}
}

// Preview runs an action without keeping it, and returns what it would log.
func Preview(g rosette.Group, action func(rosette.Group) (rosette.Group, error)) ([]string, error) {
	after, err := action(g)
	var lines []string
	for i := g.Log.Len(); i < after.Log.Len(); i++ {
		lines = append(lines, after.Log.Line(i).Text)
	}
	return lines, err
}
