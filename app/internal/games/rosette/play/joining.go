package play

import (
	"cmp"
	"strings"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// placeField chooses whom a newcomer comes after.
func (s *screen) placeField(after bind.Field[engine.ID]) *kit.Box {
	places, actors := []bind.Choice[engine.ID]{{Label: "First", Value: ""}}, engine.Map(s.stage().Rows(), last)
	for i, a := range actors {
		label := "After " + kit.Brief(a.Name)
		if i == len(actors)-1 {
			label = "Last, after " + kit.Brief(a.Name)
		}
		places = append(places, bind.ChoiceOf(label, a.ID))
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

func last(row []*scene.Actor) *scene.Actor { return row[len(row)-1] }

func (s *screen) AskHelper() {
	q := question{title: "Bring in an Expert or Extras", verb: "Bring in", width: 700, height: 46, draft: "Rosette helper"}
	plan, id, turn := s.stage().Conflict().Plan, s.NewID(), s.endOfTurn()
	helper, prepared := bind.KeptDraft(s.Window, q.draft, usualExpert), bind.Buttons(kit.Flow().Gap(6), kit.Plain)
	after := bind.At(helper.Form, &turn)
	var dialog *kit.Dialog
	helper.Watch(func(now rosette.Helper) {
		prepared.Set(engine.Map(bind.Listed(plan.Helpers), func(ready rosette.Helper) bind.Chip {
			label := describeHelper(s.Group().Rules, plan, ready)
			if s.stage().Brought(ready) {
				label += ", here already"
			}
			return bind.Chip{
				Label: label, Name: scene.HelperOf(s.Group().Rules, plan, ready).Name,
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
	unseen := bind.At(helper.Form, new(false))
	waits := bind.Check(unseen, "Unseen until revealed", "They wait in the order, and the room is not shown them.")
	body := kit.Column(ready, who, s.placeField(after), waits).Gap(12)
	dialog = s.askWithPreview(q, helper.Form, body, func(g group) (group, error) {
		if unseen.Get() {
			return scene.JoinAfter(g, after.Get(), view.With2(scene.SummonUnseen, id, helper.Get()))
		}
		return scene.JoinAfter(g, after.Get(), view.With2(scene.Summon, id, helper.Get()))
	})
}

func describeHelper(rules rosette.Rules, plan rosette.Plan, helper rosette.Helper) string {
	a := scene.HelperOf(rules, plan, helper)
	if helper.Extras {
		return a.Name + " (" + engine.Count(a.Track(), "Extra") + ")"
	}
	return a.Name + " (Expert)"
}

// absentee is someone who could be brought into the Conflict.
type absentee struct {
	id   engine.ID
	name string
}

func (s *screen) absentees() (all []absentee) {
	stage := s.stage()
	for _, c := range bind.Listed(s.Group().Active()) {
		if stage.Place(c.ID) < 0 {
			all = append(all, absentee{c.ID, c.Title()})
		}
	}
	for _, left := range stage.Conflict().Left {
		if left.Role == rosette.GuestRole {
			all = append(all, absentee{left.ID, left.Own.Title()})
		}
	}
	return all
}

// meant finds the absentee with a name, or else the first with a word in their name that begins so.
func meant(all []absentee, typed string) absentee {
	begun := engine.Where(all, func(a absentee) bool {
		return !engine.Blank(typed) && strings.Contains(" "+engine.Fold(a.name), " "+engine.Fold(typed))
	})
	return cmp.Or(append(engine.Where(begun, func(a absentee) bool { return engine.SameName(a.name, typed) }), begun...)...)
}

func (s *screen) AskNewcomer() {
	q := question{title: "Add a PC", verb: "Join", width: 700, draft: "Rosette newcomer"}
	guest, id, turn := bind.KeptDraft(s.Window, q.draft, usualGuest), s.NewID(), s.endOfTurn()
	after, stranger, away := bind.At(guest.Form, &turn), bind.At(guest.Form, new(false)), s.absentees()
	joining := func(known engine.ID) rview.Move {
		return view.With2(scene.JoinAfter, after.Get(), func(g group) (group, error) {
			if known != "" {
				return scene.Join(g, known, guest.Get().Side)
			}
			return scene.JoinAsGuest(g, id, guest.Get())
		})
	}
	match := func() engine.ID {
		if stranger.Get() {
			return ""
		}
		return meant(away, guest.Get().Name).id
	}
	var dialog *kit.Dialog
	waiting, other := bind.Chips(), bind.Check(stranger, "No, someone else of that name", "")
	place := s.placeField(after)
	guest.Watch(func(now rosette.Guest) {
		// A Trait that makes someone first or last leaves no place to choose.
		matched := s.stage().Actor(match())
		kit.ShowIf(matched == nil || matched.Band() == "", place)
		kit.ShowIf(meant(away, now.Name).id != "", other)
		waiting.Set(engine.Map(away, func(a absentee) bind.Chip {
			joined, refusal := joining(a.id)(s.Group())
			label := a.name
			if refusal == nil {
				label += page.Prefixed(", who by a Trait goes ", string(scene.Look(joined).Actor(a.id).Band()))
			}
			return bind.Chip{Label: label, Name: a.name, On: a.id == match(), Refusal: refusal, Do: func() {
				dialog.Close()
				s.DropDraft(q.draft)
				s.Run(rview.Play(a.name+" joins", joining(a.id)))
			}}
		}))
	})
	known := kit.Labelled("From this group: one click brings them in", waiting.Box)
	kit.ShowIf(len(away) > 0, known)
	body := kit.Column(kit.Reserve(place), known,
		kit.Labelled("Or type a name. A stranger plays from a paper sheet",
			guestField(guest, "Newcomer", s.runningPlan(guest.Form), func() bool { return match() == "" })), other)
	dialog = s.askWithPreview(q, guest.Form, body.Gap(12), func(g group) (group, error) { return joining(match())(g) })
}

func (s *screen) AskName(id engine.ID) {
	a := s.stage().Actor(id)
	name := bind.Draft(a.Name)
	field := bind.Text(name, "New name", a.Name)
	q := question{title: "Rename " + kit.Brief(a.Name), verb: "Rename", width: 600}
	s.askWithPreview(q, name.Form, kit.Column(field), func(g group) (group, error) { return scene.Rename(g, a.ID, name.Get()) })
	s.Then(field.SelectAll)
}

// endOfTurn is whom a newcomer comes after by default: whoever has the turn, or the last of the Extras who share it.
func (s *screen) endOfTurn() engine.ID {
	if stage := s.stage(); stage.Turn() != nil {
		return last(stage.Fellows(stage.Turn())).ID
	}
	return ""
}
