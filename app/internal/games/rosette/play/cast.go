package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// castShortcuts are buttons that pick everyone, nobody, or those who are in no other Conflict.
func (s *screen) castShortcuts(plan bind.Field[rosette.Plan]) *kit.Box {
	only := func(label string, cast func() []rosette.Character) *kit.Button {
		return kit.Link.Button(label, func() { plan.Put("Change who takes part", scene.CastingOnly(s.Group(), plan.Get(), cast())) })
	}
	unplaced := func() []rosette.Character { return scene.Unplaced(s.Group(), plan.Get()) }
	some := func() bool { return len(unplaced()) > 0 && len(unplaced()) < s.Group().AttendingCount() }
	rest := plan.When(some, only("Those in no other Conflict", unplaced))
	return kit.Row(
		only("Everyone", func() []rosette.Character { return s.Group().Characters }),
		only("Nobody", func() []rosette.Character { return nil }), rest,
	)
}

func (s *screen) castSection(plan bind.Field[rosette.Plan]) *kit.Box {
	cast := newSections(kit.Label, 8)
	plan.Watch(func(now rosette.Plan) {
		cast.Set(engine.Map(sides(plan)(), func(side bind.Choice[rosette.Side]) chipSection {
			return chipSection{title: side.Label, chips: engine.Map(s.Group().Attending(), func(c rosette.Character) bind.Chip {
				on, to := scene.SideOf(now, c.ID) == side.Value, side.Value
				if on {
					to = rosette.NoSide
				}
				return bind.Chip{Label: c.Title(), Name: side.Label + ": " + c.Title(), On: on, Do: func() {
					plan.Put("Change who takes part", scene.Casting(now, c.ID, to))
				}}
			})}
		}))
	})
	guests := bind.Inside(plan, func(p *rosette.Plan) *[]rosette.Guest { return &p.Guests })
	intents := bind.Inside(plan, func(p *rosette.Plan) *[]rosette.Intent { return &p.Intents })
	addSide := bind.AddLink(intents, "Add a side", rosette.Intent{})
	alone := bind.Inside(plan, func(p *rosette.Plan) *bool { return &p.NoAdversary })
	check := kit.NewCheck("PC against PC, with no Adversary", "", func(on bool) { alone.Put("Change the opposition", on) })
	plan.Watch(func(now rosette.Plan) {
		check.SetValue(now.NoAdversary)
		addSide.SetEnabled(len(now.Intents) < scene.MostSides)
	})
	return plannerCard("Who takes part", "", "Everyone who is here today, unless you click them out or onto another side.", cast.Box,
		s.castShortcuts(plan),
		bind.List(guests, "Guest", func(guest bind.Field[rosette.Guest], name string) fyne.CanvasObject {
			return guestField(guest, name, plan, func() bool { return true })
		}),
		kit.Row(bind.AddLink(guests, "Add someone with a paper sheet", usualGuest), addSide, kit.Spacer(), check.Button))
}

func guestField(guest bind.Field[rosette.Guest], name string, plan bind.Field[rosette.Plan], onPaper func() bool) *kit.Box {
	side := kit.Column(bind.OneOf(bind.Inside(guest, func(g *rosette.Guest) *rosette.Side { return &g.Side }), name+" side", sides(plan)))
	attributes := attributesField(bind.Inside(guest, func(g *rosette.Guest) *rosette.Attributes { return &g.Attributes }), name)
	return kit.Column(
		bind.Text(bind.Inside(guest, func(g *rosette.Guest) *string { return &g.Name }), name+" name", "Name"),
		kit.Reserve(guest.When(onPaper, attributes)), guest.When(func() bool { return len(plan.Get().Intents) > 1 }, side),
	).Gap(8)
}
