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
	words string
	ink   kit.Colour
}{
	scene.Either:        {"Hits", kit.Good},
	scene.UnlessBoosted: {"Unless the defender boosts", kit.Good},
	scene.BoostForBoost: {"Hits if boosted", kit.Caution},
	scene.IfBoosted:     {"If only the attacker boosts", kit.Caution},
	scene.OutOfReach:    {"Out of reach", kit.Bad},
}

// matchup is one line of the table: a heading, or an attacker against a defender's three Defenses.
type matchup struct {
	heading, label, strength string
	attacker, defender       *scene.Actor
}

func (s *screen) showMatchups(plan rosette.Plan) {
	lines := pairings(scene.Cast(s.Group(), plan), bind.Listed(scene.Reserves(s.Group(), plan)))
	s.Ask("Who can hit whom", 940, kit.Column(engine.Map(bind.Listed(lines), matchup.row)...).Gap(3))
}

// pairings sets the PCs against the Adversary and its reserves both ways round, and against each PC of another side.
func pairings(cast, reserves []*scene.Actor) (lines []matchup) {
	strength := func(a *scene.Actor) string {
		return fmt.Sprint(a.Best().Title(), " ", a.Sheet.Attributes.Score(a.Best()))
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
			lines = append(lines, matchup{heading: "Attacking " + a.Name})
			for _, pc := range foes(a) {
				lines = append(lines, matchup{label: pc.Name, strength: strength(pc), attacker: pc, defender: a})
			}
		}
		lines = append(lines, matchup{heading: a.Name + " attacking with " + strength(a)})
		for _, pc := range foes(a) {
			lines = append(lines, matchup{label: pc.Name, attacker: a, defender: pc})
		}
	}
	return lines
}

func (m matchup) row() fyne.CanvasObject {
	const cellWidth = 190
	if m.attacker == nil {
		headings := kit.Row(kit.Grow(kit.Strong.Wrapped(m.heading))).Gap(3).Inset(10, 0, 0, 0)
		for _, d := range rosette.AllDefenses() {
			headings.Add(kit.Fixed(cellWidth, kit.Stack(kit.Label.Line(d.Title())).Pad(0, 7)))
		}
		return headings
	}
	cells := kit.Row(kit.Grow(kit.Body.Wrapped(m.label)), kit.Fixed(60, kit.Small.Line(m.strength))).Gap(3)
	for _, d := range rosette.AllDefenses() {
		reach := reaches[scene.Matchup(m.attacker, m.defender, d)]
		number := kit.Label.In(kit.Ink).Line(fmt.Sprint(m.defender.Defense(d, "").Sum()))
		cell := kit.Row(kit.Fixed(18, number), kit.Grow(kit.Small.In(reach.ink).Line(reach.words)))
		cells.Add(kit.Fixed(cellWidth, cell.Pad(3, 7).Rounded(5).On(kit.Wash(reach.ink))))
	}
	return cells
}
