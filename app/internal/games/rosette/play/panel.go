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

const (
	snugPanel, roomyPanel = 352, 520
	// panelTrim is the height of the window that is not for either party's choices.
	panelTrim = 304
	// The defender's choices try to keep to a share of the room, and scroll only past that and leastScrolled.
	defendingShare, leastScrolled = 0.45, 190
)

// panel is the Attack being entered: the attacker's call, the finer choices of
// both parties, and the working.
type panel struct {
	*tracker
	box           *kit.Box
	width         float32
	title, steps  *kit.Text
	attributes    *kit.Rows[bind.Chip]
	boosts, calls *kit.Rows[bind.Chip]
	// keys are the chips that a letter presses.
	keys map[fyne.KeyName]bind.Chip

	scroll, answers    *kit.Scroll
	attacker, defender *kit.Rows[shelf]
	defending          *kit.Box
	defenderName       *kit.Text
	affliction         *kit.Entry
	ideas, overrides   *kit.Rows[bind.Chip]
	scrolledFor        engine.ID

	attack, against, notes *kit.Text
	commit                 *kit.Button
}

func newPanel(t *tracker) *panel {
	p := &panel{
		tracker: t, title: kit.Heading.Line(""), steps: kit.Small.Line(""),
		attributes: bind.Buttons(kit.Grid(3).Gap(5), kit.Plain), boosts: newCalls(), calls: newCalls(),
		attacker: newShelves(kit.Label, 7), defender: newShelves(kit.Label, 7), defenderName: kit.Strong.Line(""), ideas: bind.Chips(),
		overrides: bind.Buttons(kit.Row().Gap(4), kit.Chip),
		attack:    kit.Body.Wrapped(""), against: kit.Body.Wrapped(""), notes: kit.Small.Wrapped(""),
	}
	p.affliction = kit.NewEntry("Name of the Affliction", "Name the Affliction, now or later", p.nameAffliction)
	p.affliction.OnKey = func(key fyne.KeyName) bool {
		if kit.IsEnter(key) {
			p.Canvas().Unfocus()
			p.apply()
		}
		return kit.IsEnter(key)
	}
	p.scroll = kit.NewScroll(kit.Column(p.attacker.Box).Pad(8, 14))
	answers := kit.Column(kit.Row(kit.Grow(p.defenderName), p.overrides.Box), p.affliction, p.ideas.Box, p.defender.Box).Gap(5).Pad(8, 14)
	p.answers = kit.NewScroll(answers)
	p.defending = kit.Column(kit.Divider(), p.answers).On(kit.Paper)
	p.commit = kit.Primary.Button("", p.apply).Called("Apply").Within(300)
	p.box = kit.Column(
		kit.Column(kit.Row(kit.Grow(p.title), p.steps).Gap(8), p.attributes.Box, p.boosts.Box, p.calls.Box).Gap(6).Pad(10, 14),
		kit.Divider(), kit.Grow(p.scroll), p.defending, kit.Divider(),
		kit.Column(kit.Column(p.attack, p.against, p.notes).Gap(1), p.commit).Gap(8).Inset(8, 14, 8, 14),
	).On(kit.Surface)
	return p
}

// newCalls is a row of three chips, the last with room for two words.
func newCalls() *kit.Rows[bind.Chip] {
	return kit.NewRows(kit.Row().Gap(5), func(i int) (fyne.CanvasObject, func(bind.Chip)) {
		b := kit.Chip.Button("", nil)
		return kit.Share(float32(4+i/2), b), func(c bind.Chip) { c.ShowOn(b) }
	})
}

func (p *panel) nameAffliction(name string) {
	p.enter(func(g group) (group, error) { return scene.NameAffliction(g, p.pointed, name) })
}

