package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// entry is a Challenge being entered, be it the table's or one on My sheet. Its methods describe the controls.
type entry struct {
	stage  *scene.Stage
	enter  func(action)
	window *kit.Window
}

func (e entry) entering(act action) func() { return func() { e.enter(act) } }

// option is a chip that takes an option in place of whatever fills its slot, or takes it back.
func (e entry) option(o scene.Option) bind.Chip {
	return bind.Chip{
		Label: o.Label, Name: fmt.Sprintf("%s %s: %s", e.stage.Actor(o.For).Name, o.Slot, o.Label), Tip: o.Hint,
		About: engine.Topic{Name: articleOn(o)}, On: o.Chosen, Refusal: o.Refusal,
		Do: e.entering(func(g group) (group, error) { return scene.Switch(g, o.Choice) }),
	}
}

// slot is the chip that fills or empties a slot without naming anything.
func (e entry) slot(id engine.ID, slot rosette.Slot) bind.Chip {
	options := e.stage.Options(id, slot)
	if len(options) == 0 {
		return bind.Chip{}
	}
	return e.keepingNamed(e.option(options[0]).Called(""), id, slot)
}

// keepingNamed has a lit chip ignore a click while something is named for its slot:
// "Law, Bold" is said in that order as often as in the other.
func (e entry) keepingNamed(c bind.Chip, id engine.ID, slot rosette.Slot) bind.Chip {
	named := func(choice rosette.Choice) bool {
		return choice.For == id && choice.Slot == slot && choice.Source.Kind != rosette.Unnamed
	}
	if slices.ContainsFunc(e.stage.Challenge().Choices, named) {
		return staying(c)
	}
	return c
}

// staying has a lit chip ignore a click, as one of a set does.
func staying(c bind.Chip) bind.Chip {
	if c.On {
		c.Do = func() {}
	}
	return c
}

// none is the chip that empties some slots.
func (e entry) none(id engine.ID, name string, slots ...rosette.Slot) bind.Chip {
	filled := slices.ContainsFunc(e.stage.Challenge().Choices, func(c rosette.Choice) bool {
		return c.For == id && slices.Contains(slots, c.Slot)
	})
	return bind.Chip{Label: "None", Name: name, On: !filled, Do: e.entering(func(g group) (group, error) {
		return scene.Withdraw(g, id, slots...)
	})}
}

func (e entry) attributes(a *scene.Actor, chosen rosette.Attribute) []bind.Chip {
	return engine.Map(rosette.AllAttributes(), func(attribute rosette.Attribute) bind.Chip {
		return bind.Chip{
			Label: fmt.Sprint(attribute.Title(), " ", a.Sheet.Attributes.Score(attribute)), Name: a.Name + " uses " + attribute.Title(),
			Tip: "Use " + attribute.Title(), About: engine.Topic{Name: attribute.Title()}, On: attribute == chosen,
			Do: e.entering(func(g group) (group, error) { return scene.SetAttribute(g, a.ID, attribute) }),
		}
	})
}

func (e entry) freeBoost(a *scene.Actor) bind.Chip {
	c := e.slot(a.ID, rosette.Always)
	c.Label = "Trait"
	return c
}

func (e entry) attackBoosts(a *scene.Actor) []bind.Chip {
	return []bind.Chip{
		e.none(a.ID, "No boost", rosette.Bold, rosette.Sure, rosette.Always), e.slot(a.ID, rosette.Bold), e.slot(a.ID, rosette.Sure),
		e.freeBoost(a),
	}
}

// boostSlot is where naming a Skill puts it: Sure once a defender has boosted, unless the Attack was Bold before that.
func (e entry) boostSlot(by *scene.Actor) rosette.Slot {
	answered := slices.ContainsFunc(e.stage.Challenge().Choices, func(c rosette.Choice) bool { return c.Slot == rosette.Boosts })
	if answered && !e.slot(by.ID, rosette.Bold).On {
		return rosette.Sure
	}
	return rosette.Bold
}

func (e entry) edges(a *scene.Actor) []bind.Chip {
	none, edge := e.none(a.ID, "No Edge", rosette.WithEdge), e.slot(a.ID, rosette.WithEdge)
	if a.Role == rosette.AdversaryRole {
		return []bind.Chip{none, edge}
	}
	return []bind.Chip{none, edge, e.form(rosette.SplitAttack)}
}

// form is the chip that makes the Attack Split or a Crisis, or plain again.
func (e entry) form(form rosette.Form) bind.Chip {
	c := bind.Chip{Label: "Split", Tip: "Spend an Edge to attack several at once, for 1 Stress each. A boost reaches only two"}
	if form == rosette.CrisisAttack {
		c = bind.Chip{Label: "Crisis", Tip: "The Consequence draws nearer, and each player picks the Defense that they resist with"}
	}
	c.About, c.On = engine.Topic{Name: c.Label}, e.stage.Challenge().Form == form
	if c.On {
		form = rosette.PlainAttack
	}
	c.Do = e.entering(func(g group) (group, error) { return scene.SetForm(g, form) })
	return c
}

