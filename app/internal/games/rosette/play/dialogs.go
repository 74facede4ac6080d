package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// askWithPreview opens a dialog for an action. It shows what the action would log,
// or why it is refused, and stays open until it is done or cancelled.
func (s *screen) askWithPreview(title, verb string, width float32, f *bind.Form, body *kit.Box, act action) *kit.Dialog {
	return s.askWithPreviewOf(0, title, verb, width, f, body, act)
}

// askWithPreviewOf keeps a height, unless that is 0, for a preview that varies a lot, so that the dialog holds still.
func (s *screen) askWithPreviewOf(height float32, title, verb string, width float32, f *bind.Form, body *kit.Box, act action) *kit.Dialog {
	preview, refusal := newLines(kit.Body), kit.Body.In(kit.Caution).Wrapped("")
	var told fyne.CanvasObject = kit.Column(preview.Box, refusal).Gap(4)
	if height > 0 {
		told = kit.Fixed(height, kit.NewScroll(told))
	}
	outcome := kit.Column(kit.Label.Line("What will happen"), told).Gap(4).Pad(10, 12).On(kit.Paper).Rounded(8)
	// The step is named by what it logs first, unless that is too long to read beside Undo.
	const longestLabel = 48
	var label string
	commit := kit.Action{Label: verb, Do: func() { s.doAs(label, act) }}
	dialog := s.Ask(title, width, kit.Column(body, outcome).Gap(14), kit.Action{Label: "Cancel"}, commit)
	f.Watch(func() {
		lines, err := scene.Preview(s.Group(), act)
		label = ""
		if len(lines) > 0 && len(lines[0]) > longestLabel {
			label = title
		}
		refusal.SetOrHide("")
		if err != nil {
			refusal.SetOrHide(err.Error())
		}
		preview.Set(bind.Listed(lines))
		dialog.Main.SetRefusal(err)
	})
	s.dialogs.Watch(f.Show)
	return dialog
}

// runningPlan is the plan of the Conflict under way, as a field of a form.
func (s *screen) runningPlan(f *bind.Form) bind.Field[rosette.Plan] {
	return bind.Field[rosette.Plan]{Form: f, Get: func() rosette.Plan { return s.stage.Conflict().Plan },
		Set: func(step engine.Step, plan rosette.Plan) {
			if g, err := scene.Revise(s.Group(), plan); err == nil {
				s.Do(step, g)
			}
		}}
}

func (s *screen) askIntents() {
	plan := s.runningPlan(&bind.Form{})
	round, showRound := newCount()
	plan.Watch(func(rosette.Plan) {
		showRound(count{"Round", s.stage.Conflict().Round, func(n int) {
			s.do(func(g group) (group, error) {
				return scene.SetRound(g, n)
			})
		}})
	})
	name := bind.Text(bind.Inside(plan, func(p *rosette.Plan) *string { return &p.Name }), "Conflict name", "Name of the Conflict")
	body := kit.Column(kit.Row(kit.Grow(name), kit.Fixed(140, round)).Gap(20), s.intentsField(plan), s.stakesField(plan)).Gap(12)
	s.Ask("Goals and stakes", 780, body, kit.Action{Label: "Done"})
	s.dialogs.Watch(plan.Show)
}

func (s *screen) askNotes() {
	plan := s.runningPlan(&bind.Form{})
	field := notesField(plan)
	s.Ask("Narrator's notes", 640, field, kit.Action{Label: "Done"})
	s.Focus(field)
	s.watchInDialog(plan.Show)
}

// unsaid and calledOff stand beside the sides as answers to who wins.
const unsaid, calledOff = rosette.NoSide - 1, rosette.NoSide - 2

