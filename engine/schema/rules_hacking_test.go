package schema_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestOwnStakesArePlayedAndNamedEverywhere(t *testing.T) {
	var r schema.Rules
	injury, _ := basic.FindStake("injury")
	injury.Name = "Hull Breach"
	expense, _ := basic.FindStake("expense")
	expense.Name, expense.Lowers = "Paperwork", ""
	key, _ := r.SpareStake(schema.Minus)
	own := schema.Stake{Entry: engine.Entry{Key: key, Name: "Radiation"}, Raises: schema.SortHindrance, Condition: "Irradiated"}
	r.Stakes = r.Stakes.Putting(injury).Putting(expense).Putting(own)
	c := toscaerwyn()
	c.ID, c.Conditions = "t", nil
	g, err := schema.ChooseRoller(schema.Group{Rules: r, Characters: []schema.Character{c}}, c.ID)
	for _, danger := range []engine.Key{"injury", "paperwork", key, key} {
		if err == nil {
			g, err = schema.Lay(g, danger, "")
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	g = schema.Mend(decode[schema.Group](t, encode(t, g)))
	g.Rules = decode[schema.Rules](t, encode(t, r))
	shown := engine.Map(schema.Publish(g).Dangers, func(tile schema.PublicTile) string { return tile.Name })
	want(t, "the table window", strings.Join(shown, ", "), "Paperwork, Hull Breach, Radiation")
	for _, change := range schema.Preview(g) {
		want(t, change.Cause+" asks for a condition", change.Unnamed, false)
	}
	if g, err = schema.Finish(g); err != nil {
		t.Fatal(err)
	}
	want(t, "conditions", strings.Join(engine.Map(g.Characters[0].Conditions, schema.Condition.Label), ", "), "Hurt 1, Irradiated 2")
	if story := g.Table.Last.Story; !strings.Contains(story, "Hull Breach") || strings.Contains(story, "Injury") {
		t.Errorf("the story is %q", story)
	}
}

func TestTheSheetHasFourSpareCellsOnEachSide(t *testing.T) {
	var r schema.Rules
	for range 4 {
		key, err := r.SpareStake(schema.Plus)
		if err != nil {
			t.Fatal(err)
		}
		r.Stakes = r.Stakes.Putting(schema.Stake{Entry: engine.Entry{Key: key, Name: "Own"}})
	}
	_, full := r.SpareStake(schema.Plus)
	if full == nil || len(r.Augments()) != 14 || len(r.Dangers()) != 10 || r.Validate() != nil {
		t.Errorf("%d augments and %d dangers; a fifth gave %v", len(r.Augments()), len(r.Dangers()), full)
	}
	r.Stakes = r.Stakes.Putting(schema.Stake{Entry: engine.Entry{Name: "Keyless"}})
	if err := r.Validate(); err == nil || !strings.Contains(err.Error(), "Keyless") {
		t.Errorf("a stake without a cell gave %v", err)
	}
}

func TestRenamedLuckAndCategoriesReachEveryBackground(t *testing.T) {
	r := schema.Rules{LuckName: "Grit"}
	r.Categories = r.Categories.Putting(schema.Category{Entry: engine.Entry{Key: "kith", Name: "Origin"}})
	old := regexp.MustCompile(`\b(luck|[Kk]iths?)\b`)
	for _, rules := range []schema.Rules{r, schema.CourtOfThorns(r)} {
		for _, a := range schema.Compendium(schema.Group{Rules: rules}) {
			body := strings.Join(engine.Map(a.Body, engine.Passage.Text), " ")
			if text := a.Summary + " " + a.Reminder + " " + body; old.MatchString(text) {
				t.Errorf("%s says %q", a.Name, text)
			}
		}
	}
	want(t, "a sentence", r.Reword("A Kith, two kiths, 1 luck, the Luck boon."), "An Origin, two Origins, 1 Grit, the Grit boon.")
	want(t, "the boon, by its printed name", named(t, r.AllBackgrounds(), "Luck").Name, "Grit")
	r, _, _ = schema.InventBackground(r, "own", schema.Boon, "Charmed", "Beginner's luck.")
	want(t, "a user's text", named(t, r.AllBackgrounds(), "Charmed").Summary, "Beginner's luck.")
	want(t, "the book's rules", strings.Contains(named(t, schema.Rules{}.AllBackgrounds(), "Wealth").Summary, "1 luck"), true)
}

func TestAnAddedCategoryFollowsTheRulesOfItsKind(t *testing.T) {
	species := schema.Category{Entry: engine.Entry{Key: "species", Name: "Species", Homemade: true}, Kind: schema.Kith}
	var r schema.Rules
	r.Categories = r.Categories.Putting(species)
	r.Backgrounds = r.Backgrounds.Putting(schema.Background{Entry: engine.Entry{Key: "android", Name: "Android"}, Category: species.Key})
	want(t, "category", r.CategoryOf(named(t, r.AllBackgrounds(), "Android")).Name, "Species")
	offers := schema.BackgroundOffers(r, withBackgrounds(schema.Character{}, "Ghul"))
	wantOffer(t, offers, "Android", "You can have only 1 Kith, and you have Ghul.")
}

func counting() func() engine.Key {
	made := 0
	return func() engine.Key {
		made++
		return engine.Key(fmt.Sprint("own-", made))
	}
}

func TestASkillListAsItIsReallyTyped(t *testing.T) {
	const clean = "Athletics: Climbing, Zero Gravity\nStar Science: Astronomy, (Discipline)"
	for _, text := range []string{
		clean,
		"\r\n ATHLETICS :climbing ,\u00a0Zero Gravity,\r\n\r\nSTAR SCIENCE:\tAstronomy, (Discipline)\r\n",
		"- **Athletics:** Climbing,\n  Zero Gravity\n• Star Science:\nAstronomy, (Discipline)\nathletics: Climbing",
	} {
		r, changes, err := schema.Rules{}.WithSkillList(text, counting())
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		want(t, "the list", r.SkillListText(), clean)
		want(t, "changes", fmt.Sprint(changes.AddedFields, changes.Added, changes.Moved),
			"[Star Science] [Zero Gravity (Discipline)] [Astronomy to Star Science]")
		want(t, "a fill-in", named(t, r.AllSkills(), "(Discipline)").FillIn(), true)
		want(t, "Sneak is dropped", slices.Contains(changes.Dropped, "Sneak"), true)
		want(t, "a character's skills", encode(t, schema.Resolve(r, toscaerwyn())), encode(t, schema.Resolve(schema.Rules{}, toscaerwyn())))
	}
	for text, cause := range map[string]string{"Lore: Law\nHistory": "Line 2", ": Law": "Line 1", " \n": "at least one"} {
		if _, _, err := (schema.Rules{}).WithSkillList(text, counting()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestEverySkillListReadsBackUnchanged(t *testing.T) {
	odd, _, _ := schema.InventSkill(schema.Rules{}, "odd", engine.Pick{Key: "new", Name: "Arts: Fine"}, `Smith, "gold"`, "")
	all := []schema.Rules{{}, {Delvers: true}, odd}
	for _, list := range schema.SkillLists() {
		r, _, err := schema.Rules{}.WithSkillList(list.Text, counting())
		if err != nil {
			t.Fatal(err)
		}
		want(t, list.Name+" skills", len(schema.SkillOffers(r, schema.Character{})),
			strings.Count(list.Text, ",")+strings.Count(list.Text, ":"))
		all = append(all, r)
	}
	for _, r := range all {
		again, _, err := r.WithSkillList(r.SkillListText(), counting())
		if err != nil || !reflect.DeepEqual(again, r) {
			t.Errorf("%.80q changed the rules: %v", r.SkillListText(), err)
		}
	}
}

func TestFieldsKeepTheOrderInWhichTheyWereTyped(t *testing.T) {
	const typed = "Void: Astrogation\nLore: Law\nComputers: Hacking\nAthletics: Running"
	r, _, _ := basic.WithSkillList(typed, counting())
	want(t, "the list", r.SkillListText(), typed)
	want(t, "the first skill", r.AllSkills()[0].Name, "Astrogation")
	const turned = "Athletics: Running\nComputers: Hacking\nLore: Law\nVoid: Astrogation"
	r, changes, _ := r.WithSkillList(turned, counting())
	want(t, "the list, turned", r.SkillListText(), turned)
	want(t, "reordered", changes.Reordered, true)
}

func TestACategoryMayBeNamedInThePlural(t *testing.T) {
	for typed, said := range map[string]string{
		"Origins": "an Origin, two Origins", "Origin": "an Origin, two Origins", "Ancestries": "an Ancestry, two Ancestries",
		"Species": "a Species, two Species", "Class": "a Class, two Classes", "Classes": "a Class, two Classes",
	} {
		var r schema.Rules
		r.Categories = r.Categories.Putting(schema.Category{Entry: engine.Entry{Key: "kith", Name: typed}})
		want(t, typed, r.Reword("a Kith, two Kiths"), said)
	}
}

func TestARefusalUsesTheTablesWordForAKnack(t *testing.T) {
	r := schema.Rules{InbornKnacks: true}
	r.Categories = r.Categories.Putting(schema.Category{Entry: engine.Entry{Key: "knack", Name: "Psi Power"}})
	bought := schema.BuyBackground(r, schema.Character{}, named(t, r.AllBackgrounds(), "Medium"))
	want(t, "the refusal", fmt.Sprint(bought.Objection), "Psi Powers are inborn in this game: experience cannot buy one.")
}
