package play

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// planner prepares one Conflict, beside its rehearsal.
type planner struct {
	box       *kit.Box
	form      *bind.Form
	scroll    *kit.Scroll
	rehearsal *rehearsalPanel
}

func (s *screen) prepare() {
	plan := scene.NewPlan(s.NewID())
	s.keepPlan(engine.Step{Label: "Prepare a Conflict"}, plan)
	s.edit(plan.ID)
	s.Focus(s.planner.scroll)
}

func (s *screen) keepPlan(step engine.Step, plan rosette.Plan) {
	s.Run(rview.Prepare(step, func(g group) group { return scene.Keeping(g, plan) }))
}

func (s *screen) edit(id engine.ID) {
	s.editing, s.planning = id, true
	s.History.EndRun()
	s.show()
	if s.planner != nil {
		s.planner.scroll.ToTop()
	}
}

func (s *screen) leavePlanner() {
	s.planning = false
	s.planner.rehearsal.stop()
	s.show()
}

func newPlanner(s *screen) *planner {
	plan := bind.Field[rosette.Plan]{Form: &bind.Form{}, Get: func() rosette.Plan {
		plan, _ := scene.Plan(s.Group(), s.editing)
		return plan
	}, Set: func(step engine.Step, plan rosette.Plan) {
		step.Section = engine.Section(plan.ID)
		s.keepPlan(step, scene.Completed(plan))
	}}

	name := bind.Inside(plan, func(p *rosette.Plan) *string { return &p.Name })
	opposition := kit.Column(s.adversarySection(plan), s.attacksSection(plan), s.helpersSection(plan)).Gap(12)
	// The sides come first, since each has a Goal of its own below.
	page := kit.Column(
		kit.Card(kit.Labelled("Name of the Conflict", bind.Text(name, "Conflict name", "e.g. The flooded archive"))),
		s.castSection(plan),
		plannerCard("Goal and Consequence", "Goal",
			"Agree on what winning brings, and on something worse than just not getting it. Nothing here is needed to start.",
			s.intentsField(plan), s.stakesField(plan)),
		opposition, plannerCard("Notes", "", "For the Narrator's eyes. The Notes button shows them during the Conflict.", notesField(plan)),
	).Gap(12).Pad(12, 16)

	p := &planner{form: plan.Form, scroll: kit.NewScroll(kit.Centred(820, page))}
	title, advice := kit.Heading.Line(""), newLines(kit.Small.In(kit.Caution))
	start := kit.Primary.WithIcon("Start this Conflict", theme.MediaPlayIcon(), nil)
	start.OnTapped = func() { s.Use(rview.Start(s.Group(), plan.Get())) }
	plan.Watch(func(now rosette.Plan) {
		title.SetText(scene.PlanName(now))
		kit.ShowIf(!now.NoAdversary, opposition)
		notes, refusal := scene.Advice(now), scene.CanStart(s.Group(), now)
		start.SetRefusal(refusal)
		if refusal != nil {
			notes = []string{refusal.Error()}
		} else if free, all := scene.FreePCs(s.Group(), now); free < all {
			const held = "Another Conflict holds %d of these %d PCs. Started now, this one is sized to the rest."
			notes = append(notes, fmt.Sprintf(held, all-free, all))
		}
		advice.Set(notes)
	})
	keep := kit.Quiet.Button("Save or send…", nil)
	keep.OnTapped = func() { s.Drop(keep, rview.Keeping(plan.Get())) }
	reach := kit.Link.Button("Who can hit whom…", func() { s.showMatchups(plan.Get()) }).
		Tip("Everyone's best Attribute against each opposing Defense")
	p.rehearsal = s.newRehearsalPanel(plan)
	back := kit.Quiet.WithIcon("All Conflicts", theme.NavigateBackIcon(), s.leavePlanner).Tip("The plan is kept (Escape)")
	p.box = kit.Row(
		kit.Grow(kit.Column(kit.Row(back, kit.Grow(title), keep).Gap(12).Inset(8, 16, 6, 10), kit.Divider(), kit.Grow(p.scroll))),
		kit.Divider(),
		kit.Fixed(372, kit.Column(
			kit.Grow(kit.NewScroll(kit.Column(p.rehearsal.Box, kit.Row(reach)).Gap(10).Pad(12, 16))), kit.Divider(),
			kit.Column(advice.Box, start).Gap(8).Pad(10, 16),
		).On(kit.Surface)),
	).Stretch()
	return p
}

func (p *planner) show() fyne.CanvasObject {
	p.form.Show()
	return p.box
}

func notesField(plan bind.Field[rosette.Plan]) *kit.Notes {
	notes := bind.Inside(plan, func(p *rosette.Plan) *string { return &p.Notes })
	return bind.Notes(notes, "Narrator's notes", "Twists, clues, how the scene opens")
}

func sides(plan bind.Field[rosette.Plan]) func() []bind.Choice[rosette.Side] {
	return func() (all []bind.Choice[rosette.Side]) {
		for side := range rosette.Side(len(plan.Get().Intents)) {
			all = append(all, bind.Choice[rosette.Side]{Label: scene.SideName(plan.Get(), side), Value: side})
		}
		return all
	}
}

