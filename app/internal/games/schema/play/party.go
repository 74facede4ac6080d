package play

import (
	"strconv"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

// partyBar shows how everyone stands, and picks who rolls.
func (p *pane) partyBar() fyne.CanvasObject {
	v := &p.guide.Party
	return kit.Row(kit.Grow(rows(p, kit.Row().Gap(6), &v.Cards, (*pane).partyCard)), p.menu(&v.More), p.button(kit.Quiet, &v.Guest),
		kit.Share(0.001, kit.Row()), p.menu(&p.frame.Table), p.tab.views.Switch(&p.watchers)).Gap(4).Pad(4,
		10)
}

func (p *pane) partyCard(v *schemaview.Card) fyne.CanvasObject {
	const mostCoins = 7
	name := p.text(kit.Strong.Line("").Fitted(18), &v.Pick.Label)
	status, count := p.text(kit.Small.Sized(11.5).Wrapped("").Clipped(), &v.Pick.Detail), kit.Label.Line("")
	var held []bool
	p.watch(func() {
		held = nil
		count.SetOrHide("")
		status.SetColour(toneInks[v.Pick.Tone])
		if v.Pick.Tone == view.Warning {
			name.SetColour(kit.Bad)
			return
		}
		name.SetColour(kit.Ink)
		coins := v.MostLuck
		if coins > 1 && (p.sizes.crowded || coins > mostCoins) {
			coins = 1
			count.SetOrHide(strconv.Itoa(v.Luck))
		}
		for i := range coins {
			held = append(held, i < v.Luck)
		}
	})
	coins := rows(p, kit.Row().Gap(2), &held, func(p *pane, held *bool) fyne.CanvasObject {
		coin := kit.NewPiece(9, kit.PieceLook{})
		p.watch(func() {
			look := kit.PieceLook{Edge: kit.Border}
			if *held {
				look = kit.PieceLook{Fill: kit.Caution}
			}
			coin.Set(look)
		})
		return coin
	})
	award := kit.Row().Gap(2)
	for _, c := range []*control{&v.Cue, &v.Reward} {
		label := p.text(kit.Label.In(kit.Accent).Sized(11.5).Line("").Within(70), &c.Label)
		award.Add(p.acts(kit.Plain.Around(kit.Row(label).Pad(0, 5), nil), c))
	}
	words := kit.Column(kit.Row(kit.Grow(name), coins, count).Gap(3), kit.Fixed(p.sizes.cardStatus, status)).Inset(2, 8, 2, 9)
	return kit.UpTo(250, kit.OnHover(p.acts(kit.Plain.Around(kit.InCorner(words, award), nil), &v.Pick), award))
}
