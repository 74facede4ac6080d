package games_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

type typed = map[page.FieldName]string

var fillable = page.Options{Fillable: true}

func pdfOf(tb testing.TB, printable page.Printable, options page.Options) []byte {
	tb.Helper()
	document, err := pdf.Write(tb.Context(), printable, options, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return document.Bytes
}

func characterIn[R any, C campaign.Character[C], T any](tb testing.TB, g game.Game[R, C, T], data []byte) C {
	tb.Helper()
	read, err := games.List.Read(data)
	if err != nil || len(read.Warnings()) > 0 {
		tb.Fatalf("%v %v", err, read)
	}
	return groupIn(tb, g, read).Characters[0]
}

func fieldsOf(sheet page.Printable, options page.Options) (fields []page.Field) {
	for _, p := range sheet.Pages(options) {
		fields = append(fields, p.Fields()...)
	}
	return fields
}

// sendBack reads a sheet as if the values had been typed into its PDF.
func sendBack(tb testing.TB, sheet page.Printable, values typed) (game.File, error) {
	tb.Helper()
	carried, err := sheet.Carries(fillable)
	if err != nil {
		tb.Fatal(err)
	}
	return games.List.Returned(pdf.Returned{Carried: carried, Values: values})
}

func filledIn[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], sheet page.Printable, values typed) C {
	t.Helper()
	fields := fieldsOf(sheet, fillable)
	for name := range values {
		if !slices.ContainsFunc(fields, func(field page.Field) bool { return field.Name == name }) {
			t.Errorf("the sheet has no field %q", name)
		}
	}
	read, err := sendBack(t, sheet, values)
	if err != nil {
		t.Fatal(err)
	}
	return groupIn(t, g, read).Characters[0]
}

func equal[V any](t *testing.T, want, got V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

var awkward = []string{"Łucja Мирослава", `(a) \b) Tj ET`, "two\nlines\r\nthree", "林美 🎲", "=1+1", "“quoted” — it’s",
	pagetest.Prose("long", 700)}

func pickOf(random *rand.Rand, texts []string) string { return texts[random.IntN(len(texts))] }

func randomRosette(seed uint64) (rosette.Rules, rosette.Character) {
	rules := rosette.Rules{Setting: rosette.Settings()[seed%3], FreeRace: seed%2 == 0}
	return rules, rosette.Surprise(rules, rosette.Character{}, rand.New(rand.NewPCG(seed, 3)), nil)
}

func randomSchema(seed uint64, delvers bool) (schema.Rules, schema.Character) {
	rules := []schema.Rules{{}, schema.CourtOfThorns(schema.Rules{}), {WellEquipped: true, Signatures: true}}[seed%3]
	if delvers {
		rules = schema.Rules{Delvers: true}
	}
	return rules, schema.Surprise(rules, schema.NewCharacter(rules, ""), rand.New(rand.NewPCG(seed, 3)))
}

// comesBack sends a character to a fillable PDF and an ordinary one, and expects from both what they show.
func comesBack[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], rules R, c C, seed uint64) {
	t.Helper()
	options := page.Options{Paper: pagetest.Papers[seed%2], Secrets: seed%3 == 0}
	for _, options.Fillable = range []bool{false, true} {
		sent, err := g.Format().WriteCharacter(rules, game.AsShown(g, rules, c, options))
		if err != nil {
			t.Fatal(err)
		}
		equal(t, characterIn(t, g, sent), characterIn(t, g, pdfOf(t, g.Sheet(rules, c), options)))
	}
	pagetest.Check(t, g.Sheet(rules, c).Pages(options))
}

func TestRandomCharactersComeBackFromAPDFUnchanged(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 4))
		profile := campaign.Profile{
			ID: "id", Name: pickOf(random, awkward[:6]), Player: pickOf(random, awkward[:6]),
			XP: campaign.Ledger{{Points: 5, Session: 1}, {Points: -random.IntN(5), For: "A Skill"}},
		}
		rules, r := randomRosette(seed)
		r.Profile, r.Notes, r.Secrets[0].Answer = profile, pickOf(random, awkward), pickOf(random, awkward)
		r.Skills = engine.With(r.Skills, rosette.Skill{}, rosette.Skill{Name: pickOf(random, awkward)})
		r.Marks = rosette.Marks{Stress: random.IntN(3), Afflictions: []rosette.Affliction{{Crossed: true}}}
		comesBack(t, rosettegame.Game, rules, r, seed)
		for _, delvers := range []bool{false, true} {
			rules, s := randomSchema(seed, delvers)
			s.Profile, s.Notes, s.LuckSpent, s.Cues = profile, pickOf(random, awkward), random.IntN(4),
				engine.With(s.Cues, pickOf(random, awkward))
			s.Conditions = engine.With(s.Conditions, schema.Condition{Name: "Hurt", Rating: 2, Weeks: 1, Note: pickOf(random, awkward[:6])})
			comesBack(t, schemagame.Game, rules, s, seed)
		}
	}
}

