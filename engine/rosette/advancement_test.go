package rosette_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// career follows Ada, the first character of a group.
type career struct {
	*testing.T
	g rosette.Group
}

func withXP(t *testing.T, xp int) *career {
	return &career{t, rosette.Group{}.Putting(edited(func(c *rosette.Character) { c.XP = campaign.Ledger{{Points: xp}} }))}
}

func (x *career) ada() rosette.Character { return x.g.Characters[0] }

func (x *career) keep(g rosette.Group, err error) {
	x.Helper()
	x.g = g
	if err != nil {
		x.Fatal(err)
	}
}

// leaves makes an advance, after which Ada has so much XP and is legal.
func (x *career) leaves(xp int, a rosette.Advance) {
	x.Helper()
	x.keep(x.g.Advancing(a))
	equal(x.T, "XP after Ada "+a.What, x.ada().XP.Unspent(), xp)
	expectProblems(x.T, rosette.Check(x.g.Rules, x.ada()))
}

func (x *career) refuses(words string, a rosette.Advance) {
	x.Helper()
	g, err := x.g.Advancing(a)
	if err == nil || !strings.Contains(err.Error(), words) {
		x.Errorf("Ada %s: got %v, want a refusal with %q", a.What, err, words)
	}
	equal(x.T, "the group after a refusal", g, x.g)
}

func (x *career) buy(p rosette.Property) rosette.Advance { return rosette.Buy(x.g, x.ada(), p) }

func (x *career) held(name string) rosette.Property {
	all := rosette.Properties(x.g.Rules, x.ada())
	return all[slices.IndexFunc(all, func(p rosette.Property) bool { return p.Name == name })]
}

func (x *career) trait(name string, answers ...string) rosette.Property {
	found := entry(x.T, name)
	return rosette.Property{Section: rosette.SectionTraits, Pick: found.Pick(answers...), Kind: found.Kind}
}

func (x *career) move(mind, body, charm int) rosette.Advance {
	return rosette.MoveAttributes(x.g, x.ada(), rosette.Attributes{Mind: mind, Body: body, Charm: charm})
}

func newSkill(name string) rosette.Property {
	return rosette.Property{Section: rosette.SectionSkills, Pick: pick(name)}
}

func newQuirk(name string) rosette.Property {
	return rosette.Property{Section: rosette.SectionQuirks, Pick: pick(name)}
}

func TestAdvancementCases(t *testing.T) {
	t.Run("R12 four sessions buy a superlative, a positive and a Skill, or three Quirks", func(t *testing.T) {
		played := withXP(t, 0)
		for range 4 {
			played.keep(played.g.StartingSession(""))
			played.keep(played.g.EndingSession(core.Pay()))
		}
		equal(t, "XP", played.ada().XP.Unspent(), 12)
		a, b, c := *played, *played, *played
		a.leaves(0, a.buy(a.trait("Boundless Endurance")))
		equal(t, "superlatives", rosette.Tally(core, a.ada()).Superlative, engine.Quota{Have: 2, AtLeast: true})
		b.leaves(7, b.buy(b.trait("Famous", "the capital")))
		b.leaves(3, b.buy(newSkill("Fencing")))
		equal(t, "Skills", len(b.ada().Skills), 6)
		for i, name := range []string{"Hums", "Limps", "Winks"} {
			c.leaves(8-4*i, c.buy(newQuirk(name)))
		}
		equal(t, "Quirks", len(c.ada().Quirks), 6)
	})
	t.Run("R13 four XP buy a Skill between scenes, and nothing dearer", func(t *testing.T) {
		x := withXP(t, 4)
		x.keep(x.g.StartingSession(""))
		x.refuses("costs 5 XP", x.buy(x.trait("Famous", "the capital")))
		x.g.Table.Conflict = rosette.Conflict{Round: 1, Order: []rosette.Combatant{{ID: "ada"}}}
		x.refuses("during a Conflict", x.buy(newSkill("Fencing")))
		x.g.Table.Conflict = rosette.Conflict{}
		x.refuses("never buys an Attribute point", x.move(4, 2, 2))
		x.leaves(0, x.buy(newSkill("Fencing")))
	})
	t.Run("R14 a player splits three XP, and a summary earns them", func(t *testing.T) {
		x, pay := &career{T: t}, core.Pay()
		for _, who := range []campaign.Profile{{ID: "ada", Player: "Kim"}, {ID: "bo", Player: " kim"}, {ID: "cy", Absent: true},
			{ID: "di", Absent: true}} {
			x.g = x.g.Putting(rosette.Character{Profile: who})
		}
		x.keep(x.g.StartingSession(""))
		awards := pay.Putting(x.g.Awards(1, pay), 2, false, true)
		awards[0].Points, awards[1].Points = 3, 3
		if _, err := x.g.Awarding(1, pay, awards); err == nil {
			t.Error("one player was paid 3 and 3")
		}
		awards[0].Points, awards[1].Points = 2, 1
		x.keep(x.g.Awarding(1, pay, awards))
		x.keep(x.g.EndingSession(pay))
		equal(t, "XP", engine.Map(x.g.Characters, func(c rosette.Character) int { return c.XP.Unspent() }), []int{2, 1, 3, 0})
	})
	t.Run("R15 what is lost refunds its price", func(t *testing.T) {
		x := withXP(t, 0)
		for i, name := range []string{"Loud", "Heavy Hitter", "Perfect Memory", "Antisocial", "Weapon"} {
			x.leaves([]int{4, 9, 21, 21, 21}[i], rosette.Lose(x.g, x.ada(), x.held(name)))
		}
		equal(t, "what is left", []int{len(x.ada().Quirks), len(x.ada().Traits), len(x.ada().Resources)}, []int{2, 3, 1})
	})
	t.Run("R16 moves and swaps are free between sessions", func(t *testing.T) {
		x := withXP(t, 0)
		x.leaves(0, x.move(2, 2, 3))
		equal(t, "Defenses", engine.Map(rosette.AllDefenses(), func(d rosette.Defense) int {
			return x.ada().Attributes.Defense(d).Sum()
		}), []int{3, 4, 4})
		x.refuses("total 7", x.move(4, 2, 2))
		x.leaves(0, rosette.Swap(x.g, x.ada(), x.held("Law"), newSkill("Fencing")))
		equal(t, "Skills", rosette.View(core, x.ada()).Skills, []string{"Rowing", "Cooking", "Chess", "Riding", "Fencing"})
		x.refuses("only for another Skill", rosette.Swap(x.g, x.ada(), x.held("Chess"), newQuirk("Hums")))
	})
}

