package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// collected is a Conflict or a lone Adversary that any group can use: ready-made, or saved by the user.
type collected struct {
	plan         rosette.Plan
	rules        rosette.Rules
	about, pitch string
	// remove is nil for one that is ready-made.
	remove func() error
	// fault is why a saved file cannot be used.
	fault error
}

// collection lists the user's own, and then the ready-made ones, those of the group's setting first.
func (s *screen) collection() (all []collected) {
	for _, kept := range s.Collection.Files() {
		c, err := readCollected(kept)
		if err != nil {
			c = collected{plan: rosette.Plan{Name: kept.Name}, about: "Yours · cannot be read", fault: err}
		}
		c.remove = kept.Remove
		all = append(all, c)
	}
	ready, setting := rosette.ReadyConflicts(), s.Group().Rules.Setting
	suits := func(r rosette.ReadyConflict) bool { return r.Setting == setting }
	for _, r := range append(engine.Where(ready, suits), slices.DeleteFunc(slices.Clone(ready), suits)...) {
		all = append(all, collected{
			plan: r.Plan, rules: rosette.Rules{Setting: r.Setting}, pitch: r.Pitch,
			about: engine.Join(" · ", r.Setting.Title(), r.Scene, r.Adversary.Difficulty.Title()),
		})
	}
	return all
}

func readCollected(kept ui.CollectedFile) (collected, error) {
	read, err := file.Read(kept.Data)
	if err := cmp.Or(kept.Err, err); err != nil {
		return collected{}, err
	}
	g, err := file.Rosette.Group(read)
	if err != nil || read.Kind != file.Conflict {
		return collected{}, cmp.Or(err, fmt.Errorf("this is a %s file, not a Conflict", read.Kind))
	}
	plan, sort := g.Table.Plans[0], "Conflict"
	if len(plan.Intents) == 0 {
		sort = "Adversary"
	}
	return collected{plan: plan, rules: g.Rules, about: engine.Join(" · ", "Your "+sort, plan.Adversary.Difficulty.Title())}, nil
}

func (s *screen) SendPlan(plan rosette.Plan) { s.send(s.Group().Rules, plan) }

func (s *screen) SavePlan(plan rosette.Plan) {
	data, err := file.WriteConflict(s.Group().Rules, plan)
	if err == nil {
		err = s.Collection.Add(scene.PlanName(plan), data)
	}
	if err != nil {
		s.Tell("That could not be saved", err.Error())
		return
	}
	s.Say(kit.Brief(scene.PlanName(plan)) + " is saved. Every group finds it under “Ready-made and saved”.")
}

func (s *screen) send(rules rosette.Rules, plan rosette.Plan) {
	const about = "One file for whoever will narrate it, with the notes and any home-made entries that it uses. No character is in it."
	s.Collection.Send(scene.PlanName(plan), about, func() ([]byte, error) { return file.WriteConflict(rules, plan) })
}

// askForConflict adds one from the collection to the group, and opens it in the planner.
func (s *screen) askForConflict() {
	s.browse("Ready-made and saved Conflicts", "Add to this group", s.collection, func(c collected) {
		id := s.NewID()
		s.Run(rview.Prepare(engine.Step{Label: "Add " + scene.PlanName(c.plan)}, func(g group) group {
			g, id = scene.Adopting(g, c.rules, c.plan, id)
			return g
		}))
		s.edit(id)
	})
}

// askForAdversary puts one from the collection in a plan, with its Experts and Extras.
func (s *screen) askForAdversary(plan rosette.Plan) {
	list := func() []collected {
		all := engine.Where(s.collection(), func(c collected) bool { return !c.plan.NoAdversary && c.fault == nil })
		for i := range all {
			all[i].plan = all[i].plan.Opposition()
		}
		return all
	}
	s.browse("Ready-made and saved Adversaries", "Use this Adversary", list, func(c collected) {
		step := engine.Step{Label: "Use " + scene.PlanName(c.plan), Section: engine.Section(plan.ID)}
		s.Run(rview.Prepare(step, func(g group) group { return scene.Opposing(g, plan, c.rules, c.plan) }))
	})
}