// copiedOut types all that a character's sheet shows into a blank, so that every value has to be read afresh.
func copiedOut[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], rules R, c C) {
	t.Helper()
	values, names := typed{}, map[page.FieldName]int{}
	for _, field := range fieldsOf(g.Sheet(rules, c), fillable) {
		values[field.Name] = field.Value
		if !field.Turned {
			names[field.Name]++
		}
		if field.Tip == "" || names[field.Name] > 1 {
			t.Errorf("%q has no tooltip, or is there twice", field.Name)
		}
	}
	read, err := sendBack(t, g.Blank(rules), values)
	if err != nil || len(read.Warnings()) > 0 {
		t.Fatalf("%v %v", err, read)
	}
	equal(t, g.Text(rules, c), read.Characters()[0].Text())
	if problems := read.Characters()[0].Check(); !problems.Legal() {
		t.Error(problems)
	}
}

func TestRandomCharactersCanBeCopiedOutOntoABlank(t *testing.T) {
	t.Parallel()
	for seed := range uint64(24) {
		rules, r := randomRosette(seed)
		copiedOut(t, rosettegame.Game, rules, r)
		for _, delvers := range []bool{false, true} {
			rules, s := randomSchema(seed, delvers)
			copiedOut(t, schemagame.Game, rules, s)
		}
	}
}

