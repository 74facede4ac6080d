package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// call builds the controls for one party's side of a Challenge. It knows nothing of the other
// parties, so the same controls serve the guide and that party's player.
type call struct {
	scene.Call
	// on turns a move on the table's Challenge into one on this Challenge, if that is another. It may be nil.
	on func(Move) Move
	// then is asked of the window after each action. It may be nil.
	then view.Request
	// answered is set once a defender has said something.
	answered bool
	// quiet puts every supply under More, for a party who picks them on their own phone.
	quiet bool
}

func (c call) enter(move Move) Action {
	if c.on != nil {
		move = c.on(move)
	}
	return view.Draft(move).Asking(c.then)
}

// option takes an option in place of whatever fills its slot, or takes it back.
func (c call) option(o scene.Option) Control {
	id := idOfSource(idOf(c.Actor).And(string(o.Slot)), o.Source)
	name := o.Label
	if o.Source.Kind == rosette.FromAffliction {
		name = "Trigger " + afflictionKey(c.Actor, o.Source.Place)
		id = idOf(c.Actor).And(string(o.Slot), name)
	}
	return Control{
		ID: id, Role: view.Tick, Label: o.Label, Name: fmt.Sprintf("%s %s: %s", c.Name, o.Slot, name), Tip: o.Hint, Detail: o.Fits,
		About: about(articleOn(o)), On: o.Chosen, Refusal: o.Refusal, Action: c.enter(view.With(scene.Switch, o.Choice)),
	}
}

// afflictionKey tells an Affliction from the actor's others: its name, numbered if an earlier one has that too.
// Its place would not do, since that changes when another is removed.
func afflictionKey(a *scene.Actor, i int) string {
	name, earlier := a.AfflictionName(i), 0
	for j := range i {
		if a.AfflictionName(j) == name {
			earlier++
		}
	}
	if earlier == 0 {
		return name
	}
	return fmt.Sprintf("%s (%d)", name, earlier+1)
}

// slot fills or empties a slot without naming anything. It is absent if the party has no such slot.
func (c call) slot(slot rosette.Slot) Control {
	if len(c.Options[slot]) == 0 {
		return Control{}
	}
	control := c.option(c.Options[slot][0]).Named("")
	control.ID = idOf(c.Actor).And(string(slot))
	return c.keepingNamed(control, slot)
}

// keepingNamed has a chosen control ignore a click while something is named for its slot.
// Otherwise a player who says "Law, Bold" would lose Law by the second click.
func (c call) keepingNamed(control Control, slot rosette.Slot) Control {
	if source, filled := c.Filling(slot); filled && source.Kind != rosette.Unnamed {
		return staying(control)
	}
	return control
}

// staked is [call.enter] for a move that may drop what others have said, and is then a step that Undo takes back.
func (c call) staked(label string, move Move) Action {
	action := c.enter(move)
	if c.answered {
		action.Step.Label = label
	}
	return action
}

// none empties some slots.
func (c call) none(slots ...rosette.Slot) Control {
	filled := slices.ContainsFunc(c.Choices, func(choice rosette.Choice) bool { return slices.Contains(slots, choice.Slot) })
	return view.NewChoice(idOf(c.Actor).And(string(slots[0]), "none"), "None", !filled,
		c.enter(func(g group) (group, error) { return scene.Withdraw(g, c.ID, slots...) }))
}

// sole names a control of which a view has only one, whichever party it is about.
func sole(control Control, name string) Control {
	control.ID, control.Name = view.ID(name), name
	return control
}

// clause is one row of what a player says aloud: a word, the few ways to go on, and as its one part what could supply it.
func (c call) clause(word, article string, choices, supplies []Control) Section {
	id := idOf(c.Actor).And(word)
	return Section{ID: id, Title: word, About: about(article), Controls: choices, Parts: []Section{{ID: id.And("by"), Controls: supplies}}}
}

func (c call) with() Section {
	return c.clause("With", "Attribute", engine.Map(rosette.AllAttributes(), func(attribute rosette.Attribute) Control {
		return Control{
			ID: idOf(c.Actor).And("uses", string(attribute)), Role: view.Choice, On: attribute == c.Attribute,
			Label: fmt.Sprint(attribute.Title(), " ", c.Sheet.Attributes.Score(attribute)), Name: c.Name + " uses " + attribute.Title(),
			Tip: "Use " + attribute.Title(), About: about(attribute.Title()),
			Action: c.enter(view.With2(scene.SetAttribute, c.ID, attribute)).Telling(c.dropped(attribute)),
		}
	}), nil)
}

