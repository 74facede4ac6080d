package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// sheet is a dialog with everything that one actor has, uses and has spent.
type sheet struct {
	*screen
	a      *scene.Actor
	dialog *kit.Dialog
}

type boxGroup struct {
	title string
	ticks []bind.Chip
}

func (s *screen) openSheet(id engine.ID) {
	sh := &sheet{screen: s}
	title, status, turns := kit.Title.Line("").Within(420), kit.Small.Line(""), bind.Chips()
	numbers, afflictions, holdings := newCounts(kit.Column()), newShelves(kit.Label, 10), newShelves(kit.Strong, 12)
	boxes := kit.NewRows(kit.Column().Gap(10), func(int) (fyne.CanvasObject, func(boxGroup)) {
		heading, ticks := kit.Label.Term(""), newTicks()
		return kit.Column(heading, ticks.Box).Gap(2), func(g boxGroup) {
			heading.Set(g.title, engine.Topic{Name: g.title})
			ticks.Set(bind.Listed(g.ticks))
		}
	})
	column := func(heading string, parts ...fyne.CanvasObject) *kit.Scroll {
		return kit.NewScroll(kit.Column(append([]fyne.CanvasObject{kit.Heading.Line(heading)}, parts...)...).Gap(8).Pad(12, 18))
	}
	held := column("Traits, Resources and Setbacks", holdings.Box)
	done := kit.Primary.Button("Done", func() { sh.dialog.Close() })
	sh.dialog = s.Panel(fyne.NewSize(1080, 820), kit.Column(
		kit.Column(kit.Row(title, kit.Grow(status)).Gap(14), turns.Box).Gap(8).Inset(14, 18, 12, 18), kit.Divider(),
		kit.Grow(kit.Row(
			kit.Share(3, column("Numbers", numbers.Box, afflictions.Box)), kit.Divider(),
			kit.Share(3, column("Tick what is expended", boxes.Box)), kit.Divider(),
			kit.Share(5, held),
		).Stretch().Pad(0, 1)),
		kit.Divider(), kit.Row(kit.Spacer(), done).Pad(10, 20),
	))
	sh.dialog.OnEnter, sh.dialog.OnKey = sh.dialog.Close, held.Step
	s.Focus(done)
	s.dialogs.Watch(func() {
		if sh.a = s.stage.Actor(id); sh.a == nil {
			sh.dialog.Close()
			return
		}
		scores := engine.Map(rosette.AllAttributes(), func(x rosette.Attribute) string { return fmt.Sprint(x.Title(), " ", sh.a.Sheet.Attributes.Score(x)) })
		title.SetText(sh.a.Name)
		// The sheet hides the board, so it says where a move has led.
		if scores = append(scores, s.describe(sh.a)); sh.place() >= 0 {
			scores = append(scores, "acts "+s.stage.Standing(id))
		}
		status.SetText(strings.Join(scores, " · "))
		turns.Set(sh.turnChips())
		numbers.Set(sh.numbers())
		afflictions.Set(sh.afflictions())
		boxes.Set(sh.boxes())
		holdings.Set(bind.Listed(sh.holdings()))
	})
}

func (sh *sheet) place() int {
	return slices.IndexFunc(sh.stage.Conflict().Order, func(c rosette.Combatant) bool { return c.ID == sh.a.ID })
}

// closing makes a chip put the sheet away first, since what it does is seen on the board.
func (sh *sheet) closing(c bind.Chip) bind.Chip {
	do := c.Do
	c.Do = func() {
		sh.dialog.Close()
		do()
	}
	return c
}

func (sh *sheet) turnChips() []bind.Chip {
	a, place, conflict := sh.a, sh.place(), sh.stage.Conflict()
	if place < 0 {
		return nil
	}
	move := func(label string, to int) bind.Chip {
		tip := fmt.Sprintf("Now in place %d of %d. Nobody gains or loses a turn", place+1, len(conflict.Order))
		return sh.offering(label, tip, func(g group) (group, error) { return scene.Move(g, a.ID, to) })
	}
	giveUp, leave := "Give up", "Step out of the Conflict"
	if a.GaveUp {
		giveUp = "Fight on"
	}
	if a.Role.Helper() {
		leave = "Remove, and refund " + engine.Count(a.Track()-a.Marks.Stress, "level")
	}
	chips := []bind.Chip{
		sh.closing(sh.offering("Act now", "Take the turn; whoever has it keeps theirs", func(g group) (group, error) { return scene.GiveTurn(g, a.ID) })),
		move("Move earlier", place-1), move("Move later", place+1),
		sh.closing(sh.offering(giveUp, "Anyone can choose to be incapacitated", func(g group) (group, error) { return scene.GiveUp(g, a.ID, !a.GaveUp) })),
		sh.closing(sh.offering(leave, "Leave the turn order", func(g group) (group, error) { return scene.Leave(g, a.ID) })),
	}
	if able, refusal := sh.stage.CanSprint(a); able {
		chips = append(chips, sh.closing(bind.Chip{Label: "Move turn, by Trait…", Refusal: refusal, Do: func() { sh.askSprint(a) }}))
	}
	for side := range rosette.Side(len(conflict.Plan.Intents)) {
		if a.Role.Player() && side != a.Side {
			chips = append(chips, sh.offering("Go over to "+scene.SideName(conflict.Plan, side), "", func(g group) (group, error) { return scene.SetSide(g, a.ID, side) }))
		}
	}
	return chips
}

