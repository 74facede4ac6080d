package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// soloPanel is the side of My sheet that acts: the Attack being made or met, or else what has just ended.
type soloPanel struct {
	*mySheet
	box, call, endings *kit.Box
	modes              *kit.Rows[bind.Chip]
	rows               [4]*callRow
	drawbacks          *kit.Rows[tick]
	affliction         *afflictionField
	aloud              *kit.Text
	hit, miss          *resultButton
}

func newSoloPanel(m *mySheet) *soloPanel {
	p := &soloPanel{
		mySheet: m, modes: newModes(), drawbacks: newTicks(kit.Column()),
		affliction: newAfflictionField(m.Window, "Named. Now press “It hit me”.", func() {}),
		aloud:      kit.Heading.Sized(17).In(kit.Accent).Wrapped(""),
		hit:        newResultButton(kit.Primary, kit.OnAccent), miss: newResultButton(kit.Plain, kit.Ink),
	}
	rows := kit.Column().Gap(8).Pad(2, 12)
	for i := range p.rows {
		p.rows[i] = newCallRow(m.Window, "", "")
		rows.Add(p.rows[i].box)
	}
	rows.Add(p.affliction.box, p.drawbacks.Box)
	p.call = kit.Column(
		kit.Grow(kit.NewScroll(rows)), kit.Divider(),
		kit.Column(
			kit.Label.Line("Say aloud, then mark how it went"), kit.Row(kit.Grow(p.aloud), kit.Column(kit.Fixed(46, kit.Stack()))),
			kit.Grid(2, p.hit.Button, p.miss.Button).Gap(6),
		).Gap(4).Inset(6, 12, 7, 12),
	)
	p.endings = kit.Stack(kit.NewScroll(p.newEndings()))
	p.box = kit.Column(kit.Stack(p.modes.Box).Pad(8, 12), kit.Grow(kit.Stack(p.call, p.endings))).On(kit.Surface)
	m.watch(p.show)
	return p
}

func newModes() *kit.Rows[bind.Chip] {
	return kit.NewRows(kit.Grid(2).Gap(6), func(int) (fyne.CanvasObject, func(bind.Chip)) {
		label := kit.Heading.In(kit.Accent).Line("").Centred()
		b := kit.Plain.Around(kit.Stack(label).Pad(10, 4), nil)
		return b, func(c bind.Chip) {
			label.SetText(c.Label)
			c.ApplyTo(b)
		}
	})
}

func (p *soloPanel) show(a *scene.Actor) {
	stage, pc := scene.LookSolo(p.Group(), a.ID)
	open := pc != nil && pc.ID == a.ID
	attacks := open && stage.Challenge().By == a.ID
	p.modes.Set([]bind.Chip{p.mode("I attack", attacks, scene.AttackSolo), p.mode("I defend", open && !attacks, scene.DefendSolo)})
	kit.ShowIf(open, p.call)
	kit.ShowIf(!open, p.endings)
	if !open {
		return
	}
	e := entry{stage: stage, window: p.Window, enter: func(act action) {
		p.enter(func(g group) (group, error) { return scene.EnterSolo(g, a.ID, act) })
	}}
	p.rows[2].reserve(4, p.listWidth())
	hit, miss := "It hit me", "It missed me"
	if attacks {
		hit, miss = "I hit", "I missed"
		p.showAttack(e, pc)
	} else {
		p.showDefense(e, pc)
	}
	p.drawbacks.Set(e.drawbacks(pc))
	p.affliction.show(e, pc.ID)
	p.aloud.SetText("“" + stage.Aloud(pc) + ".”")
	p.showResult(p.hit, hit, true)
	p.showResult(p.miss, miss, false)
}

func (p *soloPanel) mode(label string, on bool, open func(group, engine.ID) (group, error)) bind.Chip {
	return bind.Chip{Label: label, On: on, Tip: "Get the words to say, and spend what they use", Do: func() {
		if on {
			p.enter(func(g group) (group, error) { return scene.ClearSolo(g, p.a.ID) })
		} else {
			p.enter(func(g group) (group, error) { return open(g, p.a.ID) })
		}
	}}
}

// resultButton says how an Attack went, over what that would mark on the sheet.
type resultButton struct {
	*kit.Button
	label, marks *kit.Text
}

