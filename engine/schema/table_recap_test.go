package schema_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

func inSession(t *testing.T, names ...string) *game {
	p := sit(t, basic, engine.Map(names, func(name string) schema.Character {
		return schema.Character{Profile: campaign.Profile{Name: name}}
	})...)
	return p.do(schema.StartSession(p.g, "2027-01-01"))
}

func (p *game) recaps(text string) {
	p.Helper()
	passages := p.g.Recap(campaign.RecapOptions{First: 1, Last: 1}, nil).Sessions[0].Passages
	passages = engine.Where(passages, func(p campaign.Passage) bool { return p.Text != "" })
	want(p.T, "the recap", engine.Join(" | ", engine.Map(passages, func(p campaign.Passage) string { return p.Text })...), text)
}

func TestARecapTellsAFight(t *testing.T) {
	p := inSession(t, "Mara", "Bo")
	p.do(schema.PutFoe(p.g, schema.Foe{Name: "Wolf", Pool: 2})).do(schema.PutFoe(p.g, schema.Foe{Name: "Rat", Pool: 1}))
	p.setUp("Fighting").finish().do(schema.ChooseRoller(p.g, "1")).cancel("injury").finish()
	p.do(schema.SetAttempt(p.g, "a low cut")).lay("injury").finish()
	p.recaps("A fight breaks out with Wolf and Rat. Wolf is beaten by Bo. Bo tries “a low cut”, and it goes badly. " +
		"Rat is beaten by Bo. The fight is won. It leaves Mara with Hurt 1, and Bo with Hurt 2.")

	p = inSession(t, "Mara").setUp("Fighting").finish().setUp("Fighting").finish()
	p.do(schema.EndScene(p.g, schema.SceneEnd{}))
	p.recaps("A fight breaks out. The fight ends with the foe still standing. It leaves Mara with Hurt 2.")
}

func TestARecapTellsAChaseWithoutItsSums(t *testing.T) {
	p := inSession(t, "Mara").setUp("Chase Scenes")
	p.do(schema.SetAttempt(p.g, "over the roofs")).finish().finish().finish()
	p.recaps("A chase begins, with Mara in flight. Mara tries “over the roofs”, and gets by. The pursuers catch up.")

	p = inSession(t, "Mara").setUp("Chase Scenes")
	p.do(schema.SetPursuing(p.g, true)).finish().finish().finish().finish().do(schema.EndChase(p.g))
	p.recaps("A chase begins, with Mara in pursuit. The pursued reach their goal. The chase ends.")
}

func TestAFightBreaksOffForAChaseOrTheEndOfTheSession(t *testing.T) {
	const fight = "A fight breaks out. The fight ends with the foe still standing. It leaves Mara with Hurt 1."
	inSession(t, "Mara").setUp("Fighting").finish().setUp("Chase Scenes").finish().recaps(fight + " A chase begins, with Mara in flight.")
	p := inSession(t, "Mara").setUp("Fighting").finish()
	p.do(schema.EndSession(p.g)).recaps(fight)
}

func TestARecapTellsWhoDidWell(t *testing.T) {
	for upshot, play := range map[string]func(*game){
		"and it goes well":   func(p *game) { p.buy("speed") },
		"with mixed results": func(p *game) { p.buy("speed").lay("delay") },
		"and gets by":        func(p *game) { p.lay("delay").cancel("delay") },
		"and it goes badly":  func(p *game) { p.lay("delay") },
	} {
		p := inSession(t, "Mara")
		play(p)
		p.do(schema.SetAttempt(p.g, "the wall")).finish().recaps("Mara tries “the wall”, " + upshot + ".")
	}
}
