package view_test

import (
	"strings"
	"testing"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// phones is a table at which the guide and the players each use their own view.
type phones struct {
	*testing.T
	*viewtest.Table[group]
}

func atTable(t *testing.T, g group) phones { return phones{t, viewtest.NewTable(g, 1)} }

func (p phones) tap(id engine.ID, names ...string) {
	p.Helper()
	for _, name := range names {
		p.Press(p.T, phone(p.Group(), id), name)
	}
}

func (p phones) tracker() rview.Tracker {
	return rview.TrackerOf(p.Group(), rview.Looking{}, func(id engine.ID) bool { return id != "adversary" })
}

func (p phones) click(names ...string) {
	p.Helper()
	for _, name := range names {
		p.Press(p.T, guide(p.Group(), rview.Looking{}, "Scholar", "Scout", "Envoy"), name)
	}
}

// asked checks whose pages say that the table waits for them.
func (p phones) asked(want ...engine.ID) {
	p.Helper()
	equal(p.T, "who is asked", engine.Where([]engine.ID{"Scholar", "Scout", "Envoy"}, func(id engine.ID) bool {
		return phone(p.Group(), id).Asked
	}), want)
}

func (p phones) actor(id engine.ID) *scene.Actor { return scene.Look(p.Group()).Actor(id) }

func floodsTurn(t *testing.T) group {
	g, err := scene.GiveTurn(fighting(t), "adversary")
	equal(t, "the refusal", err, nil)
	return g
}

func TestAPlayerDeclaresAndIsOfferedSureOnceTheDefenderHasDecided(t *testing.T) {
	p := atTable(t, fighting(t))
	p.tap("Scholar", "Flood Vigor", "Scholar uses Charm", "Scholar edge: Obligation")
	equal(t, "what the room has heard", scene.Publish(p.Group()).Aloud, "")
	equal(t, "the guide's line", p.tracker().Panel.Waiting, "Still deciding: Scholar")
	p.tap("Scholar", "Declare")
	p.asked()
	equal(t, "the next step", p.tracker().Panel.Prompt.Main.Label, "No boost: offer them Sure")
	p.click("Go on")
	p.asked("Scholar")
	p.tap("Scholar", "Scholar sure: Law", "Done")
	p.asked()
	p.click("Apply")
	equal(t, "the result", p.Group().Table.Result, "Scholar overpowers Flood with Obligation and Law. Flood takes 2 Stress.")
}

func TestNothingTellsAnAttackerWhetherTheyWillHit(t *testing.T) {
	soft, hard := atTable(t, fighting(t)), atTable(t, fighting(t))
	g, _ := scene.SetDefense(hard.Group(), "adversary", rosette.Wits, 30)
	g, _ = scene.Gain(g, "adversary", rosette.SectionSetbacks, engine.Pick{Name: "Ruined"})
	g, _ = scene.Gain(g, "adversary", rosette.SectionTraits, engine.Pick{Name: "Deductive Mind"})
	g.Table.Result = soft.Group().Table.Result
	hard.Amend(g)
	for _, name := range []string{"Flood Wits", "Scholar edge: Enigma", "Declare", "Go on", "Scholar sure: Law", "Done"} {
		for _, p := range []phones{soft, hard} {
			if name == "Go on" {
				p.click(name)
			} else {
				p.tap("Scholar", name)
			}
		}
		seen := func(p phones) viewtest.View {
			return []viewtest.View{phone(p.Group(), "Scholar"), rview.PagesOf(p.Group()).Room()}
		}
		equal(t, "what differs after "+name, viewtest.Difference(seen(soft), seen(hard)), "")
	}
}

func TestADefenderIsAskedAgainWhenTheAttackChanges(t *testing.T) {
	p := atTable(t, floodsTurn(t))
	p.click("Vigor")
	p.asked("Scholar", "Scout", "Envoy")
	before := phone(p.Group(), "Envoy")
	p.tap("Scholar", "Done")
	p.tap("Scout", "Scout boost: Law", "Done")
	p.asked("Envoy")
	equal(t, "what their answers change for another", viewtest.Difference(before, phone(p.Group(), "Envoy")), "")
	p.tap("Envoy", "Done")
	equal(t, "the guide's line", p.tracker().Panel.Waiting, "Every player has decided")
	p.click("Sure") // 6 now reaches the Scholar's Vigor of 4, but not the Scout's 7
	p.asked("Scholar")
	p.click("Edge")
	p.asked("Scholar", "Scout", "Envoy")
}

func TestOnlyItsOwnerLendsATie(t *testing.T) {
	p := atTable(t, floodsTurn(t))
	p.click("Vigor")
	for _, name := range []string{"Scholar's Tie: Scout", "Overrule", "Automatic miss"} {
		equal(t, name+" is offered", viewtest.Has[group](phone(p.Group(), "Scout"), name), false)
	}
	p.tap("Scholar", "Boost Scout")
	p.click("Apply")
	spent := []rosette.Spent{{Source: rosette.Source{Kind: rosette.FromTie, Name: "Scout"}, Per: rosette.Session}}
	equal(t, "what the Scholar has spent", p.actor("Scholar").Marks.Spent, spent)
}

func TestAChangedAttackDropsTheAnswerToIt(t *testing.T) {
	for _, change := range []string{"Flood Nerve", "Scholar edge: Enigma"} {
		p := atTable(t, fighting(t))
		p.tap("Scholar", "Flood Wits", "Declare")
		boost := rosette.Choice{For: "adversary", Slot: rosette.Boosts, Source: rosette.Source{Kind: rosette.Unnamed}}
		g, err := scene.Choose(p.Group(), boost)
		equal(t, "the refusal", err, nil)
		g, _ = scene.Say(g, rosette.Settled)
		p.Amend(g)
		p.tap("Scholar", "Change my Attack", change, "Declare")
		p.asked()
		equal(t, "the guide's line", p.tracker().Panel.Waiting, "Declared. Does the defender boost?")
	}
}

func TestALentTieStaysOnceTheAttackIsSure(t *testing.T) {
	p := atTable(t, floodsTurn(t))
	p.click("Vigor")
	p.tap("Scholar", "Boost Scout")
	p.click("Sure")
	equal(t, "it can be taken back", viewtest.Named[group](t, phone(p.Group(), "Scholar"), "Boost Scout").Enabled(), false)
}

func TestApplySaysWhoIsDecidingAndAnAfflictionCanBeRenamed(t *testing.T) {
	p := atTable(t, floodsTurn(t))
	p.click("Vigor", "Bold")
	p.tap("Scout", "Done")
	p.tap("Envoy", "Done")
	p.tap("Scholar", "Take an Affliction")
	p.Enter(t, phone(p.Group(), "Scholar"), "Scholar names the Affliction", view.Entered{Text: "Shaking ha"})
	equal(t, "the label", p.tracker().Panel.Prompt.Main.Label, "Apply without waiting for Scholar")
	p.click("Apply")
	p.Enter(t, phone(p.Group(), "Scholar"), "Name your Affliction", view.Entered{Text: "Shaking hands"})
	equal(t, "its name", p.actor("Scholar").AfflictionName(0), "Shaking hands")
}

func TestARefreshWaitsForTheFoilToAgree(t *testing.T) {
	p := atTable(t, party())
	p.tap("Scout", "Law", "Rowing", "Envoy", "Body 1", "Get back Law", "Ask Envoy")
	p.asked("Envoy")
	p.tap("Envoy", "Not now")
	p.asked()
	p.tap("Scout", "Ask Envoy")
	p.tap("Envoy", "Agree")
	equal(t, "the Scout's expended Skills", p.actor("Scout").SpentSkills(), []string{"Rowing"})
	equal(t, "their Focus", []int{p.actor("Scout").Focus(), p.actor("Envoy").Focus()}, []int{0, 0})
}

func TestAPlayerUsesATraitAndTakesTheFreeResource(t *testing.T) {
	p := atTable(t, party())
	p.tap("Scholar", "Use Deductive Mind: Clue", "Evidence", "By giving up Evidence")
	a := p.actor("Scholar")
	equal(t, "Setbacks and uses", []int{len(a.Sheet.Setbacks), len(a.Marks.Spent)}, []int{0, 1})
	equal(t, "a second free one", viewtest.Has[group](phone(p.Group(), "Scholar"), "Take this session's free Resource"), false)
}

func TestAGuidedPageEndsNothingAndNoPageAsksForADialog(t *testing.T) {
	g, _ := scene.SetAffliction(party(), "Scholar", 0, rosette.Affliction{})
	for _, guided := range []bool{true, false} {
		shown := rview.PagesOf(g).Player(view.Seat{Character: "Scholar", Guided: guided, Today: today})
		for _, name := range []string{"The Conflict ended", "End it for everyone", "I attack", "Wear on Wits", "Remove it"} {
			equal(t, name+" is offered", viewtest.Has[group](shown, name), !guided)
		}
		for _, control := range viewtest.Controls[group](shown) {
			if control.Action.Request != nil {
				t.Errorf("%q asks something of the window", control.Label)
			}
		}
	}
}

func TestAPlayerIsToldAloudOfAnAttackOnThemButNotOfAnothersTurn(t *testing.T) {
	p := atTable(t, floodsTurn(t))
	if said := phone(p.Group(), "Scout").Announcement; strings.Contains(said, "turn") {
		t.Errorf("on The Flood's turn, the Scout hears %q", said)
	}
	p.click("Vigor")
	if said := phone(p.Group(), "Scout").Announcement; !strings.Contains(said, "attacks you") {
		t.Errorf("under attack, the Scout hears %q", said)
	}
}

// says checks whether what is asked of a player has some words.
func (p phones) says(id engine.ID, words string, want bool) {
	p.Helper()
	var all func([]rview.Section) string
	all = func(sections []rview.Section) (text string) {
		for _, s := range sections {
			text += engine.Join(" ", append([]string{s.Title, s.Detail}, s.Lines...)...) + "\n" + all(s.Parts)
		}
		return text
	}
	if text := all(phone(p.Group(), id).Now); strings.Contains(text, words) != want {
		p.Errorf("whether %s reads %q should be %t, in:\n%s", id, words, want, text)
	}
}

func TestAFreeBoostIsNotCalledBold(t *testing.T) {
	p := atTable(t, fighting(t))
	p.tap("Scholar", "Flood Wits")
	p.says("Scholar", "Boosting now is Bold", false)
	p.says("Scholar", "Spending now is Bold", true)
	p.says("Scholar", "Free costs nothing, and is not Bold", true)
	g, _ := scene.GiveTurn(fighting(t), "Envoy")
	envoy, _ := g.Character("Envoy")
	envoy.Traits = nil
	p.Amend(g.Putting(envoy))
	p.says("Envoy", "Spending now is Bold", true)
	p.says("Envoy", "Free", false)
}

func TestALeadIsToldOfADeclinedRefresh(t *testing.T) {
	const told = "Envoy says not now"
	p := atTable(t, party())
	p.tap("Scout", "Law", "Envoy", "Ask Envoy")
	p.tap("Envoy", "Not now")
	p.says("Scout", told, true)
	equal(t, "it is said aloud", strings.Contains(phone(p.Group(), "Scout").Announcement, told), true)
	p.tap("Scout", "Ask Envoy", "Take it back")
	p.says("Scout", told, false)
	p.tap("Scout", "Ask Envoy")
	p.tap("Envoy", "Not now")
	p.tap("Scout", "Scholar")
	p.says("Scout", "not now", false)
}

func TestADefenderIsToldWhyTheyAreAskedAgain(t *testing.T) {
	const told = "The Attack has changed since you answered"
	for _, change := range []string{"Edge", "Sure", "Scholar Nerve"} {
		p := atTable(t, floodsTurn(t))
		p.click("Vigor")
		p.tap("Scholar", "Done", "Change my answer")
		p.says("Scholar", told, false)
		p.tap("Scholar", "Done")
		p.click(change)
		p.says("Scholar", told, true)
		p.says("Envoy", told, false)
		equal(t, "it is said aloud", strings.Contains(phone(p.Group(), "Scholar").Announcement, told), true)
		p.tap("Scholar", "Done", "Change my answer")
		p.says("Scholar", told, false)
	}
}

func TestADefenderIsToldWhenAnotherPlayerTakesTheAttackBack(t *testing.T) {
	const told = "The Attack has changed since you answered"
	for _, answer := range [][]string{{"Scout boost: Law"}, {"Done"}} {
		g := fighting(t)
		g.Table.Conflict.Plan.Intents = []rosette.Intent{{}, {}}
		g.Table.Conflict.Order = engine.AllEdited(g.Table.Conflict.Order, func(c *rosette.Combatant) {
			if c.ID == "Scout" {
				c.Side = 1
			}
		})
		p := atTable(t, g)
		p.tap("Scholar", "Scout Wits", "Declare")
		p.tap("Scout", answer...)
		if phone(p.Group(), "Scholar").Asked {
			p.tap("Scholar", "No, leave it as it is")
		}
		p.tap("Scholar", "Change my Attack")
		p.says("Scout", told, true)
		p.tap("Scholar", "Scout Nerve", "Declare")
		p.says("Scout", told, true)
		p.click("Apply without waiting for Scout")
		p.says("Scout", told, false)
	}
}
