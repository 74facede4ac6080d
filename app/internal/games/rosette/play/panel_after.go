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

// mostPrompted bounds the parties whose drawbacks the panel lists.
const mostPrompted = 8

// afterRows is the part of the panel under its four rows, with only what bears on the Attack as it stands.
type afterRows struct {
	*tracker
	scroll     *kit.Scroll
	affliction *afflictionField
	warning    *kit.Text
	drawbacks  *kit.Rows[tick]
	sections   *kit.Rows[chipSection]
	notes      *kit.Rows[string]
}

func newAfterRows(t *tracker) *afterRows {
	r := &afterRows{tracker: t, drawbacks: newTicks(kit.Column()), sections: newSections(kit.Label, 6), notes: newLines(kit.Small)}
	r.affliction = newAfflictionField(t.Window, "Named. Press Apply once everyone has answered.", t.apply)
	r.warning = kit.Strong.Sized(13).In(kit.Caution).Wrapped("")
	parts := kit.Column(r.affliction.box, r.warning, r.drawbacks.Box, r.sections.Box, r.notes.Box)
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
		r.notes.Set(nil)
		r.sections.Set([]chipSection{{
			title: "Still standing: " + scene.SideName(r.stage.Conflict().Plan, winner) + ".",
			words: "Ending it gives the Goal to the winner and the Consequence to the rest, and clears everyone's Stress.",
		}})
		return
	}
	r.drawbacks.Set(e.drawbacks(r.prompted(by)...))
	r.sections.Set(r.otherMoves(by))
	var notes []string
	if worn := engine.Where(r.outcome.Results, func(result scene.Result) bool { return result.Wear }); len(worn) > 0 {
		names := engine.Series(engine.Map(bind.Listed(worn), func(result scene.Result) string { return result.Target.Name }), "and")
		notes = append(notes, "The miss leaves Wear on "+names+": that Defense is 1 lower until it is next hit.")
	}
	if result, ok := r.outcome.Of(r.pointed); ok && len(result.Notes) > 0 && !r.warning.Visible() {
		notes = append(notes, result.Target.Name+": "+strings.Join(result.Notes, "; ")+".")
	}
	if r.outcome.Refusal != nil && r.stage.Challenge().Form != rosette.PlainAttack {
		notes = append(notes, r.outcome.Refusal.Error())
	}
	r.notes.Set(append(notes, e.named(by)...))
}

// prompted lists whose drawbacks show. The defender who is answering comes first, to stay in view.
func (r *afterRows) prompted(by *scene.Actor) []*scene.Actor {
	parties := []*scene.Actor{by}
	for _, result := range r.outcome.Results {
		if result.Target.ID == r.pointed {
			parties = slices.Insert(parties, 1, result.Target)
		} else {
			parties = append(parties, result.Target)
		}
	}
	return bind.AtMost(parties, mostPrompted)
}

func (r *afterRows) triggered(id engine.ID) bool {
	return slices.ContainsFunc(r.stage.Challenge().Choices, func(c rosette.Choice) bool {
		return c.For == id && c.Slot == rosette.Triggered
	})
}

// otherMoves are what can be done before an Attack is begun.
func (r *afterRows) otherMoves(by *scene.Actor) (sections []chipSection) {
	if draft := r.stage.Challenge(); len(r.outcome.Results)+len(draft.Choices) > 0 || draft.Form != rosette.PlainAttack {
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
			sprinters = append(sprinters, bind.Chip{
				Label: "Move " + a.Name + "'s turn…", Tip: "A Trait lets them take a new place in the order, such as next",
				Do: func() { r.askSprint(a) },
			})
		}
	}
	if len(sprinters) > 0 {
		sections = append(sections, chipSection{words: "A Trait allows this:", chips: sprinters})
	}
	return sections
}

// afflictionField names the Affliction that a defender is about to take.
type afflictionField struct {
	box   *kit.Box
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
			f.label.SetText(then)
		}
		return true
	}
	f.box = kit.Column(f.label, f.field, f.ideas.Box).Gap(3)
	return f
}

func (f *afflictionField) show(e entry, id engine.ID) {
	target, aimed := e.stage.Target(id)
	afflicted := aimed && e.slot(id, rosette.Afflicted).On
	// Left to itself the keyboard would go to the next control, which Enter would then press.
	if !afflicted && e.window.Canvas().Focused() == f.field {
		e.window.Canvas().Unfocus()
	}
	kit.ShowIf(afflicted, f.box)
	if !afflicted {
		return
	}
	a := e.stage.Actor(id)
	f.name = func(name string) { e.enter(func(g group) (group, error) { return scene.NameAffliction(g, id, name) }) }
	f.label.SetText(a.Name + "'s Affliction")
	f.field.SetValue(target.Affliction)
	var likely []string
	if a.Role == rosette.AdversaryRole {
		likely = bind.Listed(e.stage.Conflict().Plan.Adversary.Afflictions)
	}
	f.ideas.Set(engine.Map(likely, func(name string) bind.Chip {
		return bind.Chip{Label: name, On: name == target.Affliction, Do: func() { f.name(name) }}
	}))
}
