package view

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Preview is what finishing the roll will change. It has no Title until the dice are being spent.
type Preview struct {
	Title     string
	Changes   []Change
	Downfalls []schema.Downfall
}

// Change is one line of a preview, with the guide's say on it.
type Change struct {
	Result, Cause string
	Tone          view.Tone
	Apply, More   Control
	// Line names the condition that it moves, and Trouble what goes wrong with one that reaches 3.
	Line    Line
	Trouble Control
	// WayOuts are the offers that can be accepted and the shields that can be spent.
	WayOuts []Control
}

func (b *builder) preview() Preview {
	p := Preview{"As it stands", engine.Map(b.changes(), b.change), schema.PreviewDownfalls(b.g)}
	if b.roll.FaceDown() {
		p.Title = "As it stands, if no danger is a feint"
	}
	return p
}

func (b *builder) editResult(edited schema.Edit) Action {
	return b.arrange("Edit the result", view.With(schema.EditChange, edited))
}

func (b *builder) change(c schema.Change) Change {
	source := string(c.Source)
	id, toggled := view.ID("change").And(source), c.Edit
	toggled.Skipped = !toggled.Skipped
	row := Change{
		Result: c.Result, Cause: c.Cause, WayOuts: b.wayOuts(id, c),
		Apply: Control{ID: id, Role: view.Tick, Label: "Apply " + source, Tip: "Untick to leave it out", Counts: true, On: !c.Edit.Skipped,
			Action: b.editResult(toggled)},
		Trouble: Control{ID: id.And("trouble"), Role: view.Text, Label: "Trouble of " + source, Hint: "Its trouble: what goes wrong at 3?",
			Text: c.Edit.Trouble, Action: b.typing("the trouble", func(g schema.Group, text string) (schema.Group, error) {
				edited := c.Edit
				edited.Trouble = text
				return schema.EditChange(g, edited)
			})}.If(c.Troubled != ""),
	}
	stake, onTile := b.g.Rules.FindStake(engine.Key(c.Source))
	adjust := func(label string, by int) Control {
		edited := c.Edit
		edited.Adjust += by
		return view.NewButton(id.And(label), label, b.editResult(edited))
	}
	name := view.NewButton(id.And("name"), "Name a condition for it…", askAbout(Window.NameStake, stake.Key))
	row.More = Control{ID: id.And("more"), Label: "Change " + source, Tip: "Change how much",
		Menu: view.Present(adjust("One more", 1), adjust("One less", -1), name.If(onTile && c.Lands.Sort == ""))}
	if c.Lands.Sort != "" {
		row.Line = b.stakeLine(id.And("line"), "Condition for "+source, c.Source, c.Lands)
	}
	// A stake has its own wording on the board, which here would only push other changes out of sight.
	switch {
	case c.Wants != "" && c.Result == "":
		row.Result, row.Cause = c.Cause+": on whom?", ""
	case c.Result != "" && row.Line.Field.Shown():
		// One line either way, so that the field holds still while it is typed in.
		row.Result, row.Cause = c.Cause+": "+c.Result, ""
	case c.Result != "" && c.Lands.Line == c.Cause:
		row.Cause = ""
	case c.Result != "":
	case stake.Danger():
		row.Result, row.Cause = "Suffers "+c.Cause, ""
	case onTile:
		row.Result, row.Cause = "Gains "+c.Cause, ""
	case c.Wording == c.Cause:
		row.Result, row.Cause = c.Cause, ""
	default:
		row.Result, row.Cause = c.Cause, c.Wording
	}
	if c.Edit.Skipped {
		row.Tone = view.Quiet
	} else if onTile {
		row.Tone = toneOf(stake.Face)
	}
	return row
}

func (b *builder) wayOuts(id view.ID, c schema.Change) (all []Control) {
	for _, offer := range c.Offers {
		edited, taken := c.Edit, c.Edit.Offer == offer.Key
		edited.Offer = offer.Key
		if taken {
			edited.Offer = ""
		}
		all = append(all, b.checked(view.NewTick(id.And("offer", string(offer.Key)), offer.Name+" instead", taken, b.editResult(edited)).
			Tipped(engine.Join(" ", offer.Summary, "It replaces the levels still to come."))))
	}
	for _, shield := range c.Shields {
		edited, label := c.Edit, "Block with "+shield.Name
		edited.Blocks = engine.Where(c.Edit.Blocks, func(name string) bool { return name != shield.Name })
		spent := len(c.Edit.Blocks) - len(edited.Blocks)
		// Each click spends one more level, and the one after the last gives them all back.
		if spent < min(shield.Rating, c.Levels) {
			edited.Blocks = engine.With(c.Edit.Blocks, shield.Name)
		}
		if spent > 0 {
			label += fmt.Sprintf(" ×%d", spent)
		}
		all = append(all, b.checked(Control{
			ID: id.And("block", shield.Name), Label: label, Tip: "Each level spent blocks one that is coming", On: spent > 0,
			Action: b.editResult(edited),
		}))
	}
	return atMost(all, schema.MostStages)
}
