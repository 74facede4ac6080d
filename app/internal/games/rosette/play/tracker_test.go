package play_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const enter = fyne.KeyReturn

func TestClickBudgets(t *testing.T) {
	start := fighting(t)
	leaking := must(t)(scene.SetAffliction(start, flood, 0, rosette.Affliction{Name: "Leaking"}))
	floodsTurn := must(t)(scene.GiveTurn(start, flood))
	for _, test := range []struct {
		name   string
		from   rosette.Group
		budget int
		play   func(operator)
	}{
		{"Stress, Wear and the turn", start, 3, func(o operator) {
			o.Click("Scout Stress 2")
			o.RightClick("Flood Wits")
			o.Press(fyne.KeySpace)
			o.stress(map[engine.ID]int{"Scout": 2})
			o.See("Wear 1", "Scout attacks")
		}},
		{"a plain Attack", start, 2, func(o operator) {
			o.Click("Flood Wits")
			o.See("Mind 4, against Flood", "Wits: Mind 2 + Charm 2 − 1 = 3", "4 v 3", "Apply: a hit, 1 Stress")
			o.Press(enter)
			o.stress(map[engine.ID]int{flood: 1})
			o.See("Scout attacks")
		}},
		{"Bold with an Edge, and the defender boosts", start, 5, func(o operator) {
			o.Click("Flood Vigor")
			o.Press(fyne.KeyO, fyne.KeyE)
			o.Click("Flood doubles Body")
			o.See("8 v 7")
			o.Press(enter)
			o.stress(map[engine.ID]int{flood: 2})
			o.See("7 Skills", "2 uses to name")
		}},
		{"Sure after the defender boosts", start, 4, func(o operator) {
			o.Click("Flood Vigor", "Flood doubles Mind")
			o.Press(fyne.KeyS)
			o.See("8 v 6")
			o.Press(enter)
			o.stress(map[engine.ID]int{flood: 1})
		}},
		{"an Affliction instead", start, 3, func(o operator) {
			o.Click("Flood Wits", "Flood takes an Affliction")
			o.Press(enter)
			o.stress(map[engine.ID]int{flood: 0})
			equal(o, "Afflictions", len(o.actor(flood).Marks.Afflictions), 1)
		}},
		{"triggering an Affliction", leaking, 3, func(o operator) {
			o.Click("Flood Leaking")
			o.Press(fyne.KeyE, enter)
			o.stress(map[engine.ID]int{flood: 1})
			equal(o, "crossed out", o.actor(flood).Marks.Afflictions[0].Crossed, true)
		}},
		{"an Attack on every PC", floodsTurn, 8, func(o operator) {
			o.Click("Vigor", "Bold", "Edge", "Envoy Nerve", "Scout doubles Body", "Envoy doubles Charm", "Scholar takes an Affliction")
			o.Press(enter)
			o.stress(map[engine.ID]int{"Scout": 0, "Scholar": 1, "Soldier": 2, "Envoy": 0})
			equal(o, "Wear", []int{o.actor("Scout").Wear.Vigor, o.actor("Envoy").Wear.Nerve}, []int{1, 1})
		}},
		{"a Crisis", floodsTurn, 8, func(o operator) {
			o.Click("Crisis", "Flood uses Mind", "Bold", "Scholar Wits", "Scout Vigor", "Soldier Nerve", "Envoy Vigor")
			o.Press(enter)
			o.stress(map[engine.ID]int{"Scholar": 0, "Scout": 1, "Soldier": 0, "Envoy": 1})
		}},
		{"a late PC", start, 3, func(o operator) {
			o.Click("Add a PC")
			o.Type("Eve")
			o.Press(enter)
			equal(o, "second in the order", o.openGroup.Group().Table.Conflict.Order[1].Own.Name, "Eve")
			o.See("To be about as hard for 5 PCs, Flood needs 15 Stress boxes.")
		}},
		{"a prepared Expert", start, 3, func(o operator) {
			o.Click("Expert or Extras", "Looter")
			o.Press(enter)
			o.stress(map[engine.ID]int{flood: 1})
			o.See("Expert · 3 Skills")
		}},
		{"overruling", start, 3, func(o operator) {
			o.Click("Flood Wits", "Flood takes more")
			o.Press(enter)
			o.stress(map[engine.ID]int{flood: 2})
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			o := open(t, test.from)
			test.play(o)
			if o.Inputs > test.budget {
				t.Errorf("took %d clicks and keys, and the budget is %d", o.Inputs, test.budget)
			}
		})
	}
}

