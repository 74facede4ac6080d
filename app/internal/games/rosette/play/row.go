package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const (
	rowPitch = 55
	// rowMargin keeps a row's outline clear of the board's edge, which would clip it.
	rowMargin = 2
	// rowsInView is how many the smallest window shows at once.
	rowsInView   = 9
	defenseWidth = 48
	defenseGap   = 4
	cellGap      = 8
	// mostAfflictionsWidth keeps a result near its row's Defenses in a wide window.
	mostAfflictionsWidth = 540
	// mostAfflictions is how many a row has room for; the rest are on the sheet.
	mostAfflictions = 4
)

// row is one combatant's line of the scoreboard.
type row struct {
	*tracker
	box, ground  *kit.Box
	marker       *kit.Icon
	name, status *kit.Text
	sheet        *kit.Button
	stress       *track
	defenses     []func(*scene.Actor)
	afflictions  *kit.Rows[afflictionChip]
	afflict      *kit.Button
	result       *resultCell
	defenseCells *kit.Box
	arranged     arrangement
}

func newRow(t *tracker) *row {
	r := &row{tracker: t, marker: kit.NewIcon(theme.MediaPlayIcon(), kit.Accent), name: kit.Strong.Line(""), status: kit.Small.Line(""), stress: newTrack()}
	r.sheet = kit.Quiet.Around(kit.Row(kit.Fixed(18, kit.Stack(r.marker)), kit.Grow(kit.Column(r.name, r.status))).Gap(4).Pad(6, 5), nil).SkipTab()
	defenses := kit.Row().Gap(defenseGap)
	for _, d := range rosette.AllDefenses() {
		defenses.Add(kit.Fixed(defenseWidth, r.defense(d)))
	}
	r.afflictions = kit.NewRows(kit.Flow().Gap(2), func(int) (fyne.CanvasObject, func(afflictionChip)) { return newAfflictionChip() })
	r.afflict = kit.IconButton("", theme.ContentAddIcon(), nil).SkipTab()
	r.result, r.defenseCells = newResultCell(t), defenses
	r.ground = kit.Row().Gap(cellGap).Inset(0, 8, 0, 0).Rounded(8)
	r.box = kit.Stack(r.ground).Inset(rowMargin, rowMargin, 3-rowMargin, rowMargin)
	return r
}

func (r *row) defense(d rosette.Defense) *kit.Button {
	number, wear := kit.Type{Size: 18, Style: fyne.TextStyle{Bold: true}}.Line("").Centred(), kit.Type{Size: 10.5, Style: fyne.TextStyle{Bold: true}}.Line("").Centred()
	face := kit.Column(kit.Spacer(), number, wear, kit.Spacer()).Rounded(6)
	b := kit.Quiet.Around(kit.Column(kit.Fixed(42, face)), nil).SkipTab()
	r.defenses = append(r.defenses, func(a *scene.Actor) {
		total, worn := a.Defense(d, ""), a.Wear.Of(d)
		target, _ := r.stage.Target(a.ID)
		number.SetText(fmt.Sprint(total.Sum()))
		if wear.SetOrHide(""); worn > 0 {
			wear.SetOrHide(fmt.Sprintf("Wear %d", worn))
		}
		// Only what can be attacked looks like a button.
		ink, wearInk := kit.Ink, kit.Caution
		switch face.On("").Edged(""); {
		case target.Defense == d:
			face.On(kit.Accent)
			ink, wearInk = kit.OnAccent, kit.OnAccent
		case r.stage.CanTarget(a) == nil:
			face.On(kit.Paper).Edged(kit.Border)
		default:
			ink = kit.Muted
		}
		number.SetColour(ink)
		wear.SetColour(wearInk)
		tip := fmt.Sprintf("%s: %s. Click to attack it; right-click to add Wear", d.Title(), total)
		bind.Chip{Label: a.Name + " " + d.Title(), Tip: tip, Do: func() {
			r.pointed = a.ID
			r.enter(func(g group) (group, error) { return scene.Aim(g, a.ID, d) })
		}}.ApplyTo(b)
		b.OnSecondary = r.doing(func(g group) (group, error) { return scene.SetWear(g, a.ID, d, worn+1) })
	})
	return b
}

