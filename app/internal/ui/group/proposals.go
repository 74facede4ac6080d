package group

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Proposals shows the oldest of the players' proposals, for the guide to answer. It is hidden while none waits.
func Proposals[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], form *bind.Form) *kit.Box {
	var shown campaign.Proposal
	grant := func(thenEdit bool) {
		sitting := open.Screens.Builder.Sit(open.Group(), shown.Character)
		sitting.NewID = open.NewID
		made, err := sitting.Grant(shown)
		if err != nil {
			open.Say(err.Error())
			return
		}
		sitting.Step.Label = "Agree to " + kit.Brief(shown.Words)
		open.Do(sitting.Step, sitting.Group)
		if thenEdit {
			EditEntry(open, made)
		}
	}
	words, why, count := kit.Small.In(kit.Ink).Wrapped(""), kit.Small.Wrapped(""), kit.NewBadge()
	effects := kit.Link.Button("Agree, and give it effects…", func() { grant(true) })
	decline := kit.Plain.Button("Decline", func() {
		open.Do(engine.Step{Label: "Decline a request", Character: shown.Character}, open.Group().Declining(shown))
	}).LeavesFocus()
	box := kit.Column(
		kit.Row(kit.Grow(kit.Strong.Line("A player asks")), count.Box),
		kit.NewScroll(kit.Column(words, why).Gap(2)).UpTo(90),
		kit.Row(effects),
		kit.Row(kit.Grow(kit.Primary.Button("Agree", func() { grant(false) }).LeavesFocus()), kit.Grow(decline)).Gap(6),
	).Gap(6).Pad(8, 12).On(kit.AccentWash)
	form.Watch(func() {
		waiting := open.Group().Waiting()
		kit.ShowIf(len(waiting) > 0, box)
		if len(waiting) == 0 {
			return
		}
		shown = waiting[0]
		c, _ := open.Group().Character(shown.Character)
		words.SetText(kit.Brief(c.Who().Title()) + " would like to " + shown.Words + ".")
		why.SetOrHide(shown.Why)
		count.Set(fmt.Sprintf("1 of %d", len(waiting)), kit.Accent)
		kit.ShowIf(len(waiting) > 1, count.Box)
		kit.ShowIf(shown.Homemade(), effects)
	})
	return box
}
