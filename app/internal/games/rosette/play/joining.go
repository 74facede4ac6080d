package play

import (
	"strings"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// placeField chooses whom a newcomer comes after.
func (s *screen) placeField(after bind.Field[engine.ID]) *kit.Box {
	places, actors := []bind.Choice[engine.ID]{{Label: "First", Value: ""}}, s.stage().Actors()
	for i, a := range actors {
		label := "After " + a.Name
		if i == len(actors)-1 {
			label = "Last, after " + a.Name
		}
		places = append(places, bind.Choice[engine.ID]{Label: label, Value: a.ID})
	}
	when := kit.Small.Wrapped("")
	after.Watch(func(id engine.ID) {
		when.SetText("They act this round.")
		if stage := s.stage(); stage.Place(id) < stage.Place(stage.Conflict().Turn) {
			when.SetText("They first act next round.")
		}
	})
	menu := bind.Dropdown(after, "Place", bind.Fixed(places...))
	return kit.Row(kit.Label.Line("Place in the order"), kit.Fixed(330, menu), kit.Grow(when)).Gap(10)
}

// dropDraftAfter has a dialog's main button forget the draft that Escape would keep.
func (s *screen) dropDraftAfter(dialog *kit.Dialog, name kit.DraftName) {
	do := dialog.Main.OnTapped
	dialog.Main.OnTapped = func() {
		do()
		s.DropDraft(name)
	}
}

func (s *screen) askHelper() {
	const draft = "Rosette helper"
	plan, id, turn := s.stage().Conflict().Plan, s.NewID(), s.stage().Conflict().Turn
	helper, prepared := bind.KeptDraft(s.Window, draft, usualExpert), bind.Buttons(kit.Flow().Gap(6), kit.Plain)
	after := bind.At(helper.Form, &turn)
	var dialog *kit.Dialog
	helper.Watch(func(now rosette.Helper) {
		prepared.Set(engine.Map(bind.Listed(plan.Helpers), func(ready rosette.Helper) bind.Chip {
			return bind.Chip{
				Label: describeHelper(s.Group().Rules, plan, ready), Name: scene.HelperOf(s.Group().Rules, plan, ready).Name,
				On: now.Name == ready.Name && now.Extras == ready.Extras, Do: func() {
					helper.Put("", ready)
					s.Focus(dialog.Main)
				},
			}
		}))
	})
	ready := kit.Labelled("Prepared", prepared.Box)
	kit.ShowIf(len(plan.Helpers) > 0, ready)
	attributes := s.stage().Adversary().Sheet.Attributes
	npc, scores := inheriting(helper, func() rosette.Attributes { return attributes }), kit.Small.Wrapped("")
	npc.Watch(func(now rosette.NPC) {
		scores.SetText(engine.Join(" · ", rview.Scores(now.Attributes), strings.Join(now.Skills, ", ")))
	})
	change := kit.Link.Button("Change its numbers…", func() {
		s.Ask("Numbers, Skills and Resources", 760, s.npcField(npc, "Helper"), kit.Action{Label: "Done"})
	})
	who := kit.Labelled("Who comes", kit.Column(helperHeading(helper, "Helper"), kit.Row(kit.Grow(scores), change)))
	body := kit.Column(ready, who, s.placeField(after)).Gap(12)
	q := question{title: "Bring in an Expert or Extras", verb: "Bring in", width: 700, height: 46}
	dialog = s.askWithPreview(q, helper.Form, body, func(g group) (group, error) {
		return scene.JoinAfter(g, after.Get(), func(g group) (group, error) { return scene.Summon(g, id, helper.Get()) })
	})
	s.dropDraftAfter(dialog, draft)
}

func describeHelper(rules rosette.Rules, plan rosette.Plan, helper rosette.Helper) string {
	a := scene.HelperOf(rules, plan, helper)
	if helper.Extras {
		return a.Name + " (" + engine.Count(a.Track(), "Extra") + ")"
	}
	return a.Name + " (Expert)"
}

func (s *screen) askNewcomer() {
	const draft = "Rosette newcomer"
	guest, id, turn := bind.KeptDraft(s.Window, draft, usualGuest), s.NewID(), s.stage().Conflict().Turn
	after := bind.At(guest.Form, &turn)
	var dialog *kit.Dialog
	var chips []bind.Chip
	stage := s.stage()
	offer := func(id engine.ID, name string) {
		join := func(g group) (group, error) { return scene.Join(g, id, guest.Get().Side) }
		joined, refusal := join(s.Group())
		label, order := name, scene.Look(joined).Actors()
		if last := len(order) - 1; refusal == nil && last > 0 && order[last].ID == id && order[last-1].ID != turn {
			label += ", who by a Trait goes last"
		}
		chips = append(chips, bind.Chip{Label: label, Name: name, Refusal: refusal, Do: func() {
			dialog.Close()
			s.controls.Run(rview.Play(name+" joins", view.With2(scene.JoinAfter, after.Get(), join)))
		}})
	}
	for _, c := range bind.Listed(s.Group().Active()) {
		if stage.Place(c.ID) < 0 {
			offer(c.ID, c.Title())
		}
	}
	for _, left := range stage.Conflict().Left {
		if left.Role == rosette.GuestRole {
			offer(left.ID, left.Own.Title())
		}
	}
	waiting := bind.Chips()
	waiting.Set(chips)
	known := kit.Labelled("From this group: one click brings them in", waiting.Box)
	kit.ShowIf(len(chips) > 0, known)
	body := kit.Column(s.placeField(after), known,
		kit.Labelled("With a paper sheet", guestField(guest, "Newcomer", s.runningPlan(guest.Form))))
	q := question{title: "Add a PC", verb: "Join", width: 700}
	dialog = s.askWithPreview(q, guest.Form, body.Gap(12), func(g group) (group, error) {
		return scene.JoinAfter(g, after.Get(), func(g group) (group, error) { return scene.JoinAsGuest(g, id, guest.Get()) })
	})
	s.dropDraftAfter(dialog, draft)
}

func (s *screen) askName(id engine.ID) {
	a := s.stage().Actor(id)
	name := bind.Draft(a.Name)
	field := bind.Text(name, "New name", a.Name)
	q := question{title: "Rename " + kit.Brief(a.Name), verb: "Rename", width: 600}
	s.askWithPreview(q, name.Form, kit.Column(field), func(g group) (group, error) {
		return scene.Rename(g, a.ID, name.Get())
	})
	s.Then(field.SelectAll)
}