// dropped says what a change of Attribute has taken off the table's Attack, since a chip that goes out is easily missed.
func (c call) dropped(attribute rosette.Attribute) func(before, after group) view.Notice[group] {
	return func(before, after group) (notice view.Notice[group]) {
		gone, found := engine.First(before.Table.Challenge.Choices, func(choice rosette.Choice) bool {
			return choice.For == c.ID && choice.Source.Name != "" && !slices.Contains(after.Table.Challenge.Choices, choice)
		})
		if found && gone.Slot != rosette.Sure {
			notice.Text = fmt.Sprintf("%s does not go with %s, so it is taken off the Attack.", gone.Source.Name, attribute.Title())
		}
		return notice
	}
}

func (c call) freeBoost() Control { return c.slot(rosette.Always).Labelled("Trait") }

// attackBoost is an attacker's Boost row.
func (c call) attackBoost() Section {
	none := sole(c.none(rosette.Bold, rosette.Sure, rosette.Always), "No boost")
	if c.EdgeBoost != "" && none.On {
		none.Label, none.Tip = "By Edge", c.EdgeBoost+" boosts this Attack"
	}
	choices := []Control{none, c.slot(rosette.Bold), c.slot(rosette.Sure), c.freeBoost()}
	return c.boostClause(engine.Map(choices, staying), rosette.Always, c.PaidBoost)
}

// boostClause is a Boost row, whose second part has the party's drawbacks.
func (c call) boostClause(choices []Control, slots ...rosette.Slot) Section {
	row := c.clause("Boost", "Boost", choices, c.supplies(c.outright(), slots...))
	row.Parts = append(row.Parts, Section{ID: row.ID.And("unless"), Controls: c.drawbacks()})
	return row
}

// edge is an attacker's Edge row.
func (c call) edge() Section {
	split := c.kind(rosette.SplitAttack).If(c.Role != rosette.AdversaryRole)
	none := sole(c.none(rosette.WithEdge), "No Edge")
	if source, _ := c.Filling(rosette.Succeeds); none.On && (source.Kind == rosette.FromReveal || source.Kind == rosette.FromSacrifice) {
		none.Label, none.Tip = "Included", "A revealed Secret or a Rare sacrifice brings an Edge that cannot be blocked"
	}
	choices := view.Present(none, c.slot(rosette.WithEdge), split)
	return c.clause("Edge", "Edge", choices, c.supplies(nil, rosette.WithEdge))
}

// kind makes the Attack Split or a Crisis, or plain again.
func (c call) kind(kind rosette.ChallengeKind) Control {
	control := Control{Label: "Split", Tip: "Spend an Edge to attack several at once, for 1 Stress each. A boost reaches only two"}
	if kind == rosette.CrisisAttack {
		control = Control{Label: "Crisis", Tip: "The Consequence draws nearer, and each player picks the Defense that they resist with"}
	}
	control.ID, control.Role, control.About, control.On = view.ID(kind), view.Tick, about(control.Label), c.Kind == kind
	if control.On {
		kind = rosette.PlainAttack
	}
	control.Action = c.staked("Change the Attack", view.With(scene.SetKind, kind))
	return control
}

// aimAt is the choice of a Defense to attack, still without its state and its action.
func aimAt(d rosette.Defense, label string) Control {
	return sole(Control{Role: view.Choice, Label: label, Tip: d.Title() + " meets " + scene.DefenseHint(d)}, "Aim at "+d.Title())
}

// supplies lists what the party could name for some slots: Traits first, but last, as a warning, what would
// be gone for the session. The rarer ones, and any others given, are under More.
func (c call) supplies(others []scene.Option, slots ...rosette.Slot) []Control {
	var traits, usual, scarce, rarer []Control
	for _, slot := range slots {
		for _, o := range c.Supplies[slot] {
			control := c.option(o)
			switch {
			case o.Seldom || c.quiet:
				rarer = append(rarer, control)
			case o.Per == rosette.Session:
				scarce = append(scarce, c.withDetail(control.Toned(view.Warning), o.Source))
			case o.Prompt:
				traits = append(traits, c.withDetail(control, o.Source))
			default:
				usual = append(usual, c.withDetail(control, o.Source))
			}
		}
	}
	// Revealing a Secret is the rare way that tables look for, so it leads.
	reveals := func(o scene.Option) bool { return o.Source.Kind == rosette.FromReveal }
	rarer = slices.Concat(engine.Map(engine.Where(others, reveals), c.option), rarer,
		engine.Map(slices.DeleteFunc(slices.Clone(others), reveals), c.option))
	slot := string(slots[len(slots)-1])
	shown := slices.Concat(traits, usual, scarce)
	more := More(Control{ID: idOf(c.Actor).And(slot, "more"), Name: c.Name + " " + slot + ": more", Menu: rarer})
	return view.Present(append(shown[:min(len(shown), mostListed-1)], more.If(len(rarer) > 0))...)
}

