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
	rows := kit.NewRows(kit.Column().Gap(3), func(int) (fyne.CanvasObject, func(matchup)) { return newMatchupRow() })
	rows.Set(bind.Listed(pairings(scene.Cast(s.Group(), plan), bind.Listed(scene.Reserves(s.Group(), plan)))))
	s.Ask("Who can hit whom", 940, rows.Box)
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

func newMatchupRow() (fyne.CanvasObject, func(matchup)) {
	const cellWidth = 190
	heading, label, strength := kit.Strong.Wrapped(""), kit.Body.Wrapped(""), kit.Small.Line("")
	headings, cells := kit.Row(kit.Grow(heading)).Gap(3).Inset(10, 0, 0, 0), kit.Row(kit.Grow(label), kit.Fixed(60, strength)).Gap(3)
	var shows []func(matchup)
	for _, d := range rosette.AllDefenses() {
		words, number := kit.Small.Line(""), kit.Label.In(kit.Ink).Line("")
		cell := kit.Row(kit.Fixed(18, number), kit.Grow(words)).Pad(3, 7).Rounded(5)
		headings.Add(kit.Fixed(cellWidth, kit.Stack(kit.Label.Line(d.Title())).Pad(0, 7)))
		cells.Add(kit.Fixed(cellWidth, cell))
		shows = append(shows, func(m matchup) {
			reach := reaches[scene.Matchup(m.attacker, m.defender, d)]
			words.SetText(reach.words)
			words.SetColour(reach.ink)
			number.SetText(fmt.Sprint(m.defender.Defense(d, "").Sum()))
			cell.On(kit.Wash(reach.ink))
		})
	}
	return kit.Column(headings, cells), func(m matchup) {
		strength.SetText(m.strength)
		heading.SetText(m.heading)
		label.SetText(m.label)
		kit.ShowIf(m.attacker == nil, headings)
		kit.ShowIf(m.attacker != nil, cells)
		if m.attacker != nil {
			for _, show := range shows {
				show(m)
			}
		}
	}
}
