package play

import (
	"strconv"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

// partyBar shows how everyone stands, and picks who rolls.
func (s *screen) partyBar() fyne.CanvasObject {
	v := &s.guide.Party
	return kit.Row(kit.Grow(bind.Rows(s, kit.Row().Gap(6), &v.Cards, s.partyCard)), s.MenuButton(&v.More), s.Button(kit.Quiet, &v.Guest),
		kit.Share(0.001, kit.Row()), s.MenuButton(&s.frame.Table), s.tab.views.Switch(s.Form)).Gap(4).Pad(4, 10)
}

func (s *screen) partyCard(v *schemaview.Card) fyne.CanvasObject {
	const mostCoins = 7
	out := func() bool { return v.Pick.Tone == view.Warning }
	name := s.Tint(s.Text(kit.Strong.Line("").Fitted(18), &v.Pick.Label), kit.Bad, out)
	status, count := s.Text(kit.Small.Sized(11.5).Wrapped("").Clipped(), &v.Pick.Detail), kit.Label.Line("")
	var luck []view.Mark
	s.Watch(func() {
		status.SetColour(toneInks[v.Pick.Tone])
		count.SetOrHide("")
		luck = schemaview.CoinMarks(v.Luck, v.MostLuck)
		if out() {
			luck = nil
		} else if v.MostLuck > 1 && (s.sizes.crowded || v.MostLuck > mostCoins) {
			luck = schemaview.CoinMarks(min(v.Luck, 1), 1)
			count.SetOrHide(strconv.Itoa(v.Luck))
		}
	})
	coins := s.marks(kit.Row().Gap(2), 9, &luck, func(coin view.Mark) kit.PieceLook {
		look := coinLook(coin)
		return kit.PieceLook{Fill: look.Fill, Edge: look.Edge} // too small for its ring
	})
	award := kit.Row().Gap(2)
	for _, c := range []*control{&v.Cue, &v.Reward} {
		label := s.Text(kit.Label.In(kit.Accent).Sized(11.5).Line("").Within(70), &c.Label)
		award.Add(s.Acts(kit.Plain.Around(kit.Row(label).Pad(0, 5), nil), c))
	}
	words := kit.Column(kit.Row(kit.Grow(name), coins, count).Gap(3), kit.Fixed(s.sizes.cardStatus, status)).Inset(2, 8, 2, 9)
	return kit.UpTo(250, kit.OnHover(s.Acts(kit.Plain.Around(kit.InCorner(words, award), nil), &v.Pick), award))
}
