package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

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
	by, rival    *party
	targets      *kit.Rows[chipSection]
	tiers        *kit.Rows[count]
	result, sums *kit.Text
}

// party is one character's side of a Challenge, in the same rows as an Attack.
type party struct {
	box         *kit.Box
	who         *kit.Button
	with, boost *callRow
	drawbacks   *kit.Rows[tick]
}

func newParty(window *kit.Window, word string) *party {
	p := &party{
		who: kit.Plain.WithIcon("", theme.MenuDropDownIcon(), nil), drawbacks: newTicks(kit.Column()),
		with: newCallRow(window, "With", "Attribute"), boost: newCallRow(window, "Boost", "Boost"),
	}
	p.box = kit.Column(kit.Row(callLabel(word, ""), p.who), p.with.box, p.boost.box, p.drawbacks.Box).Gap(6)
	return p
}

func newChallenge(s *screen) *challenge {
	c := &challenge{
		screen: s, by: newParty(s.Window, "Who"), rival: newParty(s.Window, "Rival"), targets: newSections(kit.Label, 10),
		tiers: newCounts(kit.Column()), result: kit.Heading.Wrapped(""), sums: kit.Small.Wrapped(""),
	}
	c.box = kit.Column(
		kit.Grow(kit.Row(
			kit.Grow(kit.NewScroll(c.by.box.Pad(12, 12))), kit.Divider(),
			kit.Grow(kit.NewScroll(kit.Column(c.rival.box, c.targets.Box, c.tiers.Box).Gap(8).Pad(12, 12))),
		).Stretch()), kit.Divider(),
		kit.Row(
			kit.Grow(kit.Column(c.result, c.sums)), kit.Plain.Button("Cancel", func() { s.enter(scene.Clear) }),
			kit.Primary.Button("Apply", s.apply),
		).Gap(8).Pad(10, 16),
	).On(kit.Surface).Edged(kit.Line).Rounded(10)
	return c
}

func (c *challenge) show() {
	draft, by, outcome := c.stage.Challenge(), c.stage.Challenger(), c.stage.Outcome()
	c.result.SetText(outcome.Headline)
	c.sums.SetText(working(outcome.Total))
	contest := len(outcome.Results) > 0
	kit.ShowIf(contest, c.rival.box)
	if !contest {
		c.showParty(c.by, "Who", by, c.stage.Attribute(), func(id engine.ID) (engine.ID, engine.ID) { return id, "" })
		c.showTiers(draft.Tiers)
		return
	}
	rival := outcome.Results[0].Target
	c.sums.SetText(working(outcome.Total) + "   v   " + working(outcome.Results[0].Against))
	c.targets.Set(nil)
	c.tiers.Set(nil)
	// Picking the other party swaps the two.
	c.showParty(c.by, "Who", by, c.stage.Attribute(), func(id engine.ID) (engine.ID, engine.ID) {
		if id == rival.ID {
			return id, by.ID
		}
		return id, rival.ID
	})
	c.showParty(c.rival, "Rival", rival, cmp.Or(draft.Targets[0].Attribute, c.stage.Attribute()),
		func(id engine.ID) (engine.ID, engine.ID) {
			if id == by.ID {
				return rival.ID, id
			}
			return by.ID, id
		})
}

func (c *challenge) showParty(p *party, name string, a *scene.Actor, with rosette.Attribute, cast func(engine.ID) (by, rival engine.ID)) {
	e := c.entry()
	bind.Chip{Label: a.Name, Name: name, Do: func() {
		openMenu(c.Window, p.who, engine.Map(c.freeActors(), func(other *scene.Actor) bind.Chip {
			by, rival := cast(other.ID)
			return bind.Chip{Label: other.Name, On: other.ID == a.ID, Do: e.entering(func(g group) (group, error) {
				return scene.OpenChallenge(g, by, rival)
			})}
		}))
	}}.ShowOn(p.who)
	boosts := []bind.Chip{e.none(a.ID, "", rosette.Boosts, rosette.Always), e.slot(a.ID, rosette.Boosts), e.freeBoost(a)}
	p.with.show(e.attributes(a, with), nil)
	p.boost.show(
		engine.Map(boosts, func(boost bind.Chip) bind.Chip { return staying(boost).Called(a.Name + ": " + boost.Label) }),
		e.supplies(a, e.outright(a), rosette.Always, rosette.Boosts))
	p.drawbacks.Set(e.drawbacks(a))
}

func (c *challenge) showTiers(tiers []int) {
	set := func(tiers []int) { c.enter(func(g group) (group, error) { return scene.SetTiers(g, tiers) }) }
	var chips []bind.Chip
	var counts []count
	for i, tn := range scene.UsualTiers() {
		at := slices.Index(tiers, tn)
		chips = append(chips, bind.Chip{Label: fmt.Sprintf("TN %d, %s", tn, []string{"tricky", "notable", "exceptional"}[i]), On: at >= 0,
			Do: func() {
				if at >= 0 {
					set(engine.Without(tiers, at))
				} else {
					set(engine.With(tiers, tn))
				}
			}})
	}
	for i, tn := range tiers {
		counts = append(counts, count{fmt.Sprint("Target number ", i+1), tn, func(to int) { set(engine.Replaced(tiers, i, to)) }})
	}
	c.targets.Set([]chipSection{{
		title: "Target numbers", about: engine.Topic{Name: "TN"}, chips: chips,
		words: "The Narrator sets one, or several for degrees of success. Matching a TN is enough.",
	}})
	c.tiers.Set(counts)
}
