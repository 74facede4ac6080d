package play

import (
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// castShortcuts share a large group among rooms without clicking everyone else out of each.
func (s *screen) castShortcuts(plan field[rosette.Plan]) *kit.Box {
	only := func(label string, cast func() []rosette.Character) *kit.Button {
		return kit.Link.Button(label, func() { plan.put("Change who takes part", scene.CastingOnly(s.Group(), plan.get(), cast())) })
	}
	unplaced := func() []rosette.Character { return scene.Unplaced(s.Group(), plan.get()) }
	rest := only("Those in no other Conflict", unplaced)
	plan.watch(func(rosette.Plan) {
		left := len(unplaced())
		kit.ShowIf(left > 0 && left < len(s.Group().Attending()), rest)
	})
	return kit.Row(
		only("Everyone", func() []rosette.Character { return s.Group().Characters }),
		only("Nobody", func() []rosette.Character { return nil }), rest,
	)
}
