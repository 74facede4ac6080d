package schema

import "github.com/tentfold/tentfold/engine"

// MaxLuck is the most luck that a character can hold, and what a new one starts with.
func MaxLuck(r Rules, c Character) engine.Total {
	return read(r, c).bonus(engine.Total{{Value: r.BaseLuck()}}, func(b Background) int { return b.MaxLuck }).AtLeast(0)
}

// FeatPoints is how many times a character can invoke feats before spending luck.
func FeatPoints(r Rules, c Character) engine.Total {
	return read(r, c).bonus(nil, func(b Background) int { return b.FeatPoints }).AtLeast(0)
}
