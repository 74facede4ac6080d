package schema_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// meets checks who is among the people and places, with any health.
func (p *game) meets(people string) *game {
	p.Helper()
	want(p.T, "people", strings.Join(engine.Map(p.g.Table.Foes, func(f schema.Foe) string {
		return strings.TrimSuffix(fmt.Sprint(f.Name, " ", f.Pool), " 0")
	}), ", "), people)
	return p
}

func TestANameTypedIntoTheSceneIsAPerson(t *testing.T) {
	bearing(t).write(schema.SceneID, "lord vane, Matriarchal Approval, Cave troll 8").
		meets("Lord vane, Cave troll 8").holds(schema.SceneID, "Matriarchal Approval 1")
	p := bearing(t).setUp("Fighting").write(schema.SceneID, "Big Olga, High ground")
	p.meets("Big Olga 5").holds(schema.SceneID, "High ground 1")
	want(t, "the target", schema.TargetOf(p.g), p.person("Big Olga"))
}

func TestSceneryThatIsTreatedAsAPersonBecomesOne(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Big Olga, Rusk, Firebird is tired, Fog 2")
	p.write(schema.SceneID, "Slander on Olga, Wet on Firebird")
	p.do(schema.PutFoe(p.g, schema.Foe{Name: "rusk", Pool: 4})).meets("Big Olga, Firebird, rusk 4")
	p.holds(schema.SceneID, "Firebird is tired 1, Fog 2").holds(p.person("Big Olga"), "Slander 1")
	p.do(schema.PutFoe(p.g, schema.Foe{Name: "Big Olga", Pool: 5})).meets("Big Olga 5, Firebird, rusk 4")
	p.holds(p.person("Big Olga"), "Slander 1")
}

func TestATitleMayBeLeftOffAName(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Slander on Vane")
	p.do(schema.EndScene(p.g, schema.SceneEnd{})).write(schema.SceneID, "lord vane").meets("Vane").holds(schema.SceneID, "")
	bearing(t).write(schema.SceneID, "Lord Vane, Lady Vane").meets("Lord Vane, Lady Vane")
}

func TestASlipInANameCompletesToIt(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Lady Verrin, Wet on Guard 1")
	p.do(schema.EndScene(p.g, schema.SceneEnd{}))
	want(t, "a slip", schema.CompleteLine(p.g, "Lady Verin"), "Lady Verrin")
	want(t, "another number", schema.CompleteLine(p.g, "Guard 2"), "Guard 2")
}

func TestASummaryHasWoundsFirst(t *testing.T) {
	p := bearing(t, rated("Stuffed", 2)).injure(1, "Cut")
	want(t, "the summary", schema.Summary(p.g, p.me()), "Cut 1, Stuffed 2")
}

func TestTheGuideCorrectsWhatALineTookAThingFor(t *testing.T) {
	p := bearing(t).write("0", "Nostalgia 2").write(schema.SceneID, "Kerkunk, Nostalgia 1 on the scene")
	p.do(schema.MoveToScene(p.g, schema.Ref{Holder: "0", Name: "Nostalgia"})).has("").holds(schema.SceneID, "Kerkunk 1, Nostalgia 2")
	p.do(schema.MakePerson(p.g, schema.Ref{Holder: schema.SceneID, Name: "Kerkunk"})).meets("Kerkunk").holds(schema.SceneID, "Nostalgia 2")
}

func TestASlipInWhomAConditionIsOnMakesNoSecondPerson(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Lady Orsolya, Wet on Bran").write(schema.SceneID, "Slander on Orsolia, Wet on Fran")
	p.meets("Lady Orsolya, Bran, Fran").holds(p.person("Lady Orsolya"), "Slander 1")
}