func (r *row) show(a *scene.Actor) {
	turn := a.ID == r.stage.Conflict().Turn
	r.name.SetText(a.Name)
	r.name.SetColour(kit.Ink)
	r.status.SetText(r.describe(a))
	switch r.ground.On(kit.Surface).Edged(kit.Line); {
	case turn:
		r.ground.On(kit.AccentWash).Edged(kit.Accent)
		r.marker.Set(theme.MediaPlayIcon(), kit.Accent)
	case a.Out():
		r.ground.On("")
		r.name.SetColour(kit.Muted)
		r.marker.Set(theme.CancelIcon(), kit.Muted)
	default:
		r.marker.Set(theme.ConfirmIcon(), kit.Muted)
	}
	if a.ID == r.cursor {
		r.ground.Edged(kit.Ink)
		r.marker.Set(theme.NavigateNextIcon(), kit.Ink)
	}
	kit.ShowIf(a.ID == r.cursor || turn || a.Out() || a.Acted, r.marker)
	bind.Chip{Label: a.Name, Tip: "Open the sheet: Skills, Traits, Resources, and the place in the order", Do: func() { r.openSheet(a.ID) }}.ApplyTo(r.sheet)
	r.stress.show(a.Name, a.Marks.Stress, a.Track(), func(stress int) {
		r.do(func(g group) (group, error) { return scene.SetStress(g, a.ID, stress) })
	})
	for _, show := range r.defenses {
		show(a)
	}
	result, targeted := r.outcome.Of(a.ID)
	r.showAfflictions(a, targeted)
	if kit.ShowIf(targeted, r.result.box); targeted {
		r.result.show(result)
	}
	switch {
	case !r.isNarrow():
		r.arrange(ample)
	case !targeted:
		r.arrange(narrow)
	case slices.ContainsFunc(a.Marks.Afflictions, func(f rosette.Affliction) bool { return !f.Crossed }):
		r.arrange(narrowAfflictedTarget)
	default:
		r.arrange(narrowTarget)
	}
}

// describe says in a few words what an actor is, or what state they are in.
func (s *screen) describe(a *scene.Actor) string {
	plan := s.stage.Conflict().Plan
	left, all := a.Skills()
	role := map[rosette.Role]string{rosette.AdversaryRole: "Adversary", rosette.ExpertRole: "Expert", rosette.ExtraRole: "Extra"}[a.Role]
	if a.Role.Player() && len(plan.Intents) > 1 {
		role = scene.SideName(plan, a.Side)
	}
	state := fmt.Sprintf("%d/%d Skills", left, all)
	switch {
	case a.GaveUp:
		state = "Gave up"
	case a.Out():
		state = "Incapacitated"
	case a.Immune:
		state = "Immune"
	case a.Role == rosette.GuestRole:
		state = "Paper sheet"
	}
	return strings.TrimPrefix(role+" · "+state, " · ")
}

type afflictionChip struct {
	bind.Chip
	crossed bool
	width   float32
}

func newAfflictionChip() (fyne.CanvasObject, func(afflictionChip)) {
	label := kit.Label.Line("")
	strike := kit.Column(kit.Spacer(), kit.Fixed(1, kit.Stack().On(kit.Muted)), kit.Spacer())
	face := kit.Stack(label, strike).Pad(3, 7).Rounded(11)
	b := kit.Quiet.Around(face, nil).Rounded(11).SkipTab()
	return b, func(c afflictionChip) {
		ink, ground, edge := kit.Caution, kit.CautionWash, kit.Caution
		if c.On {
			ink, ground, edge = kit.OnAccent, kit.Accent, kit.Accent
		} else if c.crossed {
			ink, ground, edge = kit.Muted, "", kit.Line
		}
		label.Within(c.width).SetText(c.Label)
		label.SetColour(ink)
		face.On(ground).Edged(edge)
		kit.ShowIf(c.crossed, strike)
		c.ApplyTo(b)
	}
}

func (r *row) showAfflictions(a *scene.Actor, cramped bool) {
	triggers := r.stage.Options(a.ID, rosette.Triggered)
	var chips []afflictionChip
	for i, affliction := range bind.Listed(a.Marks.Afflictions) {
		c, edit := afflictionChip{crossed: affliction.Crossed, width: 150}, func() { r.askAffliction(a, i) }
		c.Chip = bind.Chip{Label: a.AfflictionName(i), Name: a.Name + " " + a.AfflictionName(i), On: i < len(triggers) && triggers[i].Chosen, Do: edit, Second: edit}
		if c.Tip = c.Label + ", already triggered. Click to change it"; !c.crossed {
			c.Tip = c.Label + ". Click to trigger it, so that " + a.Name + " loses this Challenge. Right-click to change it"
			c.Do = func() {
				r.pointed = a.ID
				r.enter(func(g group) (group, error) { return scene.Trigger(g, a.ID, i) })
			}
		}
		chips = append(chips, c)
	}
	// Those that can still be triggered come first.
	chips = slices.Concat(engine.Where(chips, func(c afflictionChip) bool { return !c.crossed }), engine.Where(chips, func(c afflictionChip) bool { return c.crossed }))
	if more := len(chips) - mostAfflictions; more > 0 {
		rest := bind.Chip{Label: fmt.Sprintf("+%d", more+1), Tip: "See them all on the sheet", Do: func() { r.openSheet(a.ID) }}
		chips = append(chips[:mostAfflictions-1], afflictionChip{Chip: rest, width: 150})
	}
	for i := range chips {
		if cramped {
			chips[i].width = map[bool]float32{true: 40, false: 98}[len(chips) > 2]
		}
	}
	r.afflictions.Set(chips)
	add := bind.Chip{Label: a.Name + " add Affliction", Tip: "Write in an Affliction", Do: func() { r.askAffliction(a, len(a.Marks.Afflictions)) }}
	if a.Role.Helper() {
		add = bind.Chip{}
	}
	add.ApplyTo(r.afflict)
}
