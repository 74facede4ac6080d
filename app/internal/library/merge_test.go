package library_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/game/merge"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
	"github.com/tentfold/tentfold/engine/schema"
)

type rosetteLaptop = laptop[rosette.Rules, rosette.Character, rosette.Table]

var fillable = page.Options{Fillable: true}

func skills(names ...string) []rosette.Skill {
	return engine.Map(names, func(name string) rosette.Skill { return rosette.Skill{Name: name} })
}

func withIlse(t *testing.T) *rosetteLaptop {
	t.Parallel()
	return newLaptop(t, rosettegame.Game, rosette.Rules{}, rosette.Character{
		Profile: campaign.Profile{ID: "ilse", Name: "Ilse Navarro"}, Appearance: "Tall", Skills: skills("Law", "Maps"),
		Secrets: []rosette.Secret{
			{Question: "Why did you resign?", KnownBy: "Nadir", Answer: "Bribes"}, {Question: "Who paid for the lamps?", Answer: "Odo"},
		},
	})
}

func atHome(t *testing.T, path string) *rosetteLaptop {
	player := newLaptop(t, rosettegame.Game, rosette.Rules{})
	player.take(path)
	return player
}

func same[V any](tb testing.TB, want, got V) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("(-want +got)\n%s", diff)
	}
}

func changes(all []*merge.Change) []string {
	return engine.Map(all, func(c *merge.Change) string { return c.Part + ": " + c.Ours + " | " + c.Theirs })
}

func TestAStaleSheetChangesOnlyWhatWasTypedInIt(t *testing.T) {
	guide := withIlse(t)
	guide.change(func(c *rosette.Character) { c.XP = campaign.Ledger{{Points: 4, For: "A gift"}} })
	sheet := guide.print(fillable)
	guide.change(func(c *rosette.Character) {
		c.Appearance, c.Skills, c.Notes = "Scarred", skills("Law", "Rowing"), "Owes Bo"
	})
	want := guide.character()
	asked, _ := guide.take(guide.typeInto(sheet, typed{"player": "Kim"}))
	want.Player, want.Lineage = "Kim", guide.character().Lineage
	same(t, want, guide.character())
	same(t, []string{"Player:  | Kim"}, changes(asked.By(merge.File)))
	same(t, []string{"Appearance: Scarred | Tall", "Skills: Rowing | Maps", "Notes: Owes Bo | "}, changes(asked.By(merge.Group)))
}

func TestAClashLosesNeitherLineIfBothCanStay(t *testing.T) {
	guide := withIlse(t)
	reply := guide.typeInto(guide.print(fillable), typed{"appearance": "Short", "skill 1": "", "skill 2": "Old Maps"})
	guide.change(func(c *rosette.Character) { c.Appearance, c.Skills = "Scarred", skills("Law", "Rowing") })
	asked, _ := guide.take(reply)
	same(t, []string{"Appearance: Scarred | Short", "Skills: Rowing | Old Maps"}, changes(asked.By(merge.Both)))
	same(t, skills("Rowing", "Old Maps"), guide.character().Skills)
}

func TestOneSheetCanComeBackAgainAndAgain(t *testing.T) {
	guide := withIlse(t)
	sheet := guide.print(fillable)
	first := guide.typeInto(sheet, typed{"skill 3": "Fencing", "appearance": "Short", "xp": "2"})
	guide.takeUnasked(first)
	guide.change(func(c *rosette.Character) { c.Skills = c.Skills[:2] })
	guide.takeUnasked(guide.typeInto(first, typed{"appearance": "Stooped", "xp": "5"}))
	guide.takeUnasked(guide.typeInto(sheet, typed{"quirk 1": "Hums"}))
	guide.takeUnasked(first)
	c := guide.character()
	same(t, "Stooped [{Law} {Maps}] [{Hums}] 5", fmt.Sprint(c.Appearance, " ", c.Skills, c.Quirks, c.XP.Unspent()))
}

func TestAPlayersFilesAndPDFsAreMergedInTheOrderInWhichTheyWereSent(t *testing.T) {
	player := withIlse(t)
	guide := atHome(t, player.send(false))
	player.change(func(c *rosette.Character) { c.Skills = skills("Law", "Maps", "Knots") })
	older := player.send(false)
	player.change(func(c *rosette.Character) { c.Skills, c.Marks.Stress = skills("Maps", "Knots", "Oars"), 1 })
	guide.takeUnasked(player.send(false))
	guide.takeUnasked(older)
	same(t, skills("Maps", "Knots", "Oars"), guide.character().Skills)
	for _, options := range []page.Options{{}, fillable} {
		player.change(func(c *rosette.Character) { c.Appearance += "er" })
		guide.takeUnasked(player.print(options))
		same(t, player.character().Appearance+" 1", fmt.Sprint(guide.character().Appearance, " ", guide.character().Marks.Stress))
	}
}