func (p *panel) show() {
	by := p.stage.Challenger()
	p.keys = map[fyne.KeyName]bind.Chip{}
	if by == nil {
		p.title.SetText("Nobody is left to act")
		p.steps.SetText("")
		kit.ShowIf(false, p.attributes.Box, p.boosts.Box, p.calls.Box, p.attacker.Box, p.defending)
		p.showWorking()
		return
	}
	if p.scrolledFor != by.ID {
		p.scrolledFor = by.ID
		p.scroll.ToTop()
	}
	p.title.SetText(by.Name + " attacks")
	p.steps.SetText(engine.Count(by.Sheet.Steps, "step"))
	attributes := p.attributeChips(by, p.stage.Attribute())
	for i, key := range []fyne.KeyName{fyne.KeyM, fyne.KeyB, fyne.KeyC} {
		attributes[i] = p.keyed(key, attributes[i])
	}
	p.attributes.Set(attributes)
	p.boosts.Set([]bind.Chip{
		p.keyed(fyne.KeyO, p.slot(by.ID, rosette.Bold)), p.keyed(fyne.KeyS, p.slot(by.ID, rosette.Sure)), p.keyed(fyne.KeyA, p.slot(by.ID, rosette.Always)),
	})
	p.calls.Set([]bind.Chip{
		p.keyed(fyne.KeyE, p.slot(by.ID, rosette.WithEdge)), p.keyed(fyne.KeyP, p.formChip(by)), p.keyed(fyne.KeyH, p.slot(by.ID, rosette.Succeeds)),
	})
	room := fyne.NewSize(p.width-28, p.Canvas().Size().Height-panelTrim)
	room.Height -= p.showDefender(room)
	offers, _ := condensed(slices.Concat(p.openings(by), p.hints(), p.shelves(by), p.sprinters()), room)
	p.attacker.Set(offers)
	p.showWorking()
}

func (p *panel) keyed(key fyne.KeyName, c bind.Chip) bind.Chip {
	c.Tip += " (" + string(key) + ")"
	p.keys[key] = c
	return c
}

func (p *panel) formChip(by *scene.Actor) bind.Chip {
	form, c := rosette.SplitAttack, bind.Chip{Label: "Split", Tip: "Spend an Edge to attack several at once, for 1 Stress each. A boost reaches only two"}
	if by.Role == rosette.AdversaryRole {
		form, c = rosette.CrisisAttack, bind.Chip{Label: "Crisis", Tip: "The Consequence draws nearer, and each player picks the Defense that they resist with"}
	}
	c.About = engine.Topic{Name: c.Label}
	if c.On = p.stage.Challenge().Form == form; c.On {
		form = rosette.PlainAttack
	}
	c.Do = func() { p.enter(func(g group) (group, error) { return scene.SetForm(g, form) }) }
	return c
}

// openings are what the Adversary can start its turn with.
func (p *panel) openings(by *scene.Actor) []shelf {
	if by.Role != rosette.AdversaryRole || len(p.outcome.Results) > 0 || p.stage.Challenge().Form == rosette.CrisisAttack {
		return nil
	}
	var chips []bind.Chip
	for _, example := range p.stage.Conflict().Plan.Adversary.Attacks {
		chips = append(chips, bind.Chip{Label: example.Name, Tip: describeExample(example), Do: func() {
			p.enter(func(g group) (group, error) { return scene.UseExample(g, example) })
		}})
	}
	immune := bind.Chip{Label: "Become immune", Tip: "Do nothing this turn, and be no target until the next", Refusal: p.stage.CanBecomeImmune(), Do: p.doing(scene.BecomeImmune)}
	instead := shelf{title: "Or, if no Attack makes sense", chips: []bind.Chip{immune}}
	if immune.Refusal != nil {
		instead.after = immune.Refusal.Error()
	}
	return []shelf{
		{title: "On every PC at once", words: "Click Vigor, Wits or Nerve above the board, then change any PC who is attacked another way.", chips: chips},
		instead,
	}
}

func describeExample(example rosette.ExampleAttack) string {
	words := example.Attribute.Title() + " against " + example.Defense.Title()
	if example.Defense == "" {
		words = "A Crisis Attack with " + example.Attribute.Title()
	}
	if !engine.Blank(example.Edge) {
		words += ", with the " + example.Edge + " Edge"
	}
	return words
}