// browse shows the collection. A click reads one, and only the main button takes it.
func (s *screen) browse(title, verb string, list func() []collected, take func(collected)) {
	all := list()
	rows := kit.NewTitledList(8, func(c collected) (string, string) { return scene.PlanName(c.plan), c.about })
	name, details := kit.Title.Wrapped(""), kit.Column().Gap(7)
	scroll := kit.NewScroll(kit.Column(name, details).Gap(8).Pad(12, 20))
	main, send, remove := kit.Primary.Button(verb, nil), kit.Quiet.Button("Send…", nil), kit.Quiet.Button("Remove", nil)
	rows.OnChosen = func(i int) {
		c := all[i]
		rows.Set(all, i)
		name.SetText(scene.PlanName(c.plan))
		details.Set(engine.Map(describeCollected(c), detail.paragraph)...)
		scroll.ToTop()
		bind.Chip{Label: verb, Refusal: c.fault, Do: func() {
			s.CloseDialog()
			take(c)
		}}.ApplyTo(main)
		bind.Chip{Label: "Send…", Refusal: c.fault, Do: func() { s.send(c.rules, c.plan) }}.ApplyTo(send)
		kit.ShowIf(c.remove != nil, remove)
		remove.OnTapped = func() {
			if err := c.remove(); err != nil {
				s.Tell("That could not be removed", err.Error())
				return
			}
			all = list()
			rows.OnChosen(min(i, len(all)-1))
			s.Say(kit.Brief(scene.PlanName(c.plan)) + " is removed. The menu can bring back what was deleted.")
		}
	}
	open := kit.Quiet.WithIcon("Open one that I was sent…", theme.FolderOpenIcon(), func() {
		s.CloseDialog()
		s.OpenFile()
	})
	dialog := s.Framed(fyne.NewSize(1040, 640),
		kit.Row(kit.Title.Line(title)).Inset(14, 20, 10, 20),
		kit.Row(kit.Fixed(300, kit.Stack(rows).Pad(6, 6)), kit.Divider(), kit.Grow(scroll)).Stretch(),
		kit.Row(open, kit.Spacer(), remove, send, kit.Plain.Button("Cancel", s.CloseDialog), main).Gap(8).Pad(10, 16),
	)
	dialog.OnKey = func(key fyne.KeyName) { rows.Step(key) }
	s.Focus(main)
	s.Then(func() { rows.OnChosen(0) })
}

// detail is a labelled paragraph about a plan.
type detail struct{ label, text string }

func (d detail) paragraph() fyne.CanvasObject {
	if d.label == "" {
		return kit.Body.Wrapped(d.text)
	}
	return kit.Column(kit.Label.Line(d.label), kit.Body.Wrapped(d.text)).Gap(1)
}

func describeCollected(c collected) []detail {
	if c.fault != nil {
		return []detail{{"", c.fault.Error()}}
	}
	plan, adversary := c.plan, c.plan.Adversary
	details := []detail{{"", c.pitch}}
	for _, intent := range bind.Listed(plan.Intents) {
		details = append(details, detail{"Goal", intent.Goal}, detail{"Consequence", intent.Consequence})
	}
	if !plan.NoAdversary {
		scores := adversary.Attributes
		attacks := engine.Map(adversary.Attacks, func(a rosette.ExampleAttack) string {
			return engine.Join(": ", a.Name, rview.DescribeExample(a))
		})
		helpers := engine.Map(plan.Helpers, func(h rosette.Helper) string { return describeHelper(c.rules, plan, h) })
		details = append(details,
			detail{"Adversary", fmt.Sprintf("%s: %s. Mind %d, Body %d, Charm %d.",
				scene.SideName(plan, rosette.AdversarySide), adversary.Difficulty.Title(), scores.Mind, scores.Body, scores.Charm)},
			detail{"Its Attacks", strings.Join(attacks, "\n")}, detail{"Can bring in", strings.Join(helpers, ", ")})
	}
	return engine.Where(append(details, detail{"For the Narrator", plan.Notes}), func(d detail) bool { return !engine.Blank(d.text) })
}
