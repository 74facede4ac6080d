package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// aimRow is the panel's At row. The Adversary aims at every PC, and has its prepared Attacks; anyone else picks a target.
type aimRow struct {
	*tracker
	box, single *kit.Box
	target      *kit.Button
	prompt      *kit.Text
	defenses    *kit.Rows[defenseChoice]
	sweep       *callRow
}

type defenseChoice struct {
	bind.Chip
	hint string
}

// defenseWords say in a word which Attacks each Defense meets.
var defenseWords = map[rosette.Defense]string{rosette.Vigor: "meets force", rosette.Wits: "meets cunning", rosette.Nerve: "meets daring"}

func newAimRow(t *tracker) *aimRow {
	const height = 78
	r := &aimRow{tracker: t, sweep: newCallRow(t.Window, "At", "Adversary"), prompt: kit.Small.In(kit.Accent).Line("").Trailing()}
	r.target = kit.Quiet.WithIcon("", theme.MenuDropDownIcon(), func() { openMenu(r.Window, r.target, r.targets()) }).Within(160).
		Fitted().Called("Target")
	r.defenses = kit.NewRows(kit.Row().Gap(4), func(int) (fyne.CanvasObject, func(defenseChoice)) {
		label, hint := kit.Strong.Line("").Centred(), kit.Small.Sized(11.5).Line("").Centred()
		b := kit.Plain.Around(kit.Column(label, hint).Pad(4, 2), nil)
		return kit.Grow(b), func(c defenseChoice) {
			label.SetText(c.Label)
			label.SetColour(kit.Ink)
			if c.On {
				label.SetColour(kit.Accent)
			}
			hint.SetText(c.hint)
			c.ApplyTo(b)
		}
	})
	r.single = kit.Column(
		kit.Row(callLabel("At", "Defense"), r.target, kit.Grow(r.prompt)), kit.Stack(r.defenses.Box).Inset(0, 0, 0, callLabelWidth),
	).Gap(1)
	r.box = kit.Column(kit.Fixed(height, kit.Stack(r.single, r.sweep.box))).Pad(4, 12)
	return r
}

func (r *aimRow) show(by *scene.Actor) {
	sweeps, waiting := by.Role == rosette.AdversaryRole, r.outcome.Refusal != nil
	r.box.On("")
	if waiting {
		r.box.On(kit.AccentWash)
	}
	kit.ShowIf(sweeps, r.sweep.box)
	kit.ShowIf(!sweeps, r.single)
	if sweeps {
		r.showSweep()
		return
	}
	target := r.likelyTarget()
	kit.ShowIf(target != nil, r.target, r.defenses.Box)
	if target == nil {
		r.prompt.SetText("Nobody can be attacked")
		return
	}
	r.target.SetLabel(target.Name)
	switch {
	case r.stage.Challenge().Form == rosette.SplitAttack:
		r.prompt.SetText("Add others too")
	case waiting:
		r.prompt.SetText("Which Defense?")
	default:
		r.prompt.SetText("")
	}
	aimed, _ := r.stage.Target(target.ID)
	r.defenses.Set(engine.Map(rosette.AllDefenses(), func(d rosette.Defense) defenseChoice {
		return defenseChoice{bind.Chip{
			Label: fmt.Sprint(d.Title(), " ", target.Defense(d, "").Sum()), Name: "Aim at " + d.Title(),
			Tip: d.Title() + " meets " + scene.DefenseHint(d),
			On:  aimed.Defense == d, Do: func() { r.aim(target.ID, d) },
		}, defenseWords[d]}
	}))
}

func (r *aimRow) targets() []bind.Chip {
	open := engine.Where(r.stage.Actors(), func(a *scene.Actor) bool { return r.stage.CanTarget(a) == nil })
	return engine.Map(open, func(a *scene.Actor) bind.Chip {
		return bind.Chip{Label: a.Name, On: a == r.likelyTarget(), Do: func() {
			before, aimed := r.stage.Target(r.pointed)
			_, already := r.stage.Target(a.ID)
			r.cursor, r.pointed = a.ID, a.ID
			if aimed && !already {
				r.aim(a.ID, before.Defense)
			} else {
				r.screen.show()
			}
		}}
	})
}

func (r *aimRow) showSweep() {
	draft, e := r.stage.Challenge(), r.entry()
	choices := engine.Map(rosette.AllDefenses(), func(d rosette.Defense) bind.Chip {
		on := draft.Form == rosette.PlainAttack && slices.ContainsFunc(draft.Targets, func(t rosette.Target) bool { return t.Defense == d })
		return bind.Chip{
			Label: d.Title(), Name: "Aim at " + d.Title(),
			Tip: "Attack every PC's " + d.Title() + ". Then change any of them on the board", On: on,
			Do: e.entering(func(g group) (group, error) { return scene.Sweep(g, d) }),
		}
	})
	prepared := engine.Map(bind.Listed(r.stage.Conflict().Plan.Adversary.Attacks), func(example rosette.ExampleAttack) supply {
		name := strings.TrimSpace(example.Name)
		return supply{outlined: true, Chip: staying(bind.Chip{
			Label: cmp.Or(name, describeExample(example)), Tip: describeExample(example), On: name != "" && name == draft.Name,
			Do: e.entering(func(g group) (group, error) { return scene.UseExample(g, example) }),
		})}
	})
	r.sweep.reserve(2, r.listWidth())
	r.sweep.show(append(choices, e.form(rosette.CrisisAttack)), prepared)
}

func describeExample(example rosette.ExampleAttack) string {
	words := example.Attribute.Title() + " against " + example.Defense.Title()
	if example.Defense == "" {
		words = "A Crisis Attack with " + example.Attribute.Title()
	}
	if !engine.Blank(example.Edge) {
		words += ", with the " + example.Edge + " Edge"
	}
	return words
}
