package play

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// mostPrompted bounds the defenders whose Traits and drawbacks the panel lists.
const mostPrompted = 8

// afterRows is the part of the panel under its four rows, with only what bears on the Attack as it stands.
type afterRows struct {
	*tracker
	scroll     *kit.Scroll
	affliction *afflictionField
	warning    *kit.Text
	drawbacks  *kit.Rows[tick]
	help       *kit.Rows[defenderHelp]
	sections   *kit.Rows[chipSection]
	notes      *kit.Rows[string]
}

func newAfterRows(t *tracker) *afterRows {
	r := &afterRows{tracker: t, drawbacks: newTicks(kit.Column()), sections: newSections(kit.Label, 6), notes: newLines(kit.Small)}
	r.help = newDefenderHelp(t.Window)
	r.affliction = newAfflictionField(t.Window, "Apply marks it.", t.apply)
	r.warning = kit.Strong.Sized(13).In(kit.Caution).Wrapped("")
	parts := kit.Column(r.affliction.box, r.warning, r.help.Box, r.drawbacks.Box, r.sections.Box, r.notes.Box)
	r.scroll = kit.NewScroll(parts.Gap(5).Pad(6, 12))
	return r
}

func (r *afterRows) show(by *scene.Actor, decided bool) {
	e := r.entry()
	r.affliction.show(e, r.pointed)
	r.warning.SetOrHide("")
	if result, ok := r.outcome.Of(r.pointed); ok && result.Hit && result.Stress == 0 && r.triggered(r.pointed) {
		r.warning.SetOrHide("Triggering an Affliction hits for certain, but for 1 Stress less: it takes an Edge to deal any.")
	}
	if decided || by == nil {
		winner, _ := r.stage.Winner()
		r.drawbacks.Set(nil)
		r.help.Set(nil)
		r.notes.Set(nil)
		r.sections.Set([]chipSection{{
			title: "Still standing: " + scene.SideName(r.stage.Conflict().Plan, winner) + ".",
			words: "Ending it gives the Goal to the winner and the Consequence to the rest, and clears everyone's Stress.",
		}})
		return
	}
	targets := engine.Map(bind.AtMost(r.outcome.Results, mostPrompted), func(result scene.Result) *scene.Actor { return result.Target })
	r.drawbacks.Set(e.drawbacks(engine.With([]*scene.Actor{by}, targets...)...))
	r.help.Set(r.helpFor(targets))
	r.sections.Set(r.otherMoves(by))
	var notes []string
	if result, ok := r.outcome.Of(r.pointed); ok && len(result.Notes) > 0 {
		notes = append(notes, result.Target.Name+": "+strings.Join(result.Notes, "; ")+".")
	}
	if r.outcome.Refusal != nil && r.stage.Challenge().Form != rosette.PlainAttack {
		notes = append(notes, r.outcome.Refusal.Error())
	}
	r.notes.Set(append(notes, e.named(by)...))
}

func (r *afterRows) triggered(id engine.ID) bool {
	return slices.ContainsFunc(r.stage.Challenge().Choices, func(c rosette.Choice) bool {
		return c.For == id && c.Slot == rosette.Triggered
	})
}

// defenderHelp is what could help one target.
type defenderHelp struct {
	name     string
	supplies []supply
}

func newDefenderHelp(window *kit.Window) *kit.Rows[defenderHelp] {
	return kit.NewRows(kit.Column().Gap(3), func(int) (fyne.CanvasObject, func(defenderHelp)) {
		name, row := kit.Label.Wrapped(""), newCallRow(window, "", "")
		return kit.Row(kit.Fixed(92, kit.Stack(name).Pad(2, 0)), kit.Grow(row.supplies.Box)).Start().Gap(4), func(h defenderHelp) {
			name.SetText(h.name)
			row.supplies.Set(h.supplies)
		}
	})
}

// helpFor reminds each target of the Traits and Resources that could help them.
func (r *afterRows) helpFor(targets []*scene.Actor) (help []defenderHelp) {
	suffix := ""
	if len(targets) == 1 {
		suffix = " can defend with"
	}
	for _, a := range targets {
		all := r.stage.Supplies(a.ID, rosette.Blocks, rosette.Boosts)
		prompts := engine.Where(all, func(o scene.Option) bool { return o.Prompt })
		supplies := engine.Map(prompts, func(o scene.Option) supply {
			c := r.entry().option(o)
			c.Label = "Boost: " + o.Label
			if o.Slot == rosette.Blocks {
				c.Label = "Block: " + o.Label
			}
			return supply{Chip: c, prompt: true}
		})
		others := engine.Where(all, func(o scene.Option) bool { return o.Slot == rosette.Boosts && !o.Prompt && !o.Seldom })
		supplies = append(supplies, r.boostSupplies(a, others)...)
		if len(supplies) > 0 {
			help = append(help, defenderHelp{a.Name + suffix, supplies})
		}
	}
	return help
}

