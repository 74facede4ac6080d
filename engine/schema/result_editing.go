package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// EditChange records the guide's edit of one change in the [Preview]. An offer or a shield may be given by its name.
func EditChange(g Group, edit Edit) (Group, error) {
	if stake, ok := g.Rules.FindStake(engine.Key(edit.Source)); ok {
		edit.Source = Source(stake.Key)
	}
	edit.Adjust = clamp(edit.Adjust, -MostPoints, MostPoints)
	was, ok := changeFrom(g, edit.Source)
	if !ok {
		return g, engine.Refuse("Nothing in this roll's result comes from “%s”.", edit.Source)
	}
	now, _ := changeFrom(withEdit(g, edit), edit.Source)
	// What was accepted earlier may since have lapsed, and must not bar another edit.
	if edit.Offer != "" && edit.Offer != was.Edit.Offer {
		i := slices.IndexFunc(now.Offers, func(offer Stage) bool { return offer.called(edit.Offer) })
		if i < 0 {
			return g, engine.Refuse("“%s” is not on offer here.", edit.Offer)
		}
		edit.Offer = now.Offers[i].Key
	}
	for i, name := range edit.Blocks {
		if at := (Ref{Name: name}).index(now.Shields); at >= 0 {
			edit.Blocks = engine.Replaced(edit.Blocks, i, now.Shields[at].Name)
		} else if !slices.Contains(was.Edit.Blocks, name) {
			return g, engine.Refuse("“%s” cannot block this.", name)
		}
	}
	return withEdit(g, edit), nil
}

func changeFrom(g Group, source Source) (Change, bool) {
	return engine.First(Preview(g), func(change Change) bool { return change.Source == source })
}

func withEdit(g Group, edit Edit) Group {
	roll := &g.Table.Roll
	roll.Edits = engine.With(engine.Where(roll.Edits, func(e Edit) bool { return e.Source != edit.Source }), edit)
	return g
}

// Redirect changes where the stake behind a change lands.
func Redirect(g Group, source Source, lands Landing) (Group, error) {
	for i, automatic := range g.Table.Roll.Automatic {
		if source == AutomaticSource(i) {
			automatic.Lands = lands
			if g.Rules.TitleOf(automatic) == "" {
				automatic.Name = "Automatic"
			}
			return PutAutomatic(g, i, automatic)
		}
	}
	stake, ok := g.Rules.FindStake(engine.Key(source))
	if !ok {
		return g, engine.Refuse("No stake is behind “%s”, so it cannot land elsewhere.", source)
	}
	tile := g.Table.Roll.Tile(stake.Key)
	tile.Lands = lands
	return Describe(g, tile)
}

// LandingOf returns the landing of the stake behind a change, as it was laid.
func (b Board) LandingOf(source Source) Landing {
	for i, automatic := range b.Automatic {
		if source == AutomaticSource(i) {
			return automatic.Lands
		}
	}
	return b.Tile(engine.Key(source)).Lands
}

// SetLine has a stake land as the conditions of a typed line, or with a blank one as it did before.
// A line that is typed once dice are being spent holds for this roll only.
func SetLine(g Group, source Source, line string) (Group, error) {
	lands := g.Table.Roll.LandingOf(source)
	if !lands.Renamed && (Spending(g) || g.Table.Roll.spent(Plus) > 0) {
		lands.Renamed, lands.LaidLine = true, lands.Line
	}
	lands.Line = line
	return Redirect(g, source, lands)
}
