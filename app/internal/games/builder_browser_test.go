package games_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tentfold/tentfold/app/internal/game"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

// take searches the open picker for an entry, reads it and takes it. An answer is an option, or "Question=text".
func take(p *webtest.Phone, name string, answer ...string) {
	p.Helper()
	p.Write("Search by name", name)
	p.Press(name)
	if len(answer) > 0 {
		if question, text, typed := strings.Cut(answer[0], "="); typed {
			p.Write(question, text)
			return
		}
		p.Tick(answer[0])
	}
	p.Press("Take " + name)
}

func buildRosette(p *webtest.Phone, look func()) {
	p.Write("Name", "Marit Vane")
	p.Press("Mind 4", "Body 2", "Charm 1", "Choose Superlative")
	look()
	take(p, "Deductive Mind")
	take(p, "Extra Aware")
	p.Press("Acute Sense")
	look()
	p.Tick("sight")
	p.Press("Take Acute Sense")
	take(p, "Good Listener")
	take(p, "Not So Strong")
	take(p, "Allergy", "Which uncommon substance?=lamp oil")
	p.AwaitFocus("Superlative")
	for i, skill := range []string{"Chemistry", "Forgery", "Harbour Law", "Rowing", "Tailing"} {
		p.Write(fmt.Sprint("Skill ", i+1), skill)
	}
	for i, quirk := range []string{"Keeps receipts", "Raised in a lighthouse", "Hums when lying"} {
		p.Write(fmt.Sprint("Quirk ", i+1), quirk)
	}
	p.Write("With", "Odo")
	p.Write("Your bond,", "old rival")
	p.Write("The question", "Why did you leave?")
	p.Write("Known by", "Odo")
	p.Press("Choose Resource")
	take(p, "Evidence", "On which topic?=the fires")
	take(p, "Favor", "Who owes you?=the ferryman")
}

func buildSchema(p *webtest.Phone, _ func()) {
	p.Write("Name", "Tosca")
	p.Press("Choose background")
	take(p, "Medium")
	take(p, "Luck")
	p.Press("Choose skill")
	for _, skill := range []string{"Empathy", "Endurance", "Arcana", "First Aid", "Unarmed", "Intimidate"} {
		take(p, skill)
	}
	p.AwaitFocus("Skills")
	p.Write("Item 1", "Travelling gear")
}

func buildDelver(p *webtest.Phone, _ func()) {
	p.Write("Name", "Brannoch")
	p.Press("Choose background")
	for _, background := range []string{"Human", "Luck", "Fleet-Foot"} {
		take(p, background)
	}
	p.Press("Strength 3", "Dexterity 2", "Constitution 2", "Intelligence 1", "Wisdom 1", "Charisma 1", "Add a proficiency in Strength")
	p.Press("Might", "Take Might", "Shield", "Take Shield")
	p.Press("(Melee Weapon)")
	p.Write("Which", "Axe")
	for _, skill := range []string{"Sneak", "Throwing", "Climbing", "Running", "Traps"} {
		p.Press(skill, "Take "+skill)
	}
	p.Press("Search Wisdom", "Take Search", "Carousing", "Take Carousing")
}

// builds has a character made by keyboard alone, with the script and without, and returns the first.
func builds[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], rules R, build func(*webtest.Phone, func())) C {
	t.Parallel()
	browser := webtest.NewBrowser(t)
	var made []C
	for _, scripted := range []bool{true, false} {
		laptop := webtest.Serve[R, C, T](t, g, campaign.Group[R, C, T]{Rules: rules}, 1, true)
		p := browser.Phone(laptop.Link)
		look := p.CheckFit
		if !scripted {
			p.WithoutScript()
			look = func() {}
		}
		p.Press("New character")
		look()
		build(p, look)
		p.See("This character is legal")
		look()
		p.Press("Spend XP")
		look()
		p.Press("Play", "Edit, spend XP or download")
		p.See("This character is legal")
		made = append(made, laptop.Group().Characters...)
	}
	if len(made) != 2 || !g.Check(rules, made[0]).Legal() {
		t.Fatalf("these were made: %+v", made)
	}
	equal(t, campaign.Content(made[0]), campaign.Content(made[1]))
	return made[0]
}

func TestARosetteCharacterIsBuiltByKeyboard(t *testing.T) {
	c := builds(t, rosettegame.Game, rosette.Rules{}, buildRosette)
	equal(t, []string{"Deductive Mind", "Extra Aware", "Acute Sense (sight)", "Good Listener", "Not So Strong", "Allergy (lamp oil)"},
		engine.Map(c.Picks(rosette.SectionTraits), engine.Pick.Label))
}

func TestASchemaCharacterIsBuiltByKeyboard(t *testing.T) {
	c := builds(t, schemagame.Game, schema.Rules{}, buildSchema)
	equal(t, []int{3, 2, 2, 1, 1, 1}, engine.Map(c.Fields, func(f schema.FieldPick) int { return f.Rating }))
}