// sprinters offers a new place in the order to whoever has a Trait for it, until a target is picked.
func (p *panel) sprinters() []shelf {
	var chips []bind.Chip
	for _, a := range p.stage.Actors() {
		if able, refusal := p.stage.CanSprint(a); able && refusal == nil {
			chips = append(chips, bind.Chip{Label: a.Name + "…", Tip: "Take a new place in the order, such as next", Do: func() { p.askSprint(a) }})
		}
	}
	if len(chips) == 0 || len(p.outcome.Results) > 0 {
		return nil
	}
	return []shelf{{title: "Can move their turn", chips: chips}}
}

// hints say which Defense of the Adversary fits, until one is picked. Each aims at it, wherever its row has scrolled to.
func (p *panel) hints() []shelf {
	adversary := p.stage.Adversary()
	if adversary == nil || p.stage.CanTarget(adversary) != nil || len(p.outcome.Results) > 0 {
		return nil
	}
	return []shelf{{title: "Which Defense of " + adversary.Name + "?", offers: engine.Map(rosette.AllDefenses(), func(d rosette.Defense) offer {
		return offer{bind.Chip{
			Label: fmt.Sprint(d.Title(), " ", adversary.Defense(d, "").Sum()), Name: "Aim at " + d.Title(), Tip: d.Title() + " meets " + scene.DefenseHint(d),
			Do: func() { p.enter(func(g group) (group, error) { return scene.Aim(g, adversary.ID, d) }) },
		}, scene.DefenseHint(d)}
	})}}
}

// showDefender returns about how much of the room it has taken.
func (p *panel) showDefender(room fyne.Size) float32 {
	const heading = 48
	result, ok := p.outcome.Of(p.pointed)
	if kit.ShowIf(ok, p.defending); !ok {
		return 0
	}
	a := result.Target
	target, _ := p.stage.Target(a.ID)
	p.defenderName.SetText(a.Name + " defends")
	var ideas []bind.Chip
	afflicted := p.slot(a.ID, rosette.Afflicted).On
	if afflicted && a.Role == rosette.AdversaryRole {
		ideas = engine.Map(bind.Listed(p.stage.Conflict().Plan.Adversary.Afflictions), func(name string) bind.Chip {
			return bind.Chip{Label: name, On: name == target.Affliction, Do: func() { p.nameAffliction(name) }}
		})
	}
	kit.ShowIf(afflicted, p.affliction)
	p.affliction.SetValue(target.Affliction)
	p.ideas.Set(ideas)
	p.overrides.Set([]bind.Chip{p.slot(a.ID, rosette.Succeeds), p.slot(a.ID, rosette.Overruled)})
	shelves := p.shelves(a)
	if single := p.slot(a.ID, rosette.Singled); single.Label != "" {
		shelves = append([]shelf{{chips: []bind.Chip{single}}}, shelves...)
	}
	most := max(room.Height*defendingShare, leastScrolled)
	shelves, height := condensed(shelves, fyne.NewSize(room.Width, room.Height*defendingShare-heading))
	p.answers.UpTo(most)
	p.defender.Set(shelves)
	return min(height+heading, most)
}

func (p *panel) showWorking() {
	result, ok := p.outcome.Of(p.pointed)
	p.attack.SetOrHide("")
	p.against.SetOrHide("")
	p.notes.SetOrHide("")
	if ok {
		p.attack.SetOrHide(working(result.Attack))
		p.against.SetOrHide(fmt.Sprintf("v %s", working(result.Against)))
		p.notes.SetOrHide(sentence(result.Notes))
	} else if len(p.outcome.Total) > 0 {
		p.attack.SetOrHide(working(p.outcome.Total))
	}
	p.commit.SetRefusal(p.outcome.Refusal)
	if p.commit.SetLabel("Apply: " + p.outcome.Headline); p.outcome.Refusal != nil {
		p.commit.SetLabel("Apply")
		p.notes.SetOrHide(p.outcome.Refusal.Error())
	}
	p.commit.Tip("Mark the result and pass the turn (Enter)")
}

func working(total engine.Total) string {
	if len(total) == 1 {
		return total.Working()
	}
	return total.String()
}

func sentence(parts []string) string {
	letters := []rune(strings.Join(parts, "; "))
	if len(letters) == 0 {
		return ""
	}
	return strings.ToUpper(string(letters[:1])) + string(letters[1:]) + "."
}