func TestEverySourceOfABoost(t *testing.T) {
	ruined := must(t)(scene.Gain(fighting(t), flood, rosette.SectionSetbacks, engine.Pick{Name: "Ruined"}))
	const more = "Scholar bold: more"
	for name, test := range map[string]struct {
		clicks, spent []string
		resources     int
	}{
		"a Skill":         {[]string{"Scholar bold: Law"}, []string{"Law"}, 2},
		"a Quirk":         {[]string{"Sure", "Scholar sure: Tidy"}, []string{"Tidy"}, 2},
		"a Tie":           {[]string{"Bold", "Scholar bold: Tie: Scout"}, []string{"Scout"}, 2},
		"a Secret":        {[]string{more, "Hint at Secret: Why?"}, []string{"Why?"}, 2},
		"a free Trait":    {[]string{"Scholar always-boosted: Extra Knowledgeable"}, nil, 2},
		"a limited Trait": {[]string{"Scholar bold: Deductive Mind: Clue"}, []string{"Deductive Mind"}, 2},
		"a Rare Resource": {[]string{"Scholar edge: Treasure"}, []string{"Treasure"}, 2},
		"a Rare Setback":  {[]string{"Scholar edge: Their Ruined"}, nil, 2},
		"a sacrifice":     {[]string{more, "Sacrifice Scanner"}, nil, 1},
		"nothing named":   {[]string{"Bold"}, nil, 2},
	} {
		t.Run(name, func(t *testing.T) {
			o := open(t, ruined)
			o.Click("Flood Vigor")
			o.See("4 v 4")
			o.Click(test.clicks...)
			o.See("Mind 4 + boost 4", "8 v 4")
			o.Click("Apply")
			equal(t, "spent", o.spent("Scholar"), test.spent)
			equal(t, "Resources", len(o.actor("Scholar").Sheet.Resources), test.resources)
		})
	}
	t.Run("a defender's Trait and Rare block", func(t *testing.T) {
		o := open(t, must(t)(scene.GiveTurn(fighting(t), flood)))
		o.Click("Scout Vigor", "Edge", "Scout boosts with", "Extra Quick: once a scene", "Scholar blocks", "Treasure")
		o.See("3 v 7", "3 v 8")
	})
	t.Run("a negative Trait bars them", func(t *testing.T) {
		o := open(t, fighting(t))
		o.Click("Flood Vigor", "Bold", more, "Not So Strong applies")
		o.Press(fyne.KeyO)
		o.See("4 v 4", "Not So Strong keeps Scholar from boosting.")
	})
}

func TestUndoAndRestartBringBackAHalfEnteredAttack(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Flood Vigor", "Bold", "Flood doubles Body", "Apply")
	step, _ := o.openGroup.History.Undoable()
	equal(t, "the step", step.Label, "Scholar hits Flood")
	o.undo()
	o.See("Scholar attacks", "8 v 7")
	data, err := json.Marshal(o.openGroup.Group())
	var loaded rosette.Group
	if err != nil || json.Unmarshal(data, &loaded) != nil {
		t.Fatal("the group does not save and load")
	}
	open(t, loaded).See("Scholar attacks", "8 v 7")
}

func TestRevealingTheLastSecretAsksForAnother(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Flood Nerve", "Scholar bold: more", "Reveal Secret: Why?", "Apply", "Write a new one")
	o.Type("Where?")
	o.Press(enter, enter)
	o.stress(map[engine.ID]int{flood: 2})
	equal(t, "Secrets", o.actor("Scholar").Sheet.Secrets, []rosette.SecretQuestion{{Question: "Where?"}})
	o.Click("Log")
	o.See("with the answer to “Why?”")
	o.SeeNo(secretAnswer)
}

