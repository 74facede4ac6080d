package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Strip is whatever the kind of scene adds to the stakes sheet. What the scene does not call for is absent.
type Strip struct {
	Pursued, Pursuing Control
	Counters          []Counter
	// Dangers and Augments are what tokens can stand for, such as flaws or tricks. The first for each stake has a heading as its Detail.
	Dangers, Augments []Control
	// Target has the foe's health as its Detail.
	Target, NameTarget     Control
	Item, Scale, ItemOwner Control
	AddAssistant           Control
	// Assistants have what they throw for in their Tip.
	Assistants []Control
}

func (b *builder) strip() Strip {
	s := Strip{Counters: b.counters(false), Dangers: slices.Concat(engine.Map(b.g.Rules.Dangers(), b.choices)...)}
	if b.roll.Chases() {
		s.Pursued, s.Pursuing = b.chaseSide("Pursued", false), b.chaseSide("Pursuing", true)
	}
	if b.roll.Crafts() {
		s.Item, s.Scale, s.ItemOwner = b.crafting()
	}
	// Augments, targets and assistants are chosen in play.
	if b.preparing() {
		return s
	}
	s.Augments = slices.Concat(engine.Map(b.g.Rules.Augments(), b.choices)...)
	if b.roll.Strikes() {
		s.Target, s.NameTarget = b.target()
	}
	if b.roll.Teamwork {
		s.AddAssistant, s.Assistants = b.addAssistant(), engine.Map(b.roll.Assistants, b.assistant)
	}
	return s
}

func (b *builder) chaseSide(label string, pursuing bool) Control {
	return view.NewChoice("side/"+view.ID(label), label, b.roll.Pursuing == pursuing,
		b.arrange("Change sides", view.With(schema.SetPursuing, pursuing)))
}

var choiceHeadings = map[schema.Effect]string{
	schema.AddFlaw: "Flaws", schema.Improve: "Buy improvements", schema.PullTrick: "Buy a trick",
}

// choices offers what a tile's tokens can stand for. A click does what one on the tile would.
func (b *builder) choices(stake schema.Stake) []Control {
	laid := b.roll.Tile(stake.Key)
	if laid.Lands.Does == "" {
		return nil
	}
	cancelling := stake.Danger() && schema.Spending(b.g)
	all := engine.Map(listed(schema.Choices(b.g, stake.Key)), func(c schema.Choice) Control {
		i := slices.IndexFunc(laid.Tokens, func(t schema.Token) bool { return t.Choice == c.Key })
		control := Control{
			ID: view.ID("choice").And(string(stake.Key), string(c.Key)), Label: c.Name, Tip: c.Summary, On: i >= 0,
			Second: b.lift(stake, i),
		}
		switch {
		case cancelling && i < 0:
			control.Refusal = engine.Refuse("%s was not laid. To add it now, go back to Stakes.", c.Name)
		case cancelling:
			control.On, control.Action = !laid.Tokens[i].Cancelled, b.toggleCancel("a flaw", laid, i)
		case c.Refusal == nil:
			control.Action = b.addToken(stake, c.Key)
		case i >= 0:
			control.Action = control.Second
		case laid.Lands.Does == schema.PullTrick:
			control.Action = b.Play("Change the trick", view.With(schema.ChangeTrick, c.Key))
		default:
			control.Refusal = c.Refusal
		}
		return b.checked(control)
	})
	if len(all) > 0 {
		all[0].Detail = cmp.Or(choiceHeadings[laid.Lands.Does], stake.Name+" on")
	}
	return all
}

func (b *builder) target() (target, name Control) {
	aimedAt := schema.TargetOf(b.g)
	target = Control{ID: "target", Label: cmp.Or(schema.HolderName(b.g, aimedAt), "Choose…"), Name: "Target"}
	aim := func(who engine.ID) Control {
		return b.button(target.ID.And(string(who)), view.Brief(schema.HolderName(b.g, who)), b.aim(who))
	}
	for _, foe := range listed(b.g.Table.Foes) {
		if foe.Unnamed {
			target.AddToMenu(view.NewButton(target.ID.And(string(foe.ID), "name"), "Name this foe…", askAbout(Window.EditFoe, foe)))
		} else if schema.StateOf(b.g, foe.ID) == "" {
			target.AddToMenu(aim(foe.ID))
		}
	}
	target.AddToMenu(view.NewButton("new-target", "A new foe…", addFoe.Action), divider)
	for _, c := range listed(b.g.Attending()) {
		if c.ID != b.roller.ID {
			target.AddToMenu(aim(c.ID))
		}
	}
	if foe, _ := b.g.Table.Foe(aimedAt); foe.Unnamed {
		name = view.NewButton("name-target", "Who is it?", askAbout(Window.EditFoe, foe)).Tipped("Give the foe a name and its health")
	} else if foe.Pool > 0 {
		target.Detail = fmt.Sprintf("%d of %d", foe.Health(), foe.Pool)
	}
	return target, name
}

func (b *builder) crafting() (name, scale, owner Control) {
	made := b.roll.Item
	rename := func(g schema.Group, text string) (schema.Group, error) {
		item := g.Table.Roll.Item
		item.Name = text
		return schema.SetItem(g, item)
	}
	rescale := func(g schema.Group, in view.Input) (schema.Group, error) {
		item := g.Table.Roll.Item
		item.Scale = in.Number
		return schema.SetItem(g, item)
	}
	name = Control{ID: "item", Role: view.Text, Label: "Item", Hint: "What is made?", Text: made.Name, Action: b.typing("Item", rename)}
	scale = Control{ID: "item/scale", Role: view.Count, Label: "Scale", Number: max(made.Scale, 1), Least: 1, Most: schema.MaxRating,
		Action: b.arrangeWith("", rescale)}
	owner = Control{ID: "item/for", Label: "For " + cmp.Or(schema.HolderName(b.g, made.For), schema.RollerName(b.g)), Name: "Who gets it"}
	owners := engine.Map(listed(b.g.Attending()), func(c schema.Character) engine.ID { return c.ID })
	for _, made.For = range append(owners, schema.SceneID) {
		label := view.Brief(schema.HolderName(b.g, made.For))
		owner.AddToMenu(b.button(owner.ID.And(string(made.For)), label, b.choose(view.With(schema.SetItem, made))))
	}
	return name, scale, owner
}
