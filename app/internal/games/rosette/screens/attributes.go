package screens

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func attributes(p *part) {
	p.Count(func(r rules, c character) engine.Quota { return rosette.Tally(r, c).AttributePoints })
	covers := map[rosette.Attribute]string{
		rosette.Mind:  "Thinking, knowing and noticing",
		rosette.Body:  "Strength, speed and deftness",
		rosette.Charm: "Swaying and impressing people",
	}
	rows := kit.Column().Gap(6)
	for _, attribute := range rosette.AllAttributes() {
		pips := kit.NewPips(attribute.Title(), rosette.MaxAttribute, func(score int) {
			p.Edit(fmt.Sprintf("Set %s to %d", attribute.Title(), score), func(_ rules, c character) character {
				c.Attributes = c.Attributes.With(attribute, score)
				return c
			})
		})
		p.Watch(func(_ rules, c character) {
			pips.SetValue(c.Attributes.Score(attribute))
			p.Wants(pips.Box, c.Attributes.Score(attribute) == 0)
		})
		name := kit.Strong.Term(attribute.Title())
		rows.Add(kit.Row(kit.Fixed(56, name), pips.Box, kit.Grow(kit.Small.Wrapped(covers[attribute]))).Gap(12))
	}
	defenses := kit.Grid(3).Gap(8)
	for _, defense := range rosette.AllDefenses() {
		defenses.Add(defenseTile(p, defense))
	}
	track := kit.Small.Wrapped("")
	p.Watch(func(r rules, c character) {
		sheet := rosette.View(r, c)
		track.SetText(fmt.Sprintf("An Attack must reach your Defense to give you Stress. You have %s, %s and %d Focus.",
			engine.Count(sheet.StressBoxes.Sum(), "Stress box"),
			engine.Count(sheet.AfflictionSlots(), "Affliction slot"), sheet.Focus.Sum()))
	})
	p.Add(rows, defenses, track)
}

func defenseTile(p *part, defense rosette.Defense) fyne.CanvasObject {
	resists := map[rosette.Defense]string{
		rosette.Vigor: "physical hazards", rosette.Wits: "tricks, confusion", rosette.Nerve: "emotional pressure",
	}
	value, working := kit.Title.In(kit.Accent).Line("").Centred(), kit.Small.Wrapped("")
	p.Watch(func(_ rules, c character) {
		pair, total := defense.Attributes(), c.Attributes.Defense(defense)
		if c.Attributes.Score(pair[0]) == 0 || c.Attributes.Score(pair[1]) == 0 {
			value.SetText("–")
			working.SetText(fmt.Sprintf("%s + %s − 1", pair[0].Title(), pair[1].Title()))
			return
		}
		value.SetText(strconv.Itoa(total.Sum()))
		working.SetText(total.Working())
	})
	return kit.Column(
		kit.Row(kit.Grow(kit.Column(kit.Strong.Term(defense.Title()), kit.Small.Wrapped(resists[defense]))), kit.Fixed(26, value)),
		working,
	).Gap(2).Pad(7, 10).On(kit.Paper).Rounded(8)
}