// boostSupplies lists a lone target's Skills and the like. Each of several targets has them in a menu.
func (r *afterRows) boostSupplies(a *scene.Actor, options []scene.Option) []supply {
	chips := engine.Map(options, r.entry().option)
	if len(r.outcome.Results) == 1 || len(chips) == 0 {
		return engine.Map(chips, func(c bind.Chip) supply { return supply{Chip: c} })
	}
	menu := bind.Chip{Label: "Boost with…", Name: a.Name + " boosts with", Tip: "Name the Skill, Quirk or Tie that boosts the Defense"}
	if i := slices.IndexFunc(options, func(o scene.Option) bool { return o.Chosen }); i >= 0 {
		menu.Label, menu.On = "Boost: "+options[i].Label, true
	}
	return []supply{{Chip: menu, menu: chips}}
}

// otherMoves are what can be done before a target is picked.
func (r *afterRows) otherMoves(by *scene.Actor) (sections []chipSection) {
	if len(r.outcome.Results) > 0 || r.stage.Challenge().Form != rosette.PlainAttack {
		return nil
	}
	if by.Role == rosette.AdversaryRole {
		sections = append(sections, chipSection{
			words: "The Adversary attacks every PC at once. If no Attack makes sense, it can hold back, and be no target for a round.",
			chips: []bind.Chip{{
				Label: "Become immune", Tip: "Do nothing this turn, and be no target until the next",
				Refusal: r.stage.CanBecomeImmune(), Do: r.doing(scene.BecomeImmune),
			}},
		})
	}
	var sprinters []bind.Chip
	for _, a := range r.stage.Actors() {
		if able, refusal := r.stage.CanSprint(a); able && refusal == nil {
			sprinters = append(sprinters, bind.Chip{Label: a.Name + "…", Tip: "Take a new place in the order, such as next",
				Do: func() { r.askSprint(a) }})
		}
	}
	if len(sprinters) > 0 {
		sections = append(sections, chipSection{title: "Has a Trait to take a new place in the order", chips: sprinters})
	}
	return sections
}

// afflictionField names the Affliction that a defender is about to take.
type afflictionField struct {
	box   *kit.Box
	title string
	label *kit.Text
	field *kit.Entry
	ideas *kit.Rows[bind.Chip]
	name  func(string)
}

// newAfflictionField has Enter go on to skipped while no name is typed. After a name,
// Enter only confirms it, however often: others may still have to answer.
func newAfflictionField(window *kit.Window, then string, skipped func()) *afflictionField {
	f := &afflictionField{label: kit.Label.Wrapped(""), ideas: bind.Chips()}
	f.field = kit.NewEntry("Name of the Affliction", "Name it now, or later", func(name string) { f.name(name) })
	f.field.OnKey = func(key fyne.KeyName) bool {
		if !kit.IsEnter(key) {
			return false
		}
		if engine.Blank(f.field.Value()) {
			window.Canvas().Unfocus()
			skipped()
		} else {
			f.label.SetText(f.title + " is named. " + then)
		}
		return true
	}
	f.box = kit.Column(f.label, f.field, f.ideas.Box).Gap(3)
	return f
}

func (f *afflictionField) show(e entry, id engine.ID) {
	target, aimed := e.stage.Target(id)
	afflicted := aimed && e.slot(id, rosette.Afflicted).On
	kit.ShowIf(afflicted, f.box)
	if !afflicted {
		return
	}
	a := e.stage.Actor(id)
	f.name = func(name string) { e.enter(func(g group) (group, error) { return scene.NameAffliction(g, id, name) }) }
	f.title = a.Name + "'s Affliction"
	f.label.SetText(f.title)
	f.field.SetValue(target.Affliction)
	var likely []string
	if a.Role == rosette.AdversaryRole {
		likely = bind.Listed(e.stage.Conflict().Plan.Adversary.Afflictions)
	}
	f.ideas.Set(engine.Map(likely, func(name string) bind.Chip {
		return bind.Chip{Label: name, On: name == target.Affliction, Do: func() { f.name(name) }}
	}))
}
