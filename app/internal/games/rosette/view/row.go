package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// LongTrack is the length of Stress track that is too long to count at a glance.
const LongTrack = 6

// Row is one combatant's line of the board.
type Row struct {
	Player, HasTurn, Acted, Out bool
	// Falls is set if the Attack would incapacitate them.
	Falls bool
	// Status says what they are and what state they are in. BriefStatus is for a narrow place.
	Status, BriefStatus string
	// Sheet has their name as its label. Pending goes under it: it names what they owe, or reveals one who is unseen.
	Sheet, Pending, Stress Control
	// Fellows has a token for each of the Extras who share the row. One who is out is Quiet, and a target is a Warning.
	Fellows []Control
	// Deciding is set while the table waits for their phone.
	Deciding bool
	// Afflictions that are crossed out come last, and are Quiet.
	Afflictions, Defenses []Control
	// A target has a Result. Anyone else has Tools.
	Result *Result
	Tools  []Control
	// MoveTo gives them the place in the order that another has.
	MoveTo func(engine.ID) Action
}

// Result is what the Attack would do to one target, and their answer to it.
type Result struct {
	Answer
	Numbers, Verdict string
	// Hit and Wear colour the verdict. Marked is set if there is Stress that Less or More could change.
	Hit, Wear, Marked bool
	Point, Less, More Control
	// Phone stands in for the Answer, Less and More of a player who answers for themselves.
	Phone Control
}

func (t *tracker) row(a *scene.Actor) Row {
	row := Row{
		Player: a.Role.Player(), HasTurn: a.ID == t.Turn, Acted: a.Acted && !a.Out() && !a.Arriving, Out: a.Out(),
		Deciding: slices.Contains(t.deciding, a),
		Status:   status(t.stage, a, false), BriefStatus: status(t.stage, a, true),
		Sheet: view.NewButton(idOf(a).And("sheet"), a.Name, askAbout(Window.OpenSheet, a.ID)).
			Tipped("Click for " + a.Name + "'s sheet. Drag to change the turn order"),
		Stress: stress(a), Afflictions: t.afflictions(a),
		Defenses: engine.Map(rosette.AllDefenses(), func(d rosette.Defense) Control { return t.defense(a, d) }),
		MoveTo:   func(other engine.ID) Action { return reorder(a, t.stage.Place(other)) },
	}
	r, targeted := t.outcome.Of(a.ID)
	switch {
	case r.Incapacitates():
		row.Falls, row.Status, row.BriefStatus = true, "Will be incapacitated", "Will be incapacitated"
	case a.Unseen:
		row.Pending = view.NewButton(idOf(a).And("reveal"), "Unseen: click to reveal",
			Play("Reveal an NPC", view.With(scene.Reveal, a.ID))).Named("Reveal " + a.Name).
			Tipped("Until then the room is not shown them, and they take no turn")
	case !a.Out():
		row.Pending = Owed(t.stage, a)
	}
	if targeted {
		row.Result = t.result(r, t.onPhone(a))
		return row
	}
	row.Tools = view.Present(
		view.NewButton(idOf(a).And("add-affliction"), "+ Affliction", editAffliction(a, len(a.Marks.Afflictions))).
			Named(a.Name+" add Affliction").Tipped("Write one in, outside any Attack").If(!a.Role.Helper()),
		view.NewButton(idOf(a).And("rename"), "Rename", askAbout(Window.AskName, a.ID)).Named("Rename "+a.Name).If(a.Role != rosette.PC),
		t.orderMenu(a),
	)
	return row
}

// status says in a few words what an actor is or, if brief and there is one, only what state they are in.
func status(stage *scene.Stage, a *scene.Actor, brief bool) string {
	var role, state string
	plan := stage.Conflict().Plan
	if !a.Role.Player() {
		role = a.Role.Title()
	} else if len(plan.Intents) > 1 {
		role = scene.SideName(plan, a.Side)
	}
	switch left, _ := a.Skills(); {
	case a.GaveUp:
		return "Gave up"
	case a.Out():
		return "Incapacitated"
	case a.Arriving && a.Acted:
		return "Acts next round"
	case a.Immune:
		state = "Immune"
	case a.Role == rosette.GuestRole:
		state = "Paper sheet"
	case brief && a.Track() >= LongTrack:
		state = fmt.Sprintf("%d of %d Stress", a.Marks.Stress, a.Track())
	case !a.Role.Player() && !brief:
		state = engine.Count(left, "Skill")
	}
	if brief {
		return cmp.Or(state, role)
	}
	return engine.Join(" · ", role, state)
}

func stress(a *scene.Actor) Control {
	control := counting(idOf(a), a, "Stress", a.Marks.Stress, 0, a.Track(), scene.SetStress)
	control.Name, control.Marks = a.Name+" Stress", view.Marks(view.Box, a.Marks.Stress, a.Track())
	return control
}

