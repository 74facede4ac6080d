package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// panel is the Attack being entered, as the attacker would say it: With, At, Boost and Edge, in rows that never move.
// Whatever else bears on it comes after them, and then the result.
type panel struct {
	*tracker
	box, rows, lists  *kit.Box
	title, next       *kit.Text
	with, boost, edge *callRow
	at                *aimRow
	after             *afterRows
	scrolledFor       engine.ID
	// keys are the chips that a letter presses.
	keys map[fyne.KeyName]bind.Chip

	working       *kit.Box
	sums, against *kit.Text
	clear         *kit.Button
	commit, pass  *kit.Button
}

func newPanel(t *tracker) *panel {
	p := &panel{
		tracker: t, title: kit.Title.Sized(21).In(kit.Accent).Line("").Fitted(36),
		next: kit.Small.Line("").Within(120).Fitted(30).Trailing(), sums: kit.Small.Line(""),
		with: newCallRow(t.Window, "With", "Attribute"), boost: newCallRow(t.Window, "Boost", "Boost"),
		edge: newCallRow(t.Window, "Edge", "Edge"),
		at:   newAimRow(t), after: newAfterRows(t),
	}
	p.against = kit.Small.Line("")
	p.clear = kit.Quiet.Around(kit.Row(kit.Label.In(kit.Accent).Line("Clear")).Pad(0, 8), func() { t.enter(scene.Clear) })
	p.clear.Called("Clear").Tip("Start this Attack afresh (Escape)")
	p.working = kit.Column(kit.Fixed(17, kit.Row(kit.Grow(p.sums), p.clear)), p.against)
	p.commit = kit.Primary.Button("", nil).Within(400)
	p.pass = kit.Quiet.Button("Pass turn", t.doing(scene.NextTurn)).Tip("Go on to the next turn with no Attack (Space)")
	p.lists = kit.Column(p.boost.box, p.edge.box)
	p.rows = kit.Column(kit.Column(p.with.box).Pad(0, 12), p.at.box, p.lists)
	p.box = kit.Column(
		kit.Row(kit.Grow(p.title), p.next).Gap(8).Pad(1, 12), p.rows, kit.Divider(),
		kit.Grow(p.after.scroll), kit.Divider(),
		kit.Column(p.working, kit.Row(kit.Grow(p.commit), p.pass).Gap(6)).Gap(3).Inset(4, 8, 7, 12),
	).On(kit.Surface)
	return p
}

// shareHeight gives the lists what the window can spare.
func (p *panel) shareHeight() {
	boosts, edges, gap := 4, 2, float32(8)
	roomy := p.roomy()
	if roomy {
		boosts, edges = 8, 4
	} else if p.size.Height < 600 {
		boosts, gap = 3, 2
	}
	p.rows.Gap(gap / 2)
	p.lists.Gap(gap).Inset(gap/2+1, 12, gap/2+1, 12)
	p.boost.spelt, p.edge.spelt = roomy, roomy
	p.boost.reserve(boosts, p.listWidth())
	p.edge.limit(edges, p.listWidth())
}

func (s *screen) listWidth() float32 { return s.panelWidth() - 2*12 }

func (p *panel) show() {
	p.shareHeight()
	p.showResult()
	p.keys = map[fyne.KeyName]bind.Chip{}
	by, e := p.stage.Challenger(), p.entry()
	_, decided := p.stage.Winner()
	kit.ShowIf(!decided, p.rows, p.pass, p.next)
	p.after.show(by, decided)
	if decided || by == nil {
		p.title.SetText("The Conflict is decided")
		return
	}
	if p.scrolledFor != by.ID {
		p.scrolledFor = by.ID
		p.after.scroll.ToTop()
	}
	p.title.SetText(by.Name + " attacks")
	p.next.SetText("Next: " + p.stage.Next().Name)
	p.with.show(p.keyed(e.attributes(by, p.stage.Attribute()), fyne.KeyM, fyne.KeyB, fyne.KeyC), nil)
	p.at.show(by)
	boosts := engine.Map(p.keyed(e.attackBoosts(by), "", fyne.KeyO, fyne.KeyS, fyne.KeyA), staying)
	p.boost.show(boosts, e.supplies(by, e.outright(by), rosette.Always, e.boostSlot(by)))
	edges := p.keyed(e.edges(by), "", fyne.KeyE, fyne.KeyP)
	edges[1] = staying(edges[1])
	p.edge.show(edges, e.supplies(by, nil, rosette.WithEdge))
	p.keys[fyne.KeyH] = e.slot(by.ID, rosette.Succeeds)
	if by.Role == rosette.AdversaryRole {
		p.keys[fyne.KeyP] = e.form(rosette.CrisisAttack)
	}
}

// keyed gives each chip in turn a letter, or for "" none.
func (p *panel) keyed(chips []bind.Chip, keys ...fyne.KeyName) []bind.Chip {
	for i := range chips {
		if keys[i] != "" {
			chips[i].Tip += " (" + string(keys[i]) + ")"
			p.keys[keys[i]] = chips[i]
		}
	}
	return chips
}

// showResult has the main button name the next step.
func (p *panel) showResult() {
	commit := bind.Chip{Name: "Apply", Tip: "Mark the result and pass the turn (Enter)", Refusal: p.outcome.Refusal, Do: p.apply}
	result, aimed := p.outcome.Of(p.pointed)
	p.sums.SetText(working(p.outcome.Total))
	p.against.SetText("")
	if targets := len(p.outcome.Results); aimed && targets > 1 {
		p.sums.SetText(fmt.Sprintf("%s, against %d targets", working(result.Attack), targets))
	} else if aimed {
		p.sums.SetText(working(result.Attack) + ", against " + result.Target.Name)
		p.against.SetText(defenseWorking(result))
	}
	draft := p.stage.Challenge()
	kit.ShowIf(aimed || len(draft.Choices) > 0 || draft.Form != rosette.PlainAttack, p.clear)
	switch _, decided := p.stage.Winner(); {
	case decided:
		p.sums.SetText("")
		commit = bind.Chip{Label: "See how it ends…", Do: p.askEnding}
	case commit.Refusal != nil && p.stage.Challenge().Form == rosette.CrisisAttack:
		commit.Label = "Each player picks a Defense"
	case !aimed:
		commit.Label = "First pick a Defense to attack"
	case len(p.outcome.Results) > 1:
		commit.Label = fmt.Sprintf("Apply: %d of %d hit", len(engine.Where(p.outcome.Results, func(r scene.Result) bool {
			return r.Hit
		})), len(p.outcome.Results))
	default:
		commit.Label = "Apply: " + verdictInWords(result)
	}
	commit.ShowOn(p.commit)
}

// defenseWorking names the Defense, unless it was set by hand and is its own only term.
func defenseWorking(r scene.Result) string {
	if len(r.Against) == 1 {
		return working(r.Against)
	}
	return r.Defense.Title() + ": " + working(r.Against)
}

// verdictInWords goes on from "Apply: ".
func verdictInWords(r scene.Result) string {
	word, marks := "a miss", r.Marks()
	if r.Hit {
		word = "a hit"
	}
	if r.Incapacitates() {
		return marks + ", incapacitated"
	} else if marks == "" {
		return word
	}
	return word + ", " + marks
}
