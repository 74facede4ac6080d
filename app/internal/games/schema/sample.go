package schema

import (
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Sample returns a crew of lamplighters in mid-chase, with the stakes laid and the dice still to throw.
func Sample() (schema.Group, error) {
	g := schema.Group{Name: "The Ebbmarket Lamplighters"}
	g.Characters = []schema.Character{
		lamplighter("Odile Varn", "Dare me to take the high way.", "Branch Walker, Contacts",
			"Acrobatics, Sneak, Alertness, Lockpicking, Barter, Throwing", "Lamp pole, Soft boots"),
		lamplighter("Tobiah Quill", "Ask me what the old maps say.", "Dowser, Wealth",
			"Cartography, Search, Tinkering, Etiquette, First Aid, Swimming", "Tide tables, Tinker's roll"),
		lamplighter("Big Sunniva", "Hide behind me.", "Jotunn, Battle Fury",
			"Unarmed, Might, Intimidate, Carousing, Fishing, Singing", "Boat hook, Oilskin coat"),
	}
	chase, _ := schema.References().Named("Chase Scenes")
	odile, scene := g.Characters[0], schema.Ref{Holder: schema.SceneID}
	fog := schema.Condition{Name: "Harbour fog", Rating: 2}
	for _, act := range []view.Move[schema.Group]{
		view.With(schema.StartSession, ""),
		view.With2(schema.PutCondition, scene, fog),
		view.With2(schema.PutCondition, scene, schema.Condition{Name: "Wet slates", Rating: 1}),
		view.With2(schema.PutCondition, schema.Ref{Holder: odile.ID}, schema.Condition{Name: "Hurt", Rating: 2}),
		view.With2(schema.SetLuck, odile.ID, 3),
		view.With(schema.SetUp, chase),
		view.With(schema.Describe, schema.Tile{Stake: "injury", Wording: "The excise men are shooting."}),
		view.With(schema.Describe, schema.Tile{Stake: "mayhem", Wording: "A chimney pot hits the fish market."}),
		view.With2(schema.Lay, "injury", ""), view.With2(schema.Lay, "injury", ""), view.With2(schema.Lay, "mayhem", ""),
		view.With(schema.UseSkill, schema.Pool{Skill: odile.Fields[0].Skills[0].Pick}),
		view.With(schema.Call, fog.On(schema.SceneID)),
		view.With(schema.StateStyle, schema.Cautious),
	} {
		var err error
		if g, err = act(g); err != nil {
			return g, err
		}
	}
	g.Table.Roll.Attempt = "get away over the roofs"
	g.Table.GuideCues = []string{"Tell me something true about the city."}
	return g.Telling("Odile has the stolen ledger, and the excise men have seen her.")
}

func lamplighter(name, cue, backgrounds, skills, gear string) schema.Character {
	r := schema.Rules{}
	c := schema.NewCharacter(r, engine.ID(strings.ReplaceAll(engine.Fold(name), " ", "-")))
	c.Name, c.Cues, c.Languages = name, []string{cue}, []string{"Quayside"}
	for word := range strings.SplitSeq(backgrounds, ", ") {
		background, _ := r.AllBackgrounds().Named(word)
		c = schema.AddBackground(c, background)
	}
	for word := range strings.SplitSeq(skills, ", ") {
		skill, _ := r.AllSkills().Named(word)
		c = schema.AddSkill(r, c, skill)
	}
	for word := range strings.SplitSeq(gear, ", ") {
		c.Conditions = append(c.Conditions, schema.NewGear(r, word))
	}
	return c
}
