package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// dropDangling drops what a deleted character or a hand-edited file leaves dangling.
func (s *Stage) dropDangling() {
	c := s.conflict()
	if !c.Running() {
		*c = rosette.Conflict{}
		return
	}
	c.Plan = Completed(c.Plan)
	c.Round, c.Pool, c.PCs = min(c.Round, mostRounds), clamp(c.Pool, 0, 3*MostBoxes), clamp(c.PCs, 1, MostCombatants)
	seen := map[engine.ID]bool{"": true}
	c.Order, c.Left = s.validCards(c.Order, seen), s.validCards(c.Left, seen)
	s.passLostTurn()
}

// validCards drops the cards of nobody or of someone seen already, and brings the others into range.
// Every action starts here and cards are large, so the list is copied only if one needs mending.
func (s *Stage) validCards(cards []rosette.Combatant, seen map[engine.ID]bool) []rosette.Combatant {
	var kept []rosette.Combatant
	for i := range cards {
		card := &cards[i]
		if _, inGroup := s.g.Character(card.ID); seen[card.ID] || inGroup != (card.Role == rosette.PC) || len(kept) == MostCombatants {
			continue
		}
		seen[card.ID] = true
		skills, side, wear := clamp(card.Skills, 0, MostBoxes), s.validSide(card), clampedWear(card.Wear)
		sound := skills == card.Skills && side == card.Side && wear == card.Wear && (!card.Unseen || card.Role.Helper())
		if len(kept) == i && (i == 0 || &kept[0] == &cards[0]) && sound {
			kept = slices.Clip(cards[:i+1])
			continue
		}
		mended := *card
		mended.Skills, mended.Side, mended.Wear, mended.Unseen = skills, side, wear, card.Unseen && card.Role.Helper()
		kept = append(kept, mended)
	}
	return kept
}

func (s *Stage) validSide(card *rosette.Combatant) rosette.Side {
	if !card.Role.Player() {
		return rosette.AdversarySide
	}
	return rosette.Side(clamp(int(card.Side), 0, len(s.conflict().Plan.Intents)-1))
}

func clampedWear(wear rosette.Defenses) rosette.Defenses {
	for _, d := range rosette.AllDefenses() {
		wear = wear.With(d, clamp(wear.Of(d), 0, MostNumber))
	}
	return wear
}
