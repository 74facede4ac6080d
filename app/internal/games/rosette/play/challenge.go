package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// challenge is the Narrated Challenge or Contest being entered, in the party's place.
type challenge struct {
	*screen
	box          *kit.Box
	left, right  *kit.Rows[shelf]
	tiers        *kit.Rows[count]
	result, sums *kit.Text
}

func newChallenge(s *screen) *challenge {
	c := &challenge{
		screen: s, left: newShelves(kit.Label, 10), right: newShelves(kit.Label, 10), tiers: newCounts(kit.Column()),
		result: kit.Heading.Line(""), sums: kit.Small.Line(""),
	}
	c.box = kit.Column(
		kit.Grow(kit.Row(
			kit.Grow(kit.NewScroll(kit.Column(c.left.Box).Pad(12, 16))), kit.Divider(),
			kit.Grow(kit.NewScroll(kit.Column(c.right.Box, c.tiers.Box).Gap(8).Pad(12, 16))),
		).Stretch()), kit.Divider(),
		kit.Row(kit.Grow(kit.Column(c.result, c.sums)), kit.Plain.Button("Cancel", func() { s.enter(scene.Clear) }), kit.Primary.Button("Apply", s.apply)).Gap(8).Pad(10, 16),
	).On(kit.Surface).Edged(kit.Line).Rounded(10)
	return c
}

func (c *challenge) show() {
	draft, by, outcome := c.stage.Challenge(), c.stage.Challenger(), c.stage.Outcome()
	var rival *scene.Actor
	var rivalID engine.ID
	c.result.SetText(outcome.Headline)
	if c.sums.SetText(working(outcome.Total)); len(outcome.Results) > 0 {
		rival, rivalID = outcome.Results[0].Target, draft.Targets[0].ID
		c.sums.SetText(working(outcome.Total) + "   v   " + working(outcome.Results[0].Against))
	}
	// Picking the other party swaps the two.
	swapped := func(picked, other, instead engine.ID) engine.ID {
		return map[bool]engine.ID{true: instead, false: other}[picked == other]
	}
	c.left.Set(c.party("Who", by, c.stage.Attribute(), func(id engine.ID) (engine.ID, engine.ID) { return id, swapped(id, rivalID, by.ID) }))
	if rival != nil {
		attribute := cmp.Or(draft.Targets[0].Attribute, c.stage.Attribute())
		c.right.Set(c.party("Against", rival, attribute, func(id engine.ID) (engine.ID, engine.ID) { return swapped(id, by.ID, rivalID), id }))
		c.tiers.Set(nil)
		return
	}
	c.showTiers(draft.Tiers)
}

func (c *challenge) party(title string, a *scene.Actor, attribute rosette.Attribute, cast func(engine.ID) (by, rival engine.ID)) []shelf {
	people := engine.Map(c.stage.Actors(), func(other *scene.Actor) bind.Chip {
		by, rival := cast(other.ID)
		return bind.Chip{Label: other.Name, Name: title + ": " + other.Name, On: other.ID == a.ID, Do: func() {
			c.enter(func(g group) (group, error) { return scene.OpenChallenge(g, by, rival) })
		}}
	})
	calls := []bind.Chip{c.slot(a.ID, rosette.Boosts), c.slot(a.ID, rosette.Always), c.slot(a.ID, rosette.Succeeds)}
	calls = append(calls, engine.Map(c.stage.Options(a.ID, rosette.Triggered), c.choosing)...)
	calls = engine.Map(calls, func(call bind.Chip) bind.Chip { return call.Called(a.Name + ": " + call.Label) })
	return append([]shelf{{title: title, chips: people}, {title: "Using", chips: c.attributeChips(a, attribute)}, {chips: calls}}, c.shelves(a)...)
}

func (c *challenge) showTiers(tiers []int) {
	set := func(tiers []int) { c.enter(func(g group) (group, error) { return scene.SetTiers(g, tiers) }) }
	var chips []bind.Chip
	var counts []count
	for i, tn := range scene.UsualTiers() {
		at := slices.Index(tiers, tn)
		chips = append(chips, bind.Chip{Label: fmt.Sprintf("TN %d, %s", tn, []string{"tricky", "notable", "exceptional"}[i]), On: at >= 0, Do: func() {
			if at >= 0 {
				set(engine.Without(tiers, at))
			} else {
				set(engine.With(tiers, tn))
			}
		}})
	}
	for i, tn := range tiers {
		counts = append(counts, count{fmt.Sprint("Tier ", i+1), tn, func(to int) { set(engine.Replaced(tiers, i, to)) }})
	}
	c.right.Set([]shelf{{title: "Target numbers", about: engine.Topic{Name: "TN"}, words: "The Narrator sets one, or several for degrees of success. Matching a TN is enough.", chips: chips}})
	c.tiers.Set(counts)
}
