package dialogs

import (
	"net/netip"
	"time"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/engine"
)

// Invitation is the dialog that players join by. It also lists who has.
type Invitation struct {
	*kit.Window
	Server   *web.Server
	Adapters []web.Adapter
	// Listen moves the invitation to another address, and Stop ends it.
	Listen func(netip.Addr)
	Stop   func()
	// OnChange hears that the link has changed, or that the dialog has closed.
	OnChange func()

	form bind.Form
	open bool
	// waited is set once the code has been on show for long enough that someone should have joined.
	waited bool
}

const connectingHelp = "Can't connect? Phones must be on the same Wi-Fi as this laptop, with mobile data off. " +
	"If the firewall asks about Tentfold, allow it. A café's or a guest network may keep devices apart: " +
	"then turn on one phone's hotspot, and put the laptop and everyone else on that."

// Showing reports whether the dialog is open.
func (v *Invitation) Showing() bool { return v != nil && v.open }

// Refresh shows who has joined by now.
func (v *Invitation) Refresh() {
	if v.Showing() {
		v.form.Show()
	}
}

// Show opens the dialog.
func (v *Invitation) Show() {
	const side, patience = 330, 30 * time.Second
	code, link, help := kit.NewQR(side), kit.Title.Line("").Centred(), kit.Body.Wrapped(connectingHelp)
	helpBox := kit.Column(help).Pad(10, 12).On(kit.CautionWash).Rounded(8)
	v.form.Watch(func() {
		address, _ := v.Server.Link()
		code.Set(address)
		link.SetText(web.Typed(address))
		kit.ShowIf(v.waited && v.Server.Seats().Joined == 0, helpBox)
	})
	closed := func() {
		v.open = false
		v.OnChange()
	}
	done := func() {
		v.CloseDialog()
		closed()
	}
	stop := kit.Plain.Button("Stop", func() {
		done()
		v.Stop()
	}).Tip("Close every player's page. The next invitation has a new code.")
	change := kit.Quiet.Button("Change the code", func() {
		v.Server.ChangeCode()
		v.Refresh()
		v.OnChange()
	}).Tip("The old link stops working. Players who have a character stay.")
	hint := kit.Small.Line("Scan it with the camera, or type the link in any browser.").Centred()
	left := kit.Column(code.Box, link, hint).Gap(6).Centre()
	right := kit.Column(kit.Grow(kit.NewScroll(v.seats())), helpBox, v.addresses()).Gap(10)
	main := kit.Primary.Button("Done", done).Tip("Players stay, and more can join")
	dialog := v.Panel(fyne.NewSize(900, 540), kit.Column(
		kit.Title.Line("Invite players"),
		kit.Grow(kit.Row(kit.Fixed(side+70, left), kit.Divider(), kit.Grow(right)).Gap(18).Stretch()),
		kit.Row(change, kit.Spacer(), stop, main).Gap(8),
	).Gap(10).Pad(16, 22))
	dialog.OnEnter, dialog.OnCancel, v.open = done, closed, true
	v.Focus(main)
	v.Soon(patience, func() {
		v.waited = true
		v.Refresh()
	})
}

func (v *Invitation) seats() fyne.CanvasObject {
	seats, others := bind.Derived(&v.form, v.Server.Seats), kit.Body.In(kit.Muted).Wrapped("")
	v.form.Watch(func() { others.SetOrHide(besidesPlayers(*seats)) })
	return kit.Column(kit.Label.Line("On a phone"), bind.Rows(&v.form, kit.Column().Gap(2), &seats.Taken, v.seat), others).Gap(6)
}

func besidesPlayers(seats web.Seats) string {
	var lines []string
	switch {
	case len(seats.Taken) == 0:
		lines = append(lines, "Nobody yet. Each player picks or makes a character on their own phone. Nothing is installed, "+
			"and no internet is needed. You can still answer for anyone on the laptop.")
	case len(seats.Awaited) > 0:
		lines = append(lines, "Still on the laptop: "+engine.Series(engine.Map(bind.Listed(seats.Awaited), kit.Brief), "and")+".")
	}
	if seats.Watching > 0 {
		lines = append(lines, engine.Count(seats.Watching, "other screen")+" choosing or watching.")
	}
	return engine.Join("\n", lines...)
}

func (v *Invitation) seat(seat *web.Seat) *kit.Box {
	status, answer := kit.NewBadge(), kit.Link.Button("", nil)
	v.form.Watch(func() {
		label, tip, do := "Release", "Take the character from that phone, so that anyone can pick them", v.Server.Free
		switch {
		case seat.Asked:
			label, tip, do = "Hand over", "Give the character to the phone that asks", v.Server.HandOver
			status.Set("Another phone asks", kit.Caution)
		case seat.Connected:
			status.Set("Connected", kit.Good)
		default:
			status.Set("Asleep or away", kit.Muted)
		}
		bind.Chip{Label: label, Name: label + " " + seat.Name, Tip: tip, Do: func() { do(seat.Character) }}.ShowOn(answer)
	})
	decline := v.form.WhenSet(&seat.Asked, kit.Link.Button("Decline", func() { v.Server.Decline(seat.Character) }))
	return kit.Row(kit.Grow(v.form.Text(kit.Strong.Line(""), &seat.Name)), status.Box, decline, answer).Gap(6)
}

// addresses offers the laptop's other networks, if it has any.
func (v *Invitation) addresses() fyne.CanvasObject {
	chips := bind.Chips()
	v.form.Watch(func() {
		_, current := v.Server.Link()
		chips.Set(engine.Map(v.Adapters, func(adapter web.Adapter) bind.Chip {
			return bind.Chip{Label: adapter.Name + " · " + adapter.Address.String(), On: adapter.Address == current, Do: func() {
				v.Listen(adapter.Address)
				v.Refresh()
				v.OnChange()
			}}
		}))
	})
	part := kit.Column(kit.Label.Line("The network that the phones are on"), chips.Box).Gap(4)
	kit.ShowIf(len(v.Adapters) > 1, part)
	return part
}