func TestADelverIsBuiltByKeyboard(t *testing.T) {
	c := builds(t, schemagame.Game, schema.Rules{Delvers: true}, buildDelver)
	equal(t, []string{"Might", "Shield", "Axe"}, engine.Map(c.Fields[0].Skills, schema.SkillPick.Title))
}

func TestFourBrowsersBuildAtOnceWithTiesBetweenThem(t *testing.T) {
	laptop, browser := webtest.Serve(t, rosettegame.Game, rosette.Group{}, 1, true), webtest.NewBrowser(t)
	names := []string{"Ana", "Bo", "Cyr", "Dov"}
	phones := engine.Map(names, func(string) *webtest.Phone { return browser.Phone(laptop.Link) })
	together := func(act func(i int, p *webtest.Phone)) {
		var players sync.WaitGroup
		for i, p := range phones {
			players.Go(func() { act(i, p) })
		}
		players.Wait()
		if t.Failed() {
			t.FailNow()
		}
	}
	together(func(i int, p *webtest.Phone) {
		p.Press("New character")
		p.Write("Name", names[i])
	})
	room := browser.Phone(laptop.Link)
	room.Press("Just watch")
	together(func(i int, p *webtest.Phone) {
		if i%2 == 0 {
			p.Write("Your bond,", "rivals")
			p.Press(names[i+1])
		}
	})
	room.See("Who is ready 0 of 4", "waits for Bo", "waits for Dov")
	phones[1].See("Ana asks for a Tie with you")
	phones[1].CheckFit()
	together(func(i int, p *webtest.Phone) {
		if i%2 == 1 {
			p.Press("Share the Tie with " + names[i-1])
			p.AwaitFocus("")
		}
		p.Press("Surprise me")
		p.See("This character is legal")
	})
	room.See("Who is ready 4 of 4")
	room.SeeNo("Ties still open")

	group := laptop.Group()
	equal(t, 0, len(rosette.LooseTies(group)))
	for _, c := range group.Attending() {
		ties := engine.Map(c.Ties, func(t rosette.Tie) string { return t.With + ": " + t.Bond })
		equal(t, []string{names[slices.Index(names, c.Name)^1] + ": rivals"}, ties)
	}
	// The packet starts with a sheet for each.
	pages := page.Packet("Packet", game.FileOf(rosettegame.Game, group).Tonight(), false).Pages(page.Options{})[:len(names)]
	pagetest.Says(t, pages, names...)
}

func TestTypingOutlastsTheGuidesEditOfTheSameCharacter(t *testing.T) {
	t.Parallel()
	laptop := webtest.Serve(t, rosettegame.Game, rosette.Group{}, 1, true)
	p := webtest.NewBrowser(t).Phone(laptop.Link)
	p.Press("New character")
	p.Type("Appearance", "Tall,\rand")
	laptop.Guide(func(h *engine.History[rosette.Group], _ view.Dispatcher[rosette.Group]) {
		c := h.Now().Characters[0]
		c.Name, c.Ties = "Marit", []rosette.Tie{{With: "Bo"}}
		h.Do(engine.Step{Label: "Edit"}, h.Now().Putting(c))
	})
	p.See("Marit")
	p.Do(chromedp.KeyEvent(" stooped"))
	p.Press("Remove Tie 1")
	p.AwaitFocus("Tie 1")
	c := laptop.Group().Characters[0]
	equal(t, []string{"Marit", "Tall,\nand stooped"}, []string{c.Name, c.Appearance})
}

func TestEveryOtherPageOfTheBuilderFitsAPhone(t *testing.T) {
	t.Parallel()
	rules, c := randomRosette(0)
	c.ID, c.XP = "ana", campaign.Ledger{{Points: 9, For: "Session 1", Session: 1}}
	laptop := webtest.Serve(t, rosettegame.Game, rosette.Group{Rules: rules, Characters: []rosette.Character{c}}, 1, true)
	p := webtest.NewBrowser(t).Phone(laptop.Link)
	p.CheckFit()
	for _, taps := range [][]string{
		{c.Name, "Edit, spend XP or download", "Choose Superlative", "Silver Tongue"},
		{"Ask to take it anyway", "Choose Positive", "Make up your own"},
		{"Back to the list", "Back"},
		{"Spend XP", "Attributes: Move points…"},
		{"Cancel", "Positive Trait: Buy"},
	} {
		p.Tap(taps...)
		p.CheckFit()
	}
	p.See("9 XP to spend")
}

func TestAPickerOpensWithSomethingToPickInSight(t *testing.T) {
	laptop := webtest.Serve(t, schemagame.Game, schema.Group{}, 1, true)
	phone := webtest.NewBrowser(t).Phone(laptop.Link)
	phone.Tap("New character", "Choose skill")
	phone.See("Tap one to read it")
	const inSight = `[...document.querySelectorAll('a[href*="entry="]')].filter(a => a.getBoundingClientRect().bottom < 667).length`
	if skills := webtest.Evaluate[int](phone, inSight); skills < 3 {
		t.Fatalf("a small phone's first screen has %d skills", skills)
	}
	phone.Tap("Field", "Athletics")
	phone.SeeNo("Persuasion")
	phone.See("Field Athletics", "Acrobatics")
	phone.CheckFit()
}
