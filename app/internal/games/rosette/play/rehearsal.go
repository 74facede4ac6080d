package play

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/rehearsal"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// rehearsalPanel estimates how the plan will go, and proposes changes. Its work is done off the UI thread, a
// moment's worth at a time, and ends with an edit or when the panel goes out of view.
type rehearsalPanel struct {
	*kit.Box
	s    *screen
	plan bind.Field[rosette.Plan]

	// rehearsed is what the panel is about, and stop ends the work on that.
	rehearsed rehearsed
	job       context.Context
	stop      context.CancelFunc
	// chance is -1 until it is known.
	chance int
	// stopSearch ends the search for a proposal.
	stopSearch context.CancelFunc

	headline, margin *kit.Text
	helpers, details *kit.Text
	state, proposal  *kit.Text
	bars             []*chanceBar
	chart, proposing *kit.Box
	easier, harder   *kit.Button
	accept, cancel   *kit.Button
}

// rehearsed is all that the result depends on.
type rehearsed struct {
	rules      rosette.Rules
	characters []rosette.Character
	plan       rosette.Plan
}

// assumptions are the chart's lines. Each is played for its time between one showing and the next.
var assumptions = []struct {
	openings rehearsal.Openings
	label    string
	time     time.Duration
}{
	{rehearsal.Few, "Seldom", 60 * time.Millisecond},
	{rehearsal.Some, "Sometimes", 200 * time.Millisecond},
	{rehearsal.Many, "Often", 60 * time.Millisecond},
}

// headlined is the place of the assumption that gives the headline.
const headlined = 1

func (s *screen) newRehearsalPanel(plan bind.Field[rosette.Plan]) *rehearsalPanel {
	p := &rehearsalPanel{
		s: s, plan: plan, stop: func() {}, stopSearch: func() {},
		headline: kit.Strong.Wrapped(""), margin: kit.Small.Line(""), helpers: kit.Small.In(kit.Caution).Wrapped(""),
		details: kit.Small.Wrapped(""), state: kit.Strong.Line(""), proposal: kit.Body.Wrapped(""),
	}
	p.chart = kit.Column(kit.Small.Wrapped("An estimate, by how often either side's Skills and Edges fit:")).Gap(4)
	for i, assumption := range assumptions {
		p.bars = append(p.bars, newChanceBar(assumption.label, i == headlined))
		p.chart.Add(p.bars[i].Box)
	}
	p.easier = kit.Plain.Button("Make it easier…", func() { p.offer(p.easier, 25, 50, 65, 80, 95) })
	p.harder = kit.Plain.Button("Make it harder…", func() { p.offer(p.harder, 80, 65, 50, 35, 20, 5) })
	p.accept = kit.Primary.Button("Use it", nil).Called("Use the proposal")
	p.cancel = kit.Plain.Button("Cancel", p.dropProposal).Called("Cancel the proposal")
	p.proposing = kit.Column(kit.Row(kit.Grow(p.state), p.accept, p.cancel).Gap(6), p.proposal).
		Gap(4).Pad(8, 12).On(kit.Paper).Rounded(8)
	p.Box = kit.Column(
		kit.Column(kit.Heading.Line("Rehearsal"), p.headline, p.margin), p.chart, kit.Row(p.easier, p.harder).Gap(8), p.proposing,
		p.helpers, p.details,
	).Gap(8)
	plan.Watch(p.follow)
	return p
}

// follow rehearses again, unless only the plan's words have changed.
func (p *rehearsalPanel) follow(plan rosette.Plan) {
	g := p.s.Group()
	plan.Name, plan.Notes, plan.Stakes, plan.Adversary.Afflictions = "", "", nil, nil
	plan.Intents = make([]rosette.Intent, len(plan.Intents))
	now := rehearsed{g.Rules, g.Attending(), plan}
	if p.job != nil && p.job.Err() == nil && reflect.DeepEqual(now, p.rehearsed) {
		return
	}
	p.stop()
	p.rehearsed, p.chance = now, -1
	p.job, p.stop = context.WithCancel(context.Background())
	kit.ShowIf(!plan.NoAdversary, p.Box)
	p.headline.SetText(fmt.Sprintf("Playing it %d times…", p.s.Rehearsals))
	p.margin.SetText("")
	p.helpers.SetColour(kit.Line)
	p.details.SetColour(kit.Line)
	p.dropProposal()
	p.enable()
	for _, bar := range p.bars {
		bar.show(-1)
	}
	p.playOn(g, make([]*rehearsal.Rehearsal, len(assumptions)))
}

