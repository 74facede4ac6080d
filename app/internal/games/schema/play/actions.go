package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// wantsStakes reports whether the board is empty, or holds an earlier roll's stakes under a new attempt.
func wantsStakes(g schema.Group) bool {
	roll := g.Table.Roll
	return schema.PhaseOf(g) == schema.PhaseStakes && !roll.UnderWay() && (!roll.Laid() || roll.Relaid && roll.Attempt != "")
}

// matches are the ready-made actions that answer what has been typed, while the board has no stakes for it.
func (s *screen) matches(g schema.Group) []schema.Action {
	if !wantsStakes(g) {
		return nil
	}
	return schema.MatchedActions(g)
}

// readMatches opens the list of ready stakes at what has been typed, if anything answers it.
func (s *screen) readMatches() {
	if found := s.matches(s.Group()); len(found) > 0 {
		s.chooseAction(s.Group().Table.Roll.Attempt, found[0].Key)
	}
}

// suggestions offers the ready-made actions that fit what is typed or the skill that is picked.
func (s *screen) suggestions() fyne.CanvasObject {
	const most = 3
	rows := kit.NewRows(kit.Column().Gap(3), func(int) (fyne.CanvasObject, func(schema.Action)) { return s.suggestion() })
	all := kit.Link.Button(fmt.Sprintf("All %d…", len(schema.Actions())), func() { s.chooseAction("", "") }).Called("All ready stakes")
	part := kit.Column(kit.Row(kit.Grow(kit.Label.Line("Ready stakes")), ofHeight(22, all)), rows.Box).Pad(4, 6).On(kit.Paper).Rounded(8)
	s.watch(func(g schema.Group) {
		// Stakes that have just been laid stay, so that another risk is one click away.
		laid, known := schema.Actions().Keyed(g.Table.Roll.Action)
		wanted := wantsStakes(g)
		kit.ShowIf(wanted || known && schema.PhaseOf(g) == schema.PhaseStakes && !g.Table.Roll.UnderWay(), part)
		asked := wanted && g.Table.Roll.Attempt != ""
		part.On(either(asked, kit.AccentWash, kit.Paper)).Edged(either(asked, kit.Accent, ""))
		if wanted {
			rows.Set(bind.AtMost(schema.SuggestActions(g), most))
		} else if part.Visible() {
			rows.Set([]schema.Action{laid})
		}
	})
	return part
}

func (s *screen) suggestion() (fyne.CanvasObject, func(schema.Action)) {
	var action schema.Action
	name, skill := kit.Strong.Sized(13).Line(""), kit.Small.Line("")
	read := kit.Quiet.Around(kit.Flow(name, skill).Gap(6).Pad(2, 2), func() { s.chooseAction("", action.Key) }).Tip("Read its stakes")
	row, risks, counts := kit.Row().Gap(3), map[schema.Risk]*kit.Button{}, map[schema.Risk]*kit.Text{}
	for _, risk := range schema.Risks() {
		counts[risk] = kit.Small.Sized(11).Line("")
		face := kit.Column(kit.Label.In(kit.Accent).Line(engine.Capitalised(risk)), counts[risk]).Centre().Pad(1, 0)
		risks[risk] = kit.Plain.Around(face, func() { s.layAction(action, risk) })
		row.Add(kit.Grow(risks[risk]))
	}
	return kit.Column(read, row), func(shown schema.Action) {
		rules, roll := s.Group().Rules, s.Group().Table.Roll
		action = shown
		name.SetText(action.Name)
		read.Called(action.Name)
		skill.SetOrHide(rolledWith(s.Group(), action, 1))
		for risk, button := range risks {
			laid := action.At(risk)
			button.SetSelected(roll.Action == action.Key && roll.Standing() == laid.Standing())
			counts[risk].SetText(engine.Count(laid.Standing(), "danger"))
			button.Called(action.Name + ", " + string(risk)).Tip(strings.Join(engine.Map(laid.Dangers, func(tile schema.Tile) string {
				return tileName(rules, tile) + ": " + tile.Wording
			}), "\n"))
		}
	}
}

// rolledWith names up to so many of the skills that suit an action.
func rolledWith(g schema.Group, action schema.Action, most int) string {
	suited := bind.AtMost(action.SkillNames(g), most)
	return either(len(suited) > 0, "with "+engine.Series(suited, "or"), "")
}

func tileName(rules schema.Rules, tile schema.Tile) string {
	stake, _ := rules.FindStake(tile.Stake)
	return stake.Name + either(len(tile.Tokens) > 1, fmt.Sprintf(" ×%d", len(tile.Tokens)), "")
}