// More labels a menu of the rarer supplies, after whichever of them is picked.
func More(menu Control) Control {
	menu.Label, menu.Tip, menu.On = "More…", "Secrets, sacrifices and the rarer ways", false
	if i := slices.IndexFunc(menu.Menu, func(item Control) bool { return item.On }); i >= 0 {
		menu.Label, menu.On = view.Brief(menu.Menu[i].Label), true
	}
	return menu
}

// withDetail says which Weapon, or the like, an Edge comes from: in the label if that is brief.
func (c call) withDetail(control Control, source rosette.Source) Control {
	const brief = 12
	i := slices.IndexFunc(c.Sheet.Resources, func(h rosette.Held) bool { return h.Name == source.Name && h.Choice != "" })
	if source.Kind != rosette.FromEdge || i < 0 {
		return control
	}
	held := c.Sheet.Resources[i]
	control.Tip = held.Label() + ". " + control.Tip
	if len(held.Choice) <= brief {
		control.Label = held.Label()
	}
	return control
}

// outright lists what decides a Challenge for the party without numbers, and the drawbacks that seem not to bear on it.
func (c call) outright() []scene.Option {
	triggers := engine.Where(c.Options[rosette.Triggered], func(o scene.Option) bool { return o.Refusal == nil })
	drawbacks := engine.Where(c.Drawbacks, func(o scene.Option) bool { return o.Seldom })
	for i := range drawbacks {
		drawbacks[i].Label += " applies"
	}
	// The unnamed success counts as chosen along with a named one, which says more.
	picked, _ := c.Filling(rosette.Succeeds)
	successes := engine.Where(c.Options[rosette.Succeeds], func(o scene.Option) bool { return !o.Chosen || o.Source == picked })
	return slices.Concat(successes, triggers, drawbacks)
}

// drawbacks are ticks for the conditions that could bear on the Challenge, to use if the table remembers one.
func (c call) drawbacks() (ticks []Control) {
	for _, o := range engine.Where(c.Drawbacks, func(o scene.Option) bool { return !o.Seldom }) {
		ticks = append(ticks, c.option(o).Toned(view.Warning).Detailed(o.Hint))
	}
	return listed(ticks)
}

// explanations say what each of the party's choices does.
func (c call) explanations() (lines []string) {
	for _, choice := range c.Choices {
		for _, o := range c.Options[choice.Slot] {
			if o.Choice == choice && slotArticles[choice.Slot] != "" && choice.Slot != rosette.Afflicted {
				lines = append(lines, o.Label+" · "+o.Hint+"."+c.unnamedCost(choice))
			}
		}
	}
	return lines
}

// unnamedCost says what a boost takes while nothing is named to pay for it.
func (c call) unnamedCost(choice rosette.Choice) string {
	switch {
	case choice.Source.Kind != rosette.Unnamed || choice.Slot != rosette.Bold && choice.Slot != rosette.Sure:
		return ""
	case c.Role.Player():
		return " Name what pays for it now, or later."
	}
	return " It spends one Skill, named or not."
}

// slotArticles names the article of the rules reference that explains each slot.
var slotArticles = map[rosette.Slot]string{
	rosette.Bold: "Bold Attack", rosette.Sure: "Sure Attack", rosette.Boosts: "Boost", rosette.Always: "Boost",
	rosette.WithEdge: "Edge", rosette.Blocks: "Block", rosette.Succeeds: "Automatic success", rosette.Singled: "Split Attack",
	rosette.Triggered: "Affliction", rosette.Afflicted: "Affliction", rosette.PaysAffliction: "Affliction",
}

// articleOn names the catalogue entry behind an option, or else its slot's article.
func articleOn(o scene.Option) string {
	switch o.Source.Kind {
	case rosette.FromEffect, rosette.FromEdge, rosette.FromResource, rosette.FromSetback:
		return o.Source.Name
	default:
		return slotArticles[o.Slot]
	}
}
