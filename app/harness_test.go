package app

import (
	"cmp"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

const (
	enter  = fyne.KeyReturn
	escape = fyne.KeyEscape
)

// newID is shared, since users send each other files.
var newID = uitest.Counting()

// user is someone running the whole app, with a home folder of their own.
type user struct {
	*uitest.User
	app    *app
	home   store.Home
	viewed []string
	// dialogs, paper and display are what the next launch finds on the system. No test reaches the real one's.
	dialogs  desktop.Dialogs
	paper    page.Paper
	display  display
	adapters []web.Adapter
}

func firstRun(tb testing.TB, files ...string) *user {
	u := &user{home: store.HomeIn(tb.TempDir()), User: uitest.NewUser(tb)}
	u.launch(files...)
	tb.Cleanup(u.quit)
	return u
}

func (u *user) launch(files ...string) {
	u.User = uitest.NewUser(u.TB)
	u.app = newApp(test.NewTempApp(u.TB), world{
		home: u.home, threads: u.Threads(), newID: newID, random: rand.New(rand.NewPCG(1, 2)), rehearsals: 10,
		now: func() time.Time { return uitest.Today }, systemMode: func() kit.Mode { return kit.Dark },
		systemDialogs: func() desktop.Dialogs { return u.dialogs }, localPaper: u.paper,
		display:  cmp.Or[display](u.display, unknownDisplay{}),
		adapters: func() []web.Adapter { return u.adapters },
		view: func(path string) error {
			u.viewed = append(u.viewed, path)
			return nil
		},
	})
	u.Window = u.app.Window
	u.app.OnCrash = nil // a panic should fail the test, not be survived
	u.app.start(files)
	u.Settle()
}

func (u *user) quit() {
	if err := u.app.close(); err != nil {
		u.Error(err)
	}
	u.app.Close()
}

func (u *user) restart(files ...string) {
	u.quit()
	u.launch(files...)
}

func (u *user) undo() { u.Shortcut(&fyne.ShortcutUndo{}) }
func (u *user) redo() { u.Shortcut(&fyne.ShortcutRedo{}) }

// take picks entries in an open picker by keyboard. Each is a search, then the answers to its questions.
func (u *user) take(picks ...[]string) {
	for _, pick := range picks {
		for _, text := range pick {
			u.Type(text)
			u.Press(enter)
		}
	}
}

// saved reads the open group back from the disk.
func saved[R any, C campaign.Character[C], T any](u *user, g game.Game[R, C, T]) campaign.Group[R, C, T] {
	u.Helper()
	if err := u.app.library.Flush(); err != nil {
		u.Fatal(err)
	}
	file, _, err := games.List.Open(u.app.shell.group.Path())
	if err != nil {
		u.Fatal(err)
	}
	return groupIn(u, g, file)
}

func (u *user) rosette() rosette.Group {
	return saved(u, rosettegame.Game)
}
func (u *user) schema() schema.Group { return saved(u, schemagame.Game) }

// printed is the name and the text of the PDF last sent to the viewer.
func (u *user) printed() (name, text string) {
	u.Helper()
	if len(u.viewed) == 0 {
		u.Fatal("nothing was sent to the viewer")
	}
	path := u.viewed[len(u.viewed)-1]
	return filepath.Base(path), pdfText(u, path)
}

func pdfText(tb testing.TB, path string) string {
	tb.Helper()
	text, err := exec.Command("pdftotext", path, "-").Output()
	if err != nil {
		tb.Fatalf("pdftotext %s: %v", path, err)
	}
	return string(text)
}

func fixture(name string) string { return filepath.Join("testdata", "v1", name+store.Ending) }

func (u *user) buttons() []*kit.Button { return uitest.All[*kit.Button](u.User) }

func groupIn[R any, C campaign.Character[C], T any](tb testing.TB, g game.Game[R, C, T], read game.File) campaign.Group[R, C, T] {
	tb.Helper()
	group, err := game.GroupIn(g, read)
	if err != nil {
		tb.Fatal(err)
	}
	return group
}

// encoded is the open group as its file would be.
func (u *user) encoded() ([]byte, error) {
	if read := u.app.shown().File(); read.Game() == rosettegame.Game {
		return rosettegame.Game.Format().WriteGroup(groupIn(u, rosettegame.Game, read))
	}
	return schemagame.Game.Format().WriteGroup(groupIn(u, schemagame.Game, u.app.shown().File()))
}
