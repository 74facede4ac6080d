package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// mySheet is one character's sheet to play from, while someone else runs the game.
type mySheet struct {
	*screen
	form bind.Form
	box  *kit.Box
	a    *scene.Actor
	call *soloPanel

	body, nobody  *kit.Box
	numbers, uses *kit.Scroll
	laid          fyne.Size
}

func newMySheet(s *screen) *mySheet {
	m := &mySheet{screen: s, box: kit.Row().Stretch(), body: kit.Row().Stretch()}
	m.nobody = kit.Empty("No sheet to play from", "Make a character on the Characters tab, or open the file that you were sent.")
	m.findActor()
	m.call = newSoloPanel(m)
	m.numbers = kit.NewScroll(kit.Column(m.attributes(), m.defenses(), m.condition(), m.owedBoosts()).Gap(8).Inset(4, 12, 10, 16))
	m.uses = kit.NewScroll(kit.Column(m.useBoxes(), m.holdings()).Gap(10).Inset(4, 14, 10, 12))
	name, portrait := kit.Title.Line("").Fitted(36), kit.NewPortrait(34)
	m.watch(func(a *scene.Actor) {
		c, _ := m.Group().Character(a.ID)
		name.SetText(a.Name)
		portrait.Set(c.Portrait)
	})
	header := kit.Row(portrait.Box, kit.Grow(kit.Stack(name)), s.views.Chooser(&m.form), s.views.Switch(&m.form)).Gap(8).Inset(4, 8, 4, 16)
	footer := kit.Row(kit.Grow(s.lastLine(&m.form, "Click what you spend, or let “I attack” and “I defend” do it.")),
		sessions.LogButton(s.openGroup))
	m.form.Watch(func() {
		kit.ShowIf(m.a != nil, m.body, m.call.box, name)
		kit.ShowIf(m.a == nil, m.nobody)
	})
	main := kit.Column(header, kit.Grow(kit.Stack(m.body, m.nobody)), kit.Divider(), footer.Gap(2).Inset(4, 6, 5, 14).On(kit.Surface))
	m.form.Watch(func() {
		if m.size != m.laid {
			m.laid = m.size
			m.body.Set(kit.Fixed(m.numbersWidth(), m.numbers), kit.Grow(m.uses))
			m.box.Set(kit.Grow(main), kit.Divider(), kit.Fixed(m.panelWidth(), m.call.box))
		}
	})
	return m
}

func (m *mySheet) numbersWidth() float32 {
	if m.narrow() {
		return 284
	}
	return 310
}

func (m *mySheet) findActor() {
	c, _ := m.views.Character()
	m.a = m.stage.Actor(c.ID)
}

func (m *mySheet) show() fyne.CanvasObject {
	m.findActor()
	m.form.Show()
	return m.box
}

// watch is [bind.Form.Watch] for what shows the character.
func (m *mySheet) watch(show func(*scene.Actor)) {
	m.form.Watch(func() {
		if m.a != nil {
			show(m.a)
		}
	})
}

func sheetCard(title string, parts ...fyne.CanvasObject) *kit.Box {
	card := kit.Column(kit.Label.Term(title)).Gap(4).Pad(8, 12).On(kit.Surface).Edged(kit.Line).Rounded(8)
	card.Add(parts...)
	return card
}

func (m *mySheet) attributes() *kit.Box {
	return kit.Row(engine.Map(rosette.AllAttributes(), func(attribute rosette.Attribute) fyne.CanvasObject {
		score := kit.Display.Sized(32).Line("").Centred()
		m.watch(func(a *scene.Actor) { score.SetText(fmt.Sprint(a.Sheet.Attributes.Score(attribute))) })
		tile := kit.Column(score, kit.Label.Line(attribute.Title()).Centred()).Inset(2, 0, 6, 0)
		return kit.Grow(tile.On(kit.Surface).Edged(kit.Line).Rounded(8))
	})...).Gap(6)
}

func (m *mySheet) defenses() *kit.Box {
	return sheetCard("Defenses", engine.Map(rosette.AllDefenses(), func(d rosette.Defense) fyne.CanvasObject {
		total, boosted := kit.Strong.Sized(18).Line(""), kit.Small.Line("")
		wear := kit.NewStepper("Wear on "+d.Title(), func(to int) {
			m.do(func(g group) (group, error) { return scene.SetWear(g, m.a.ID, d, to) })
		})
		m.watch(func(a *scene.Actor) {
			pair := d.Attributes()
			totals := []int{a.Defense(d, pair[0]).Sum(), a.Defense(d, pair[1]).Sum()}
			slices.Sort(totals)
			total.SetText(fmt.Sprint(a.Defense(d, "").Sum()))
			boosted.SetText("boosted " + strings.Join(engine.Map(slices.Compact(totals), strconv.Itoa), " or "))
			wear.SetValue(a.Wear.Of(d), 0, scene.MostNumber)
		})
		return kit.Row(
			kit.Fixed(26, total), kit.Grow(kit.Column(kit.Strong.Line(d.Title()), boosted)), kit.Small.Line("Wear"), wear.Box,
		).Gap(4)
	})...)
}

