package rosette_test

import (
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// A character is a plain value. Check names each rule that it does not meet yet.
func ExampleCheck() {
	var rules rosette.Rules
	c := rosette.Character{
		Attributes: rosette.Attributes{Mind: 4, Body: 2, Charm: 1},
		Skills:     []rosette.Skill{{Name: "Maps"}, {Name: "History"}, {Name: "Engineering"}, {Name: "Law"}, {Name: "Research"}},
		Quirks:     []rosette.Quirk{{Name: "Always Early"}, {Name: "Argues with Books"}, {Name: "Afraid of Deep Water"}},
		Ties:       []rosette.Tie{{With: "Bram", Bond: "old shipmate"}},
	}
	c.Name, c.Appearance = "Ilse", "Mended spectacles."
	for _, name := range []string{"Deductive Mind", "Extra Aware", "Extra Knowledgeable", "Good Listener", "Not So Strong", "Antisocial"} {
		c = c.Taking(rosette.SectionTraits, engine.Pick{Name: name})
	}
	c = c.Taking(rosette.SectionResources, engine.Pick{Name: "Armor"})
	c = c.Taking(rosette.SectionResources, engine.Pick{Name: "Weapon", Choice: "a walking stick"})

	for _, problem := range rosette.Check(rules, c) {
		fmt.Println(problem.Mend)
	}
	fmt.Println("Wits:", c.Attributes.Defense(rosette.Wits))
	// Output:
	// Add 1 Secret.
	// Wits: Mind 4 + Charm 1 − 1 = 4
}