func (s *screen) askSprint(a *scene.Actor) {
	after := bind.Draft(s.stage.Conflict().Turn)
	places := []bind.Choice[engine.ID]{{Label: "First", Value: ""}}
	for _, other := range s.stage.Actors() {
		if other.ID != a.ID && !other.Out() {
			places = append(places, bind.Choice[engine.ID]{Label: "After " + other.Name, Value: other.ID})
		}
	}
	body := kit.Column(kit.Small.Wrapped("The new place lasts for the Conflict. Nobody acts twice in a round."), bind.OneOf(after, "Place", bind.Fixed(places...))).Gap(10)
	s.previewed("Move "+a.Name+"'s turn", "Move", 560, after.Form, body, func(g group) (group, error) { return scene.Sprint(g, a.ID, after.Get()) })
}

func (sh *sheet) numbers() []count {
	a := sh.a
	var counts []count
	add := func(label string, value int, set func(group, engine.ID, int) (group, error)) {
		counts = append(counts, count{label, value, func(n int) { sh.do(func(g group) (group, error) { return set(g, a.ID, n) }) }})
	}
	add("Stress", a.Marks.Stress, scene.SetStress)
	if a.Role == rosette.PC {
		add("Focus", a.Focus(), scene.SetFocus)
	}
	if sh.place() < 0 {
		return counts
	}
	add("Stress boxes", a.Track(), scene.SetTrack)
	for _, d := range rosette.AllDefenses() {
		add("Wear on "+d.Title(), a.Wear.Of(d), func(g group, id engine.ID, n int) (group, error) { return scene.SetWear(g, id, d, n) })
	}
	for _, d := range rosette.AllDefenses() {
		unworn := *a
		unworn.Wear = rosette.Defenses{}
		add(d.Title()+" before Wear", unworn.Defense(d, "").Sum(), func(g group, id engine.ID, n int) (group, error) { return scene.SetDefense(g, id, d, n) })
	}
	for _, x := range rosette.AllAttributes() {
		if a.Role != rosette.PC {
			add(x.Title(), a.Sheet.Attributes.Score(x), func(g group, id engine.ID, n int) (group, error) { return scene.SetScore(g, id, x, n) })
		}
	}
	if !a.Role.Player() {
		add("Skills in all", a.Combatant.Skills, scene.SetSkills)
	}
	if a.Role == rosette.AdversaryRole {
		add("Spare Condition levels", sh.stage.Conflict().Pool, func(g group, _ engine.ID, n int) (group, error) { return scene.SetPool(g, n) })
	}
	return counts
}

func (sh *sheet) afflictions() []shelf {
	a := sh.a
	if a.Role.Helper() {
		return nil
	}
	var chips, triggers []bind.Chip
	for i, affliction := range a.Marks.Afflictions {
		c := bind.Chip{Label: a.AfflictionName(i), Tip: "Rename it, cross it out or remove it", Do: func() { sh.askAffliction(a, i) }}
		if affliction.Crossed {
			c.Label += " (crossed out)"
		} else if sh.place() >= 0 {
			triggers = append(triggers, sh.closing(bind.Chip{Label: "Trigger " + c.Label, Do: func() {
				sh.enter(func(g group) (group, error) { return scene.Trigger(g, a.ID, i) })
			}}))
		}
		chips = append(chips, c)
	}
	chips = append(chips, bind.Chip{Label: "+ Affliction", Do: func() { sh.askAffliction(a, len(a.Marks.Afflictions)) }})
	return []shelf{{title: "Afflictions", about: engine.Topic{Name: "Affliction"}, chips: append(chips, triggers...)}}
}

func (sh *sheet) boxes() (groups []boxGroup) {
	a, boxes := sh.a, sh.stage.Boxes(sh.a)
	for _, section := range rosette.Sections() {
		var ticks []bind.Chip
		for _, box := range engine.Where(boxes, func(b scene.Box) bool { return b.Section == section }) {
			label := box.Label
			if box.Uses > 1 {
				label += fmt.Sprintf(" (%d of %d)", box.Spent, box.Uses)
			}
			ticks = append(ticks, bind.Chip{Label: label, Name: box.Label, Tip: box.Label + "\nReturns when the " + string(box.Use.Per) + " ends", On: box.Spent == box.Uses,
				Do: sh.doing(func(g group) (group, error) { return scene.SetSpent(g, a.ID, box.Use, (box.Spent+1)%(box.Uses+1)) })})
		}
		if len(ticks) > 0 {
			groups = append(groups, boxGroup{string(section), ticks})
		}
	}
	return groups
}