func TestAnOlderPDFOfTheSameDayUndoesNothing(t *testing.T) {
	player := withIlse(t)
	guide := atHome(t, player.send(false))
	older := player.print(page.Options{})
	player.change(knowing("Law", "Maps", "Oars"))
	guide.takeUnasked(player.send(false))
	guide.takeUnasked(older)
	same(t, skills("Law", "Maps", "Oars"), guide.character().Skills)
}

func TestWithNoKnownStartNothingIsDropped(t *testing.T) {
	guide := withIlse(t)
	asked, _ := guide.take(guide.sent(`{"tentfold": 1, "game": "rosette", "character": {"id": "ilse", "skills": [{"name": "Knots"}]}}`))
	c := guide.character()
	same(t, "false Ilse Navarro [{Law} {Maps} {Knots}] 2", fmt.Sprint(asked.KnownStart, " ", c.Name, " ", c.Skills, len(c.Secrets)))
}

func TestAnAnswerStaysWithItsQuestion(t *testing.T) {
	guide := withIlse(t)
	sheet, before := guide.print(fillable), guide.character()
	for _, test := range []struct {
		typed   typed
		clashes int
		want    string
	}{
		{typed{"secret 1": "Why did you resign last year?"}, 0, "Why did you resign last year?=Bribes Who paid for the lamps?=Odo"},
		{typed{"secret 1": "What made you quit?"}, 0, "What made you quit?=Bribes Who paid for the lamps?=Odo"},
		{typed{"secret 2": "Where is my key?"}, 1, "Why did you resign?=Bribes Who paid for the lamps?=Odo Where is my key?="},
		{typed{"secret 1": "", "secret 1 known by": "", "secret 2": "Who paid for the new lamps?"}, 1,
			"Why did you resign?=Bribes Who paid for the new lamps?=Odo"},
	} {
		guide.change(func(c *rosette.Character) { *c = before })
		asked, _ := guide.take(guide.typeInto(sheet, test.typed))
		got := engine.Map(guide.character().Secrets, func(s rosette.Secret) string { return s.Question + "=" + s.Answer })
		same(t, test.want, strings.Join(got, " "))
		if said := merge.Whole(asked.Changes); len(asked.By(merge.Both)) != test.clashes || strings.Contains(said, "Bribes") {
			t.Errorf("%v: the changes are %s", test.typed, said)
		}
	}
}

func TestAStampCannotBeMatchedOutsideItsGroup(t *testing.T) {
	guide := withIlse(t)
	twin := newLaptop(t, rosettegame.Game, rosette.Rules{}, guide.character())
	stamp := func(l *rosetteLaptop) []byte {
		return l.groupIn(l.Read(l.send(true))).Characters[0].Lineage.Sent[0].Lines
	}
	ours, guess := stamp(guide), stamp(twin)
	for i := 0; i < len(ours); i += 4 {
		if piece := ours[i : i+4]; !bytes.Equal(piece, make([]byte, 4)) && bytes.Contains(guess, piece) {
			t.Fatal("someone who guesses every line gets the same fingerprint")
		}
	}
	guide.change(func(c *rosette.Character) { c.Secrets = []rosette.Secret{{Question: "Who?", Answer: "Odo"}} })
	lines := func() []byte { return guide.groupIn(guide.Read(guide.send(false))).Characters[0].Lineage.Sent[0].Lines }
	first := lines()
	guide.change(func(c *rosette.Character) { c.Secrets = []rosette.Secret{{Question: "Who?"}} })
	same(t, first, lines())
}

func TestASecondPersonWhoFillsInOneSheetIsDoubted(t *testing.T) {
	guide := withIlse(t)
	sheet := guide.print(fillable)
	guide.takeUnasked(guide.typeInto(sheet, typed{"name": "Ilse Navaro", "player": "Kim"}))
	for _, values := range []typed{{"player": "Tim"}, {"name": "Bo Navarro"}} {
		im := guide.Import(engine.Step{}, guide.open, []string{guide.typeInto(sheet, values)})
		question, _ := im.Next()
		if !question.(*library.CharacterQuestion).Doubtful {
			t.Errorf("%v is taken for the same person", values)
		}
	}
}

func TestASessionEndedAtHomeAndInTheGroupPaysOnce(t *testing.T) {
	player := withIlse(t)
	known := atHome(t, player.send(false))
	player.do(scene.EndOwnSession(player.open.Now(), "2031-03-14"))
	known.takeUnasked(player.send(false))
	for _, guide := range []*rosetteLaptop{known, atHome(t, player.send(false))} {
		for i, date := range []campaign.Date{"2031-03-15", "2031-03-21"} {
			guide.do(scene.StartSession(guide.open.Now(), date))
			guide.do(scene.EndSession(guide.open.Now()))
			guide.takeUnasked(player.send(false))
			same(t, 3+3*i, guide.character().XP.Unspent())
		}
	}
}