func (s *screen) layAction(action schema.Action, risk schema.Risk) {
	s.layAnew("Lay "+action.Name, with2(schema.LayAction, action, risk))
	if knack, ok := s.Group().Rules.AllBackgrounds().Keyed(action.Knack); ok && s.preparing == "" && !s.Group().Table.Roll.UnderWay() {
		s.Say("This roll needs " + knack.Name + ". Invoke it on the left, which also picks the skill.")
	}
}

// chooseAction lists every ready-made action, with the stakes of one beside the list. A click reads; the button lays.
func (s *screen) chooseAction(query string, key engine.Key) {
	var form bind.Form
	var dialog *kit.Dialog
	rules, risk := s.Group().Rules, schema.Risky
	found := schema.FindActions(rules, query)
	at := max(slices.IndexFunc(found, func(a schema.Action) bool { return a.Key == key }), 0)
	list := kit.NewList(func() (fyne.CanvasObject, func(schema.Action)) {
		name := kit.Body.Line("")
		return kit.Column(name).Pad(5, 10), func(a schema.Action) { name.SetText(a.Name) }
	})
	list.OnChosen = func(i int) {
		at = i
		form.Show()
	}
	search := kit.NewEntry("Search", "sneak, bribe, first aid…", func(text string) {
		found, at = schema.FindActions(rules, text), 0
		form.Show()
	})
	search.SetValue(query)
	search.Icon, search.OnKey = theme.SearchIcon(), list.Step
	layIt := func() {
		if len(found) > 0 {
			dialog.Close()
			s.layAction(found[at], risk)
			s.confirmed = s.Now()
		}
	}
	lay, detail := kit.Primary.Button("Lay these stakes", layIt), kit.Stack()
	risks := bind.OneOf(bind.At(&form, &risk), "Risk", bind.Fixed(engine.Map(schema.Risks(), func(r schema.Risk) bind.Choice[schema.Risk] {
		return bind.Choice[schema.Risk]{Label: engine.Capitalised(r), Value: r}
	})...))
	cancel := kit.Plain.Button("Cancel", func() { dialog.Close() })
	left := kit.Column(search, kit.Grow(list)).Gap(8)
	right := kit.Column(kit.Grow(kit.NewScroll(detail)), kit.Row(kit.Grow(risks), cancel, lay).Gap(8)).Gap(8)
	body := kit.Row(kit.Fixed(260, left), kit.Divider(), kit.Grow(right)).Gap(16).Stretch()
	dialog = s.Panel(fyne.NewSize(860, 540), kit.Column(kit.Title.Line("Ready stakes"), kit.Grow(body)).Gap(10).Pad(14, 20))
	dialog.OnEnter = func() {
		// The Enter that opened the list may be pressed again before anyone has read it, so that only points out the button.
		if s.Now().Sub(s.confirmed) < lateRepeat {
			s.confirmed = time.Time{}
			s.Focus(lay)
			return
		}
		layIt()
	}
	s.Then(func() {
		form.Watch(func() {
			list.Set(found, at)
			lay.SetEnabled(len(found) > 0)
			if len(found) == 0 {
				detail.Set(kit.Body.In(kit.Muted).Wrapped("Nothing fits those words. Try a skill's name, or lay the stakes by hand."))
				return
			}
			detail.Set(describeStakes(s.Group(), found[at], risk))
		})
	})
}

func describeStakes(g schema.Group, action schema.Action, risk schema.Risk) fyne.CanvasObject {
	const mostSkills = 3
	rules, ref := g.Rules, action.At(risk)
	heading := kit.Row(kit.Heading.Line(ref.Name), kit.Grow(kit.Small.Wrapped(rolledWith(g, action, mostSkills)))).Gap(8)
	column := kit.Column(heading, kit.Label.Line("Whatever the dice say"),
		kit.Body.Wrapped(ref.Automatic[0].Wording)).Gap(5)
	side := func(title string, tiles []schema.Tile) {
		column.Add(kit.Column(kit.Label.Line(title)).Inset(6, 0, 0, 0))
		for _, tile := range tiles {
			stake, _ := rules.FindStake(tile.Stake)
			column.Add(kit.Row(kit.Fixed(130, kit.Strong.In(inkOf(stake.Face)).Wrapped(tileName(rules, tile))),
				kit.Grow(kit.Body.Wrapped(tile.Wording))).Start())
		}
	}
	side("Dangers", ref.Dangers)
	side("Augments", ref.Augments)
	return column
}
