package play

import "github.com/tentfold/tentfold/app/internal/ui/kit"

// arrangement is how a row shares out its width.
type arrangement uint8

const (
	ample arrangement = iota + 1
	narrow
	// A narrow row has no room for Afflictions beside a result. While one can be triggered, they take the Stress boxes' place.
	narrowTarget
	narrowAfflictedTarget
)

// isNarrow reports whether the window lacks the room for a whole row, as a laptop's does with larger text.
func (t *tracker) isNarrow() bool { return t.Canvas().Size().Width < 1240 }

func (t *tracker) nameWidth() float32 {
	if t.isNarrow() {
		return 128
	}
	return 176
}

func (r *row) arrange(as arrangement) {
	if as == r.arranged {
		return
	}
	r.arranged = as
	name, stress := kit.Fixed(r.nameWidth(), r.sheet), kit.Fixed(trackWidth, r.stress.box)
	switch as {
	case ample, narrow:
		afflictions := kit.UpTo(mostAfflictionsWidth, kit.Row(kit.Fixed(24, r.afflict), kit.Grow(r.afflictions.Box)).Gap(2))
		r.ground.Set(name, stress, r.defenseCells, afflictions, kit.Fixed(resultWidth, r.result.box))
	case narrowTarget:
		r.ground.Set(name, stress, r.defenseCells, kit.Grow(r.result.box))
	case narrowAfflictedTarget:
		r.ground.Set(name, kit.Fixed(trackWidth, r.afflictions.Box), r.defenseCells, kit.Grow(r.result.box))
	}
}
