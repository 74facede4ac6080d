// Package app is the frame of Tentfold's window: the start screen, the tabs of
// the open group, and the menus and shortcuts round them.
//
// The groups are the library's, and what is asked about them is in dialogs. Here each
// game is joined to its screens, behind interfaces that hide the game's types.
package app

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"github.com/google/uuid"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/reference"
	"github.com/tentfold/tentfold/app/internal/ui/tv"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/engine"
)

var windowIcon = fyne.NewStaticResource("icon.png", assets.WindowIcon)

// Metadata is what Fyne must be told before the app is made.
func Metadata() fyne.AppMetadata {
	return fyne.AppMetadata{
		ID: assets.ID, Name: assets.Name, Version: assets.Version, Icon: windowIcon, Migrations: map[string]bool{"fyneDo": true},
	}
}

// CheckDisplay says why no window can open, if none can. Fyne would panic instead.
func CheckDisplay() error { return desktop.CheckDisplay() }

// Run opens the window on the given files, or where it was last, and returns
// once it has closed and everything is saved.
func Run(toolkit fyne.App, paths []string) (err error) {
	home, err := store.FindHome()
	if err != nil {
		return err
	}
	a := newApp(toolkit, world{
		home: home, threads: kit.RealThreads, now: time.Now, view: desktop.View, systemMode: systemMode,
		systemDialogs: desktop.FindDialogs, localPaper: desktop.LocalPaper(), display: displayOf(toolkit), adapters: web.Adapters,
		newID:  func() engine.ID { return engine.ID(uuid.NewString()) },
		random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), rehearsals: 1000,
	})
	// A panic in Fyne's own loop cannot be carried on from, but it can still be tidy.
	defer func() {
		if cause := recover(); cause != nil {
			err = errors.New("something went wrong. " + a.noteCrash(kit.Crash{Cause: cause, Stack: debug.Stack()}))
		}
	}()
	a.start(paths)
	go a.watch()

	// Fyne ends its loop for SIGINT and SIGTERM, but would die at once of a hang-up.
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	go func() {
		<-hangUp
		fyne.Do(toolkit.Quit)
	}()
	toolkit.Lifecycle().SetOnStarted(func() {
		a.Handle(a.placeWindow)
		// Reading the catalogues and painting the first preview leave garbage, which an idle program would hold for minutes.
		time.AfterFunc(time.Second, debug.FreeOSMemory)
	})
	a.CenterOnScreen()
	a.ShowAndRun()
	// Fyne may skip its own shutdown hooks, so the last save is made here.
	return a.close()
}

// world is what the app takes from outside, which tests replace.
type world struct {
	home    store.Home
	threads kit.Threads
	now     func() time.Time
	newID   func() engine.ID
	random  *rand.Rand
	// rehearsals is how many times an estimate plays a scene.
	rehearsals int
	// view opens a file or folder in the system's own program. It may wait for that to close.
	view func(path string) error
	// systemMode says whether the desktop is light or dark. It may be slow.
	systemMode func() kit.Mode
	// systemDialogs finds the system's dialogs for files and printing. It may be slow.
	systemDialogs func() desktop.Dialogs
	// localPaper is used until the user chooses a paper.
	localPaper page.Paper
	display    display
	// adapters lists the networks that phones could join by.
	adapters func() []web.Adapter
}

type app struct {
	*kit.Window
	world
	toolkit  fyne.App
	games    []gameScreens
	settings *library.Settings[settings]
	library  *library.Library
	host     *ui.Host
	files    *dialogs.Files
	groups   *dialogs.Groups
	// screens holds those of every group shown so far, so that each keeps its place.
	screens map[library.Group]*groupScreens
	// failures says, by path, why a group's latest change is not on disk.
	failures map[string]error
	// shell is nil on the start screen.
	shell *shell
	// starting is the start screen as it was last shown.
	starting   *start
	menuButton *kit.Button
	// reference is the rules reference as it was last opened, or nil.
	reference *reference.Dialog
	theme     kit.Theme
	lastCrash time.Time
	// text is the size in use, which a small screen may hold below the setting.
	text textSize
	// knownSize is the window's as it was last set or noted. Any other is the user's doing.
	knownSize windowSize
	// system is the desktop's theme, as last heard.
	system kit.Mode
	// tv is nil while the table window is closed.
	tv *tv.Window
	// phones is nil until someone is invited.
	phones      *phones
	invitations *web.Invitations
}

func newApp(toolkit fyne.App, w world) *app {
	a := &app{
		world: w, toolkit: toolkit, games: allGameScreens(), settings: loadSettings(w.home),
		screens: map[library.Group]*groupScreens{}, failures: map[string]error{}, invitations: web.LoadInvitations(w.home),
	}
	a.applyTheme(a.games[0].hue())
	a.Window = kit.NewWindow(toolkit.NewWindow(assets.Name), leastRoom, w.threads)
	a.Overtaken = a.playerActedLast
	a.wire()
	a.fitWindow()
	a.SetMaster()
	a.OnCrash, a.KeyText = a.crashed, w.display.KeyText
	a.SetCloseIntercept(func() { a.Handle(a.quit) })
	a.SetOnDropped(a.dropFiles)
	a.bindShortcuts()
	return a
}

// start returns to where the user was, and then opens the given files.
func (a *app) start(paths []string) {
	a.Handle(func() {
		missing := a.library.Missing(a.settings.Value.Group)
		a.resume()
		a.groups.ShowRescued()
		a.groups.Open(paths)
		a.groups.LookForDamage(missing)
		a.followSystem()
		a.findSystemDialogs()
	})
}

// resume shows the last group, or failing that any other, or the start screen.
func (a *app) resume() {
	for _, path := range a.library.Paths(a.settings.Value.Group) {
		if group, err := a.library.Load(path); err == nil {
			a.show(group)
			return
		}
	}
	a.showStart()
}

func (a *app) quit() {
	if err := a.library.Flush(); err != nil {
		a.Tell("Your latest changes are not saved", err.Error()+
			"\n\nStay, and Tentfold will keep trying. You can also save the group somewhere else. "+
			"If you quit, Tentfold tries to leave a copy for next time, but your changes may be lost.",
			kit.Action{Label: "Quit anyway", Do: a.Close}, kit.Action{Label: "Stay"})
		return
	}
	a.Close()
}

func (a *app) close() error {
	a.stopServing()
	a.invitations.Close()
	err := a.library.Close()
	a.noteWindow()
	a.settings.Close()
	return err
}