func (s *screen) intentsField(plan bind.Field[rosette.Plan]) *kit.Box {
	intents := bind.Inside(plan, func(p *rosette.Plan) *[]rosette.Intent { return &p.Intents })
	rows := kit.NewRows(kit.Column().Gap(14), func(i int) (fyne.CanvasObject, func(rosette.Intent)) {
		intent, number := bind.ItemOf(intents, i), ""
		if i > 0 {
			number = fmt.Sprint(" ", i+1)
		}
		name := bind.Inside(intent, func(x *rosette.Intent) *string { return &x.Name })
		remove := kit.RemoveButton(func() { plan.Put("Remove a side", scene.WithoutSide(plan.Get(), rosette.Side(i))) }).
			Called("Remove side" + number)
		heading := kit.Row(kit.Fixed(220, bind.Text(name, "Side name"+number, fmt.Sprint("Side ", i+1))), kit.Spacer(), remove)
		goal := s.ideaField(bind.Inside(intent, func(x *rosette.Intent) *string { return &x.Goal }), "Goal", number,
			func(ideas rosette.ConflictIdeas) []string { return ideas.Goals })
		consequence := s.ideaField(bind.Inside(intent, func(x *rosette.Intent) *string { return &x.Consequence }), "Consequence", number,
			func(ideas rosette.ConflictIdeas) []string { return ideas.Consequences })
		return kit.Column(heading, goal, consequence).Gap(6), func(rosette.Intent) {
			kit.ShowIf(len(intents.Get()) > 1, heading)
			kit.ShowIf(!s.fighting(), remove)
		}
	})
	intents.Watch(rows.Set)
	return rows.Box
}

// ideaField is a line of text, with suggestions for each kind of Conflict a click away.
func (s *screen) ideaField(f bind.Field[string], noun, number string, of func(rosette.ConflictIdeas) []string) *kit.Box {
	suggest := kit.Link.Button("Ideas…", func() {
		body := newSections(kit.Strong, 12)
		body.Set(engine.Map(rosette.Suggested().Conflicts, func(ideas rosette.ConflictIdeas) chipSection {
			return chipSection{title: ideas.Kind, chips: engine.Map(of(ideas), func(idea string) bind.Chip {
				return bind.Chip{Label: idea, Do: func() {
					s.CloseDialog()
					f.Put("Choose a "+noun, idea)
				}}
			})}
		}))
		s.Ask(noun+" ideas", 600, body.Box)
	}).Called(noun + number + " ideas")
	example := kit.ForExample(of(rosette.Suggested().Conflicts[0])[0])
	return kit.Labelled(noun, kit.Row(kit.Grow(bind.Text(f, noun+number, example)), suggest).Gap(2))
}

// onePC stands for whoever will be chosen, among the characters whom a stake could befall.
const onePC engine.ID = "one PC"

func befalls(stake bind.Field[rosette.Stake]) bind.Field[engine.ID] {
	return bind.Through(stake, func(x rosette.Stake) engine.ID {
		if x.One {
			return cmp.Or(x.Character, onePC)
		}
		return x.Character
	}, func(x rosette.Stake, id engine.ID) rosette.Stake {
		x.Character, x.One = id, id != ""
		if id == onePC {
			x.Character = ""
		}
		return x
	})
}

func (s *screen) stakesField(plan bind.Field[rosette.Plan]) *kit.Box {
	stakes := bind.Inside(plan, func(p *rosette.Plan) *[]rosette.Stake { return &p.Stakes })
	people := func() []bind.Choice[engine.ID] {
		all := []bind.Choice[engine.ID]{{Label: "one PC, chosen at the end", Value: onePC}, {Label: "each PC", Value: ""}}
		for _, c := range s.Group().Characters {
			all = append(all, bind.Choice[engine.ID]{Label: c.Title(), Value: c.ID})
		}
		return all
	}
	rows := bind.List(stakes, "Stake", func(stake bind.Field[rosette.Stake], name string) fyne.CanvasObject {
		what := kit.Strong.Wrapped("")
		whose := bind.Inside(stake, func(x *rosette.Stake) *rosette.Side { return &x.Side })
		side := kit.Row(kit.Fixed(110, bind.Dropdown(whose, name+" side", sides(plan))))
		stake.Watch(func(now rosette.Stake) {
			what.SetText(now.Label())
			kit.ShowIf(len(plan.Get().Intents) > 1, side)
		})
		onDefeat := bind.Inside(stake, func(x *rosette.Stake) *bool { return &x.OnDefeat })
		lost := bind.Inside(stake, func(x *rosette.Stake) *bool { return &x.Lost })
		return kit.Row(side,
			kit.Fixed(110, bind.Dropdown(onDefeat, name+" outcome", offOrOn("On a win", "On a loss"))),
			kit.Fixed(220, bind.Dropdown(befalls(stake), name+" befalls", people)),
			kit.Fixed(84, bind.Dropdown(lost, name+" change", offOrOn("gains", "loses"))),
			kit.Grow(what),
		).Gap(6)
	})
	add := func(noun string, kinds []rosette.Kind) *kit.Button {
		return kit.AddLink("Stake a "+noun, func() {
			s.pick(noun, kinds, func(pick engine.Pick, kind rosette.Kind) {
				setback := kind.Section() == rosette.SectionSetbacks
				stake := rosette.Stake{Pick: pick, Setback: setback, OnDefeat: setback, One: !setback}
				stakes.Put("Stake "+pick.Name, engine.With(stakes.Get(), stake))
			})
		})
	}
	return kit.Column(rows, kit.Row(add("Resource", resourceKinds), add("Setback", setbackKinds))).Gap(4)
}

var usualGuest = rosette.Guest{Attributes: rosette.Attributes{Mind: 3, Body: 2, Charm: 2}}