func (p *rehearsalPanel) config(openings rehearsal.Openings) rehearsal.Config {
	return rehearsal.Config{Runs: p.s.Rehearsals, Seed: 1, Openings: openings}
}

// playOn plays each assumption for its time, shows the figures so far, and goes on until all are played in full.
func (p *rehearsalPanel) playOn(g group, begun []*rehearsal.Rehearsal) {
	job, plan, runs := p.job, p.rehearsed.plan, p.s.Rehearsals
	p.s.Background(func() func() {
		var err error
		reports := make([]rehearsal.Report, len(assumptions))
		for i, assumption := range assumptions {
			if begun[i] == nil {
				begun[i], err = rehearsal.Begin(g, plan, p.config(assumption.openings))
			}
			if err != nil || job.Err() != nil {
				break
			}
			moment, end := context.WithTimeout(job, assumption.time)
			reports[i] = begun[i].Play(moment, runs)
			end()
		}
		return func() {
			if job.Err() != nil {
				return
			}
			p.show(reports, err)
			if err == nil && slices.ContainsFunc(reports, func(r rehearsal.Report) bool { return r.Runs < runs }) && p.watched() {
				p.playOn(g, begun)
			}
		}
	})
}

// watched reports whether the panel is still in view, and if it is not ends its work. That starts afresh when it is next shown.
func (p *rehearsalPanel) watched() bool {
	if !p.s.Shows(p.Box) {
		p.stop()
	}
	return p.job.Err() == nil
}

func (p *rehearsalPanel) show(reports []rehearsal.Report, refusal error) {
	report := reports[headlined]
	kit.ShowIf(refusal == nil, p.margin, p.chart, p.details)
	kit.ShowIf(report.Helpers() != "", p.helpers)
	if refusal != nil {
		p.headline.SetText(refusal.Error())
		return
	}
	for i, bar := range p.bars {
		bar.show(reports[i].Chance())
	}
	p.chance = report.Chance()
	p.headline.SetText(report.Headline())
	played := fmt.Sprintf("%d runs.", report.Runs)
	if report.Runs < p.s.Rehearsals {
		played = fmt.Sprintf("%d of %d runs…", report.Runs, p.s.Rehearsals)
	}
	p.margin.SetText(fmt.Sprintf("Give or take %s, after %s", engine.Count(report.Margin(), "point"), played))
	p.helpers.Set(report.Helpers(), kit.Caution)
	p.details.Set(report.Details(), kit.Muted)
	p.enable()
}

func (p *rehearsalPanel) enable() {
	p.easier.SetEnabled(p.chance >= 0 && p.chance < 95)
	p.harder.SetEnabled(p.chance > 5)
}

// offer opens a menu of the chances above the present one, or for the harder button below it.
func (p *rehearsalPanel) offer(under *kit.Button, chances ...int) {
	chances = engine.Where(chances, func(chance int) bool { return chance != p.chance && (chance > p.chance) == (under == p.easier) })
	p.s.Menu(under, engine.Map(chances, func(chance int) *fyne.MenuItem {
		return fyne.NewMenuItem(fmt.Sprintf("So that the PCs win %d%%", chance), func() { p.propose(chance) })
	})...)
}

// propose offers the best change so far while it searches, since how many tries it will take is not known beforehand.
func (p *rehearsalPanel) propose(wanted int) {
	p.stopSearch()
	search, stop := context.WithCancel(p.job)
	p.stopSearch = stop
	g, plan, config := p.s.Group(), p.rehearsed.plan, p.config(rehearsal.Some)
	config.Progress = func(tried int, best rehearsal.Proposal) {
		p.s.Later(func() {
			if search.Err() != nil || !p.watched() {
				return
			}
			p.state.SetText(fmt.Sprintf("Looking for %d%%… %d tried", wanted, tried))
			if best.Change != "" {
				p.offerProposal(best, " Use it now, or wait in case a better change is found.")
			}
		})
	}
	p.state.SetText(fmt.Sprintf("Looking for %d%%…", wanted))
	p.proposal.SetText("The book's own numbers are tried first.")
	p.accept.Hide()
	p.proposing.Show()
	p.s.Background(func() func() {
		proposal, err := rehearsal.Propose(search, g, plan, wanted, config)
		return func() {
			if search.Err() == nil {
				stop()
				p.showProposal(wanted, proposal, err)
			}
		}
	})
}

func (p *rehearsalPanel) dropProposal() {
	p.stopSearch()
	p.proposing.Hide()
}

