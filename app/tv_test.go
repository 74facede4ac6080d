package app

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
	"github.com/tentfold/tentfold/engine/schema"
)

type (
	rosetteTable = ui.OpenGroup[rosette.Rules, rosette.Character, rosette.Table]
	schemaTable  = ui.OpenGroup[schema.Rules, schema.Character, schema.Table]
)

func (u *user) seesOnTV(texts ...string) {
	u.Helper()
	shown := strings.Join(u.app.tv.Slide.Words(), "\n")
	for _, want := range texts {
		if !strings.Contains(shown, want) {
			u.Errorf("the table window does not say %q:\n%s", want, shown)
		}
	}
}

func (u *user) tvPicture() image.Image { return u.app.tv.Canvas().Capture() }

// watching starts a group of the given game, with the table window open.
func watching(t *testing.T, game int) *user {
	u := firstRun(t)
	u.app.Handle(func() { u.app.show(u.app.games[game].newGroup(u.app.library, 0)) })
	u.Click("Menu")
	u.Choose("Table window (TV)")
	return u
}

func played[G any](t *testing.T, g G, actions ...func(G) (G, error)) G {
	t.Helper()
	for _, action := range actions {
		var err error
		if g, err = action(g); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func sampleConflict(t *testing.T) rosette.Group {
	return played(t, rosette.Group{}, func(rosette.Group) (rosette.Group, error) { return play.Sample() })
}

func TestTheTableWindowFollowsAConflict(t *testing.T) {
	u := watching(t, 0)
	u.seesOnTV("How an Attack goes")
	table := u.app.shell.open.(*rosetteTable)
	table.Do(engine.Step{Label: "Sample"}, sampleConflict(t))
	u.seesOnTV("Round 2", "Ilse Navarro’s turn", "Next: Bram Oduya", "Carry the town charter",
		"The Flood", "Leaking", "Soaked through", "/ 12")
	table.Try("Pass", scene.NextTurn)
	u.seesOnTV("Bram Oduya’s turn")
	u.undo()
	u.seesOnTV("Ilse Navarro’s turn")
	u.Click("Play", "Aim at Wits", "Ilse Navarro bold: Law", "The Flood doubles Mind")
	u.seesOnTV("Ilse Navarro attacks The Flood", "Mind 8 against Wits, Bold with Law", "Wits attacked, boosted")
	u.Click("Apply")
	u.seesOnTV("Bram Oduya’s turn", "Ilse Navarro outwits The Flood with Law. The Flood takes 1 Stress.")
	u.Click("Set aside")
	u.seesOnTV("The Lamplighters", "Nadir Colley", "Soaked through", "Focus", "Whose name are you using?")
	u.app.Handle(u.app.showStart)
	u.seesOnTV("The story goes on.")
}

func TestTheTableWindowOpensOnceAndFillsTheScreen(t *testing.T) {
	u := watching(t, 0)
	tv := u.app.tv
	if u.HasButton("TV") {
		t.Error("the TV button belongs to the Play tab")
	}
	u.Click("Play", "TV")
	if u.app.tv != tv {
		t.Error("a second table window was opened")
	}
	if _, taps := fyne.CanvasObject(tv.Slide).(fyne.Tappable); taps {
		t.Error("a click that raises the window does more")
	}
	test.DoubleTap(tv.Slide)
	if !tv.FullScreen() {
		t.Error("a double click did not fill the screen")
	}
	tv.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyF11})
	if tv.FullScreen() {
		t.Error("F11 did not bring it back")
	}
	tv.Close()
	u.Click("TV")
	if u.app.tv == tv {
		t.Error("it did not open again")
	}
}

func TestTheTableWindowKeepsTheNarratorsSecrets(t *testing.T) {
	u := watching(t, 0)
	table := u.app.shell.open.(*rosetteTable)
	one, other := sampleConflict(t), sampleConflict(t).Logging("Sure 8 against Wits 9")
	c := &other.Table.Conflict
	adversary := &c.Order[slices.IndexFunc(c.Order, func(card rosette.Combatant) bool { return card.Role == rosette.AdversaryRole })]
	adversary.Set, adversary.Own.Attributes = rosette.Defenses{Wits: 9}, rosette.Attributes{Mind: 5, Body: 1, Charm: 1}
	c.Plan.Notes, other.Characters[0].Notes, other.Characters[0].Secrets[0].Answer = "MARKED", "MARKED", "MARKED"

	table.Amend(one)
	before := u.tvPicture()
	table.Amend(other)
	if !reflect.DeepEqual(scene.Publish(one), scene.Publish(other)) || !reflect.DeepEqual(before, u.tvPicture()) {
		t.Error("Defenses, notes or an answer changed the view")
	}
	table.Try("Pass", scene.NextTurn)
	if reflect.DeepEqual(before, u.tvPicture()) {
		t.Error("passing the turn left the view as it was")
	}
}

