package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Item is what a crafting roll is making.
type Item struct {
	Name string `json:"name,omitempty"`
	// Scale is its rating; 0 means hand-held, which is 1.
	Scale int `json:"scale,omitempty"`
	// For is who gets it; blank is the roller.
	For engine.ID `json:"for,omitempty"`
}

// Crafts reports whether the roll makes an item.
func (b Board) Crafts() bool {
	_, flaws := b.Does(AddFlaw)
	_, improves := b.Does(Improve)
	return flaws || improves
}

// flawStands counts a feint as a flaw, since nobody knows better while choosing.
func (b Board) flawStands(pair engine.Key) bool {
	tile, _ := b.Does(AddFlaw)
	return slices.ContainsFunc(tile.Tokens, func(t Token) bool { return t.Choice == pair && !t.Cancelled })
}

func (b Board) improved(pair engine.Key) bool {
	tile, _ := b.Does(Improve)
	return tile.tokensFor(pair) > 0
}

// blocksFlaw says why a flaw cannot stand, or is nil.
func (b Board) blocksFlaw(r Rules, key engine.Key) error {
	if pair, ok := r.AllCraftPairs().Keyed(key); ok && b.improved(key) {
		return engine.Refuse("The item is already %s. Take that back first.", pair.Improvement.Name)
	}
	return nil
}

func craftChoices(r Rules, b Board, tile Tile) []Choice {
	return engine.Map(r.CraftPairs.Offered(r.AllCraftPairs()), func(pair CraftPair) Choice {
		feature, refusal := pair.Flaw, b.blocksFlaw(r, pair.Key)
		if tile.Lands.Does == Improve {
			feature, refusal = pair.Improvement, nil
			if b.flawStands(pair.Key) {
				refusal = engine.Refuse("The item cannot be %s while it is %s. Cancel that flaw first.", feature.Name, pair.Flaw.Name)
			}
		}
		if tile.tokensFor(pair.Key) > 0 {
			refusal = engine.Refuse("%s is on the board already.", feature.Name)
		}
		return Choice{Key: pair.Key, Name: feature.Name, Summary: feature.Summary, Refusal: refusal}
	})
}

// crafted is the item, noted with the flaws that remain and the improvements that were bought.
func crafted(r Rules, roll Roll) Condition {
	item := NewGear(r, cmp.Or(strings.TrimSpace(roll.Item.Name), "Crafted item"))
	if !r.UnratedGear() {
		item.Rating = clamp(roll.Item.Scale, 1, MaxRating)
	}
	flaws, _ := roll.Does(AddFlaw)
	var bad, good []CraftFeature
	for _, pair := range r.AllCraftPairs() {
		if slices.ContainsFunc(roll.effectiveTokens(flaws), func(t Token) bool { return t.Choice == pair.Key }) {
			bad = append(bad, pair.Flaw)
		} else if roll.improved(pair.Key) {
			good = append(good, pair.Improvement)
		}
	}
	for _, feature := range slices.Concat(bad, good) {
		item.Note, item.Stakes = engine.Join(", ", item.Note, feature.Name), item.Stakes.With(feature.Carries, true)
	}
	return item
}

func (o *resolution) resolveCraft() {
	if !o.roll.Crafts() {
		return
	}
	o.addChange(Change{Source: "item", Cause: "Crafting"}, func(g Group, c *Change) Group {
		item, owner := crafted(g.Rules, o.roll), o.roll.Item.For
		if owner == "" || HolderName(g, owner) == "" {
			owner = cmp.Or(o.roller, SceneID)
		}
		// Two items of one name could not be told apart.
		for stem, letter := item.Name, 'B'; item.On("").index(ConditionsOf(g, owner)) >= 0; letter++ {
			item.Name = fmt.Sprintf("%s %c", stem, letter)
		}
		c.Result = o.withHolderName(owner, engine.Join(": ", item.Label(), item.Note))
		return withConditions(g, owner, engine.With(ConditionsOf(g, owner), item))
	})
}

// CraftPair is a flaw and the improvement that it blocks while it remains.
type CraftPair struct {
	engine.Entry
	Flaw        CraftFeature `json:"flaw" toml:"flaw"`
	Improvement CraftFeature `json:"improvement" toml:"improvement"`
}

// CraftFeature is one half of a [CraftPair].
type CraftFeature struct {
	Name    string `json:"name" toml:"name"`
	Summary string `json:"summary,omitempty" toml:"summary"`
	// Carries is a stake that the item brings whenever it is called.
	Carries engine.Key `json:"carries,omitempty" toml:"carries"`
}

// AllCraftPairs lists the flaws and improvements of crafted items as this table has amended them, hidden ones included.
func (r Rules) AllCraftPairs() engine.Catalogue[CraftPair] {
	return amend(referencesFile().CraftPairs, r.CraftPairs, func(p *CraftPair) *engine.Entry { return &p.Entry })
}

// SetItem says what a crafting roll makes, and for whom.
func SetItem(g Group, item Item) (Group, error) {
	item.Scale = clamp(item.Scale, 0, MaxRating)
	g.Table.Roll.Item = item
	return g, nil
}
