package play

import (
	"cmp"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// question is the frame of a dialog that makes one move.
type question struct {
	title, verb string
	// step labels the move for Undo, where the title would not do.
	step  string
	width float32
	// height, unless 0, is kept for a preview that varies a lot, so that the dialog holds still.
	height float32
	// draft, if the dialog keeps one, is forgotten once the move is made.
	draft kit.DraftName
}

// stage reads the group, for a dialog to fill itself from.
func (s *screen) stage() *scene.Stage { return scene.Look(s.Group()) }

// playing is a dialog's button for a move, after which a draft is forgotten.
func (s *screen) playing(label, step string, draft kit.DraftName, move rview.Move) kit.Action {
	return kit.Action{Label: label, Do: func() {
		s.Run(rview.Play(step, move))
		s.DropDraft(draft)
	}}
}

// askWithPreview opens a dialog for a move. It shows what the move would log,
// or why it is refused, and stays open until it is done or cancelled.
func (s *screen) askWithPreview(q question, f *bind.Form, body *kit.Box, move rview.Move) *kit.Dialog {
	preview, refusal := newLines(kit.Body), kit.Body.In(kit.Caution).Wrapped("")
	var told fyne.CanvasObject = kit.Column(preview.Box, refusal).Gap(4)
	if q.height > 0 {
		told = kit.Fixed(q.height, kit.NewScroll(told))
	}
	outcome := kit.Column(kit.Label.Line("What will happen"), told).Gap(4).Pad(10, 12).On(kit.Paper).Rounded(8)
	commit := s.playing(q.verb, cmp.Or(q.step, q.title), q.draft, move)
	dialog := s.Ask(q.title, q.width, kit.Column(body, outcome).Gap(14), kit.Action{Label: "Cancel"}, commit)
	f.Watch(func() {
		lines, err := scene.Preview(s.Group(), move)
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
	return bind.Field[rosette.Plan]{Form: f, Get: func() rosette.Plan { return scene.Completed(s.Group().Table.Conflict.Plan) },
		Set: func(step engine.Step, plan rosette.Plan) {
			revise := view.Draft(view.With(scene.Revise, plan))
			revise.Step = step
			s.Run(revise)
		}}
}

func (s *screen) AskIntents() {
	plan := s.runningPlan(&bind.Form{})
	round := countField(plan.Form, func() count {
		return count{"Round", s.stage().Conflict().Round, func(n int) { s.Run(rview.Play("Set the round", view.With(scene.SetRound, n))) }}
	})
	name := bind.Text(bind.Inside(plan, func(p *rosette.Plan) *string { return &p.Name }), "Conflict name", "Name of the Conflict")
	body := kit.Column(kit.Row(kit.Grow(name), kit.Fixed(140, round)).Gap(20), s.intentsField(plan), s.stakesField(plan)).Gap(12)
	s.Ask("Goals and stakes", 780, body, kit.Action{Label: "Done"})
	s.dialogs.Watch(plan.Show)
}

func (s *screen) AskNotes() {
	plan := s.runningPlan(&bind.Form{})
	field := notesField(plan)
	s.Ask("Narrator's notes", 640, field, kit.Action{Label: "Done"})
	s.Focus(field)
	s.dialogs.Watch(plan.Show)
}

// unsaid and calledOff are the two answers to "Who wins?" that name no side.
const unsaid, calledOff = rosette.NoSide - 1, rosette.NoSide - 2

func (s *screen) AskEnding() {
	// Until one side is beaten, the Narrator has to say who wins.
	side, decided := s.stage().Winner()
	if !decided {
		side = unsaid
	}
	winner := bind.Draft(side)
	plan := s.runningPlan(winner.Form)
	winners, now := sides(plan)(), plan.Get()
	if !now.NoAdversary {
		winners = append(winners, bind.ChoiceOf(scene.SideName(now, rosette.AdversarySide), rosette.AdversarySide))
	}
	if now.NoAdversary || side == rosette.NoSide {
		winners = append(winners, bind.ChoiceOf("Everyone loses", rosette.NoSide))
	}
	winners = append(winners, bind.ChoiceOf("Nobody: call it off", calledOff))
	body := kit.Labelled("Who wins?", kit.Row(
		kit.Grow(bind.OneOf(winner, "Winner", bind.Fixed(winners...))), kit.Link.Button("Change the stakes…", s.AskIntents),
	))
	q := question{title: "End the Conflict", verb: "End the Conflict", width: 760, height: 200}
	s.askWithPreview(q, winner.Form, kit.Column(body, s.takersField(plan)).Gap(10), func(g group) (group, error) {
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

// takersField asks who takes each stake that is for one PC.
func (s *screen) takersField(plan bind.Field[rosette.Plan]) *kit.Box {
	box, stakes := kit.Column().Gap(8), bind.Inside(plan, func(p *rosette.Plan) *[]rosette.Stake { return &p.Stakes })
	for i, stake := range bind.Listed(stakes.Get()) {
		if stake.One && stake.Character == "" {
			takers := bind.OneOf(befalls(bind.ItemOf(stakes, i)), stake.Name, bind.Fixed(actorChoices("", s.stage().Sharers(stake))...))
			box.Add(kit.Labelled("If "+kit.Brief(stake.Label())+" changes hands, whose is it?", takers))
		}
	}
	return box
}

func (s *screen) Confirm(question, words, no string, yes control) {
	s.Tell(question, words, kit.Action{Label: no}, kit.Action{Label: yes.Label, Do: func() { s.Use(yes) }})
}
