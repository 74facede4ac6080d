package schema_test

import (
	"fmt"
	"log"

	"github.com/tentfold/tentfold/engine/schema"
)

// A character is built a pick at a time, and can be checked at any point.
func ExampleCheck() {
	var rules schema.Rules
	c := schema.NewCharacter(rules, "ysolde")
	c.Name = "Ysolde"
	for _, name := range []string{"Duende", "Luck"} {
		background, _ := rules.AllBackgrounds().Named(name)
		c = schema.AddBackground(c, background)
	}
	fmt.Println("legal without skills:", schema.Check(rules, c).Legal())

	// Each new field takes the best rating that is still free.
	for _, name := range []string{"Sneak", "Search", "Climbing", "Barter", "First Aid", "History"} {
		skill, _ := rules.AllSkills().Named(name)
		c = schema.AddSkill(rules, c, skill)
	}
	fmt.Println("legal with six:", schema.Check(rules, c).Legal())
	fmt.Println("luck:", schema.MaxLuck(rules, c).Sum())
	// Output:
	// legal without skills: false
	// legal with six: true
	// luck: 6
}

// A roll is a series of actions, each of which returns a new group. The dice come in as values.
func ExampleFinish() {
	var g schema.Group
	sneak, _ := g.Rules.AllSkills().Named("Sneak")
	c := schema.AddSkill(g.Rules, schema.NewCharacter(g.Rules, "ysolde"), sneak)
	c.Name = "Ysolde"
	g = g.Putting(c)

	must := func(next schema.Group, err error) {
		if err != nil {
			log.Fatal(err)
		}
		g = next
	}
	must(schema.Lay(g, "indiscretion", ""))
	must(schema.Lay(g, "injury", ""))
	must(schema.StateStyle(g, schema.Cautious))
	must(schema.UseSkill(g, schema.Pool{Skill: sneak.Pick()}))
	must(schema.Throw(g, []schema.Face{schema.Minus, schema.Blank, schema.Plus}))
	// Caution keeps the minus, and throws the other two again.
	must(schema.Throw(g, []schema.Face{schema.Plus, schema.Blank}))
	must(schema.Cancel(g, "indiscretion", 0))
	must(schema.Buy(g, "speed", ""))
	_, err := schema.Cancel(g, "injury", 0)
	fmt.Println(err)
	must(schema.Finish(g))
	fmt.Println(g.Log.LatestStory())
	// Output:
	// No minus is left to spend.
	// Ysolde cautiously rolls Sneak: gains Speed; avoids Indiscretion; suffers Injury. Ysolde: Hurt 1.
}

// The chance that one bold die buys an augment, without luck and with a point of it.
func ExampleOdds() {
	chances, err := schema.Odds(schema.Goal{Dice: 1, Augments: 1}, schema.Bold, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(chances[0], chances[1])
	// Output: 5/9 19/27
}