func newResultButton(weight kit.Weight, ink kit.Colour) *resultButton {
	b := &resultButton{label: kit.Strong.In(ink).Line("").Centred(), marks: kit.Small.Sized(12).In(ink).Line("").Centred()}
	b.Button = weight.Around(kit.Column(kit.Fixed(40, kit.Column(kit.Spacer(), b.label, b.marks, kit.Spacer()))), nil)
	return b
}

func (p *soloPanel) showResult(b *resultButton, label string, hit bool) {
	act := func(g group) (group, error) { return scene.ApplySolo(g, p.a.ID, hit) }
	b.label.SetText(label)
	b.marks.SetOrHide("")
	if after, err := act(p.Group()); err == nil {
		b.marks.SetOrHide(newMarks(p.a, scene.Look(after).Actor(p.a.ID)))
	}
	bind.Chip{Label: label, Tip: "Mark it on the sheet, and spend what you named", Do: func() { p.resolve(label, act) }}.ApplyTo(b.Button)
}

// newMarks words the Stress, Affliction and Wear that someone has gained.
func newMarks(before, after *scene.Actor) string {
	var marks []string
	if stress := after.Marks.Stress - before.Marks.Stress; stress > 0 {
		marks = append(marks, fmt.Sprint(stress, " Stress"))
	}
	if len(after.Marks.Afflictions) > len(before.Marks.Afflictions) {
		marks = append(marks, "an Affliction")
	}
	for _, d := range rosette.AllDefenses() {
		if after.Wear.Of(d) > before.Wear.Of(d) {
			marks = append(marks, "Wear on "+d.Title())
		}
	}
	return page.Prefixed("Take ", strings.Join(marks, " and "))
}

func (p *soloPanel) defenseChips(e entry, id engine.ID, label func(rosette.Defense) string) []bind.Chip {
	target, _ := e.stage.Target(id)
	return engine.Map(rosette.AllDefenses(), func(d rosette.Defense) bind.Chip {
		return bind.Chip{
			Label: label(d), Name: "Aim at " + d.Title(), Tip: d.Title() + " meets " + scene.DefenseHint(d), On: target.Defense == d,
			Do: e.entering(func(g group) (group, error) { return scene.Aim(g, id, d) }),
		}
	})
}

func (p *soloPanel) showAttack(e entry, a *scene.Actor) {
	p.rows[0].named("With", "Attribute").show(e.attributes(a, e.stage.Attribute()), nil)
	p.rows[1].named("At", "Defense").show(p.defenseChips(e, scene.Opponent, rosette.Defense.Title), nil)
	p.rows[2].named("Boost", "Boost").show(engine.Map(e.attackBoosts(a), staying),
		e.supplies(a, e.outright(a), rosette.Always, rosette.Bold))
	p.rows[3].named("Edge", "Edge").show(e.edges(a), e.supplies(a, nil, rosette.WithEdge))
}

func (p *soloPanel) showDefense(e entry, a *scene.Actor) {
	own := func(d rosette.Defense) string { return fmt.Sprint(d.Title(), " ", a.Defense(d, "").Sum()) }
	bold, edge := e.slot(scene.Opponent, rosette.Bold), e.slot(scene.Opponent, rosette.WithEdge)
	bold.Label, bold.Tip = "are Bold", "A Bold Attack that misses leaves Wear"
	edge.Label, edge.Tip = "have an Edge", "A hit with an Edge deals 2 Stress, unless you block it"
	boosts := []bind.Chip{e.none(a.ID, "No boost", rosette.Boosts)}
	ways := e.doublings(e.stage.Outcome().Results[0])
	for _, c := range slices.Backward(ways[:]) {
		if c.Do != nil {
			boosts = append(boosts, staying(c.Chip))
		}
	}
	block, afflict := e.slot(a.ID, rosette.Blocks), e.slot(a.ID, rosette.Afflicted)
	block.Label, afflict.Label = "Block the Edge", "Take an Affliction"
	p.rows[0].named("My", "Defense").show(p.defenseChips(e, a.ID, own), nil)
	p.rows[1].named("They", "").show([]bind.Chip{bold, edge}, nil)
	p.rows[2].named("Boost", "Boost").show(boosts, e.supplies(a, e.outright(a), rosette.Boosts))
	p.rows[3].named("If hit", "Affliction").show([]bind.Chip{block, afflict}, e.supplies(a, nil, rosette.Blocks))
}
