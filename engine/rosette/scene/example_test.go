package scene_test

import (
	"fmt"
	"log"

	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// An Attack is entered a choice at a time, and nothing is spent until it is applied.
func Example_attack() {
	must := func(g rosette.Group, err error) rosette.Group {
		if err != nil {
			log.Fatal(err)
		}
		return g
	}
	ilse := rosette.Character{Attributes: rosette.Attributes{Mind: 4, Body: 2, Charm: 1}, Skills: []rosette.Skill{{Name: "Engineering"}}}
	ilse.ID, ilse.Name = "ilse", "Ilse"
	plan := scene.NewPlan("flood")
	plan.Adversary.Name = "The Flood"

	g := must(scene.Start(rosette.Group{}.Putting(ilse), plan, func(int) []int { return []int{0, 1} }))
	g = must(scene.Aim(g, scene.Look(g).Adversary().ID, rosette.Vigor))
	skill := rosette.Source{Kind: rosette.FromSkill, Name: "Engineering"}
	g = must(scene.Choose(g, rosette.Choice{For: "ilse", Slot: rosette.Bold, Source: skill}))

	result := scene.Look(g).Outcome().Results[0]
	fmt.Println(result.Attack, "against", result.Against)
	fmt.Println(must(scene.Apply(g)).Table.Result)
	// Output:
	// Mind 4 + boost 4 = 8 against Body 3 + Mind 2 − 1 = 4
	// Ilse overpowers The Flood with Engineering. The Flood takes 1 Stress.
}
