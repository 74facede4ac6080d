package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func titleOf(ref schema.Reference) string { return cmp.Or(strings.TrimSpace(ref.Name), "Unnamed roll") }

func (b *builder) scenes() []Control {
	// Any more of the guide's own references are in the menu alone.
	const mostOwn = 2
	refs := schema.References()
	if !b.preparing() {
		refs = slices.Concat(refs, atMost(schema.OwnReferences(b.g.Table), mostOwn))
	}
	return engine.Map(refs, b.scene)
}

// scene asks before it replaces stakes that were chosen for this roll, since a kind of scene can be taken for an addition.
func (b *builder) scene(ref schema.Reference) Control {
	id := view.ID("kind").And(string(ref.Key))
	scene := Control{ID: id, Role: view.Choice, Label: cmp.Or(ref.Short, titleOf(ref)), About: ref.Topic(), On: ref.Key == b.roll.Reference}
	if !ref.Homemade {
		scene.Tip = ref.Name + ". " + ref.Summary
	}
	switch inPlay, fromReference := schema.ReferenceInPlay(b.g); {
	case scene.On:
		// A second click would throw away what has been laid since.
	case !b.roll.Laid() || b.roll.UnderWay() || fromReference && (!inPlay.Homemade || b.roll.Relaid):
		scene.Action = b.setUp(ref)
	default:
		help := b.button(id.And("help"), "Keep them, and let others help", b.arrange("Let others help", schema.AllowHelp))
		scene.Menu = view.Present(
			Control{ID: id.And("why"), Label: "This has stakes of its own. As for those on the board:"},
			b.button(id.And("replace"), "Replace them", b.setUp(ref)),
			help.If(ref.Teamwork && !b.roll.Teamwork && !b.preparing()),
		)
	}
	return scene
}

func (b *builder) setUp(ref schema.Reference) Action {
	return b.layAnew("Set up "+view.Brief(cmp.Or(ref.Short, titleOf(ref))), view.With(schema.SetUpRoll, ref))
}

func (b *builder) clearBoard() Action { return b.layAnew("Clear the board", schema.ClearBoard) }

// layAnew replaces the stakes. A roll that has dice or luck in it, or that is not the one being looked at, takes a second click to give up.
func (b *builder) layAnew(label string, lay Move) Action {
	if b.roll.UnderWay() || b.onlyLooking() && schema.RollerHasBegun(b.g) {
		return offering(b.rollerName()+"'s roll is not finished, so the stakes stay.", "Abandon the roll", b.arrange(label, lay))
	}
	return b.arrange(label, lay)
}

func (b *builder) readyMade() []Control {
	menu := []Control{view.NewButton("prepared/browse", "Browse ready stakes…", browse("", ""))}
	if !b.preparing() {
		inPlay, _ := schema.ReferenceInPlay(b.g)
		fresh := schema.Reference{Entry: engine.Entry{Name: b.roll.Attempt}, Once: true}
		menu = view.Present(menu[0],
			view.NewButton("prepared/open", "Prepare rolls for later…", b.startPreparing()),
			view.NewButton("prepared/save-new", "Save these stakes as new…", askAbout(Window.SaveStakes, fresh)),
			view.NewButton("prepared/save", "Save changes to these stakes…", askAbout(Window.SaveStakes, inPlay)).If(inPlay.Homemade))
	}
	if b.g.Table.Previous.Laid() {
		menu = append(menu, b.button("prepared/again", "The last stakes again", b.layAnew("Lay the last stakes", schema.LayAgain)))
	}
	list := func(heading string, once bool, printed ...schema.Reference) {
		own := engine.Where(b.g.Table.Prepared, func(ref schema.Reference) bool { return ref.Once == once && ref.Key != b.Prepared })
		if len(own)+len(printed) > 0 {
			menu = append(menu, divider, Control{ID: "prepared/" + view.ID(heading), Label: heading})
		}
		for _, ref := range append(atMost(own, 2*MostListed), printed...) {
			menu = append(menu, view.NewButton("lay/"+view.ID(ref.Key), view.Brief(titleOf(ref)), b.setUp(ref)))
		}
	}
	list("Prepared rolls", true)
	list("References", false, schema.References()...)
	return menu
}
