package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// tellingTraits is a line of what changes the result of an Attack by or on a PC, since the Narrator cannot see their sheets.
// A Trait that only gives or bars a boost is named with its like, as its name says when it applies.
// A brief line leaves out those that only give one, which their player will speak up for.
func (c conflict) tellingTraits(a *scene.Actor) page.Block {
	var spans []page.Span
	say := func(name, words string) {
		if words != "" {
			spans = append(spans, page.Strong.Sized(page.Smallest).Span(name), page.Small.Sized(page.Smallest).Span(" "+words+". "))
		}
	}
	var boosted, barred []string
	for _, held := range a.Sheet.Traits {
		does := slices.Compact(engine.Where(engine.Map(held.Entry.Effects, inAnAttack), func(words string) bool { return words != "" }))
		say(held.Name, joinEffects(does))
		switch {
		case held.Entry.Has(rosette.NoBoost) && c.brief:
			barred = append(barred, held.Name)
		case held.Entry.Has(rosette.NoBoost):
			barred = append(barred, held.Label())
		case len(does) == 0 && held.Entry.Has(rosette.AlwaysBoost) && !c.brief:
			boosted = append(boosted, held.Name)
		}
	}
	say("Boosted:", strings.Join(boosted, ", "))
	say("No boost:", strings.Join(barred, ", "))
	say("Edge on them:", strings.Join(engine.Map(a.Sheet.Setbacks, rosette.Held.Label), ", "))
	return page.Paragraph(spans...)
}

// joinEffects names a Defense once where two effects share it: "blocks Edges and takes no Wear on Nerve".
func joinEffects(does []string) string {
	if len(does) == 2 {
		if first, defense, ok := strings.Cut(does[0], " on "); ok && strings.HasSuffix(does[1], " on "+defense) {
			return first + " and " + does[1]
		}
	}
	return strings.Join(does, ", ")
}

// inAnAttack is a few words for what an effect does to an Attack, or "". "May" marks what the table has to judge.
func inAnAttack(e rosette.Effect) string {
	verb := func(always, judged string) string {
		if e.When != "" || e.Only != "" {
			return "may " + judged
		}
		return always
	}
	on, once := page.Prefixed(" on ", e.Defense.Title()), ""
	if e.Per != "" || e.WithStory {
		once = " once"
	}
	switch e.Kind {
	case rosette.BlockEdges:
		return engine.Join(" ", verb("blocks", "block"), string(e.Weapon), "Edges"+on)
	case rosette.NoWear:
		return verb("takes", "take") + " no Wear" + on
	case rosette.BoostDefense:
		return "boosts " + cmp.Or(e.Defense.Title(), "a Defense") + once
	case rosette.WearOnAnyMiss:
		return verb("takes", "take") + " Wear from any miss"
	case rosette.InflictNoWear:
		return verb("leaves", "leave") + " no Wear"
	case rosette.EdgeAgainst:
		return verb("is", "be") + " an Edge on them"
	case rosette.NoEdge:
		return verb("bars", "bar") + " their Edges"
	case rosette.GrantEdge:
		return "grants an Edge" + once
	case rosette.WideSplit:
		return fmt.Sprintf("boosts a Split on %d", e.Count)
	case rosette.UseCost:
		return "costs Stress after one use"
	}
	return ""
}
