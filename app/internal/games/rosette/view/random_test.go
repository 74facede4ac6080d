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
	table   *viewtest.Table[group]
}

func (w *window) guide(g group) viewtest.View {
	sheet, _ := rview.SheetOf(g, w.sheet)
	if g.Table.Conflict.Running() {
		w.looking.Turn = g.Table.Conflict.Turn
	}
	return []viewtest.View{guide(g, w.looking, "Scholar", "Scout"), sheet}
}

func (w *window) answer(table *viewtest.Table[group], request view.Request) {
	w.table = table
	view.AnsweredBy[rview.Window](w)(request)
}

// commit may be refused, since a dialog shows its own refusal.
func (w *window) commit(move rview.Move) {
	_, _ = w.table.Run(rview.Play("A dialog", move), view.Entered{})
}

func (w *window) Look(looking rview.Looking, _ view.ID)     { w.looking = looking }
func (w *window) Confirm(_, _, _ string, yes rview.Control) { _, _ = w.table.Use(yes, view.Entered{}) }
func (w *window) OpenSheet(id engine.ID)                    { w.sheet = id }
func (w *window) AskEnding()                                { w.commit(view.With(scene.End, 0)) }
func (w *window) EditPlan(engine.ID)                        { w.AskSceneEnd() }

func (w *window) AskSceneEnd() {
	w.commit(func(g group) (group, error) { return scene.Keeping(g, party().Table.Plans[0]), nil })
}

func (w *window) AskHelper() {
	summon, world := scene.Summon, w.table.World
	if world.Random.IntN(3) == 0 {
		summon = scene.SummonUnseen
	}
	w.commit(view.With2(summon, world.NewID(), rosette.Helper{Levels: 2, Extras: world.Random.IntN(2) == 0}))
}

func (w *window) AskNewcomer() {
	w.commit(view.With2(scene.JoinAsGuest, w.table.World.NewID(), rosette.Guest{Name: string(w.table.World.NewID())}))
}

func (w *window) AskAffliction(id engine.ID, place int) {
	w.commit(func(g group) (group, error) {
		return scene.SetAffliction(g, id, place, rosette.Affliction{Name: "Sore"})
	})
}

func (*window) SendCharacter(engine.ID)                 {}
func (*window) AskSecret(engine.ID)                     {}
func (*window) AskName(engine.ID)                       {}
func (*window) AskSprint(engine.ID)                     {}
func (*window) AskGain(engine.ID, engine.Section, bool) {}
func (*window) AskDetails(engine.ID, scene.Feat)        {}
func (*window) AskIntents()                             {}
func (*window) AskNotes()                               {}
func (*window) AskRefresh()                             {}
func (*window) EditEntry(engine.Key)                    {}
func (*window) SavePlan(rosette.Plan)                   {}
func (*window) SendPlan(rosette.Plan)                   {}
func (*window) Started()                                {}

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
