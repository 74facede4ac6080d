package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// sheetDialog shows everything that one actor has, uses and has spent.
type sheetDialog struct {
	*screen
	a      *scene.Actor
	dialog *kit.Dialog
}

type boxGroup struct {
	title string
	ticks []tick
}

func (s *screen) openSheet(id engine.ID) {
	sh := &sheetDialog{screen: s}
	title, status, turns := kit.Title.Line("").Within(420), kit.Small.Wrapped(""), bind.Chips()
	numbers, afflictions, holdings := newCounts(kit.Column()), newSections(kit.Label, 10), newSections(kit.Strong, 12)
	boxes := kit.NewRows(kit.Column().Gap(10), func(int) (fyne.CanvasObject, func(boxGroup)) {
		heading, ticks := kit.Label.Term(""), newTicks(kit.Column())
		return kit.Column(heading, ticks.Box).Gap(2), func(g boxGroup) {
			heading.Set(g.title, engine.Topic{Name: g.title})
			ticks.Set(bind.Listed(g.ticks))
		}
	})
	column := func(heading string, parts ...fyne.CanvasObject) *kit.Scroll {
		return kit.NewScroll(kit.Column(append([]fyne.CanvasObject{kit.Heading.Wrapped(heading)}, parts...)...).Gap(8).Pad(12, 18))
	}
	held := column("Traits, Resources and Setbacks", holdings.Box)
	done := kit.Primary.Button("Done", func() { sh.dialog.Close() })
	sh.dialog = s.Panel(fyne.NewSize(1080, 820), kit.Column(
		kit.Column(kit.Row(title, kit.Grow(status)).Gap(14), turns.Box).Gap(8).Inset(14, 18, 12, 18), kit.Divider(),
		kit.Grow(kit.Row(
			kit.Share(3, column("Numbers", numbers.Box, afflictions.Box)), kit.Divider(),
			kit.Share(3, column("Click what is spent", boxes.Box)), kit.Divider(),
			kit.Share(5, held),
		).Stretch().Pad(0, 1)),
		kit.Divider(), kit.Row(kit.Spacer(), done).Pad(10, 20),
	))
	sh.dialog.OnEnter, sh.dialog.OnKey = sh.dialog.Close, held.Step
	s.Focus(done)
	s.dialogs.Watch(func() {
		sh.a = s.stage.Actor(id)
		if sh.a == nil {
			sh.dialog.Close()
			return
		}
		scores := engine.Map(rosette.AllAttributes(), func(x rosette.Attribute) string {
			return fmt.Sprint(x.Title(), " ", sh.a.Sheet.Attributes.Score(x))
		})
		title.SetText(sh.a.Name)
		scores = append(scores, s.describe(sh.a, false))
		if sh.place() >= 0 {
			scores = append(scores, engine.Count(sh.a.Sheet.Steps, "step")+" a turn")
			scores = append(scores, "acts "+s.stage.Standing(id))
		}
		status.SetText(page.Join(" · ", scores...))
		turns.Set(engine.Map(sh.turnChips(sh.a), sh.closing))
		numbers.Set(sh.numbers())
		afflictions.Set(sh.afflictions())
		boxes.Set(sh.boxes())
		holdings.Set(bind.Listed(sh.holdings()))
	})
}

func (sh *sheetDialog) place() int {
	return slices.IndexFunc(sh.stage.Conflict().Order, func(c rosette.Combatant) bool { return c.ID == sh.a.ID })
}

// closing makes a chip put the sheet away first, since what it does is seen on the board.
func (sh *sheetDialog) closing(c bind.Chip) bind.Chip {
	do := c.Do
	c.Do = func() {
		sh.dialog.Close()
		do()
	}
	return c
}

func (sh *sheetDialog) numbers() []count {
	a := sh.a
	var counts []count
	add := func(label string, value int, set func(group, engine.ID, int) (group, error)) {
		counts = append(counts, count{label, value, func(n int) { sh.do(func(g group) (group, error) { return set(g, a.ID, n) }) }})
	}
	add("Stress", a.Marks.Stress, scene.SetStress)
	if a.Role == rosette.PC {
		add("Focus", a.Focus(), func(g group, id engine.ID, n int) (group, error) {
			return scene.SetFocus(g, id, min(n, 1), max(n-1, 0))
		})
		add("Unnamed boosts", a.Marks.UnnamedBoosts, scene.SetUnnamedBoosts)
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
		add(d.Title()+" before Wear", unworn.Defense(d, "").Sum(), func(g group, id engine.ID, n int) (group, error) {
			return scene.SetDefense(g, id, d, n)
		})
	}
	for _, x := range rosette.AllAttributes() {
		if a.Role != rosette.PC {
			add(x.Title(), a.Sheet.Attributes.Score(x), func(g group, id engine.ID, n int) (group, error) {
				return scene.SetScore(g, id, x, n)
			})
		}
	}
	if !a.Role.Player() {
		add("Skills in all", a.Combatant.Skills, scene.SetSkills)
	}
	if a.Role == rosette.AdversaryRole {
		add("Spare Condition levels", sh.stage.Conflict().Pool, func(g group, _ engine.ID, n int) (group, error) {
			return scene.SetPool(g, n)
		})
	}
	return counts
}

func (sh *sheetDialog) afflictions() []chipSection {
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
	return []chipSection{{title: "Afflictions", about: engine.Topic{Name: "Affliction"}, chips: append(chips, triggers...)}}
}

func (sh *sheetDialog) boxes() (groups []boxGroup) {
	for _, section := range rosette.Sections() {
		if ticks := sh.useTicks(sh.a, section); len(ticks) > 0 {
			groups = append(groups, boxGroup{string(section), ticks})
		}
	}
	return groups
}

// useTicks has a box for each use of each thing in a section that can be spent.
func (s *screen) useTicks(a *scene.Actor, section engine.Section) (ticks []tick) {
	const mostApart = 3
	for _, box := range engine.Where(s.stage.Boxes(a), func(b scene.Box) bool { return b.Section == section }) {
		add := func(label string, spent bool, to int) {
			ticks = append(ticks, tick{spent: "spent", Chip: bind.Chip{
				Label: label, Tip: page.Join("\n", box.Hint, "Returns when the "+string(box.Use.Per)+" ends"), On: spent,
				Do: s.doing(func(g group) (group, error) { return scene.SetSpent(g, a.ID, box.Use, to) }),
			}})
		}
		if box.Uses > mostApart {
			add(fmt.Sprintf("%s (%d of %d)", box.Label, box.Spent, box.Uses), box.Spent == box.Uses, (box.Spent+1)%(box.Uses+1))
			continue
		}
		for n := range box.Uses {
			if n < box.Spent {
				add(box.Label, true, box.Spent-1)
			} else {
				add(box.Label, false, box.Spent+1)
			}
		}
	}
	return bind.Listed(ticks)
}
