package rosette_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func defenses(a rosette.Attributes) []int {
	return []int{a.Defense(rosette.Vigor).Sum(), a.Defense(rosette.Wits).Sum(), a.Defense(rosette.Nerve).Sum()}
}

func labels(held []rosette.Held) []string { return engine.Map(held, rosette.Held.Label) }

func TestSheet(t *testing.T) {
	t.Run("R01 the base build's numbers", func(t *testing.T) {
		sheet := rosette.View(core, base())
		equal(t, "Defenses", defenses(sheet.Attributes), []int{4, 4, 3})
		equal(t, "boxes, slots, Focus, Tie uses and steps",
			[]int{sheet.StressBoxes.Sum(), sheet.AfflictionSlots(), sheet.Focus.Sum(), sheet.TieUses.Sum(), sheet.Steps},
			[]int{3, 3, 1, 1, 5})
		equal(t, "XP", base().XP.Unspent(), 0)
	})
	t.Run("R09a Defenses of 1, 1 and 5", func(t *testing.T) {
		equal(t, "Defenses", defenses(rosette.Attributes{Mind: 1, Body: 1, Charm: 5}), []int{1, 5, 5})
	})
	t.Run("R09b Defenses of 2, 4 and 1", func(t *testing.T) {
		equal(t, "Defenses", defenses(rosette.Attributes{Mind: 2, Body: 4, Charm: 1}), []int{5, 2, 4})
	})
	t.Run("R79 four boxes, and a Secret's question without its answer", func(t *testing.T) {
		c := base("Perfect Memory > Boundless Endurance")
		sheet := rosette.View(core, c)
		equal(t, "boxes", sheet.StressBoxes.String(), "3 + Boundless Endurance 1 = 4")
		equal(t, "slots", sheet.AfflictionSlots(), 4)
		equal(t, "Secrets", sheet.Secrets, []rosette.SecretQuestion{{Question: "Why did you leave?", KnownBy: "Bo"}})
		equal(t, "sheet holds the answer", strings.Contains(saved(t, sheet), secretAnswer), false)
		equal(t, "answers on request", c.SecretAnswers(), []string{secretAnswer})
	})
	t.Run("either Attribute can boost a Defense", func(t *testing.T) {
		a := rosette.Attributes{Mind: 4, Body: 2, Charm: 1}
		equal(t, "by Mind", a.Boosted(rosette.Vigor, rosette.Mind).String(), "Body 2 + Mind 4 − 1 + boost 4 = 9")
		equal(t, "by Body", a.Boosted(rosette.Vigor, rosette.Body).Sum(), 7)
	})
	t.Run("a draft's Defenses stop at 0", func(t *testing.T) {
		equal(t, "Defenses", defenses(rosette.Attributes{}), []int{0, 0, 0})
	})
	t.Run("Traits change Focus, Tie uses and steps", func(t *testing.T) {
		sheet := rosette.View(fantasy, base("Always Cautious > Good Listener", "Extra Aware > Orc", "Heavy Hitter > Deft Sprinter"))
		equal(t, "numbers", []int{sheet.Focus.Sum(), sheet.TieUses.Sum(), sheet.Steps}, []int{2, 2, 10})
		equal(t, "the lowest steps", rosette.View(core, base("Heavy Hitter > Deft Sprinter", "Antisocial > Not So Quick")).Steps, 3)
	})
	t.Run("home-made mechanics count, within what can be drawn", func(t *testing.T) {
		tough := rosette.Homemade("uuid", rosette.PositiveTrait, "Tough", "")
		tough.Effects = []rosette.Effect{{Kind: rosette.ExtraStressBox}, {Kind: rosette.ExtraTieUses, Count: math.MaxInt}}
		sheet := rosette.View(withEntries(tough), base("Extra Aware > Tough"))
		equal(t, "boxes and Tie uses", []int{sheet.StressBoxes.Sum(), sheet.TieUses.Sum()}, []int{4, 9})
	})
	t.Run("Traits are sorted by kind", func(t *testing.T) {
		sheet := rosette.View(core, base("Perfect Memory > Technophobe", "Antisocial > Inner Peace"))
		equal(t, "Traits", labels(sheet.Traits),
			[]string{"Inner Peace", "Always Cautious", "Extra Aware", "Heavy Hitter", "Technophobe", "Allergy (silver)"})
		equal(t, "first row", sheet.Traits[0].Row, 5)
	})
	t.Run("a granted ship appears once", func(t *testing.T) {
		c := base("Extra Aware > Ship Owner", "Weapon >", "Armor >")
		for row, c := range map[int]rosette.Character{-1: c, 0: c.Taking(resources, pick("Spaceship"))} {
			held := rosette.View(scienceFiction, c).Resources
			equal(t, "Resources", engine.Map(held, func(h rosette.Held) string { return fmt.Sprint(h.Name, "/", h.GrantedBy, "/", h.Row) }),
				[]string{fmt.Sprint("Spaceship/Ship Owner/", row)})
		}
	})
	t.Run("two Weapons share an Edge", func(t *testing.T) {
		c := base("Armor > Weapon: a knife").Taking(rosette.SectionEdges, pick("Cover")).Taking(rosette.SectionSetbacks, pick("Wanted"))
		edges := rosette.View(core, c).Edges
		equal(t, "Edges", engine.Map(edges, func(e rosette.ReadyEdge) string { return e.Name + "/" + string(e.Attribute) }),
			[]string{"Heavy Hitter/", "Weapon/", "Cover/body"})
	})
}

func TestUses(t *testing.T) {
	for name, want := range map[string][]string{
		"Always Cautious":   nil,
		"Emotional Insight": {"Yes or no/scene", "Full reading/session"},
		"Silver Tongue":     {"Big lie/session"},
		"Extra Aware":       {"Boost Wits/scene"},
		"Heavy Hitter":      {"Edge/scene"},
		"Deft Sprinter":     {"Move turn/scene"},
		"Ship Owner":        {"Boost/scene"},
		"Wanted":            {"Edge/scene"},
	} {
		equal(t, name, engine.Map(entry(t, name).Uses(), func(u rosette.Use) string { return u.Label + "/" + string(u.Per) }), want)
	}
}
