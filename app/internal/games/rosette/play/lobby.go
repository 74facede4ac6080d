package play

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// lobby is the tab between Conflicts: the party on one side, and prepared Conflicts on the other.
type lobby struct {
	*screen
	box, nobody, unprepared *kit.Box
	last, hint              *kit.Text
	tools                   *kit.Rows[bind.Chip]
	party                   *kit.ScrollRows[*scene.Actor]
	plans                   *kit.ScrollRows[rosette.Plan]
	challenging             *challenge
}

func newLobby(s *screen) *lobby {
	l := &lobby{screen: s, last: kit.Small.Line(""), tools: bind.Buttons(kit.Row().Gap(6), kit.Plain), challenging: newChallenge(s)}
	l.party, l.plans = kit.NewScrollRows(64, l.partyRow), kit.NewScrollRows(96, l.planRow)
	l.hint = kit.Small.Wrapped("Click a PC to use a Trait, take the session's free Resource, trade away a Setback or write a Secret.")
	l.nobody = kit.Empty("Nobody is here yet", "Make characters on the Characters tab, or tick who is here. Players with paper sheets can join any Conflict by name.")
	l.unprepared = kit.Empty("No Conflict is prepared", "A Conflict is any struggle worth playing out: a fight, an inquiry, an awkward dinner. One can start with nothing filled in.")
	party := kit.Column(
		kit.Row(kit.Grow(kit.Title.Line("The party")), l.tools.Box), l.hint, kit.Grow(kit.Stack(l.party, l.nobody, l.challenging.box)),
	).Gap(10)
	plans := kit.Column(
		kit.Row(kit.Grow(kit.Title.Term("Conflicts")), kit.Primary.WithIcon("Prepare a Conflict", theme.ContentAddIcon(), s.prepare)),
		kit.Grow(kit.Stack(l.plans, l.unprepared)),
	).Gap(10)
	l.box = kit.Column(
		kit.Grow(kit.Centred(1440, kit.Row(kit.Grow(party), kit.Fixed(430, plans)).Stretch().Gap(28).Inset(16, 20, 8, 20))), kit.Divider(),
		kit.Row(sessions.LogButton(s.openGroup), kit.Grow(l.last), s.sessions.Build()).Gap(8).Pad(6, 12),
	)
	return l
}

func (l *lobby) show() fyne.CanvasObject {
	actors, plans, form := l.stage.Actors(), l.Group().Table.Plans, l.stage.Challenge().Form
	l.sessions.Show()
	l.last.SetText(l.lastDeed())
	l.party.Set(actors)
	l.plans.Set(plans)
	challenging := l.stage.Challenger() != nil
	kit.ShowIf(len(actors) > 0 && !challenging, l.party, l.hint)
	kit.ShowIf(len(actors) == 0 && !challenging, l.nobody)
	kit.ShowIf(len(plans) == 0, l.unprepared)
	if kit.ShowIf(challenging, l.challenging.box); challenging {
		l.challenging.show()
	}
	needs := func(people int) error {
		if len(actors) < people {
			return engine.Refuse("That takes %s.", engine.Count(people, "character"))
		}
		return nil
	}
	opening := func(people int) func() {
		return func() {
			rival := map[int]engine.ID{2: actors[people-1].ID}[people]
			l.enter(func(g group) (group, error) { return scene.OpenChallenge(g, actors[0].ID, rival) })
		}
	}
	l.tools.Set([]bind.Chip{
		{Label: "Challenge", About: engine.Topic{Name: "Making a Challenge"}, Tip: "One PC against a target number that the Narrator sets", On: form == rosette.Narrated, Refusal: needs(1), Do: opening(1)},
		{Label: "Contest", About: engine.Topic{Name: "Holding a Contest"}, Tip: "Two PCs compare Attributes", On: form == rosette.Contest, Refusal: needs(2), Do: opening(2)},
		{Label: "Refresh…", About: engine.Topic{Name: "Refreshing Skills"}, Tip: "Two PCs share a moment, to get Skills and their Tie back", Refusal: needs(2), Do: l.askRefresh},
		{Label: "End scene…", About: engine.Topic{Name: "Ending a scene"}, Tip: "Brings back what works once a scene", Refusal: needs(1), Do: l.askSceneEnd},
	})
	return l.box
}