func wear(id view.ID, a *scene.Actor, d rosette.Defense) Control {
	return counting(id, a, "Wear on "+d.Title(), a.Wear.Of(d), 0, scene.MostNumber, func(g group, id engine.ID, n int) (group, error) {
		return scene.SetWear(g, id, d, n)
	})
}

func (t *tracker) defense(a *scene.Actor, d rosette.Defense) Control {
	total, worn := a.Defense(d, ""), a.Wear.Of(d)
	return t.aim(Control{
		ID: idOf(a).And(string(d)), Label: fmt.Sprint(total.Sum()), Name: a.Name + " " + d.Title(),
		Detail: page.Prefixed("Wear ", page.Number(worn)),
		Tip:    fmt.Sprintf("%s: %s. Click to attack it; right-click to add Wear", d.Title(), total),
		Second: Play("Add Wear to "+a.Name+"'s "+d.Title(), view.With3(scene.SetWear, a.ID, d, worn+1)),
	}, a, d)
}

// afflictions lists any that the Attack is about to leave, then those that can still be triggered, then the rest.
func (t *tracker) afflictions(a *scene.Actor) []Control {
	var coming, active, crossed []Control
	c := t.stage.Said(a)
	if _, afflicted := c.Filling(rosette.Afflicted); afflicted && !engine.Blank(c.Target.Affliction) {
		coming = append(coming, view.NewButton(idOf(a).And("coming"), "+ "+c.Target.Affliction,
			ask(look(t.pointAt(a), afflictionField(a)))).Named(a.Name+" renames the Affliction").
			Tipped("Taken once the Attack is applied").Toned(view.Warning))
	}
	trigger, triggered := c.Filling(rosette.Triggered)
	for i, affliction := range listed(a.Marks.Afflictions) {
		name, key, edit := a.AfflictionName(i), afflictionKey(a, i), editAffliction(a, i)
		control := Control{ID: idOf(a).And("has", key), Label: name, Name: a.Name + " " + key, Tone: view.Warning, Action: edit,
			Second: edit}
		if affliction.Crossed {
			control.Tone, control.Tip = view.Quiet, name+", already triggered. Click to change it"
			crossed = append(crossed, control)
			continue
		}
		if a.ID != t.Turn && t.stage.CanTarget(a) != nil {
			control.Tip = name + ". It cannot be triggered on this turn. Click to change it"
			active = append(active, control)
			continue
		}
		control.Tip = name + ". Click to trigger it, so that " + a.Name + " loses this Challenge. Right-click to rename it"
		control.On = triggered && trigger.Place == i
		control.Action = view.Draft(view.With2(scene.Trigger, a.ID, i)).Asking(look(t.pointAt(a), ""))
		active = append(active, control)
	}
	return slices.Concat(coming, active, crossed)
}

// result has each of a target's controls turn the panel to them.
func (t *tracker) result(r scene.Result, onPhone bool) *Result {
	point := look(t.pointAt(r.Target), "")
	result := &Result{
		Numbers: fmt.Sprintf("%d v %d", r.Attack.Sum(), r.Against.Sum()), Verdict: verdict(r), Hit: r.Hit, Wear: r.Wear,
		Point: view.NewButton(idOf(r.Target).And("result"), r.Target.Name+" result", ask(point)).
			Tipped(engine.Join("\n", explain(r), defenseWorking(r))),
	}
	if r.Certain {
		result.Numbers = "Certain"
	}
	if onPhone {
		result.Phone = t.fromPhone(r)
		return result
	}
	c := t.call(r.Target)
	c.then = point
	ruling := func(word string, by int) Control {
		return Control{
			ID: idOf(c.Actor).And(word), Label: c.Name + " takes " + word, Tip: "The table rules 1 Stress " + word, Counts: true,
			Refusal: r.CanAdjust(by), Action: c.enter(view.With2(scene.Adjust, c.ID, by)),
		}
	}
	result.Answer = c.answer(slices.Concat(c.Options[rosette.Overruled], c.Options[rosette.Singled])...)
	result.Marked, result.Less, result.More = r.Hit || r.Stress > 0, ruling("less", -1), ruling("more", 1)
	if !result.Afflict.On {
		point = look(t.pointAt(r.Target), afflictionField(c.Actor))
	}
	result.Afflict.Action.Request = point
	return result
}

// verdict leaves an Affliction to the lit button beside it, and gives Wear as what it does.
func verdict(r scene.Result) string {
	switch {
	case r.Hit:
		return fmt.Sprintf("Hit: %d Stress", r.Stress)
	case r.Wear && r.Stress == 0:
		return "Miss, but " + r.Defense.Title() + " −1"
	}
	return r.Verdict()
}

func explain(r scene.Result) string {
	switch {
	case r.Incapacitates():
		return "A hit that fills the last box: " + r.Target.Name + " is incapacitated"
	case r.Wear:
		return "A Bold miss leaves 1 Wear: " + r.Defense.Title() + " is 1 lower until it is next hit"
	}
	return ""
}
