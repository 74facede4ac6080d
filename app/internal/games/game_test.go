package games_test

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/app/internal/page/raster"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

func fixtures(tb testing.TB) []string {
	paths, _ := filepath.Glob("../../testdata/v*/*.tentfold")
	if len(paths) == 0 {
		tb.Fatal("no fixtures")
	}
	return paths
}

func TestEveryFixtureOpensLegalAndFitsOnePage(t *testing.T) {
	for _, path := range fixtures(t) {
		file, _, err := games.List.Open(path)
		if err != nil || len(file.Warnings()) > 0 {
			t.Fatalf("%s: %v %v", path, err, file)
		}
		for _, c := range file.Characters() {
			if problems := c.Check(); !problems.Legal() {
				t.Errorf("%s: %v", path, problems)
			}
			for _, paper := range pagetest.Papers {
				pages := c.Sheet.Pages(page.Options{Paper: paper})
				pagetest.Check(t, pages)
				if len(pages) != 1 {
					t.Errorf("%s takes %d pages of %s", path, len(pages), paper)
				}
			}
		}
	}
}

func TestEveryHandoutIsSoundOnBothPapers(t *testing.T) {
	for _, g := range games.List {
		for _, handout := range g.Handouts() {
			for _, paper := range pagetest.Papers {
				t.Run(handout.Word+" "+string(paper), func(t *testing.T) { pagetest.Check(t, handout.Pages(page.Options{Paper: paper})) })
			}
		}
	}
}

// The engine's tests hold the exact counts. These are the books', so an entry that is added later needs no change here.
func TestCataloguesListAtLeastWhatTheBooksHave(t *testing.T) {
	for g, least := range map[game.Any]int{rosettegame.Game: 111, schemagame.Game: 301} {
		count := 0
		for _, listing := range g.Catalogue() {
			count += len(listing.Entries)
		}
		if count < least {
			t.Errorf("%s lists %d entries, want at least %d", g.Title(), count, least)
		}
	}
}

func roundTrip[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], group campaign.Group[R, C, T]) {
	t.Helper()
	data, err := g.Format().WriteGroup(group)
	if err != nil {
		t.Fatal(err)
	}
	file, err := games.List.Read(data)
	if err != nil || len(file.Warnings()) > 0 {
		t.Fatalf("%v\n%s", err, data)
	}
	if diff := cmp.Diff(group, groupIn(t, g, file)); diff != "" {
		t.Error(diff)
	}
}

func TestAGroupComesBackAsItWasSaved(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		r := rosette.Rules{Setting: rosette.Settings()[seed%3], FreeRace: seed%2 == 0}
		r.Amendments = r.Putting(rosette.Homemade("key", rosette.PositiveTrait, "Tide Sense", "Feel the tide."))
		roundTrip(t, rosettegame.Game, rosette.Group{ID: "g", Name: "R",
			Rules: r}.Putting(rosette.Surprise(r, rosettegame.Game.New(r, "c"), random, nil)).Logging("a <line>"))

		s := []schema.Rules{{}, {Delvers: true}, schema.CourtOfThorns(schema.Rules{})}[seed%3]
		roundTrip(t, schemagame.Game,
			schema.Group{ID: "g", Name: "S", Rules: s}.Putting(schema.Surprise(s, schemagame.Game.New(s, "c"), random)))
	}
}

func TestAFileIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"game": {"new": "shape"},` + "\n" + `"tentfold": 999}`: "line 2: this file is from a newer Tentfold (format 999",
		`{"name": "package.json"}`:                               "this is not a Tentfold file",
		`[1, 2]`:                                                 "should be a group in { }",
		`{"tentfold": 1, "game": "chess"}`:                       `"game" must be rosette or schema, not "chess"`,
		`{"tentfold": 1, "game": "rosette", "rules": {"setting": "western"}}`: "fantasy",
		`{"tentfold": 1, "game": "schema", "character": {}, "group": {}}`:     "not both",
	} {
		if _, err := games.List.Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzAnyFileIsRefusedOrPrinted(f *testing.F) {
	for _, path := range fixtures(f) {
		data, _ := os.ReadFile(path)
		f.Add(data)
	}
	f.Add([]byte(`{"tentfold":1,"game":"schema","rules":{"delvers":true,"luck_name":" "},` +
		`"character":{"fields":[{"name":"Constitution","rating":999999},{"name":"","rating":-5}]}}`))
	f.Add([]byte(`{"tentfold":1,"game":"rosette","character":{"attributes":{"mind":-999999,"body":999999,"charm":999999},` +
		`"traits":[{},{"name":"?"}]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := games.List.Read(data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Errorf("no line in %q", err)
			}
			return
		}
		for _, c := range file.Characters() {
			c.Check()
			if pages := c.Sheet.Pages(page.Options{Secrets: true}); len(pages) == 0 || c.Text() == "" {
				t.Error("nothing was printed")
			}
		}
		for _, printable := range file.Tonight() {
			if len(printable.Pages(page.Options{})) == 0 {
				t.Errorf("%s has no pages", printable.Name)
			}
		}
	})
}

func TestNoInkFallsNearAnEdge(t *testing.T) {
	var printables []page.Printable
	for _, g := range games.List {
		printables = append(printables, engine.Map(g.Handouts(), func(h game.Handout) page.Printable { return h.Printable })...)
	}
	for _, path := range fixtures(t) {
		file, _, _ := games.List.Open(path)
		printables = append(printables, file.Tonight()...)
	}
	var painter raster.Painter
	for _, p := range page.Joined("", printables).Pages(page.Options{Date: time.Unix(0, 0)}) {
		drawn := painter.Paint(p, 1)
		const fourTenthsOfAnInch = 29
		inside := drawn.Rect.Inset(fourTenthsOfAnInch)
		for i := 0; i < len(drawn.Pix); i += 4 {
			if at := image.Pt(i%drawn.Stride/4, i/drawn.Stride); drawn.Pix[i] != 255 && !at.In(inside) {
				t.Fatalf("%s has ink at %v", p.Bookmark, at)
			}
		}
	}
}

func TestTheLogIsReadAsForgivinglyAsTheRest(t *testing.T) {
	file, err := games.List.Read([]byte(`{"tentfold": 1, "game": "schema", "group": {"log": [
		{"session": "2", "text": "Quoted"}, {"Session": 3.0, "text": "Pointed", "mood": "grim"}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	want := []campaign.Line{{Session: 2, Text: "Quoted"}, {Session: 3, Text: "Pointed"}}
	if got := file.Log().Lines(); !slices.Equal(got, want) || len(file.Warnings()) != 1 {
		t.Errorf("read %v, and reported %v", got, file.Warnings())
	}
}

func groupIn[R any, C campaign.Character[C], T any](tb testing.TB, g game.Game[R, C, T], read game.File) campaign.Group[R, C, T] {
	tb.Helper()
	group, err := game.GroupIn(g, read)
	if err != nil {
		tb.Fatal(err)
	}
	return group
}
