package play

import (
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// panel is the Attack being entered, as the attacker would say it: With, At, Boost and Edge, in rows that never move.
// Whatever else bears on it comes after them, and then the result.
type panel struct {
	*tracker
	box, rows, lists  *kit.Box
	title, next       *kit.Text
	with, boost, edge *callRow
	at                *aimRow
	after             *afterRows
	scrolledFor       engine.ID

	working       *kit.Box
	sums, against *kit.Text
	clear         *kit.Button
	commit, pass  *kit.Button
}

func newPanel(t *tracker) *panel {
	p := &panel{
		tracker: t, title: kit.Title.Sized(21).In(kit.Accent).Line("").Fitted(36),
		next: kit.Small.Line("").Within(120).Fitted(30).Trailing(), sums: kit.Small.Line(""),
		with: t.newCallRow(), boost: t.newCallRow(), edge: t.newCallRow(), at: newAimRow(t), after: newAfterRows(t),
	}
	p.against, p.boost.spare = kit.Small.Line(""), 1
	p.clear = newClearButton()
	p.working = kit.Column(kit.Fixed(17, kit.Row(kit.Grow(p.sums), p.clear)), p.against)
	p.commit = kit.Primary.Button("", nil).Within(400)
	p.pass = kit.Quiet.Button("", nil)
	p.lists = kit.Column(p.boost.box, p.edge.box)
	p.rows = kit.Column(kit.Column(p.with.box).Pad(0, 12), p.at.box, p.lists)
	p.box = kit.Column(
		kit.Row(kit.Grow(p.title), p.next).Gap(8).Pad(1, 12), p.rows, kit.Divider(),
		kit.Grow(p.after.scroll), kit.Divider(),
		kit.Column(p.working, kit.Row(kit.Grow(p.commit), p.pass).Gap(6)).Gap(3).Inset(4, 8, 7, 12),
	).On(kit.Surface)
	return p
}

// shareHeight gives the lists what the window can spare.
func (p *panel) shareHeight() {
	boosts, edges, gap := 4, 2, float32(8)
	roomy := p.roomy()
	if roomy {
		boosts, edges = 8, 4
	} else if p.size.Height < 600 {
		boosts, gap = 3, 2
	}
	p.rows.Gap(gap / 2)
	p.lists.Gap(gap).Inset(gap/2+1, 12, gap/2+1, 12)
	p.boost.spelt, p.edge.spelt = roomy, roomy
	p.boost.reserve(boosts, p.listWidth())
	p.edge.limit(edges, p.listWidth())
}

func (s *screen) listWidth() float32 { return s.panelWidth() - 2*12 }

func (p *panel) show() {
	p.shareHeight()
	shown := p.view.Panel
	p.title.SetText(shown.Prompt.Title)
	p.next.SetOrHide(shown.Prompt.Advice)
	p.sums.SetText(shown.Sums)
	p.against.SetText(shown.Against)
	p.controls.Chip(shown.Clear).ApplyTo(p.clear)
	p.controls.Chip(shown.Prompt.Main).ShowOn(p.commit)
	p.controls.Chip(shown.Pass).ShowOn(p.pass)
	kit.ShowIf(!shown.Decided, p.rows)
	p.after.show(shown)
	if shown.Decided {
		return
	}
	if turn := p.view.Looking.Turn; p.scrolledFor != turn {
		p.scrolledFor = turn
		p.after.scroll.ToTop()
	}
	p.with.show(shown.With)
	p.at.show(shown)
	p.boost.show(shown.Boost)
	p.edge.show(shown.Edge)
}
