package view_test

import (
	"slices"
	"strings"
	"testing"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

// These are the book's six worked examples, with their conditions typed as it writes them.

func hero(field string, rating int, skill string, conditions ...schema.Condition) schema.Character {
	fields := []schema.FieldPick{{Pick: engine.Pick{Name: field}, Rating: rating,
		Skills: []schema.SkillPick{{Pick: engine.Pick{Name: skill}}}}}
	return schema.Character{Profile: campaign.Profile{ID: "hero", Name: "Hero"}, Fields: fields, Conditions: conditions}
}

func seated(t *testing.T, c schema.Character) game {
	g := schema.Group{}.Putting(schema.Resolve(schema.Rules{}, c))
	return game{t, viewtest.NewTable(g, 1), &schemaview.Viewer{}}
}

func (p game) write(field, text string) {
	p.Helper()
	p.Enter(p, p.board(), field, view.Entered{Text: text})
}

func (p game) automatic(line string) {
	p.Helper()
	p.press("Add an automatic stake")
	p.write("Automatic stake", line)
}

func (p game) lay(tokens int, danger string) {
	p.Helper()
	p.press(slices.Repeat([]string{danger}, tokens)...)
}

func (p game) enter(signs string) {
	p.Helper()
	for _, sign := range signs {
		p.press("Enter a " + string(schema.Faces()[strings.IndexRune("-0+", sign)]))
	}
}

func (p game) is(what string, got, want any) {
	p.Helper()
	if got != want {
		p.Errorf("%s: %v, want %v", what, got, want)
	}
}

func (p game) dice(n int) {
	p.Helper()
	p.is("dice", schema.PoolOf(p.Group()).Sum(), n)
}

func (p game) luck(n int) {
	p.Helper()
	p.is("luck", schema.LuckLeft(p.Group().Rules, p.Group().Characters[0]), n)
}

func (p game) holds(holder engine.ID, labels string) {
	p.Helper()
	p.is("conditions", strings.Join(engine.Map(schema.ConditionsOf(p.Group(), holder), schema.Condition.Label), ", "), labels)
}

func TestDodgingFire(t *testing.T) {
	p := seated(t, hero("Athletics", 3, "Running"))
	p.press("Cautious")
	p.lay(7, "Injury")
	p.press("Displacement", "Expense", "Indiscretion", "Running 3")
	p.write("Add to the scene", "Firebird is tired 2")
	p.press("Call Firebird is tired")
	p.dice(5)
	p.enter("----+")
	p.press("Buy a reroll", "Injury", "Injury", "Indiscretion", "Expense", "Observation")
	p.write("Condition for injury", "“Bruised 2” and “Burned 3”")
	p.press("Finish the roll")
	p.holds("hero", "Bruised 2, Burned 3")
	p.luck(4)
	p.is("story", p.Group().Table.Last.Story,
		"Hero cautiously rolls Running: gains Observation; avoids Expense and Indiscretion; suffers Displacement and Injury ×5.")
}

func TestRatThings(t *testing.T) {
	p := seated(t, hero("Melee", 3, "Axe", schema.NewGear(schema.Rules{}, "Axe")))
	p.press("Cautious", "Injury", "Injury", "Affliction", "Efficacy", "Observation", "Advantage")
	p.automatic("Mara gets a couple of shots in")
	p.press("Bold", "Axe 3", "Call Axe")
	p.dice(4)
	p.enter("+++0")
	p.press("Efficacy", "Advantage", "Observation")
	p.write("Condition for advantage", "high ground 1")
	p.write("Condition for affliction", "Red Fever 1")
	p.write("Condition for injury", "Gnawed Upon 2")
	p.press("Finish the roll")
	p.holds("hero", "Axe 1, Red Fever 1, Gnawed Upon 2, High ground 1")
	p.luck(4)
}

func TestFamilyDinner(t *testing.T) {
	p := seated(t, hero("Socialize", 2, "Etiquette", schema.Condition{Name: "We Danced Until Dawn", Rating: 3}))
	p.write("Add to the scene", "Matriarchal Approval")
	p.press("Bold", "Affliction", "Affliction", "Menace", "Mayhem", "Efficacy")
	p.automatic("Stuffed with food at one")
	p.press("Edit Affliction")
	p.write("Affliction lands as", "Stuffed with food")
	p.press("Etiquette 2", "Call We Danced Until Dawn")
	p.dice(5)
	p.enter("++--0")
	p.press("Skip the reroll", "Efficacy", "Efficacy", "Affliction", "Mayhem")
	p.write("Condition for efficacy", "Matriarchal Approval")
	p.write("Trouble of efficacy", "interfering interest")
	p.press("Finish the roll", "Add the Menace to People and places")
	p.holds("hero", "We Danced Until Dawn 3, Stuffed with food 2")
	p.holds(schema.SceneID, "Matriarchal Approval 3")
	p.is("trouble", p.Group().Table.Scenery[0].Trouble, "interfering interest")
	p.is("people", len(p.Group().Table.Foes), 1)
	p.luck(4)
}

// The book stops before the dice. With none that cancel, every stake that it lays comes true.
func TestWindcalling(t *testing.T) {
	rup := hero("Naturalist", 3, "Weather Sense")
	windcaller, _ := schema.Rules{}.AllBackgrounds().Named("Windcaller")
	p := seated(t, schema.AddBackground(rup, windcaller))
	p.automatic("Fatigued 3")
	p.automatic("One house is spared the worst")
	p.lay(4, "Injury")
	p.lay(3, "Alteration")
	p.press("Scope", "Efficacy", "Style", "Bold", "Spend 1 Luck: Go further, with a roll of Weather Sense")
	p.enter("++0")
	p.press("Scope", "Efficacy", "Finish the roll")
	p.holds("hero", "Fatigued 3, Hurt 3, Injured 1")
	p.luck(4)
}

func TestHivePriests(t *testing.T) {
	p := seated(t, hero("Socialize", 3, "Oratory"))
	p.write("Add a condition", "Hero of the Shell Elders 2")
	p.write("Add to the scene", "Wide nostalgia for portal trade")
	p.press("Efficacy", "Efficacy", "Efficacy")
	p.write("Condition for efficacy", "Wide nostalgia for portal trade")
	p.press("Finish the roll", "Oratory 3", "Call Hero of the Shell Elders", "Call Wide nostalgia for portal trade")
	p.holds(schema.SceneID, "Wide nostalgia for portal trade 3")
	p.dice(6)
}

// An invention is built as a condition, with its problems as dangers and its positives as augments, and notes go on the lab.
func TestTheScrapInventor(t *testing.T) {
	p := seated(t, hero("Mechanics", 3, "Tinkering"))
	p.press("Craft")
	p.write("Item", "Scrap gun")
	p.press("Obvious", "Jury-rigged", "Tinkering 3", "Bold")
	p.enter("-+0")
	p.press("Obvious", "Effective", "Finish the roll")
	p.write("Add to the scene", "Research notes 1 on the Lab")
	p.holds("hero", "Scrap gun 1")
	p.holds(p.Group().Table.Foes[0].ID, "Research notes 1")
	p.press("Call Scrap gun")
	roll := p.Group().Table.Roll
	p.is("it may break", len(roll.Tile("expense").Tokens), 1)
	p.is("it offers Efficacy", roll.Tile("efficacy").Offered, true)
}
