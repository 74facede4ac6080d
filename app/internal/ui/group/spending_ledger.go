package group

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// correction is a line of the ledger as it is being typed.
type correction struct{ points, reason string }

type ledgerLine struct {
	campaign.XP
	place int
}

// ledger lists a character's XP, newest first, and lets the table put it right.
func (s *spendingDialog[R, C, T]) ledger() *kit.Box {
	none := kit.Small.Wrapped("Nothing yet. Award XP on the Group tab after a session, or add some below.")
	rows := kit.NewScrollRows(40, s.ledgerRow)
	const about = "The first purchase ticks this. Tick it yourself to copy an experienced character from paper."
	advanced := kit.NewCheck("Past the starting counts", about, func(on bool) {
		c := s.spending.Character()
		profile := c.Who()
		profile.Advanced, profile.Baseline = on, campaign.Baseline{}
		label := "Restore the starting counts"
		if on {
			label = "Lift the starting counts"
		}
		s.spending.Commit(label, s.Group().Putting(c.WithProfile(profile)))
	})
	s.form.Watch(func() {
		who := s.spending.Character().Who()
		lines := make([]ledgerLine, len(who.XP))
		for i, line := range who.XP {
			lines[len(lines)-1-i] = ledgerLine{line, i}
		}
		rows.Set(lines)
		kit.ShowIf(len(lines) == 0, none)
		advanced.SetValue(who.Advanced)
	})
	return kit.Column(
		kit.Column(kit.Heading.Line("Ledger"), none).Gap(2).Inset(12, 16, 6, 16),
		kit.Grow(rows),
		kit.Divider(),
		kit.Column(kit.Labelled("Add or take away XP by hand", s.correcting()), advanced.Button).Gap(6).Inset(10, 16, 6, 16),
	)
}

func (s *spendingDialog[R, C, T]) correcting() *kit.Box {
	typed := bind.KeptDraft(s.Window, kit.DraftName("XP of "+s.spending.ID), correction{})
	points := bind.Text(bind.Inside(typed, func(c *correction) *string { return &c.points }), "Points", "5 or -2")
	reason := bind.Text(bind.Inside(typed, func(c *correction) *string { return &c.reason }), "Reason", "Reason (optional)")
	correct := func() {
		number, _ := engine.WholeNumber(points.Text) // what is no number reads as 0, and is refused with the reason
		if s.spending.Repair("Correct the XP", func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
			return g.Correcting(s.spending.ID, number, reason.Text)
		}) {
			points.Overwrite("")
			reason.Overwrite("")
		}
	}
	reason.OnKey = bind.OnEnter(correct)
	return kit.Row(kit.Fixed(72, points), kit.Grow(reason), kit.Plain.Button("Add", correct)).Gap(6)
}

func (s *spendingDialog[R, C, T]) ledgerRow() (fyne.CanvasObject, func(ledgerLine)) {
	var line ledgerLine
	points, reason := kit.Strong.Line("").Trailing(), kit.Small.In(kit.Ink).Wrapped("")
	remove := func(verb string) func() { return func() { s.spending.TakeBack(verb, line.place, line.XP) } }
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
