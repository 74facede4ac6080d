package play

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) ShowCues() {
	e, here := &editor{s: s}, bind.AtMost(s.Group().Attending(), schemaview.MostListed)
	body := kit.Column(kit.Small.Wrapped("When someone plays to your cue, click their name to give them a point from the bank: " +
		"once each a scene, if they have room for it.")).Gap(12)
	giver := func(id engine.ID, name string, cues fyne.CanvasObject) {
		others := chipRows()
		e.Watch(func() {
			others.Set(engine.Map(engine.Where(here, func(c schema.Character) bool { return c.ID != id }),
				func(c schema.Character) bind.Chip {
					award := schema.Award{From: id, To: c.ID}
					_, refusal := schema.AwardCue(s.Group(), award)
					return bind.Chip{Label: c.Title(), On: slices.Contains(s.Group().Table.Awards, award), Refusal: refusal, Do: func() {
						s.Try("Reward "+kit.Brief(c.Title()), view.With(schema.AwardCue, award))
						e.Show()
					}}
				}))
		})
		body.Add(kit.Divider(), across(kit.Grow(kit.Column(kit.Strong.Line(name), cues).Gap(2)), kit.Grow(others.Box)))
	}
	own := kit.NewNotes("The guide's cues", "Your own cues, one to a line", func(text string) {
		set := view.Step("", view.With(schema.SetGuideCues, strings.Split(text, "\n")))
		set.Step = view.TypingStep("the guide's cues")
		s.Run(set)
	})
	own.SetValue(strings.Join(s.Group().Table.GuideCues, "\n"))
	giver(schema.GuideID, "The guide", own)
	for _, c := range here {
		giver(c.ID, c.Title(), kit.Body.Wrapped(cmp.Or(strings.Join(c.Cues, "\n"), "No cue written yet.")))
	}
	s.Ask("Cues", 760, body, kit.Action{Label: "Done"})
}
