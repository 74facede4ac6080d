package play

import (
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// challenge is the Narrated Challenge or Contest being entered, in the party's place.
type challenge struct {
	*screen
	box           *kit.Box
	by, rival     *party
	tiers         *kit.Rows[chipSection]
	counts        *kit.Rows[rview.Control]
	result, sums  *kit.Text
	cancel, apply *kit.Button
}

// party is one character's side of a Challenge.
type party struct {
	*screen
	box         *kit.Box
	who         *kit.Button
	with, boost *callRow
}

func (s *screen) newParty(word string) *party {
	p := &party{
		screen: s, who: kit.Plain.WithIcon("", theme.MenuDropDownIcon(), nil),
		with: s.newCallRow(), boost: s.newCallRow(),
	}
	p.box = kit.Column(kit.Row(callLabel(word, ""), p.who), p.with.box, p.boost.box).Gap(6)
	return p
}

func (p *party) show(shown rview.Party) {
	kit.ShowIf(shown.Who.Shown(), p.box)
	if shown.Who.Shown() {
		p.controls.Chip(shown.Who).ShowOn(p.who)
		p.with.show(shown.With)
		p.boost.show(shown.Boost)
	}
}

func newChallenge(s *screen) *challenge {
	c := &challenge{
		screen: s, by: s.newParty("Who"), rival: s.newParty("Rival"), tiers: newSections(kit.Label, 10), counts: s.newCounts(),
		result: kit.Heading.Wrapped(""), sums: kit.Small.Wrapped(""), cancel: kit.Plain.Button("", nil), apply: kit.Primary.Button("", nil),
	}
	c.box = kit.Column(
		kit.Grow(kit.Row(
			kit.Grow(kit.NewScroll(c.by.box.Pad(12, 12))), kit.Divider(),
			kit.Grow(kit.NewScroll(kit.Column(c.rival.box, c.tiers.Box, c.counts.Box).Gap(8).Pad(12, 12))),
		).Stretch()), kit.Divider(),
		kit.Row(kit.Grow(kit.Column(c.result, c.sums)), c.cancel, c.apply).Gap(8).Pad(10, 16),
	).On(kit.Surface).Edged(kit.Line).Rounded(10)
	return c
}

func (c *challenge) show(shown rview.Challenge) {
	c.result.SetText(shown.Result)
	c.sums.SetText(shown.Sums)
	c.by.show(shown.By)
	c.rival.show(shown.Rival)
	c.tiers.Set(engine.Map(view.Filled(shown.Tiers), c.chipSection))
	c.counts.Set(shown.TierCounts)
	c.controls.Chip(shown.Cancel).ShowOn(c.cancel)
	c.controls.Chip(shown.Apply).ShowOn(c.apply)
}
