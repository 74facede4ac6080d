package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

var reaches = map[scene.Reach]struct {
	word, meaning string
	ink           kit.Colour
}{
	scene.Either:        {"Hits", "hits unboosted, and boost for boost too.", kit.Good},
	scene.UnlessBoosted: {"Plain", "hits unboosted, but a boosted Defense always holds.", kit.Good},
	scene.BoostForBoost: {"Boost", "needs a boost, which beats even a boosted Defense.", kit.Caution},
	scene.IfBoosted:     {"Chancy", "needs a boost, and the defender not to boost.", kit.Caution},
	scene.OutOfReach:    {"No", "needs Wear or an automatic success.", kit.Bad},
}

// matchup is one line of the table: a heading, or an attacker against a defender's three Defenses.
type matchup struct {
	heading, label, strength string
	attacker, defender       *scene.Actor
}

func (s *screen) matchups(plan bind.Field[rosette.Plan]) *kit.Box {
	rows := kit.NewRows(kit.Column().Gap(3), func(int) (fyne.CanvasObject, func(matchup)) { return newMatchupRow() })
	plan.Watch(func(now rosette.Plan) {
		rows.Set(bind.Listed(pairings(scene.Cast(s.Group(), now), bind.Listed(scene.Reserves(s.Group(), now)))))
	})
	key := kit.Column().Gap(1)
	for reach := scene.Either; reach >= scene.OutOfReach; reach-- {
		key.Add(kit.Row(kit.Fixed(52, kit.Label.In(reaches[reach].ink).Line(reaches[reach].word)),
			kit.Grow(kit.Small.Wrapped(reaches[reach].meaning))).Start())
	}
	return kit.Column(
		kit.Column(kit.Heading.Line("Who can reach what"),
			kit.Small.Wrapped("Each attacker's best Attribute against each Defense. 4/8 means 4 as it stands, and 8 boosted.")),
		rows.Box, key,
	).Gap(10)
}

// pairings sets the PCs against the Adversary and its reserves both ways round, and against each PC of another side.
func pairings(cast, reserves []*scene.Actor) (lines []matchup) {
	strength := func(a *scene.Actor) string {
		score := a.Sheet.Attributes.Score(a.Best())
		return fmt.Sprintf("%d/%d", score, 2*score)
	}
	foes := func(a *scene.Actor) []*scene.Actor {
		return engine.Where(cast, func(other *scene.Actor) bool { return other.Side != a.Side && other.Role.Player() })
	}
	npcs, pcs := engine.Where(cast, func(a *scene.Actor) bool { return !a.Role.Player() }),
		engine.Where(cast, func(a *scene.Actor) bool { return a.Role.Player() })
	for _, a := range slices.Concat(npcs, reserves, pcs) {
		if len(lines) >= bind.MostListed || len(foes(a)) == 0 {
			continue
		}
		if !a.Role.Player() {
			lines = append(lines, matchup{heading: "Attacking " + a.Name, label: "Attacker"})
			for _, pc := range foes(a) {
				lines = append(lines, matchup{label: pc.Name, strength: strength(pc), attacker: pc, defender: a})
			}
		}
		lines = append(lines, matchup{heading: a.Name + " attacking with " + a.Best().Title() + " " + strength(a), label: "Defender"})
		for _, pc := range foes(a) {
			lines = append(lines, matchup{label: pc.Name, attacker: a, defender: pc})
		}
	}
	return lines
}

func newMatchupRow() (fyne.CanvasObject, func(matchup)) {
	const cellWidth = 84
	heading, role, label, strength := kit.Strong.Line(""), kit.Label.Line(""), kit.Body.Line(""), kit.Small.Line("")
	headings, cells := kit.Row(kit.Grow(role)).Gap(3), kit.Row(kit.Grow(label), kit.Fixed(30, strength)).Gap(3)
	var shows []func(matchup)
	for _, d := range rosette.AllDefenses() {
		word, numbers := kit.Label.Line(""), kit.Small.In(kit.Ink).Line("")
		cell := kit.Row(kit.Grow(word), numbers).Pad(3, 5).Rounded(5)
		headings.Add(kit.Fixed(cellWidth, kit.Label.Line(d.Title()).Centred()))
		cells.Add(kit.Fixed(cellWidth, cell))
		shows = append(shows, func(m matchup) {
			reach := reaches[scene.Matchup(m.attacker, m.defender, d)]
			word.SetText(reach.word)
			word.SetColour(reach.ink)
			numbers.SetText(fmt.Sprintf("%d/%d", m.defender.Defense(d, "").Sum(), m.defender.Defense(d, m.defender.BestBoost(d)).Sum()))
			cell.On(kit.Wash(reach.ink))
		})
	}
	top := kit.Column(heading, headings).Gap(2).Inset(8, 0, 0, 0)
	return kit.Column(top, cells), func(m matchup) {
		role.SetText(m.label)
		strength.SetText(m.strength)
		heading.SetText(m.heading)
		label.SetText(m.label)
		kit.ShowIf(m.attacker == nil, top)
		kit.ShowIf(m.attacker != nil, cells)
		if m.attacker != nil {
			for _, show := range shows {
				show(m)
			}
		}
	}
}
