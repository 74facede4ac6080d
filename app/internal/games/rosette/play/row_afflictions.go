package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

type afflictionChip struct {
	bind.Chip
	crossed bool
	// menu, if there is one, opens on a click.
	menu []bind.Chip
}

func newAfflictionChips() *kit.Rows[afflictionChip] {
	return kit.NewRows(kit.Flow().Gap(2), func(int) (fyne.CanvasObject, func(afflictionChip)) {
		label := kit.Label.Sized(11.5).Line("")
		strike := kit.Column(kit.Spacer(), kit.Fixed(1, kit.Stack().On(kit.Muted)), kit.Spacer())
		face := kit.Stack(label, strike).Pad(1, 6).Rounded(9)
		b := kit.Quiet.Around(face, nil).Rounded(9).SkipTab()
		return b, func(c afflictionChip) {
			ink, ground, edge := kit.Caution, kit.CautionWash, kit.Caution
			if c.On {
				ink, ground, edge = kit.OnAccent, kit.Accent, kit.Accent
			} else if c.crossed {
				ink, ground, edge = kit.Muted, "", kit.Line
			}
			label.SetText(c.Label)
			label.SetColour(ink)
			face.On(ground).Edged(edge)
			kit.ShowIf(c.crossed, strike)
			if c.menu != nil {
				c.Do = func() { openMenu(kit.WindowOf(b), b, c.menu) }
			}
			c.ApplyTo(b)
		}
	})
}

// showAfflictions lists first those that can still be triggered. What the line has no room for goes in a menu.
func (r *row) showAfflictions(a *scene.Actor) {
	triggers := r.stage.Options(a.ID, rosette.Triggered)
	var open, crossed []afflictionChip
	for i, affliction := range bind.Listed(a.Marks.Afflictions) {
		name, edit := a.AfflictionName(i), func() { r.askAffliction(a, i) }
		c := bind.Chip{Label: name, Name: a.Name + " " + name, On: i < len(triggers) && triggers[i].Chosen, Do: edit, Second: edit}
		if affliction.Crossed {
			c.Tip = name + ", already triggered. Click to change it"
			crossed = append(crossed, afflictionChip{Chip: c, crossed: true})
			continue
		}
		c.Tip = name + ". Click to trigger it, so that " + a.Name + " loses this Challenge. Right-click to rename it"
		c.Do = func() {
			r.pointed = a.ID
			r.enter(func(g group) (group, error) { return scene.Trigger(g, a.ID, i) })
		}
		open = append(open, afflictionChip{Chip: c})
	}
	chips := slices.Concat(open, crossed)
	if name := r.comingAffliction(a); name != "" {
		coming := bind.Chip{Label: "+ " + name, Name: a.Name + " renames the Affliction", Tip: "Taken once the Attack is applied",
			Do: func() {
				r.pointed = a.ID
				r.screen.show()
				r.Focus(r.panel.after.affliction.box)
			}}
		chips = slices.Insert(chips, 0, afflictionChip{Chip: coming})
	}
	if fit := chipsThatFit(chips, r.laid.stress); fit < len(chips) {
		rest := engine.Map(chips[fit:], func(c afflictionChip) bind.Chip { return c.Chip })
		more := bind.Chip{Label: fmt.Sprintf("+%d", len(rest)), Name: a.Name + " more Afflictions"}
		if fit == 0 {
			more.Label = engine.Count(len(rest), "Affliction")
		}
		more.Tip = strings.Join(engine.Map(rest, func(c bind.Chip) string { return c.Label }), ", ")
		more.On = slices.ContainsFunc(rest, func(c bind.Chip) bool { return c.On })
		chips = append(chips[:fit], afflictionChip{Chip: more, menu: rest})
	}
	r.afflictions.Set(chips)
}

// comingAffliction is the name typed for one that the Attack is about to leave, or "".
func (r *row) comingAffliction(a *scene.Actor) string {
	target, _ := r.stage.Target(a.ID)
	if engine.Blank(target.Affliction) || !r.entry().slot(a.ID, rosette.Afflicted).On {
		return ""
	}
	return target.Affliction
}

// chipsThatFit counts those that fit a line, with room for a count of any others.
func chipsThatFit(chips []afflictionChip, width float32) int {
	const padding, count = 15, 28
	for i, c := range chips {
		width -= widthOf(kit.Label.Sized(11.5), c.Label) + padding
		if width < 0 || width < count && i < len(chips)-1 {
			return i
		}
	}
	return len(chips)
}
