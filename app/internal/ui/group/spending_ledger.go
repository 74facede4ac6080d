package group

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// ledgerPanel lists a character's XP, newest first, and lets the table put it right.
type ledgerPanel[R any, C campaign.Character[C], T any] struct {
	spending       *builder.Spending[R, C, T]
	box            *kit.Box
	lines          *kit.ScrollRows[ledgerLine]
	none           *kit.Text
	points, reason *kit.Entry
	advanced       *kit.Check
}

// correction is a line of the ledger as it is being typed.
type correction struct{ points, reason string }

type ledgerLine struct {
	campaign.XP
	place int
}

func newLedgerPanel[R any, C campaign.Character[C], T any](window *kit.Window, spending *builder.Spending[R, C, T]) *ledgerPanel[R, C, T] {
	p := &ledgerPanel[R, C, T]{
		spending: spending, none: kit.Small.Wrapped("Nothing yet. Award XP on the Group tab after a session, or add some below."),
	}
	p.lines = kit.NewScrollRows(40, p.row)
	typed := bind.KeptDraft(window, kit.DraftName("XP of "+spending.ID), correction{})
	p.points = bind.Text(bind.Inside(typed, func(c *correction) *string { return &c.points }), "Points", "5 or -2")
	p.reason = bind.Text(bind.Inside(typed, func(c *correction) *string { return &c.reason }), "Reason", "Reason (optional)")
	p.reason.OnEnter = func() bool {
		p.correct()
		return true
	}
	const about = "The first purchase ticks this. Tick it yourself to copy an experienced character from paper."
	p.advanced = kit.NewCheck("Past the starting counts", about, func(on bool) {
		c := spending.Character()
		profile := c.Who()
		profile.Advanced, profile.Baseline = on, campaign.Baseline{}
		label := "Restore the starting counts"
		if on {
			label = "Lift the starting counts"
		}
		spending.Commit(label, spending.Group().Putting(c.WithProfile(profile)))
	})
	p.box = kit.Column(
		kit.Column(kit.Heading.Line("Ledger"), p.none).Gap(2).Inset(12, 16, 6, 16),
		kit.Grow(p.lines),
		kit.Divider(),
		kit.Column(
			kit.Labelled("Add or take away XP by hand",
				kit.Row(kit.Fixed(72, p.points), kit.Grow(p.reason), kit.Plain.Button("Add", p.correct)).Gap(6)),
			p.advanced.Button,
		).Gap(6).Inset(10, 16, 6, 16),
	)
	return p
}

func (p *ledgerPanel[R, C, T]) show(who campaign.Profile) {
	lines := make([]ledgerLine, len(who.XP))
	for i, line := range who.XP {
		lines[len(lines)-1-i] = ledgerLine{line, i}
	}
	p.lines.Set(lines)
	kit.ShowIf(len(lines) == 0, p.none)
	p.advanced.SetValue(who.Advanced)
}

func (p *ledgerPanel[R, C, T]) row() (fyne.CanvasObject, func(ledgerLine)) {
	var line ledgerLine
	points, reason := kit.Strong.Line("").Trailing(), kit.Small.In(kit.Ink).Wrapped("")
	remove := func(verb string) func() { return func() { p.spending.TakeBack(verb, line.place, line.XP) } }
	strike := kit.RemoveButton(remove("Strike out")).Tip("Strike this line out. Only the XP changes.").SkipTab()
	takeBack := kit.Link.Button("Take back", remove("Take back")).
		Tip("Undo this line: the XP and the sheet are as if it had never been").SkipTab()
	return kit.Row(kit.Fixed(42, points), kit.Grow(reason), takeBack, strike).Gap(10).Inset(0, 12, 0, 6), func(now ledgerLine) {
		line = now
		points.Set(strings.Replace(strconv.Itoa(line.Points), "-", "−", 1), kit.Ink)
		if line.Points > 0 {
			points.Set(fmt.Sprintf("+%d", line.Points), kit.Good)
		}
		const twoLines = 64
		if words := []rune(strings.Join(strings.Fields(cmp.Or(line.For, "No reason given")), " ")); len(words) > twoLines {
			reason.SetText(string(words[:twoLines]) + "…")
		} else {
			reason.SetText(string(words))
		}
		kit.ShowIf(line.Itemised(), takeBack.Called("Take back "+line.For))
		kit.ShowIf(!line.Itemised(), strike.Called("Strike "+line.For))
	}
}

func (p *ledgerPanel[R, C, T]) correct() {
	points, _ := engine.WholeNumber(p.points.Text) // what is no number reads as 0, and is refused with the reason
	if p.spending.Repair("Correct the XP", func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
		return g.Correcting(p.spending.ID, points, p.reason.Text)
	}) {
		p.points.Overwrite("")
		p.reason.Overwrite("")
	}
}