func (l *lobby) partyRow() (fyne.CanvasObject, func(*scene.Actor)) {
	name, scores, holds, spent := kit.Strong.Line(""), kit.Small.Line(""), kit.Body.Line(""), kit.Small.Line("")
	skills, focus, secret := kit.NewBadge(), kit.NewBadge(), kit.NewBadge()
	b := kit.Plain.Around(kit.Row(
		kit.Fixed(180, kit.Column(name, scores)), kit.Grow(kit.Column(holds, spent)), secret.Box, skills.Box, kit.Fixed(76, kit.Row(focus.Box)),
	).Gap(8).Pad(0, 14), nil).Rounded(8)
	return kit.Stack(b).Inset(0, 0, 6, 0), func(a *scene.Actor) {
		bind.Chip{Label: a.Name, Tip: "Open the sheet, to use a Trait or change Resources", Do: func() { l.openSheet(a.ID) }}.ApplyTo(b)
		name.SetText(a.Name)
		attributes := a.Sheet.Attributes
		scores.SetText(fmt.Sprintf("Mind %d · Body %d · Charm %d", attributes.Mind, attributes.Body, attributes.Charm))
		showOr(holds, strings.Join(engine.Map(engine.With(a.Sheet.Resources, a.Sheet.Setbacks...), func(h rosette.Held) string { return h.Name }), ", "), "No Resources")
		spent.SetOrHide(troubles(a))
		left, all := a.Skills()
		skills.Set(fmt.Sprintf("%d/%d Skills", left, all), map[bool]kit.Colour{true: kit.Muted, false: kit.Caution}[len(a.SpentSkills()) == 0])
		switch n := a.Focus(); n {
		case 0:
			focus.Set("No Focus", kit.Muted)
		case 1:
			focus.Set("Focus", kit.Good)
		default:
			focus.Set(fmt.Sprint(n, " Focus"), kit.Good)
		}
		if secret.Set("", kit.Muted); a.NeedsSecret() {
			secret.Set("Needs a Secret", kit.Accent)
		}
	}
}

// troubles lists what a PC carries from one scene into the next.
func troubles(a *scene.Actor) string {
	var words []string
	if a.Marks.Stress > 0 {
		words = append(words, fmt.Sprint(a.Marks.Stress, " Stress"))
	}
	for i := range bind.Listed(a.Marks.Afflictions) {
		words = append(words, a.AfflictionName(i))
	}
	for _, awaited := range bind.Listed(a.Marks.Awaited) {
		words = append(words, "waiting for a new "+awaited.Item)
	}
	return strings.Join(words, " · ")
}

func (l *lobby) planRow() (fyne.CanvasObject, func(rosette.Plan)) {
	name, size, goal := kit.Strong.Line(""), kit.Small.Line("").Within(200), kit.Small.Line("")
	start, edit := kit.Plain.WithIcon("Start", theme.MediaPlayIcon(), nil), kit.Quiet.WithIcon("Edit", theme.DocumentCreateIcon(), nil)
	duplicate, discard := kit.IconButton("", theme.ContentCopyIcon(), nil), kit.IconButton("", theme.DeleteIcon(), nil)
	card := kit.Column(kit.Row(kit.Grow(name), size).Gap(8), goal, kit.Row(start, edit, kit.Spacer(), duplicate, discard).Gap(4).Inset(3, 0, 0, 0))
	return kit.Stack(card.Inset(8, 8, 6, 14).On(kit.Surface).Edged(kit.Line).Rounded(8)).Inset(0, 0, 8, 0), func(plan rosette.Plan) {
		plan = scene.Completed(plan)
		title, cast := scene.PlanName(plan), scene.Cast(l.Group(), plan)
		name.SetText(title)
		goal.SetText("No Goal yet")
		if !engine.Blank(plan.Intents[0].Goal) {
			goal.SetText(plan.Intents[0].Goal)
		}
		if size.SetText(engine.Count(len(plan.Intents), "side") + " of PCs"); !plan.NoAdversary {
			size.SetText(fmt.Sprintf("%s · %s · %d Stress", plan.Adversary.Difficulty.Title(), engine.Count(len(cast)-1, "PC"), cast[len(cast)-1].Track()))
		}
		bind.Chip{Label: "Start " + title, Refusal: scene.CanStart(l.Group(), plan), Do: func() { l.start(plan) }}.ApplyTo(start)
		bind.Chip{Label: "Edit " + title, Do: func() { l.edit(plan.ID) }}.ApplyTo(edit)
		bind.Chip{Label: "Copy " + title, Tip: "Make a copy", Do: func() { l.Do(engine.Step{Label: "Copy " + title}, scene.Copying(l.Group(), plan, l.NewID())) }}.ApplyTo(duplicate)
		bind.Chip{Label: "Delete " + title, Tip: "Delete", Do: func() { l.Do(engine.Step{Label: "Delete " + title}, scene.Discarding(l.Group(), plan.ID)) }}.ApplyTo(discard)
	}
}