func (p *rehearsalPanel) showProposal(wanted int, proposal rehearsal.Proposal, err error) {
	p.state.SetText(fmt.Sprintf("Nearest to %d%%", wanted))
	switch {
	case err != nil:
		p.proposal.SetText(err.Error())
		p.accept.Hide()
	case proposal.Near:
		p.offerProposal(proposal, "")
	default:
		p.offerProposal(proposal, " To come nearer, change its Defenses, Traits or Experts.")
	}
}

func (p *rehearsalPanel) offerProposal(proposal rehearsal.Proposal, advice string) {
	plan := p.plan.Get()
	words := fmt.Sprintf("If %s has %s, the PCs win %d%%, and it usually lasts %s.", scene.SideName(plan, rosette.AdversarySide),
		proposal.Change, proposal.Chance, engine.Count(proposal.Rounds, "round"))
	if proposal.Attributes != plan.Adversary.Attributes {
		words += attributesNote(proposal.Applied(plan))
	}
	p.proposal.SetText(words + advice)
	p.accept.Show()
	p.accept.OnTapped = func() { rebalance(p.plan, proposal) }
}

// attributesNote says what else follows from a change of Attributes.
func attributesNote(plan rosette.Plan) string {
	a := plan.Adversary
	defenses := engine.Map(rosette.AllDefenses(), func(d rosette.Defense) string {
		return fmt.Sprintf("%s %d", d.Title(), cmp.Or(a.Set.Of(d), a.Attributes.Defense(d).Sum()))
	})
	note := fmt.Sprintf(" It would have %s.", engine.Series(defenses, "and"))
	if total, book := a.Attributes.Sum(), (rosette.Rules{}).Allowance().AttributePoints; total != book {
		note += fmt.Sprintf(" Its Attributes would total %d, where the book has %d.", total, book)
	}
	if slices.ContainsFunc(plan.Helpers, func(h rosette.Helper) bool { return h.Attributes == rosette.Attributes{} }) {
		note += " Extras and Experts who share its numbers change with it."
	}
	return note
}

// chanceBar is one line of the chart: the share of runs that the PCs win.
type chanceBar struct {
	*kit.Box
	track, won *kit.Box
	number     *kit.Text
}

func newChanceBar(label string, headline bool) *chanceBar {
	const thickness = 10
	style, ink := kit.Small, kit.Muted
	if headline {
		style, ink = kit.Label.In(kit.Accent), kit.Accent
	}
	b := &chanceBar{
		track: kit.Row().Stretch().On(kit.Line).Rounded(thickness / 2), won: kit.Stack().On(ink).Rounded(thickness / 2),
		number: style.Line(""),
	}
	b.Box = kit.Row(kit.Fixed(76, style.Line(label)), kit.Grow(kit.Column(kit.Fixed(thickness, b.track))), kit.Fixed(40, b.number)).Gap(8)
	return b
}

// show takes a percentage, or -1 while it is unknown.
func (b *chanceBar) show(chance int) {
	b.number.SetText("…")
	if chance >= 0 {
		b.number.SetText(fmt.Sprintf("%d%%", chance))
	}
	chance = max(chance, 0)
	kit.ShowIf(chance > 0, b.won)
	b.track.Set(kit.Share(float32(chance), b.won), kit.Share(float32(100-chance), kit.Stack()))
}

// rebalancedNote says how the Adversary departs from its difficulty, if it does.
func (s *screen) rebalancedNote(plan bind.Field[rosette.Plan]) *kit.Box {
	words := kit.Small.In(kit.Caution).Wrapped("")
	reset := func() {
		a := plan.Get().Adversary
		rebalance(plan, rehearsal.Proposal{Difficulty: a.Difficulty, Attributes: a.Attributes, Set: a.Set})
	}
	note := kit.Row(kit.Grow(words), kit.Link.Button("Reset Stress and Skills", reset)).Gap(8)
	plan.Watch(func(now rosette.Plan) {
		a := now.Adversary
		kit.ShowIf(a.MoreStress != 0 || a.MoreSkills != 0, note)
		words.SetText(fmt.Sprintf("Rebalanced to %d Stress and %s.",
			a.Boxes(len(scene.Cast(s.Group(), now))-1), engine.Count(a.SkillCount(), "Skill")))
	})
	return note
}

func rebalance(field bind.Field[rosette.Plan], numbers rehearsal.Proposal) {
	field.Put("Rebalance the Conflict", numbers.Applied(field.Get()))
}
