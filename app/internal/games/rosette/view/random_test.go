package view_test

import (
	"fmt"
	"testing"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// withOtherSecrets changes Secret answers, notes, plans, NPCs' numbers and the log's working.
// Those whose views are compared keep their own notes.
func withOtherSecrets(g group) group {
	g.Characters = engine.Map(g.Characters, func(c rosette.Character) rosette.Character {
		c.Secrets = engine.Map(c.Secrets, func(secret rosette.Secret) rosette.Secret {
			secret.Answer += " and more"
			return secret
		})
		if c.ID == "Envoy" {
			c.Notes += "Private."
		}
		return c
	})
	other := rosette.Attributes{Mind: 9, Body: 8, Charm: 7}
	disguise := func(c rosette.Conflict) rosette.Conflict {
		c.Plan.Notes, c.Plan.Helpers, c.Pool = "A twist.", []rosette.Helper{{Levels: 2}}, c.Pool+1
		c.Plan.Adversary.Attributes, c.Plan.Adversary.Attacks, c.Plan.Adversary.Afflictions = other, nil, []string{"Dry"}
		c.Order = engine.Map(c.Order, func(card rosette.Combatant) rosette.Combatant {
			if !card.Role.Player() {
				card.Set, card.Skills = rosette.Defenses{Vigor: 20, Wits: 21, Nerve: 22}, card.Skills+3
				card.Own = card.Own.Taking(rosette.SectionSetbacks, engine.Pick{Name: "Ruined"})
				// An attacker's Attribute is said aloud.
				if card.ID != c.Turn {
					card.Own.Attributes = other
				}
			}
			return card
		})
		return c
	}
	g.Table.Conflict, g.Table.Plans = disguise(g.Table.Conflict), []rosette.Plan{scene.NewPlan("another")}
	g.Table.SetAside = engine.Map(g.Table.SetAside, func(waiting rosette.WaitingConflict) rosette.WaitingConflict {
		waiting.Conflict = disguise(waiting.Conflict)
		return waiting
	})
	if last := g.Log.Len() - 1; last >= 0 {
		lines := make([]campaign.Line, last+1)
		for i := range lines {
			if lines[i] = g.Log.Line(i); lines[i].Working {
				lines[i].Text = "Other sums."
			}
		}
		g.Log = campaign.LogOf(lines)
	}
	return g
}

// window stands in for the window: it remembers where the guide looks, and fills in the dialogs that play needs to get on.
type window struct {
	looking rview.Looking
	sheet   engine.ID
}

func (w *window) guide(g group) viewtest.View {
	sheet, _ := rview.SheetOf(g, w.sheet)
	if g.Table.Conflict.Running() {
		w.looking.Turn = g.Table.Conflict.Turn
	}
	return []viewtest.View{guide(g, w.looking, "Scholar", "Scout"), sheet}
}

func (w *window) answer(table *viewtest.Table[group], request view.Request) {
	var move rview.Move
	switch r := request.(type) {
	case rview.Look:
		w.looking = r.Looking
	case rview.Confirm:
		_, _ = table.Use(r.Yes, view.Entered{})
	case rview.Open:
		move = w.open(r, table.World)
	}
	if move != nil {
		// A dialog shows its own refusal, so there may be one.
		_, _ = table.Run(rview.Play("A dialog", move), view.Entered{})
	}
}

func (w *window) open(r rview.Open, world view.World) rview.Move {
	switch r.Dialog {
	case rview.SheetDialog:
		w.sheet = r.ID
	case rview.EndingDialog:
		return view.With(scene.End, 0)
	case rview.HelperDialog:
		summon := scene.Summon
		if world.Random.IntN(3) == 0 {
			summon = scene.SummonUnseen
		}
		return view.With2(summon, world.NewID(), rosette.Helper{Levels: 2, Extras: world.Random.IntN(2) == 0})
	case rview.NewcomerDialog:
		return view.With2(scene.JoinAsGuest, world.NewID(), rosette.Guest{Name: string(world.NewID())})
	case rview.AfflictionDialog:
		return func(g group) (group, error) {
			return scene.SetAffliction(g, r.ID, r.Affliction, rosette.Affliction{Name: "Sore"})
		}
	case rview.Planner, rview.SceneEndDialog:
		return func(g group) (group, error) { return scene.Keeping(g, party().Table.Plans[0]), nil }
	default:
	}
	return nil
}

func TestPlayingAtRandom(t *testing.T) {
	damaged := fighting(t)
	damaged.Characters[1].Attributes, damaged.Characters[2].Marks.Stress = rosette.Attributes{Mind: -1_000_000, Body: 1_000_000}, 1_000_000
	damaged.Table.Plans = []rosette.Plan{
		{ID: "a", Stakes: []rosette.Stake{{Side: 40}}, Guests: []rosette.Guest{{Side: -9}}, Helpers: []rosette.Helper{{Levels: -5}}},
		{ID: "b", NoAdversary: true},
	}
	rivals := party()
	plan := scene.Casting(scene.Completed(rosette.Plan{ID: "plan", NoAdversary: true}), "Scout", 1)
	for seed, start := range []group{fighting(t), fighting(t), fighting(t), party(), scene.Keeping(rivals, plan), damaged} {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := &window{}
			viewtest.RandomPlay[group]{
				Start: start, Guide: w.guide, Answer: w.answer, WithOtherSecrets: withOtherSecrets, Words: []string{"", "Shaken", "<b>"},
				Others: func(g group) []viewtest.View {
					pages, alone := rview.PagesOf(g), view.Seat{Character: "Scout", Today: today}
					return []viewtest.View{
						player(g, "Scholar"), pages.Player(alone), phone(g, "Scholar"), phone(g, "Scholar").Now, phone(g, "Scout").Now,
						pages.Room(),
					}
				},
			}.Run(t, uint64(seed), 700)
		})
	}
}
