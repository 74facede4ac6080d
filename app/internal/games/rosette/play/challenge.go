package play

import (
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// challenge is the Narrated Challenge or Contest being entered, in the party's place.
func (s *screen) challenge(v *rview.Challenge) *kit.Box {
	tiers := s.When(func() bool { return !v.Tiers.Empty() }, s.section(kit.Label, &v.Tiers))
	other := kit.Column(s.party("Rival", &v.Rival), tiers, s.counts(&v.TierCounts)).Gap(8).Pad(12, 12)
	result := kit.Column(s.Text(kit.Heading.Wrapped(""), &v.Result), s.Text(kit.Small.Wrapped(""), &v.Sums))
	parties := kit.Row(kit.Grow(kit.NewScroll(s.party("Who", &v.By).Pad(12, 12))), kit.Divider(), kit.Grow(kit.NewScroll(other)))
	foot := kit.Row(kit.Grow(result), s.Button(kit.Plain, &v.Cancel), s.Button(kit.Primary, &v.Apply)).Gap(8).Pad(10, 16)
	return kit.Column(kit.Grow(parties.Stretch()), kit.Divider(), foot).On(kit.Surface).Edged(kit.Line).Rounded(10)
}

// party is one character's side of a Challenge.
func (s *screen) party(word string, v *rview.Party) *kit.Box {
	who := kit.Row(callLabel(word, ""), s.Labelled(kit.Plain.WithIcon("", theme.MenuDropDownIcon(), nil), &v.Who))
	box := kit.Column(who, s.callRow(&v.With, &supplyRoom{}), s.callRow(&v.Boost, &supplyRoom{})).Gap(6)
	s.Beside(&v.Who, box)
	return box
}
