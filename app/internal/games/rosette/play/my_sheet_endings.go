package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// newEndings has a click for each thing that gives a player something back.
func (p *soloPanel) newEndings() *kit.Box {
	ending := func(label string, does *kit.Text, do func()) *kit.Button {
		title := kit.Strong.Line(label)
		p.watch(func(a *scene.Actor) {
			title.SetColour(kit.Ink)
			if p.stage.CheckFree(a) != nil {
				title.SetColour(kit.Muted)
			}
		})
		return kit.Plain.Around(kit.Column(title, does).Pad(5, 12), do).Called(label)
	}
	resets := kit.Small.Wrapped("")
	p.watch(func(a *scene.Actor) {
		resets.SetText("Stress and Wear clear. Focus and Edges return.")
		after, err := scene.EndConflictSolo(p.Group(), a.ID)
		if c, _ := after.Character(a.ID); err == nil && len(a.Marks.Afflictions) > 0 && len(c.Marks.Afflictions) == 0 {
			resets.SetText("Stress, Wear and your Afflictions clear. Focus and Edges return.")
		}
	})
	conflict := ending("The Conflict ended", resets, func() {
		p.doAs("The Conflict ended", func(g group) (group, error) { return scene.EndConflictSolo(g, p.a.ID) })
	})
	sceneEnd := ending("The scene ended", kit.Small.Wrapped("Edges return, and crossed-out Afflictions go."), func() {
		p.do(func(g group) (group, error) { return scene.EndScene(g, []engine.ID{p.a.ID}) })
	})
	session := ending("The session ended", kit.Small.Wrapped("Everything returns, and you earn your XP."), p.endSession)
	tracked := kit.Small.In(kit.Caution).Wrapped("")
	p.watch(func(a *scene.Actor) {
		refusal := p.stage.CheckFree(a)
		tracked.SetOrHide("")
		if refusal != nil {
			tracked.SetOrHide(refusal.Error() + " End it under Conflict, at the top.")
		}
		for _, b := range []*kit.Button{conflict, sceneEnd, session} {
			b.SetRefusal(refusal)
		}
	})
	refreshing := p.refreshing().Inset(8, 0, 0, 0)
	return kit.Column(kit.Label.Line("When something ends"), tracked, conflict, sceneEnd, session, refreshing).Gap(5).Pad(6, 12)
}

// endSession asks first if it would end the session for others too.
func (p *soloPanel) endSession() {
	end := func() {
		p.doAs("End the session", func(g group) (group, error) { return scene.EndOwnSession(g, p.Today()) })
	}
	if len(p.Group().Active()) <= 1 {
		end()
		return
	}
	p.Tell("End the session for everyone?", scene.SessionRules().Ending(p.Group().Rules),
		kit.Action{Label: "Keep playing"}, kit.Action{Label: "End session", Do: end})
}

func (p *soloPanel) refreshing() *kit.Box {
	var with rosette.Tie
	partners, scores := bind.Chips(), newSegments()
	foil := kit.Plain.Button("", nil)
	p.watch(func(a *scene.Actor) {
		if !slices.Contains(a.Sheet.Ties, with) {
			with = rosette.Tie{}
		}
		partners.Set(engine.Map(bind.Listed(engine.With([]rosette.Tie{{}}, a.Sheet.Ties...)), func(tie rosette.Tie) bind.Chip {
			return bind.Chip{Label: "With " + cmp.Or(tie.With, tie.Bond, "someone else"), On: tie == with, Do: func() {
				with = tie
				p.screen.show()
			}}
		}))
		kit.ShowIf(len(a.Sheet.Ties) > 0, partners.Box)
		p.offering("I refreshed as foil", "Spend Focus to help someone get their Skills back", func(g group) (group, error) {
			return scene.RefreshSolo(g, scene.SoloRefreshment{Who: a.ID, Tie: with})
		}).ShowOn(foil)
		var chips []bind.Chip
		for score := rosette.MinAttribute; score <= rosette.MaxAttribute; score++ {
			chips = append(chips, p.leading(a, scene.SoloRefreshment{Who: a.ID, Tie: with, FoilScore: score}))
		}
		scores.Set(chips)
	})
	return kit.Column(
		kit.NewTerm(kit.Label.Line("Refreshing"), "Refreshing Skills"),
		kit.Small.Wrapped("Two PCs share a moment, and each spends Focus. The lead gets Skills back, as many as the foil's Attribute."),
		partners.Box, foil,
		kit.Body.Sized(13).Wrapped("I refreshed as lead, and my foil's Attribute was:"), scores.Box,
	).Gap(5)
}

// leading refreshes at once, unless there are more expended Skills than can return.
func (p *soloPanel) leading(a *scene.Actor, r scene.SoloRefreshment) bind.Chip {
	spent := a.SpentSkills()
	r.Skills = bind.AtMost(spent, r.FoilScore)
	c := p.offering(fmt.Sprint(r.FoilScore), "Spend Focus, and get back up to "+engine.Count(r.FoilScore, "Skill"),
		func(g group) (group, error) {
			return scene.RefreshSolo(g, r)
		}).Called(fmt.Sprint("I refreshed as lead, on ", r.FoilScore))
	if len(spent) <= r.FoilScore {
		return c
	}
	c.Do = func() {
		draft := bind.Draft(r)
		// One pick too many takes the place of the oldest.
		picked := bind.Through(draft, func(r scene.SoloRefreshment) []string { return r.Skills },
			func(r scene.SoloRefreshment, skills []string) scene.SoloRefreshment {
				r.Skills = skills[max(len(skills)-r.FoilScore, 0):]
				return r
			})
		body := kit.Column(bind.AnyOf(picked, bind.Fixed(namedChoices(spent)...)))
		p.askWithPreview("Pick "+engine.Count(r.FoilScore, "Skill")+" to get back", "Refresh", 520, draft.Form, body,
			func(g group) (group, error) {
				return scene.RefreshSolo(g, draft.Get())
			})
	}
	return c
}

func namedChoices(names []string) []bind.Choice[string] {
	return engine.Map(names, func(name string) bind.Choice[string] { return bind.Choice[string]{Label: name, Value: name} })
}
