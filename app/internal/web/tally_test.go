package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Tally is a game with one control of each role, in which a tap that is applied twice always shows.

type tallier struct {
	campaign.Profile
	Score, Stress int
	Ready         bool
	Motto, Said   string
}

func (t tallier) WithProfile(p campaign.Profile) tallier {
	t.Profile = p
	return t
}

type (
	round struct {
		Number int
		// Banner pushes every control down the page.
		Banner []string
	}
	group   = campaign.Group[struct{}, tallier, round]
	control = view.Control[group]
	section = view.Section[group]
	laptop  = webtest.Laptop[group]
)

type tally struct{ group group }

func (tally) Accent() palette.Hue             { return palette.Teal }
func (tally) Pages(g group) view.Pages[group] { return tally{g} }

func (tally) Building(group) view.Building[group] { return nothingToBuild{} }

// nothingToBuild has no page. The builder is tested with the real games.
type nothingToBuild struct{}

var errNothingToBuild = engine.Refusal("Talliers are not built.")

func (nothingToBuild) Adding(engine.ID) (group, error) { return group{}, errNothingToBuild }
func (nothingToBuild) Leaf(view.Seat, view.Spot) (view.Leaf[group], bool) {
	return view.Leaf[group]{}, false
}
func (nothingToBuild) Asked(view.Seat) []section { return nil }
func (nothingToBuild) Room() []section           { return nil }

func (nothingToBuild) Download(engine.ID, view.Format, time.Time) (string, []byte, error) {
	return "", nil, errNothingToBuild
}

func (tally) Compendium() engine.Compendium {
	return engine.Compendium{{Entry: engine.Entry{Name: "Score", Summary: "One for each tap."}}}
}

func (t tally) Room() []section {
	return []section{{ID: "scores", Title: "Scores", Facts: engine.Map(t.group.Characters, func(c tallier) view.Fact {
		return view.Fact{Label: c.Name, Value: fmt.Sprint("has ", c.Score), Detail: c.Motto}
	})}}
}

func (t tally) Player(seat view.Seat) view.Page[group] {
	me, _ := t.group.Character(seat.Character)
	change := func(edit func(*tallier, view.Input)) func(group, view.Input) (group, error) {
		return func(g group, in view.Input) (group, error) {
			c, _ := g.Character(seat.Character)
			edit(&c, in)
			return g.Putting(c), nil
		}
	}
	score := view.StepWith("Score", change(func(c *tallier, _ view.Input) { c.Score++ }))
	return view.Page[group]{
		Moment: fmt.Sprint(t.group.Table.Number), Asked: !me.Ready, Announcement: fmt.Sprint("Round ", t.group.Table.Number),
		Now: []section{{ID: "banner", Lines: t.group.Table.Banner}, {ID: "round", Title: "This round", Controls: []control{
			{ID: "score", Label: "Score", Action: score},
			{
				ID: "ready", Role: view.Tick, Label: "Ready", On: me.Ready,
				Action: view.DraftWith(change(func(c *tallier, _ view.Input) { c.Ready = !c.Ready })),
			},
			{ID: "cheat", Label: "Cheat", Action: score, Refusal: engine.Refuse("Nobody may cheat.")},
			{ID: "dialog", Label: "Open a dialog", Action: view.Ask[group](view.Asks{})},
		}}},
		Sheet: []section{{ID: "me", Title: "Me", Controls: []control{
			{
				ID: "stress", Role: view.Count, Label: "Stress", Number: me.Stress, Most: 3, Marks: view.Marks(view.Box, me.Stress, 3),
				Action: view.StepWith("Stress", change(func(c *tallier, in view.Input) { c.Stress = in.Number })),
			},
			{
				ID: "motto", Role: view.Text, Label: "Motto", Text: me.Motto,
				Action: view.DraftWith(change(func(c *tallier, in view.Input) { c.Motto = in.Text })),
			},
			{ID: "say", Role: view.Text, Label: "Say",
				Action: view.StepWith("Say", change(func(c *tallier, in view.Input) { c.Said += in.Text }))},
		}}},
	}
}

// serve starts a table of Ada, Bo, and so many others.
func serve(tb testing.TB, others int) *laptop {
	g := group{Name: "Thursday club", Characters: []tallier{
		{Profile: campaign.Profile{ID: "ada", Name: "Ada", Player: "Sam"}}, {Profile: campaign.Profile{ID: "bo", Name: "Bo"}},
	}}
	for i := range others {
		g = g.Putting(tallier{Profile: campaign.Profile{ID: engine.ID(fmt.Sprint("pc", i)), Name: fmt.Sprint("Player ", i)}})
	}
	return webtest.Serve[struct{}, tallier, round](tb, tally{}, g, 1, true)
}

func who(l *laptop, id engine.ID) tallier {
	c, _ := l.Group().Character(id)
	return c
}

func edit(l *laptop, change func(*group)) {
	l.Guide(func(h *engine.History[group], _ view.Dispatcher[group]) {
		g := h.Now()
		change(&g)
		h.Do(engine.Step{Label: "Edit"}, g)
	})
}