func (s *screen) askEnding() {
	// Until one side is beaten, the Narrator has to say who wins.
	side, decided := s.stage.Winner()
	if !decided {
		side = unsaid
	}
	winner := bind.Draft(side)
	plan := s.runningPlan(winner.Form)
	winners, now := sides(plan)(), plan.Get()
	if !now.NoAdversary {
		name := scene.SideName(now, rosette.AdversarySide)
		winners = append(winners, bind.Choice[rosette.Side]{Label: name, Value: rosette.AdversarySide})
	}
	if now.NoAdversary || side == rosette.NoSide {
		winners = append(winners, bind.Choice[rosette.Side]{Label: "Everyone loses", Value: rosette.NoSide})
	}
	winners = append(winners, bind.Choice[rosette.Side]{Label: "Nobody: call it off", Value: calledOff})
	body := kit.Labelled("Who wins?", kit.Row(
		kit.Grow(bind.OneOf(winner, "Winner", bind.Fixed(winners...))), kit.Link.Button("Change the stakes…", s.askIntents),
	))
	s.askWithPreviewOf(220, "End the Conflict", "End the Conflict", 760, winner.Form, body, func(g group) (group, error) {
		switch winner.Get() {
		case unsaid:
			return g, engine.Refuse("No side is beaten yet, so say who wins.")
		case calledOff:
			return scene.CallOff(g)
		default:
			return scene.End(g, winner.Get())
		}
	})
}

// askAffliction writes in Affliction i of an actor, which may be a new one.
func (s *screen) askAffliction(a *scene.Actor, i int) {
	draft := kit.DraftName("New Affliction of " + a.ID)
	affliction, actions := bind.KeptDraft(s.Window, draft, rosette.Affliction{}), []kit.Action{{Label: "Cancel"}}
	if i < len(a.Marks.Afflictions) {
		affliction = bind.Draft(a.Marks.Afflictions[i])
		actions = append(actions, kit.Action{Label: "Remove it", Do: s.doing(func(g group) (group, error) {
			return scene.RemoveAffliction(g, a.ID, i)
		})})
	}
	name, crossed := bind.Inside(affliction, func(x *rosette.Affliction) *string { return &x.Name }),
		bind.Inside(affliction, func(x *rosette.Affliction) *bool { return &x.Crossed })
	check := bind.Check(crossed, "Crossed out", "It has been triggered, and holds its slot until the scene ends.")
	var likely []bind.Choice[string]
	if a.Role == rosette.AdversaryRole {
		likely = engine.Map(s.stage.Conflict().Plan.Adversary.Afflictions, func(idea string) bind.Choice[string] {
			return bind.Choice[string]{Label: idea, Value: idea}
		})
	}
	field := bind.Text(name, "Affliction", "e.g. Sprained wrist")
	body := kit.Column(field, bind.OneOf(name, "Likely", bind.Fixed(likely...)), check).Gap(8)
	dialog := s.Ask(a.Name+"'s Affliction", 600, body, append(actions, kit.Action{Label: "Done", Do: s.doing(func(g group) (group, error) {
		return scene.SetAffliction(g, a.ID, i, affliction.Get())
	})})...)
	s.dropDraftAfter(dialog, draft)
}

func (s *screen) askSecret(a *scene.Actor) {
	draft := kit.DraftName("Secret of " + a.ID)
	secret := bind.KeptDraft(s.Window, draft, rosette.Secret{})
	question := bind.Inside(secret, func(x *rosette.Secret) *string { return &x.Question })
	knownBy := bind.Inside(secret, func(x *rosette.Secret) *string { return &x.KnownBy })
	body := kit.Column(
		kit.Labelled("The question that everyone knows", bind.Text(question, "Question", "e.g. "+rosette.Suggested().SecretQuestions[0])),
		kit.Labelled("Who knows or suspects the answer", bind.Text(knownBy, "Known by", "Another PC")),
		kit.Small.Wrapped("The answer stays with its player, who can note it on the Characters tab."),
	).Gap(10)
	dialog := s.askWithPreview("A new Secret for "+a.Name, "Add the Secret", 680, secret.Form, body, func(g group) (group, error) {
		return scene.AddSecret(g, a.ID, secret.Get())
	})
	s.dropDraftAfter(dialog, draft)
}
