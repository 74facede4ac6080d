package play

import (
	"fmt"
	"slices"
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

// lobby is the tab between Conflicts: the party on one side, and the Conflicts to start or resume on the other.
type lobby struct {
	*screen
	form                    bind.Form
	box, nobody, unprepared *kit.Box
	hint                    *kit.Text
	tools                   *kit.Rows[bind.Chip]
	party                   *kit.ScrollRows[*scene.Actor]
	conflicts               *kit.ScrollRows[conflictCard]
	adding                  *kit.Box
	challenging             *challenge
}

// conflictCard is a prepared Conflict, or one that is set aside.
type conflictCard struct {
	plan rosette.Plan
	// waiting is its place among those set aside, or -1.
	waiting int
	// next marks the one that is likeliest to be started.
	next bool
}

func newLobby(s *screen) *lobby {
	l := &lobby{screen: s, tools: bind.Buttons(kit.Row().Gap(6), kit.Plain), challenging: newChallenge(s)}
	l.party, l.conflicts = kit.NewScrollRows(64, l.partyRow), kit.NewScrollRows(124, l.conflictRow)
	l.hint = kit.Small.Wrapped("Click a PC to use a Trait, take the session's free Resource, trade away a Setback or write a Secret.")
	l.nobody = kit.Empty("Nobody is here yet",
		"Make characters on the Characters tab, or tick who is here. Players with paper sheets can join any Conflict by name.")
	adding := func(weight kit.Weight) *kit.Box {
		return kit.Row(
			kit.Grow(weight.WithIcon("Prepare a Conflict", theme.ContentAddIcon(), s.prepare)),
			kit.Plain.Button("Ready-made and saved…", s.askForConflict),
		).Gap(6)
	}
	l.adding = adding(kit.Plain)
	first := adding(kit.Primary)
	l.unprepared = kit.Empty("No Conflict is prepared",
		"A Conflict is any struggle worth playing out: a fight, an inquiry, an awkward dinner. One can start with nothing filled in.",
	)
	party := kit.Column(
		kit.Row(kit.Grow(kit.Title.Line("The party")), s.views.Switch(&l.form)).Inset(4, 0, 0, 0), l.tools.Box,
		kit.Grow(kit.Stack(l.party, l.nobody, l.challenging.box)), l.hint,
	).Gap(8).Inset(0, 8, 6, 16)
	conflicts := kit.Column(
		kit.Title.Term("Conflicts"), kit.Grow(kit.Stack(l.conflicts, l.unprepared)), l.adding, first,
	).Gap(10).Pad(8, 12).On(kit.Sidebar)
	l.form.Watch(func() { kit.ShowIf(!l.adding.Visible(), first) })
	columns, laidWidth := kit.Row().Stretch(), float32(0)
	// The columns are the tracker's, so that the switch stays where it was clicked.
	l.form.Watch(func() {
		if width := s.panelWidth(); width != laidWidth {
			laidWidth = width
			columns.Set(kit.Grow(party), kit.Divider(), kit.Fixed(width, conflicts))
		}
	})
	footer := kit.Row(kit.Grow(s.lastLine(&l.form, "Nothing has happened yet.")), sessions.LogButton(s.openGroup), s.sessions.Build())
	l.box = kit.Column(kit.Grow(columns), kit.Divider(), footer.Gap(8).Pad(4, 14).On(kit.Surface))
	return l
}

// freeActors lists those attending who are in no Conflict that is set aside.
func (s *screen) freeActors() []*scene.Actor {
	return engine.Where(s.stage.Actors(), func(a *scene.Actor) bool { return s.stage.CheckFree(a) == nil })
}

func (l *lobby) show() fyne.CanvasObject {
	actors, table := l.stage.Actors(), l.Group().Table
	var cards []conflictCard
	for i, waiting := range table.SetAside {
		cards = append(cards, conflictCard{plan: scene.Completed(waiting.Conflict.Plan), waiting: i})
	}
	played := func(plan rosette.Plan) bool { return scene.Played(l.Group(), plan.ID) }
	toCome := engine.Where(table.Plans, func(plan rosette.Plan) bool { return !played(plan) })
	for _, plan := range slices.Concat(toCome, engine.Where(table.Plans, played)) {
		if !slices.ContainsFunc(table.SetAside, func(w rosette.WaitingConflict) bool { return w.Conflict.Plan.ID == plan.ID }) {
			cards = append(cards, conflictCard{plan: scene.Completed(plan), waiting: -1, next: len(cards) == 0 && !played(plan)})
		}
	}
	kit.ShowIf(len(cards) > 0, l.adding)
	l.form.Show()
	l.sessions.Show()
	l.party.Set(actors)
	l.conflicts.Set(cards)
	challenging := l.stage.Challenger() != nil
	kit.ShowIf(len(actors) > 0 && !challenging, l.party, l.hint)
	kit.ShowIf(len(actors) == 0 && !challenging, l.nobody)
	kit.ShowIf(len(cards) == 0, l.unprepared)
	kit.ShowIf(challenging, l.challenging.box)
	if challenging {
		l.challenging.show()
	}
	l.showTools()
	return l.box
}

func (l *lobby) showTools() {
	free, form := l.freeActors(), l.stage.Challenge().Form
	needs := func(people int) error {
		if len(free) < people {
			return engine.Refuse("That takes %s in no Conflict.", engine.Count(people, "character"))
		}
		return nil
	}
	l.tools.Set([]bind.Chip{{
		Label: "Challenge", About: engine.Topic{Name: "Making a Challenge"}, Tip: "One PC against a target number that the Narrator sets",
		On: form == rosette.Narrated, Refusal: needs(1),
		Do: l.entry().entering(func(g group) (group, error) { return scene.OpenChallenge(g, free[0].ID, "") }),
	}, {
		Label: "Contest", About: engine.Topic{Name: "Holding a Contest"}, Tip: "Two PCs compare Attributes",
		On: form == rosette.Contest, Refusal: needs(2),
		Do: l.entry().entering(func(g group) (group, error) { return scene.OpenChallenge(g, free[0].ID, free[1].ID) }),
	}, {
		Label: "Refresh…", About: engine.Topic{Name: "Refreshing Skills"}, Tip: "Two PCs share a moment, to get Skills and their Tie back",
		Refusal: needs(2), Do: l.askRefresh,
	}, {
		Label: "End scene…", About: engine.Topic{Name: "Ending a scene"}, Tip: "Brings back what works once a scene",
		Refusal: needs(1), Do: l.askSceneEnd,
	}})
}

func (l *lobby) partyRow() (fyne.CanvasObject, func(*scene.Actor)) {
	name, scores, holds := kit.Strong.Line("").Fitted(28), kit.Small.Line("").Fitted(26), kit.Body.Line("").Fitted(28)
	carried := kit.Small.In(kit.Caution).Line("").Fitted(26)
	skills, focus, secret := kit.NewBadge(), kit.NewBadge(), kit.NewBadge()
	b := kit.Plain.Around(kit.Row(
		kit.Fixed(200, kit.Column(name, scores)),
		kit.Grow(kit.Column(kit.Row(kit.Grow(holds), secret.Box, skills.Box, kit.Fixed(72, kit.Row(focus.Box))).Gap(8), carried)),
	).Gap(8).Pad(0, 14), nil).Rounded(8)
	return kit.Stack(b).Inset(0, 0, 6, 0), func(a *scene.Actor) {
		bind.Chip{Label: a.Name, Tip: "Open the sheet, to use a Trait or change Resources", Do: func() { l.openSheet(a.ID) }}.ApplyTo(b)
		name.SetText(a.Name)
		scores.SetText(describeScores(a.Sheet.Attributes))
		showOr(holds, strings.Join(countedNames(a.Sheet.Resources), ", "), "No Resources")
		carried.SetOrHide(carriedMarks(a))
		left, all := a.Skills()
		skills.Set(fmt.Sprintf("%d/%d Skills", left, all), kit.Muted)
		switch n := a.Focus(); {
		case l.stage.CheckFree(a) != nil:
			focus.Set("Set aside", kit.Accent)
		case n == 0:
			focus.Set("No Focus", kit.Muted)
		default:
			focus.Set(fmt.Sprint(n, " Focus"), kit.Good)
		}
		secret.Set("Needs a Secret", kit.Accent)
		kit.ShowIf(a.NeedsSecret(), secret.Box)
	}
}

// countedNames names each kind of Resource or Setback once: "Favor ×2".
func countedNames(all []rosette.Held) (names []string) {
	all = bind.Listed(all)
	for i, held := range all {
		same := func(other rosette.Held) bool { return other.Name == held.Name }
		if count := len(engine.Where(all, same)); count == 1 {
			names = append(names, held.Name)
		} else if slices.IndexFunc(all, same) == i {
			names = append(names, fmt.Sprintf("%s ×%d", held.Name, count))
		}
	}
	return names
}

// carriedMarks lists what a PC carries from one scene into the next.
func carriedMarks(a *scene.Actor) string {
	var words []string
	if a.Marks.Stress > 0 {
		words = append(words, fmt.Sprint(a.Marks.Stress, " Stress"))
	}
	if a.Marks.UnnamedBoosts > 0 {
		words = append(words, engine.Count(a.Marks.UnnamedBoosts, "unnamed boost"))
	}
	words = append(words, countedNames(a.Sheet.Setbacks)...)
	for i := range bind.Listed(a.Marks.Afflictions) {
		words = append(words, a.AfflictionName(i))
	}
	for _, awaited := range bind.Listed(a.Marks.Awaited) {
		words = append(words, "waiting for a new "+awaited.Item)
	}
	return strings.Join(words, " · ")
}

func (l *lobby) conflictRow() (fyne.CanvasObject, func(conflictCard)) {
	name, size, goal := kit.Heading.Sized(17).Line(""), kit.Small.Line(""), kit.Small.In(kit.Ink).Line("").Fitted(28)
	resume, start := kit.Primary.WithIcon("Resume", theme.MediaPlayIcon(), nil), kit.Plain.WithIcon("Start", theme.MediaPlayIcon(), nil)
	edit := kit.Quiet.Button("Edit", nil)
	duplicate, discard := kit.IconButton("", theme.ContentCopyIcon(), nil), kit.IconButton("", theme.DeleteIcon(), nil)
	keep := kit.Quiet.Button("Save or send…", nil)
	startNext := kit.Primary.WithIcon("Start", theme.MediaPlayIcon(), nil)
	prepared := kit.Row(startNext, start, edit, keep, kit.Spacer(), duplicate, discard).Gap(4)
	buttons := kit.Stack(prepared, kit.Row(resume)).Inset(3, 0, 0, 0)
	card := kit.Column(name, goal, size, buttons).Inset(6, 8, 6, 14).On(kit.Surface).Rounded(8)
	return kit.OnHover(kit.Stack(card).Inset(0, 0, 8, 0), duplicate, discard), func(c conflictCard) {
		plan, title := c.plan, scene.PlanName(c.plan)
		name.SetText(title)
		showOr(goal, plan.Intents[0].Goal, "No Goal yet")
		kit.ShowIf(c.waiting < 0, prepared)
		if c.waiting >= 0 {
			card.Edged(kit.Accent)
			size.SetText(fmt.Sprint("Set aside in round ", l.Group().Table.SetAside[c.waiting].Conflict.Round))
			bind.Chip{Label: "Resume " + title, Do: func() {
				l.doAs("Resume "+title, func(g group) (group, error) { return scene.Resume(g, c.waiting) })
			}}.ApplyTo(resume)
			return
		}
		card.Edged(kit.Line)
		resume.Hide()
		size.SetText(l.describePlan(plan))
		verb := "Start"
		keeping := l.keepingChips(plan)
		if scene.Played(l.Group(), plan.ID) {
			keeping = append(keeping, bind.Chip{Label: "Mark it as not played yet", Do: func() {
				l.Do(engine.Step{Label: "Mark " + title + " as not played"}, scene.Marking(l.Group(), plan.ID, false))
			}})
			size.SetText("Played · " + l.describePlan(plan))
			verb = "Replay"
		}
		if free, all := l.freePCs(plan); free > 0 && free < all {
			verb = fmt.Sprintf("Start with %d", free)
		}
		start.SetLabel(verb)
		startNext.SetLabel(verb)
		bind.Chip{Label: "Save or send " + title, Do: func() { openMenu(l.Window, keep, keeping) }}.ApplyTo(keep)
		starting := bind.Chip{Label: "Start " + title, Refusal: scene.CanStart(l.Group(), plan), Do: func() { l.start(plan) }}
		starting.ApplyTo(start)
		starting.ApplyTo(startNext)
		kit.ShowIf(c.next, startNext)
		kit.ShowIf(!c.next, start)
		bind.Chip{Label: "Edit " + title, Do: func() { l.edit(plan.ID) }}.ApplyTo(edit)
		bind.Chip{Label: "Copy " + title, Tip: "Make a copy", Do: func() {
			l.Do(engine.Step{Label: "Copy " + title}, scene.Copying(l.Group(), plan, l.NewID()))
		}}.ApplyTo(duplicate)
		bind.Chip{Label: "Delete " + title, Tip: "Delete", Do: func() {
			l.Do(engine.Step{Label: "Delete " + title}, scene.Discarding(l.Group(), plan.ID))
		}}.ApplyTo(discard)
	}
}

func (l *lobby) describePlan(plan rosette.Plan) string {
	if plan.NoAdversary {
		return engine.Count(len(plan.Intents), "side") + " of PCs"
	}
	cast := scene.Cast(l.Group(), plan)
	if len(cast) == 1 {
		return plan.Adversary.Difficulty.Title() + " · no PC takes part yet"
	}
	size := fmt.Sprintf("%s · %s · %d Stress", plan.Adversary.Difficulty.Title(), engine.Count(len(cast)-1, "PC"),
		cast[len(cast)-1].Track())
	if free, all := l.freePCs(plan); free < all {
		return fmt.Sprintf("%s · %d in another Conflict", size, all-free)
	}
	return size
}

// freePCs counts those of a plan's PCs who are in no Conflict that is set aside, and all of them.
func (s *screen) freePCs(plan rosette.Plan) (free, all int) {
	count := func(cast []*scene.Actor) int {
		return len(engine.Where(cast, func(a *scene.Actor) bool { return a.Role.Player() }))
	}
	return count(scene.CastNow(s.Group(), plan)), count(scene.Cast(s.Group(), plan))
}