func TestWhatAdvancementRefuses(t *testing.T) {
	x := withXP(t, 50)
	x.refuses("already have", x.buy(x.trait("Heavy Hitter")))
	x.refuses("already have", x.buy(newSkill(" law")))
	x.refuses("Name the Quirk", x.buy(newQuirk(" ")))
	x.refuses("XP buys only", x.buy(x.trait("Not So Strong")))
	x.refuses("from 1 to 5", x.move(0, 2, 5))
	x.refuses("another negative Trait", rosette.Swap(x.g, x.ada(), x.held("Antisocial"), x.trait("Famous")))
	x.keep(x.g.StartingSession(""))
	x.refuses("session 1 has ended", x.move(2, 2, 3))
	x.refuses("session 1 has ended", rosette.Swap(x.g, x.ada(), x.held("Law"), newSkill("Fencing")))
}

func TestLooseTiesAreListedAndShared(t *testing.T) {
	x := &career{T: t}
	for name, with := range slices.All([]string{"bo", "Ada", "Ada", "The Duke"}) {
		who := []string{"Ada", "Bo", "Cy", "Di"}[name]
		x.g = x.g.Putting(rosette.Character{Profile: campaign.Profile{ID: engine.ID(who), Name: who},
			Ties: []rosette.Tie{{With: with, Bond: who + "'s"}}})
	}
	type loose struct {
		Owner, Partner engine.ID
		Returned       bool
	}
	listed := func() []loose {
		return engine.Map(rosette.LooseTies(x.g), func(l rosette.LooseTie) loose { return loose{l.Owner.ID, l.Partner.ID, l.Returned} })
	}
	equal(t, "loose Ties", listed(), []loose{{"Ada", "Bo", true}, {"Cy", "Ada", false}, {"Di", "", false}})
	x.keep(rosette.ShareTie(x.g, "Ada", 0, "Bo"))
	x.keep(rosette.ShareTie(x.g, "Cy", 0, "Ada"))
	x.keep(rosette.ShareTie(x.g, "Di", 0, "Cy"))
	equal(t, "loose Ties afterwards", listed(), nil)
	equal(t, "Ada's Ties", x.ada().Ties, []rosette.Tie{{With: "Bo", Character: "Bo", Bond: "Ada's"},
		{With: "Cy", Character: "Cy", Bond: "Cy's"}})
	if _, err := rosette.ShareTie(x.g, "Ada", 0, "Cy"); err == nil {
		t.Error("Ada was given a second Tie with Cy")
	}
}