// condition is Stress, Afflictions and Focus.
func (m *mySheet) condition() *kit.Box {
	stress, afflictions, focus := newTrack(), newAfflictionChips(), newTicks(kit.Column())
	out := kit.Strong.In(kit.Bad).Line("Incapacitated")
	add := kit.Link.Button("+ Affliction", func() { m.askAffliction(m.a, len(m.a.Marks.Afflictions)) })
	slots := kit.Small.Line("")
	m.watch(func(a *scene.Actor) {
		stress.show(a, fyne.NewSize(140, 30), func(to int) {
			m.do(func(g group) (group, error) { return scene.SetStress(g, a.ID, to) })
		})
		kit.ShowIf(a.Out(), out)
		slots.SetText(fmt.Sprintf("%d of %d slots", len(a.Marks.Afflictions), a.Track()))
		afflictions.Set(m.afflictionChips(a))
		focus.Set(m.focusTicks(a))
	})
	return sheetCard("Stress", kit.Row(stress.box, kit.Spacer(), out),
		kit.Stack(kit.Label.Term("Focus")).Inset(6, 0, 0, 0), focus.Box,
		kit.Row(kit.Label.Term("Afflictions"), kit.Grow(slots), add).Gap(6), afflictions.Box)
}

func (m *mySheet) afflictionChips(a *scene.Actor) (chips []afflictionChip) {
	for i, affliction := range bind.Listed(a.Marks.Afflictions) {
		crossed, crossing := affliction.Crossed, "It was used against me: cross it out"
		if crossed {
			crossing = "It is still open"
		}
		affliction.Crossed = !crossed
		chips = append(chips, afflictionChip{
			Chip: bind.Chip{Label: a.AfflictionName(i), Tip: "Click to cross it out, rename it or remove it"}, crossed: crossed,
			menu: []bind.Chip{
				{Label: crossing, Do: m.doing(func(g group) (group, error) { return scene.SetAffliction(g, a.ID, i, affliction) })},
				{Label: "Rename or remove…", Do: func() { m.askAffliction(a, i) }},
			},
		})
	}
	return chips
}

func (m *mySheet) focusTicks(a *scene.Actor) []tick {
	spent, asFoil := a.Marks.FocusSpent, min(max(a.Marks.FoilFocusSpent, 0), a.Sheet.Focus.Sum()-1)
	box := func(what string, on, own bool, asFoil int) tick {
		label := "Spend my " + what
		if on {
			label = "My " + what
		}
		return tick{spent: "spent", Chip: bind.Chip{
			Label: label, Name: "My " + what, Tip: "Refreshing spends it. The end of a Conflict brings it back", On: on,
			Do: m.doing(func(g group) (group, error) {
				if own {
					return scene.SetFocus(g, a.ID, 0, a.Sheet.Focus.Sum()-1-asFoil)
				}
				return scene.SetFocus(g, a.ID, 1, a.Sheet.Focus.Sum()-1-asFoil)
			}),
		}}
	}
	ticks := []tick{box("Focus", spent, !spent, asFoil)}
	for n := range min(a.Sheet.Focus.Sum()-1, bind.MostListed) {
		to := asFoil + 1
		if n < asFoil {
			to = asFoil - 1
		}
		ticks = append(ticks, box("extra Focus, as a foil", n < asFoil, spent, to))
	}
	return ticks
}

// useBoxes has a box for everything that can be spent.
func (m *mySheet) useBoxes() *kit.Box {
	card := func(section engine.Section, columns int) *kit.Box {
		ticks := newTicks(kit.Grid(columns))
		box := sheetCard(string(section), ticks.Box)
		m.watch(func(a *scene.Actor) {
			ticks.Set(m.useTicks(a, section))
			kit.ShowIf(ticks.Box.Visible(), box)
		})
		return box
	}
	return kit.Column(
		kit.Row(
			kit.Grow(kit.Column(card(rosette.SectionSkills, 1), card(rosette.SectionTraits, 1)).Gap(8)),
			kit.Grow(kit.Column(
				card(rosette.SectionQuirks, 1), card(rosette.SectionTies, 1), card(rosette.SectionSecrets, 1),
			).Gap(8)),
		).Start().Gap(8),
		card(rosette.SectionEdges, 3),
	).Gap(8)
}

func (m *mySheet) owedBoosts() *kit.Box {
	words := kit.Strong.In(kit.Caution).Wrapped("")
	box := kit.Column(words).Pad(8, 12).On(kit.CautionWash).Rounded(8)
	m.watch(func(a *scene.Actor) {
		words.SetText(engine.Count(a.Marks.UnnamedBoosts, "unnamed boost") + ". Click the Skill, Quirk or Tie that paid.")
		kit.ShowIf(a.Marks.UnnamedBoosts > 0, box)
	})
	return box
}

// holdings reminds the player what each Trait, Resource and Setback does.
func (m *mySheet) holdings() *kit.Box {
	held := newSections(kit.Strong, 6)
	m.watch(func(a *scene.Actor) {
		held.Set(bind.Listed(engine.Map(slices.Concat(a.Sheet.Traits, a.Sheet.Resources, a.Sheet.Setbacks),
			func(h rosette.Held) chipSection {
				return chipSection{title: h.Label(), about: h.Entry.Topic(), words: h.Entry.Brief()}
			})))
	})
	change := kit.Link.Button("Use a Trait, or change Resources…", func() { m.openSheet(m.a.ID) })
	card := kit.Column(kit.Row(kit.Grow(kit.Label.Line("Reminders")), change), held.Box)
	return card.Gap(4).Pad(8, 12).On(kit.Surface).Edged(kit.Line).Rounded(8)
}