func crowd(tb testing.TB, combatants int) rosette.Group {
	g := party()
	for i := range combatants - 5 {
		g = g.Putting(pc(fmt.Sprint("PC ", i), 3, 2, 2, "Weapon"))
	}
	return must(tb)(scene.GiveTurn(must(tb)(scene.Start(g, g.Table.Plans[0], inOrder)), "Scholar"))
}

func TestTenFitAndSixtyScroll(t *testing.T) {
	o := open(t, crowd(t, 10))
	o.Window.Resize(laptop)
	o.Settle()
	position := fyne.CurrentApp().Driver().AbsolutePositionForObject
	if last := o.Button("Flood"); !o.InView(last) || position(last).Y+last.Size().Height > position(o.Button("Log")).Y {
		t.Error("the tenth row runs under the footer")
	}
	few := len(uitest.All[*kit.Button](o.User))
	o = open(t, crowd(t, 60))
	if many := len(uitest.All[*kit.Button](o.User)); many > 2*few {
		t.Errorf("60 combatants make %d buttons, and 10 make %d", many, few)
	}
	o.Window.Handle(func() { o.openGroup.Amend(must(t)(scene.GiveTurn(o.openGroup.Group(), flood))) })
	equal(t, "the board follows the turn", o.InView(o.Button("Flood")), true)
}

func BenchmarkSixtyTargets(b *testing.B) {
	o := open(b, must(b)(scene.AimAtAll(must(b)(scene.GiveTurn(crowd(b, 60), flood)), rosette.Vigor)))
	boosts, next := [2]*kit.Button{o.Button("Bold"), o.Button("No boost")}, 0
	for b.Loop() {
		boosts[next].Tapped(nil)
		next = 1 - next
	}
}

func TestSample(t *testing.T) {
	g := must(t)(play.Sample())
	for _, c := range g.Characters {
		equal(t, c.Name+"'s problems", rosette.Check(g.Rules, c), nil)
	}
	o := open(t, g)
	o.See("Round 2", "Ilse Navarro attacks", "Leaking", "meets force")
	for _, a := range scene.Look(g).Actors() {
		o.Click(a.Name)
		o.See("Click what is spent")
		o.Press(fyne.KeyEscape)
	}
}

func TestTheSheetRepairsAnything(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Scout", "Rowing", "Raise Wear on Nerve", "Move later", "Scout", "Give up")
	scout := o.actor("Scout")
	equal(t, "spent", o.spent("Scout"), []string{"Rowing"})
	equal(t, "Wear, place and state", fmt.Sprint(scout.Wear.Nerve, " ", o.openGroup.Group().Table.Conflict.Order[2].ID, " ", scout.Out()),
		"1 Scout true")
	o.Click("Flood", "+ Resource")
	o.Type("Armor")
	o.Press(enter)
	o.See("Armor")
	equal(t, "the Flood's Resource", o.actor(flood).Sheet.Resources[0].Name, "Armor")
}

func TestADeftSprinterIsOfferedTheirMove(t *testing.T) {
	o := open(t, must(t)(scene.Gain(fighting(t), "Envoy", rosette.SectionTraits, engine.Pick{Name: "Deft Sprinter"})))
	o.Click("Move Envoy's turn…")
	o.Press(enter, fyne.KeySpace)
	o.See("Envoy attacks")
	o.SeeNo("take a new place")
}

func TestTheMoveIsNotOfferedAfterTheSprintersTurn(t *testing.T) {
	g := must(t)(scene.Gain(fighting(t), "Envoy", rosette.SectionTraits, engine.Pick{Name: "Deft Sprinter"}))
	o := open(t, must(t)(scene.GiveTurn(g, "Envoy")))
	o.Click("Pass turn")
	equal(t, "the offer", o.HasButton("Move Envoy's turn…"), false)
}

func TestATypedLineOfStoryIsLast(t *testing.T) {
	open(t, must(t)(fighting(t).Telling("The ferry burns"))).See("The ferry burns")
}

func TestATraitWithTwoConditionsIsOneChip(t *testing.T) {
	o := open(t, must(t)(scene.Gain(fighting(t), "Scholar", rosette.SectionTraits, engine.Pick{Name: "Innocuous"})))
	equal(t, "chips", strings.Count(o.Text(), "\nInnocuous\n"), 1)
}
