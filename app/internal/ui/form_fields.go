package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Edit changes the character as one step.
func (p *Part[R, C]) Edit(label string, change func(R, C) C) {
	rules, c := p.Now()
	p.Commit(label, rules, change(rules, c))
}

// Commit changes the rules and the character as one step, as a home-made pick does.
func (p *Part[R, C]) Commit(label string, rules R, c C) {
	p.Set(engine.Step{Label: label, Section: p.section}, rules, c)
}

// Character is the character as a field, for controls to be bound to.
func (p *Part[R, C]) Character() bind.Field[C] {
	get := func() C {
		_, c := p.Now()
		return c
	}
	return bind.Field[C]{Form: &p.controls, Get: get, Set: func(step engine.Step, c C) {
		rules, _ := p.Now()
		step.Section = p.section
		if step.Run != "" {
			step.Run += string(c.Who().ID)
		}
		p.Set(step, rules, c)
	}}
}

// Type is [Part.Edit] for a keystroke in the named field. A run of them is one
// step, whose label names the field and never repeats its text.
func (p *Part[R, C]) Type(field string, change func(R, C) C) {
	p.Character().Set(bind.Typing(field), change(p.Now()))
}

// Field returns a one-line field for the text that place points to in a copy of the character.
func (p *Part[R, C]) Field(name, placeholder string, place func(*C) *string) *kit.Entry {
	return bind.Text(bind.Inside(p.Character(), place), name, placeholder)
}

// Notes is [Part.Field] for longer text.
func (p *Part[R, C]) Notes(name, placeholder string, place func(*C) *string) *kit.Notes {
	return bind.Notes(bind.Inside(p.Character(), place), name, placeholder)
}

// Names returns the fields for the character's name and the player's.
func (p *Part[R, C]) Names() fyne.CanvasObject {
	profile := bind.Through(p.Character(), C.Who, C.WithProfile)
	field := func(name, placeholder string, place func(*campaign.Profile) *string) fyne.CanvasObject {
		return kit.Labelled(name, bind.Text(bind.Inside(profile, place), name, placeholder))
	}
	return kit.Row(
		p.portrait(),
		kit.Share(2, field("Name", "Your character's name", func(p *campaign.Profile) *string { return &p.Name })),
		kit.Share(1, field("Player", "You (optional)", func(p *campaign.Profile) *string { return &p.Player })),
	).Gap(8)
}

// portrait is a square that asks for a picture, or offers to change the one in it.
func (p *Part[R, C]) portrait() fyne.CanvasObject {
	const side = 52
	set := func(label string, picture []byte) {
		p.Edit(label, func(_ R, c C) C {
			profile := c.Who()
			profile.Portrait = picture
			return c.WithProfile(profile)
		})
	}
	use := func(picture []byte) { set("Set the portrait", picture) }
	choose := func() { p.ChoosePortrait(use) }
	crop := func() {
		_, c := p.Now()
		p.CropPortrait(c.Who().Portrait, use)
	}
	picture, empty := kit.NewPortrait(side), kit.Column(kit.Fixed(side, kit.Row(kit.NewIcon(theme.MediaPhotoIcon(), kit.Muted)))).Centre()
	button := kit.Plain.Around(kit.Stack(empty, picture.Box), nil).Called("Portrait").Tip("Add or change a portrait").SkipTab()
	button.OnTapped = func() {
		if !picture.Box.Visible() {
			choose()
			return
		}
		p.Menu(button, fyne.NewMenuItem("Crop again…", crop), fyne.NewMenuItem("Choose another…", choose),
			fyne.NewMenuItem("Remove", func() { set("Remove the portrait", nil) }))
	}
	p.Watch(func(_ R, c C) {
		picture.Set(c.Who().Portrait)
		kit.ShowIf(!picture.Box.Visible(), empty)
	})
	return kit.Fixed(side, button)
}