// byMuPDF fills a sheet in with another program's form editor.
func byMuPDF(t *testing.T, sheet page.Printable, values typed) []byte {
	t.Helper()
	const script = `var values = %s, file = new PDFDocument(scriptArgs[0]), left = Object.keys(values).length;
var page = file.loadPage(0), annotations = file.findPage(0).Annots;
page.getWidgets().forEach(function (widget, i) {
	var name = (annotations[i].T || annotations[i].Parent.T).asString(), value = values[name];
	if (value === undefined) return;
	if (widget.getFieldType() == "checkbox") widget.toggle();
	else if (widget.getFieldType() == "combobox") widget.setChoiceValue(value);
	else widget.setTextValue(value);
	delete values[name];
	left--;
});
if (left > 0) throw new Error("no such fields: " + Object.keys(values));
page.update();
file.save(scriptArgs[1]);`
	folder := t.TempDir()
	in, out, program := filepath.Join(folder, "in.pdf"), filepath.Join(folder, "out.pdf"), filepath.Join(folder, "fill.js")
	encoded, _ := json.Marshal(values)
	err := errors.Join(os.WriteFile(in, pdfOf(t, sheet, fillable), 0o600), os.WriteFile(program, fmt.Appendf(nil, script, encoded), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	said, err := exec.Command("mutool", "run", program, in, out).CombinedOutput()
	filled, missing := os.ReadFile(out)
	if err != nil || missing != nil {
		t.Fatalf("mutool: %v\n%s", err, said)
	}
	return filled
}

func TestABlankFilledInByMuPDFIsALegalCharacter(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		blank  page.Printable
		values typed
		says   []string
	}{
		"Rosette": {rosettegame.Game.Blank(rosette.Rules{}), typed{
			"name": "Łucja O’Vane", "player": "Kim", "mind": " 4 ", "body": "2", "charm": "one", "vigor": "5",
			"trait 1": "deductive mind", "trait 3": "extra aware", "trait 4": "Acute Sense (hearing)", "trait 5 choice": "Good Listener",
			"trait 11": "Not So Strong", "trait 12": "Allergy: cats", "resource 1": "Evidence", "resource 1 choice": "the fires",
			"resource 2": "favor - the ferryman", "skill 1": "Law", "skill 2": "Rowing", "skill 3": "Forgery", "skill 5": "Tailing",
			"skill 9": "Chemistry", "quirk 1": "Hums", "quirk 2": "Early", "quirk 3": "Tall", "tie 1": "Odo", "tie 1 bond": "rival",
			"secret 1": "Why leave?", "secret 1 known by": "Odo", "notes": "One\nTwo", "stress 1": page.On,
		}, []string{
			"Łucja O’Vane, played by Kim", "Mind 4", "Charm 1", "Extra Aware,", "Acute Sense (hearing),", "Allergy (cats),",
			"Good Listener,",
			"Evidence (the fires),", "Favor (the ferryman),", "- Chemistry", "Odo: rival", "Why leave? Known by Odo", "- One\n  Two",
		}},
		"Schema": {schemagame.Game.Blank(schema.Rules{}), typed{
			"name": "Tosca", "cues": "- Dare me.\rAsk about the dead.", "background 1": "medium", "background 2": "Benefactor: a princess",
			"field 1": "awareness", "field 1 rating": " 3 ", "field 1 skill 1": "empathy", "field 2 rating": "2",
			"field 2 skill 1": "Endurance",
			"field 3":         "Lore 2", "field 3 skill 1": "Arcana", "field 4 rating": "1", "field 4": "First aid",
			"field 5": "Melee", "field 5 rating": "1", "field 5 skill 1": "Weapon: halberd",
			"field 6": "Awareness", "field 6 rating": "3", "field 6 skill 1": "Search",
			"condition 1": "Rope", "condition 1 rating": "1", "condition 1 note": "fine; silk", "condition 2": "hurt 2",
			"languages": "Northern",
		}, []string{
			"- Dare me.\n- Ask about the dead.", "Medium, knack", "Benefactor (a princess)", "Awareness 3: Empathy, Search",
			"Athletics 2: Endurance",
			"Lore 2: Arcana", "Medicine 1: First Aid", "Melee 1: halberd", "Gear\n- Rope 1 (Fine; silk)", "Conditions\n- hurt 2",
		}},
		"Delver": {schemagame.Game.Blank(schema.Rules{Delvers: true}), typed{
			"name": "Brannoch", "background 1": "Human", "background 2": "Luck", "background 3": "fleet foot",
			"field 1 rating": "3", "field 1 skill 1": "Might, shield", "field 1 skill 3": "axe",
			"field 2 rating": "2", "field 2 skill 1": "Sneak", "field 2 skill 2": "Throwing",
			"field 3 rating": "2", "field 3 skill 1": "Climbing", "field 3 skill 2": "Running", "field 4 rating": "1",
			"field 4 skill 1": "Traps",
			"field 5 rating":  "1", "field 5 skill 1": "Search", "field 6 rating": "1", "field 6 skill 1": "Carousing",
			"gear 1": "Rope (50 feet)", "gear 6": "Chalk", "coin": "9 silver",
		}, []string{"Schema, Delvers", "Luck 7, Health 8", "Fleet-Foot", "Strength 3: Might, Shield, Axe",
			"Rope (50 feet)\n- Chalk\n- Coin: 9 silver"}},
	} {
		t.Run(name, func(t *testing.T) {
			read, err := games.List.Read(byMuPDF(t, test.blank, test.values))
			if err != nil || len(read.Warnings()) > 0 {
				t.Fatalf("%v %v", err, read)
			}
			c := read.Characters()[0]
			if problems := engine.Where(c.Check(), func(p engine.Problem) bool { return p.Severity >= engine.Warning }); len(problems) > 0 {
				t.Error(problems)
			}
			for _, words := range test.says {
				if !strings.Contains(c.Text(), words) {
					t.Errorf("the character lacks %q:\n%s", words, c.Text())
				}
			}
		})
	}
}

func TestOnlyWhatWasChangedOnARosetteSheetChanges(t *testing.T) {
	t.Parallel()
	tide := rosette.Homemade("tide", rosette.CommonSetback, "Seasick", "The deck heaves.")
	rules := rosette.Rules{Amendments: engine.Amendments[rosette.Entry]{Entries: []rosette.Entry{tide}}}
	sent := rosette.Resolve(rules, rosette.Character{
		Profile: campaign.Profile{ID: "id", Name: "Marit", XP: campaign.Ledger{{Points: 3, Session: 1}},
			Agreed: []engine.Rule{"skill-count"}},
		Traits:    []rosette.Trait{{Pick: engine.Pick{Name: "Extra Aware"}}, {Pick: engine.Pick{Name: "Antisocial"}}},
		Skills:    []rosette.Skill{{Name: "Law"}, {}, {Name: "Rowing"}},
		Ties:      []rosette.Tie{{With: "Odo", Character: "odo", Bond: "rival"}, {With: "Bo", Character: "bo", Bond: "aunt"}},
		Resources: []rosette.Resource{{Pick: engine.Pick{Name: "Favor", Choice: "a clerk"}, From: "Famous", Lasts: rosette.Session}},
	})
	got := filledIn(t, rosettegame.Game, rosettegame.Game.Sheet(rules, sent), typed{
		"xp": "1 XP", "trait 2": "", "skill 1": "", "skill 4": "Sailing", "skill 4 spent 1": page.On, "edge called Drama spent 1": page.On,
		"tie 1 bond": "friend", "tie 2": "Cy", "resource 1": "Favor (a judge)", "resource 2": "seasick",
		"stress 3": page.On, "affliction 2": "Soaked", "focus": page.On,
	})
	want := sent
	want.XP = campaign.Ledger{{Points: 3, Session: 1}, {Points: -2, For: "Written on the sheet"}}
	want.Traits, want.Skills = sent.Traits[:1], []rosette.Skill{{}, {Name: "Rowing"}, {Name: "Sailing"}}
	want.Ties = []rosette.Tie{{With: "Odo", Character: "odo", Bond: "friend"}, {With: "Cy", Bond: "aunt"}}
	want.Resources = []rosette.Resource{{Pick: sent.Resources[0].Answering(0, "a judge"), From: "Famous", Lasts: rosette.Session}}
	want.Setbacks = []rosette.Setback{{Pick: tide.Pick()}}
	want.Marks = rosette.Marks{Stress: 1, FocusSpent: true, Afflictions: []rosette.Affliction{{Name: "Soaked"}}, Spent: []rosette.Spent{
		{Source: rosette.Source{Kind: rosette.FromEdge, Name: "Drama"}, Per: rosette.Scene},
		{Source: rosette.Source{Kind: rosette.FromSkill, Name: "Sailing"}, Per: rosette.Session},
	}}
	equal(t, want, got)
}

func TestOnlyWhatWasChangedOnASchemaSheetChanges(t *testing.T) {
	t.Parallel()
	var rules schema.Rules
	sent := schema.Resolve(rules, schema.Character{
		Fields: []schema.FieldPick{{Pick: engine.Pick{Name: "Melee"}, Rating: 2, Skills: []schema.SkillPick{
			{Pick: engine.Pick{Name: "(Weapon Style)", Choice: "Whirling"}},
		}}},
		Conditions: []schema.Condition{
			{Name: "Scandal", Rating: 1, Weeks: 3}, {Name: "Axe", Rating: 1, Gear: true, Penalty: 1}, {Name: "Drunk", Rating: 1},
		},
	})
	got := filledIn(t, schemagame.Game, schemagame.Game.Sheet(rules, sent), typed{
		"field 1 skill 2": "shield", "condition 1 rating": "2", "condition 2 note": "Notched", "condition 3": "",
		"luck spent 1": page.On, "luck spent 4": page.On,
	})
	want := sent
	want.LuckSpent, want.Fields = 2, slices.Clone(sent.Fields)
	want.Fields[0].Skills = engine.With(sent.Fields[0].Skills, schema.SkillPick{Pick: engine.Pick{Key: "melee/shield", Name: "Shield"}})
	want.Conditions = []schema.Condition{
		{Name: "Scandal", Rating: 2, Weeks: 3}, {Name: "Axe", Rating: 1, Gear: true, Penalty: 1, Note: "Notched"},
	}
	equal(t, want, got)
}

func TestWhatHasNoPlaceIsKeptWithAWarning(t *testing.T) {
	t.Parallel()
	read, err := sendBack(t, rosettegame.Game.Blank(rosette.Rules{}), typed{
		"notes": "Mine \uF3B2", "mind": "lots", "wits": "9", "nerve wear 1": page.On, "hair": "red", "trait 11": "Alergy: cats",
	})
	if err != nil {
		t.Fatal(err)
	}
	c := groupIn(t, rosettegame.Game, read).Characters[0]
	equal(t, "Mine 🎲\nMind: lots\nWits as written: 9\nWear on Nerve: 1\nhair: red", c.Notes)
	equal(t, []rosette.Trait{{Pick: engine.Pick{Name: "Alergy", Choice: "cats"}}}, c.Traits)
	if len(read.Warnings()) != 4 || !strings.Contains(fmt.Sprint(read.Characters()[0].Check()), "Did you mean “Allergy”?") {
		t.Errorf("the warnings are %v, and the problems %v", read.Warnings(), read.Characters()[0].Check())
	}
}

func TestABlankThatComesBackEmptySaysSo(t *testing.T) {
	t.Parallel()
	_, err := games.List.Read(pdfOf(t, schemagame.Game.Blank(schema.CourtOfThorns(schema.Rules{})), fillable))
	if !errors.Is(err, game.ErrUnfilled) {
		t.Errorf("got %v", err)
	}
}

func TestListsOfferWhatTheGroupDoes(t *testing.T) {
	t.Parallel()
	own := rosette.Homemade("sea", rosette.NegativeTrait, "Seasick", "")
	rules := rosette.Rules{Amendments: engine.Amendments[rosette.Entry]{Entries: []rosette.Entry{own}, Hidden: []engine.Key{"antisocial"}}}
	fields := fieldsOf(rosettegame.Game.Blank(rules), fillable)
	choices := fields[slices.IndexFunc(fields, func(field page.Field) bool { return field.Name == "trait 11" })].Choices
	for choice, want := range map[string]bool{"Seasick": true, "Impaired Sense (sight)": true, "Antisocial": false, "Extra Aware": false} {
		if slices.Contains(choices, choice) != want {
			t.Errorf("%s is offered: %v", choice, !want)
		}
	}
}

// Whatever is typed into whichever field, it is somewhere in a character that can be saved and printed.
func FuzzNothingTypedIsDropped(f *testing.F) {
	_, r := randomRosette(3)
	_, s := randomSchema(3, false)
	delvers, d := randomSchema(3, true)
	sheets := []page.Printable{
		rosettegame.Game.Blank(rosette.Rules{}), schemagame.Game.Blank(schema.Rules{}), schemagame.Game.Blank(delvers),
		rosettegame.Game.Sheet(rosette.Rules{}, r), schemagame.Game.Sheet(schema.Rules{}, s), schemagame.Game.Sheet(delvers, d),
	}
	type target struct {
		sheet page.Printable
		name  page.FieldName
	}
	var targets []target
	seeds := []string{"", "Allergy (", "Luck: ", "Weapon - ", "a, b; 3 ", "\xff\r(", "Armor ((", "Elf (High Elf) "}
	for _, sheet := range sheets {
		for _, field := range fieldsOf(sheet, fillable) {
			// Two rows of each list are as good as all of them.
			if field.Kind != page.TickInput && !strings.ContainsAny(string(field.Name), "456789") {
				f.Add(uint(len(targets)), seeds[len(targets)%len(seeds)], "")
				targets = append(targets, target{sheet, field.Name})
			}
		}
	}
	f.Fuzz(func(t *testing.T, which uint, before, after string) {
		const marker = "zqxj"
		into := targets[which%uint(len(targets))]
		read, err := sendBack(t, into.sheet, typed{into.name: strings.ToValidUTF8(before+marker+after, "?")})
		if err != nil {
			t.Fatal(err)
		}
		carried, err := read.Characters()[0].Sheet.Carries(fillable)
		if err != nil || !strings.Contains(fmt.Sprint(read), marker) {
			t.Fatalf("%q loses what was typed (%v):\n%s", into.name, err, carried.Character)
		}
		if _, err := games.List.Read(carried.Character); err != nil {
			t.Fatal(err)
		}
	})
}

func TestAFillableBlankHasALineForAllThatHouseRulesAskFor(t *testing.T) {
	t.Parallel()
	rules := rosette.Rules{More: rosette.Allowance{Positive: 11, Skills: 8, Quirks: 4, Ties: 4, Secrets: 3, Resources: 6}}
	names := engine.Map(fieldsOf(rosettegame.Game.Blank(rules), fillable), func(field page.Field) page.FieldName { return field.Name })
	for _, last := range []page.FieldName{"trait 18", "skill 13", "quirk 7", "tie 5", "secret 4", "resource 8"} {
		if !slices.Contains(names, last) {
			t.Errorf("there is no %q", last)
		}
	}
}
