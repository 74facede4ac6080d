package play

import (
	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// panel is the Attack being entered, as the attacker would say it: With, At, Boost and Edge, in rows that never move.
// Whatever else bears on it comes after them, and then the result.
func (s *screen) panel(v *rview.Panel) *kit.Box {
	heading := kit.Row(kit.Grow(s.Text(kit.Title.Sized(21).In(kit.Accent).Line("").Fitted(36), &v.Prompt.Title)),
		s.Optional(kit.Small.Line("").Within(120).Fitted(30).Trailing(), &v.Prompt.Advice)).Gap(8).Pad(1, 12)
	apply := func() { s.Use(v.Prompt.Main) }
	afflictions, focus := s.afflictionFields(&v.Afflictions, "Named. Press Apply once everyone has answered.", apply)
	s.nameAffliction = focus
	after := kit.NewScroll(kit.Column(
		s.Optional(kit.Strong.In(kit.Accent).Line(""), &v.Waiting), afflictions,
		s.Optional(kit.Strong.Sized(13).In(kit.Caution).Wrapped(""), &v.Warning),
		s.sections(kit.Label, 6, &v.Moves), s.lines(kit.Small, &v.Notes),
	).Gap(5).Pad(6, 12))
	bind.OnChange(s, func() engine.ID { return s.looking.Turn }, func(engine.ID) { after.ToTop() })
	sums := kit.Row(kit.Grow(s.Text(kit.Small.Line(""), &v.Sums)), s.clearButton(&v.Clear))
	working := kit.Column(kit.Fixed(17, sums), s.Text(kit.Small.Line(""), &v.Against))
	buttons := kit.Row(kit.Grow(s.Button(kit.Primary, &v.Prompt.Main).Within(400)), s.Button(kit.Quiet, &v.Pass)).Gap(6)
	foot := kit.Column(working, buttons).Gap(3).Inset(4, 8, 7, 12)
	return kit.Column(heading, s.attackRows(v), kit.Divider(), kit.Grow(after), kit.Divider(), foot).On(kit.Surface)
}

// attackRows gives the lists of boosts and Edges what the window can spare.
func (s *screen) attackRows(v *rview.Panel) fyne.CanvasObject {
	var boosts, edges supplyRoom
	rows, lists := kit.Column(), kit.Column()
	s.Watch(func() {
		boostLines, edgeLines, gap := 4, 2, float32(8)
		if s.roomy() {
			boostLines, edgeLines = 8, 4
		} else if s.size.Height < 600 {
			boostLines, gap = 3, 2
		}
		rows.Gap(gap / 2)
		lists.Gap(gap).Inset(gap/2+1, 12, gap/2+1, 12)
		boosts = supplyRoom{lines: boostLines, reserved: boostLines + 1, width: s.listWidth(), spelt: s.roomy()}
		edges = supplyRoom{lines: edgeLines, width: s.listWidth(), spelt: s.roomy()}
	})
	lists.Add(s.callRow(&v.Boost, &boosts), s.callRow(&v.Edge, &edges))
	rows.Add(kit.Column(s.callRow(&v.With, &supplyRoom{})).Pad(0, 12), s.aimRow(v), lists)
	return s.When(func() bool { return !v.Decided }, rows)
}

func (s *screen) listWidth() float32 { return s.panelWidth() - 2*12 }

// aimRow is the At row. The Adversary aims at every PC, and has its prepared Attacks; anyone else picks a target.
func (s *screen) aimRow(v *rview.Panel) *kit.Box {
	const height = 78
	defenses := bind.Rows(s, kit.Row().Gap(4), &v.At.Controls, func(c *control) fyne.CanvasObject {
		label := s.Tint(s.Text(kit.Strong.Line("").Centred(), &c.Label), kit.Accent, func() bool { return c.On })
		face := kit.Column(label, s.Text(kit.Small.Sized(11.5).Line("").Centred(), &c.Detail)).Pad(4, 2)
		return kit.Grow(s.Acts(kit.Plain.Around(face, nil), c))
	})
	prompt := s.Text(kit.Small.In(kit.Accent).Line("").Trailing(), &v.At.Detail)
	target := kit.Row(callLabel("At", "Defense"), s.MenuButton(&v.Target).Within(160).Fitted(), kit.Grow(prompt))
	single := s.When(func() bool { return !v.Sweeps }, kit.Column(target, kit.Stack(defenses).Inset(0, 0, 0, callLabelWidth)).Gap(1))
	room := bind.Derived(s, func() supplyRoom { return supplyRoom{lines: 2, reserved: 2, width: s.listWidth(), outlined: true} })
	box := kit.Column(kit.Fixed(height, kit.Stack(single, s.WhenSet(&v.Sweeps, s.callRow(&v.At, room))))).Pad(4, 12)
	s.Watch(func() {
		box.On("")
		if v.Prompt.Main.Refusal != nil {
			box.On(kit.AccentWash)
		}
	})
	return box
}

func (s *screen) clearButton(c *control) *kit.Button {
	return s.Acts(kit.Quiet.Around(kit.Row(kit.Label.In(kit.Accent).Line("Clear")).Pad(0, 8), nil), c)
}