func TestTheTableWindowShowsFeintsOnlyOnceRevealed(t *testing.T) {
	u := watching(t, 1)
	u.seesOnTV("Between rolls")
	table := u.app.shell.open.(*schemaTable)
	chase, _ := schema.References().Keyed("chase-scenes")
	injury := func(g schema.Group) (schema.Group, error) { return schema.Lay(g, "injury", "") }
	roll := func(notes string, feints ...int) schema.Group {
		g := played(t, schema.Group{}, func(g schema.Group) (schema.Group, error) { return schema.SetUp(g, chase) }, injury, injury)
		for _, i := range feints {
			g = played(t, g, func(g schema.Group) (schema.Group, error) { return schema.SetFeint(g, "injury", i, true) })
		}
		return played(t, g,
			func(g schema.Group) (schema.Group, error) {
				return schema.Prepare(g, "roofs", "Rooftops", notes, false)
			},
			func(g schema.Group) (schema.Group, error) { return schema.StateStyle(g, schema.Bold) },
			func(g schema.Group) (schema.Group, error) { return schema.EnterDie(g, 0, schema.Minus) },
			func(g schema.Group) (schema.Group, error) { return schema.Cancel(g, "injury", 0) })
	}
	honest := roll("")
	table.Amend(honest)
	u.seesOnTV("Guest rolls", "Bold · Rooftops", "Injury", "Speed", "The lead moves 1 against you.", "Lead", "Countdown")
	if public := schema.Publish(honest); len(public.Dangers) != 1 || public.Dangers[0].Standing != 1 ||
		public.Dangers[0].Cancelled != 1 || len(public.Faces) != 1 {
		t.Errorf("want one die, and one danger with a token standing and one cancelled; got %+v", public)
	}
	before := u.tvPicture()
	for _, tricky := range []schema.Group{roll("MARKED", 0), roll("", 1), roll("", 0, 1)} {
		table.Amend(tricky)
		if !reflect.DeepEqual(schema.Publish(honest), schema.Publish(tricky)) || !reflect.DeepEqual(before, u.tvPicture()) {
			t.Error("feints or notes changed the view")
		}
	}
	table.Try("Lay", injury)
	if reflect.DeepEqual(before, u.tvPicture()) {
		t.Error("another token left the view as it was")
	}

	// The first token was cancelled, so with the second a feint nothing stands.
	revealed := played(t, roll("", 1), schema.Reveal)
	if injury := schema.Publish(revealed).Dangers[0]; injury.Standing != 0 || injury.Cancelled != 1 || injury.Feints != 1 {
		t.Errorf("after the reveal, the room is told of %+v", injury)
	}
	table.Amend(revealed)
	if !slices.Contains(u.app.tv.Slide.Words(), "F") {
		t.Errorf("no token is marked as a feint: %q", u.app.tv.Slide.Words())
	}
}

func TestTheTableWindowHasWhatDefendersNeed(t *testing.T) {
	u := watching(t, 0)
	u.app.shell.open.(*rosetteTable).Do(engine.Step{Label: "Sample"}, sampleConflict(t))
	u.Click("Play", "Pass turn", "Pass turn", "The sluice groans", "Bold", "Ilse Navarro Wits", "Ilse Navarro doubles Mind")
	u.seesOnTV("Body 6, as a Crisis, Bold, an Edge from Drama", "boosted to 8", "Which Defense?", "5 Skills", "Vigor\n5\nWits\n4\nNerve\n2")
	if shown := strings.Join(u.app.tv.Slide.Words(), "\n"); strings.Contains(shown, "Secret") || strings.Contains(shown, "Focus") {
		t.Errorf("in a Conflict it says %s", shown)
	}
}

func TestTheTableWindowTellsALongResultWhole(t *testing.T) {
	u := watching(t, 0)
	table := u.app.shell.open.(*rosetteTable)
	table.Do(engine.Step{Label: "Sample"}, sampleConflict(t))
	g := table.Group()
	g.Table.Result = strings.Repeat("Nadir Colley takes 2 Stress. ", 12) + "Pell resists."
	table.Amend(g)
	u.seesOnTV(g.Table.Result)
}

func TestAShortenedNameKeepsItsNumber(t *testing.T) {
	u := firstRun(t, copied(t, "testdata/long-names.tentfold"))
	u.Click("Menu")
	u.Choose("Table window (TV)")
	u.Click("Play")
	u.seesOnTV(" 1’s turn", "Sluice Gate 2")
	u.See(" 1 attacks")
	const name = "Sworn Guard of the Lower Harrow Sluice Gate, at Night 12"
	for where, short := range map[string]string{
		"a menu": kit.Brief(name), "paper": page.Body.Shortened(name, 90), "a line": text.Font{Size: 14}.Shorten(name, 120),
	} {
		if !strings.HasPrefix(short, "Sworn") || !strings.HasSuffix(short, "… 12") {
			t.Errorf("on %s it is %q", where, short)
		}
	}
}

func copied(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	to := filepath.Join(t.TempDir(), filepath.Base(path))
	if err := cmp.Or(err, os.WriteFile(to, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return to
}