func TestASheetWithoutItsAttachmentIsReadByTheGroupsRules(t *testing.T) {
	guide := withIlse(t)
	group := guide.open.Now()
	group.Rules.Entries = []rosette.Entry{rosette.Homemade("sea", rosette.NegativeTrait, "Seasick", "")}
	guide.do(group.Correcting("ilse", 5, ""))
	reply, stripped := guide.typeInto(guide.print(fillable), typed{"trait 1": "seasick", "xp": "4"}), filepath.Join(t.TempDir(), "s.pdf")
	guide.tool("qpdf", "--empty", "--pages", reply, "--", stripped)
	guide.change(func(c *rosette.Character) { c.Appearance = "Scarred" })
	asked, _ := guide.take(stripped)
	c := guide.character()
	same(t, "true sea Scarred 4 Bribes", fmt.Sprint(asked.Doubtful, " ", c.Traits[0].Key, " ", c.Appearance, " ", c.XP.Unspent(), " ",
		c.Secrets[0].Answer))
}

func TestPenMarksAndExtraPagesAreNeverCalledUnchanged(t *testing.T) {
	guide := withIlse(t)
	folder, sheet := t.TempDir(), guide.print(fillable)
	script, inked, plain := filepath.Join(folder, "ink.js"), filepath.Join(folder, "ink.pdf"), guide.print(page.Options{})
	guide.must(os.WriteFile(script, []byte(`var file = new PDFDocument(scriptArgs[0]), all = file.findPage(0).Annots;
for (var i = 0, n = all.length; i < n; i++) if (all[i].T.asString() == "skill 2") all.push({Subtype: "Ink", Rect: all[i].Rect});
file.save(scriptArgs[1]);`), 0o600))
	guide.tool("mutool", "run", script, sheet, inked)
	joined := filepath.Join(folder, "joined.pdf")
	guide.tool("qpdf", plain, "--pages", ".", guide.print(page.Options{}), "--", joined)
	if im := guide.Import(engine.Step{}, guide.open, []string{joined}); !errors.Is(im.Err, pdf.ErrSeveral) || len(im.Outcomes) > 0 {
		t.Errorf("two plain sheets in one gave %v", im.Err)
	}
	blank, longer := filepath.Join(folder, "blank.pdf"), filepath.Join(folder, "longer.pdf")
	nothing := filepath.Join(folder, "nothing.txt")
	guide.write(nothing, "")
	guide.tool("mutool", "create", "-o", blank, nothing)
	guide.tool("qpdf", plain, "--pages", ".", blank, "--", longer)
	for path, says := range map[string]string{inked: "on page 1, over “Maps” (Skill)", longer: "has 2 pages, and the sheet takes 1"} {
		im := guide.Import(engine.Step{}, guide.open, []string{path})
		if im.Err != nil || !im.Outcomes[0].Unread || !strings.Contains(fmt.Sprint(im.Warnings), says) {
			t.Errorf("got %v and %v, want %q", im.Err, im.Warnings, says)
		}
	}
}

func TestACharacterBringsAllItsHouseRulesToANewGroup(t *testing.T) {
	t.Parallel()
	rules := schema.Rules{LuckName: "Grit"}
	rules.Fields.Entries = []schema.Field{{Entry: engine.Entry{Key: "sail", Name: "Sailing", Homemade: true}}}
	guide := newLaptop(t, schemagame.Game, rules, schema.NewCharacter(rules, "a"))
	blank, err := pdf.Write(t.Context(), schemagame.Game.Blank(rules), fillable, nil)
	guide.must(err)
	filled := guide.typeInto(guide.sent(string(blank.Bytes)), typed{"name": "Bo"})
	for _, path := range []string{guide.send(false), guide.print(page.Options{}), guide.print(fillable), filled} {
		home := newLibrary(t.TempDir())
		im := home.Open(engine.Step{}, "", []string{path})
		guide.must(im.Err)
		got, _ := game.GroupIn(schemagame.Game, im.Last.File())
		same(t, rules, got.Rules)
		guide.must(home.Close())
	}
}

// fill gives every field of a value something other than its zero.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i))
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case reflect.String:
		v.SetString("x")
	case reflect.Int:
		v.SetInt(1)
	case reflect.Uint8, reflect.Uint32:
		v.SetUint(1)
	case reflect.Bool:
		v.SetBool(true)
	}
}

func comesWhole[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T]) {
	t.Helper()
	var empty, full C
	fill(reflect.ValueOf(&full).Elem())
	who := full.Who()
	who.Absent, who.Retired = false, false
	full = campaign.Content(full.WithProfile(who))
	merger := merge.For(campaign.Group[R, C, T]{}, g.Parts())
	same(t, full, campaign.Content(merger.Compare(empty, merge.Arrival[C]{Character: full}).Merged()))
}

func TestEveryFieldOfACharacterIsInSomePart(t *testing.T) {
	comesWhole(t, rosettegame.Game)
	comesWhole(t, schemagame.Game)
}

func TestTwoPlayersWhoEachRenameOneSentCharacterAreDoubted(t *testing.T) {
	guide := withIlse(t)
	sent := guide.send(false)
	for i, name := range []string{"Ann", "Bob"} {
		player := atHome(t, sent)
		player.change(func(c *rosette.Character) { c.Name = name })
		asked, _ := guide.take(player.send(false))
		same(t, i == 1, asked.Doubtful)
	}
}
