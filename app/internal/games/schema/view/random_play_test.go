package view_test

import (
	"cmp"
	"fmt"
	"testing"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

func sample(t testing.TB) schema.Group {
	t.Helper()
	g, err := schemagame.Sample()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// withOtherSecrets turns every feint that is face down, and rewrites all that only the guide has.
func withOtherSecrets(g schema.Group) schema.Group {
	turned := func(board schema.Board) schema.Board {
		board.Dangers = engine.Map(board.Dangers, func(tile schema.Tile) schema.Tile {
			tile.Tokens = engine.Map(tile.Tokens, func(token schema.Token) schema.Token {
				token.Feint = !token.Feint
				return token
			})
			return tile
		})
		return board
	}
	if !g.Table.Roll.Revealed {
		g.Table.Roll.Board = turned(g.Table.Roll.Board)
	}
	g.Table.Previous = turned(g.Table.Previous)
	g.Table.Prepared = engine.Map(g.Table.Prepared, func(ref schema.Reference) schema.Reference {
		ref.Summary, ref.Board, ref.Foes = ref.Summary+"MARKED", turned(ref.Board), engine.With(ref.Foes, schema.Foe{Name: "MARKED"})
		return ref
	})
	g.Table.Foes = engine.Map(g.Table.Foes, func(foe schema.Foe) schema.Foe {
		foe.Note += "MARKED"
		return foe
	})
	g.Sessions = engine.Map(g.Sessions, func(session campaign.Session) campaign.Session {
		session.Notes += "MARKED"
		return session
	})
	g.Characters = engine.Map(g.Characters, func(c schema.Character) schema.Character {
		c.Notes += "MARKED"
		return c
	})
	return g.LoggingWorking("MARKED")
}

// window stands in for the window: it keeps whose sheet is looked at and which roll is being prepared, and fills in some dialogs.
type window struct {
	viewer    schemaview.Viewer
	preparing engine.Key
	table     *viewtest.Table[schema.Group]
}

func (w *window) guide(g schema.Group) viewtest.View {
	if _, ok := g.Table.Prepared.Keyed(w.preparing); ok {
		return schemaview.PreparationOf(g, w.preparing, w.viewer)
	}
	return []viewtest.View{schemaview.GuideOf(g, w.viewer), schemaview.FrameOf(g)}
}

func (w *window) answer(table *viewtest.Table[schema.Group], request view.Request) {
	w.table = table
	view.AnsweredBy[schemaview.Window](w)(request)
}

// commit is no control of a view, and may be refused.
func (w *window) commit(move schemaview.Move) {
	_, _ = w.table.Run(schemaview.Scope{Prepared: w.preparing}.Step("A dialog", move), view.Entered{})
}

func (w *window) FollowRoll(bool, engine.ID) { w.viewer.LookingAt = "" }
func (w *window) Look(who engine.ID) {
	w.viewer.LookingAt, w.viewer.OddsCharted = who, !w.viewer.OddsCharted
}
func (w *window) NameStake(stake engine.Key) { w.viewer.Naming = stake }
func (w *window) Prepare(key engine.Key)     { w.preparing = key }
func (w *window) PrepareNewest()             { w.preparing = "" }

func (w *window) EditTile(stake schema.Stake) {
	w.commit(func(g schema.Group) (schema.Group, error) { return schema.SetFeint(g, stake.Key, 0, true) })
}

func (w *window) EditFoe(foe schema.Foe) {
	foe.Name = cmp.Or(foe.Name, fmt.Sprint("Foe ", len(w.table.Group().Table.Foes)))
	w.commit(view.With(schema.PutFoe, foe))
}

func (w *window) Assist(who engine.ID) {
	w.commit(func(g schema.Group) (schema.Group, error) {
		return schema.Assist(g, who, schema.Pool{Extra: 3}, "speed")
	})
}

func (w *window) EditCondition(at schema.Ref) {
	grace := schema.Condition{Name: "Grace of " + string(at.Holder), Rating: 2, Spendable: true}
	w.commit(view.With2(schema.PutCondition, schema.Ref{Holder: at.Holder}, grace))
}

func (w *window) EditCounter(counter schema.Counter) {
	counter.Name = cmp.Or(counter.Name, fmt.Sprint("Counter ", len(w.table.Group().Table.Counters)))
	w.commit(view.With(schema.PutCounter, counter))
}

func (w *window) EndScene() {
	w.endSession()
	w.commit(view.With(schema.EndScene, schema.SceneEnd{}))
}

// endSession stands in for several dialogs, since new sessions keep luck in play.
func (w *window) endSession() { w.commit(schema.EndSession) }

func (w *window) ShowCues()               { w.endSession() }
func (w *window) ShowRecovery()           { w.endSession() }
func (w *window) ShowClusters(engine.Key) { w.endSession() }
func (w *window) GoToHouseRules()         { w.endSession() }
func (w *window) QuickCheck()             { w.endSession() }
func (w *window) PrintPrepared()          { w.endSession() }
func (w *window) SendCharacter()          { w.endSession() }

func (*window) WriteOn(string)                      {}
func (*window) Browse(string, engine.Key)           {}
func (*window) Removed(string)                      {}
func (*window) EditAutomatic(int, schema.Automatic) {}
func (*window) SaveStakes(schema.Reference)         {}

func TestRandomPlay(t *testing.T) {
	for seed := range 8 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			start, w := sample(t), &window{}
			start.Rules.Delvers = seed%4 == 3
			player := start.Characters[seed%3].ID
			others := func(g schema.Group) []viewtest.View {
				room, own := schemaview.RoomOf(schema.Publish(g)), schemaview.PlayerOf(schema.SeatOf(g, player), schemaview.Viewer{})
				phone := schemaview.PagesOf(g).Player(view.Seat{Character: player, Guided: seed%2 == 1})
				return []viewtest.View{room.Sections(), own, phone}
			}
			viewtest.RandomPlay[schema.Group]{
				Start: start, Guide: w.guide, Others: others, WithOtherSecrets: withOtherSecrets, Answer: w.answer,
				Words:     []string{"", "sneak past the watch", "Oar", "Burned 2, Cut", "Slander on Lord Amar", "Cave troll 8", "fog +1"},
				Handovers: []string{"Move it to the scene", "It is a person or a place"},
			}.Run(t, uint64(seed), 300)
		})
	}
}