// supplies lists what a party could name for some slots: Traits first, but last what would be gone for the session.
// The rarer ones, and any others given, are under More.
func (e entry) supplies(a *scene.Actor, others []scene.Option, slots ...rosette.Slot) (list []supply) {
	var rarer []scene.Option
	var traits, usual, scarce []supply
	for _, o := range e.stage.Supplies(a.ID, slots...) {
		s := supply{Chip: withDetail(e.option(o), a, o.Source), fits: o.Fits}
		switch {
		case o.Seldom:
			rarer = append(rarer, o)
		case o.Per == rosette.Session:
			s.scarce = true
			scarce = append(scarce, s)
		case o.Prompt:
			traits = append(traits, s)
		default:
			usual = append(usual, s)
		}
	}
	list, rarer = slices.Concat(traits, usual, scarce), append(rarer, others...)
	if len(rarer) == 0 {
		return list
	}
	more := bind.Chip{
		Label: "More…", Name: fmt.Sprintf("%s %s: more", a.Name, slots[len(slots)-1]), Tip: "Secrets, sacrifices and the rarer ways",
		On: slices.ContainsFunc(rarer, func(o scene.Option) bool { return o.Chosen }),
	}
	return append(bind.Listed(list), supply{Chip: more, menu: engine.Map(rarer, e.option)})
}

// withDetail says which Weapon, or the like, an Edge comes from: on the chip if that is brief.
func withDetail(c bind.Chip, a *scene.Actor, source rosette.Source) bind.Chip {
	const brief = 12
	i := slices.IndexFunc(a.Sheet.Resources, func(h rosette.Held) bool { return h.Name == source.Name && h.Choice != "" })
	if source.Kind != rosette.FromEdge || i < 0 {
		return c
	}
	held := a.Sheet.Resources[i]
	c.Tip = held.Label() + ". " + c.Tip
	if len(held.Choice) <= brief {
		c.Label = held.Label()
	}
	return c
}

// outright lists what decides a Challenge for a party without numbers, and the drawbacks that seem not to bear on it.
func (e entry) outright(a *scene.Actor) []scene.Option {
	triggers := engine.Where(e.stage.Options(a.ID, rosette.Triggered), func(o scene.Option) bool { return o.Refusal == nil })
	drawbacks := engine.Where(e.stage.Drawbacks(a), func(o scene.Option) bool { return o.Seldom })
	for i := range drawbacks {
		drawbacks[i].Label += " applies"
	}
	return slices.Concat(e.stage.Options(a.ID, rosette.Succeeds), triggers, drawbacks)
}

// drawbacks are ticks for the conditions that could bear on the Challenge.
func (e entry) drawbacks(parties ...*scene.Actor) (ticks []tick) {
	for _, a := range parties {
		for _, o := range engine.Where(e.stage.Drawbacks(a), func(o scene.Option) bool { return !o.Seldom }) {
			c := e.option(o)
			whose := ""
			if a != parties[0] {
				whose = a.Name + "'s "
			}
			c.Label = whose + o.Label
			if o.Slot == rosette.Applies {
				c.Label = fmt.Sprintf("Does %s“%s” apply?", whose, o.Label)
			}
			ticks = append(ticks, tick{Chip: c, detail: o.Hint + "."})
		}
	}
	return bind.Listed(ticks)
}

// named explains what a party has chosen, where its row does not.
func (e entry) named(a *scene.Actor) (lines []string) {
	for _, choice := range e.stage.Challenge().Choices {
		if choice.For != a.ID || choice.Slot == rosette.Applies || slotArticles[choice.Slot] == "" || choice.Slot == rosette.Afflicted {
			continue
		}
		for _, o := range e.stage.Options(a.ID, choice.Slot) {
			if o.Choice == choice {
				lines = append(lines, o.Label+" · "+o.Hint+"."+unnamedCost(a, choice))
			}
		}
	}
	return lines
}

// unnamedCost says what a boost takes while nothing is named to pay for it.
func unnamedCost(a *scene.Actor, choice rosette.Choice) string {
	switch {
	case choice.Source.Kind != rosette.Unnamed || choice.Slot != rosette.Bold && choice.Slot != rosette.Sure:
		return ""
	case a.Role.Player():
		return " Name what pays for it now, or later."
	}
	return " It spends one Skill, named or not."
}

// doubling is a chip that boosts a Defense to a total, by doubling one of its Attributes.
type doubling struct {
	bind.Chip
	total int
}

// doublings has the lower total first. Two ways to one total are one choice.
func (e entry) doublings(r scene.Result) (ways [2]doubling) {
	a := r.Target
	for i, attribute := range r.Defense.Attributes() {
		total := a.Defense(r.Defense, attribute).Sum()
		c := bind.Chip{
			Label: fmt.Sprintf("%d by %s", total, attribute.Title()), Name: a.Name + " doubles " + attribute.Title(),
			On:      r.Doubled == attribute,
			Tip:     "Boost " + r.Defense.Title() + " by doubling " + attribute.Title() + ": whichever Attribute fits how they defend",
			Refusal: e.stage.CanDouble(a, attribute),
			Do:      e.entering(func(g group) (group, error) { return scene.Double(g, a.ID, attribute) }),
		}
		ways[i] = doubling{e.keepingNamed(c, a.ID, rosette.Boosts), total}
	}
	slices.SortStableFunc(ways[:], func(x, y doubling) int { return cmp.Compare(x.total, y.total) })
	switch {
	case ways[0].total != ways[1].total:
		return ways
	case ways[1].On || ways[0].Refusal != nil:
		return [2]doubling{ways[1]}
	}
	return [2]doubling{ways[0]}
}

// openMenu drops a menu of chips. A refused one is there to be read, and one with no label is a rule between them.
func openMenu(window *kit.Window, under fyne.CanvasObject, chips []bind.Chip) {
	window.Menu(under, engine.Map(bind.Listed(chips), func(c bind.Chip) *fyne.MenuItem {
		return &fyne.MenuItem{Label: c.Label, Action: c.Do, Checked: c.On, Disabled: c.Refusal != nil || c.Do == nil,
			IsSeparator: c.Label == ""}
	})...)
}

func working(total engine.Total) string {
	if len(total) == 1 {
		return total.Working()
	}
	return total.String()
}
