package uitest

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// barHeight is what the window's own bar takes from a tab.
const barHeight = 45

// Today is the date in every screen test.
var Today = time.Date(2031, time.March, 14, 19, 30, 0, 0, time.UTC)

// Counting returns IDs that are the same on every run.
func Counting() func() engine.ID {
	n := 0
	return func() engine.ID {
		n++
		return engine.ID(fmt.Sprintf("id-%d", n))
	}
}

// OpenTab shows one tab alone, in the room that it has in a 1280x680 window. Nothing is saved or printed.
func OpenTab[R any, C campaign.Character[C], T any](
	tb testing.TB, group campaign.Group[R, C, T], build func(*ui.OpenGroup[R, C, T]) ui.Tab,
) (*User, *ui.OpenGroup[R, C, T]) {
	tb.Helper()
	toolkit, u := test.NewTempApp(tb), NewUser(tb)
	toolkit.Settings().SetTheme(kit.Theme{Hue: palette.Rose, Mode: kit.Light})
	u.Window = kit.NewWindow(toolkit.NewWindow(""), fyne.Size{}, u.Threads())
	u.Window.Resize(fyne.NewSize(1280, 680-barHeight))
	tb.Cleanup(u.Window.Close)
	history := engine.NewHistory(group)
	open := &ui.OpenGroup[R, C, T]{History: history, Host: &ui.Host{
		Window: u.Window, NewID: Counting(), Now: func() time.Time { return Today }, Random: rand.New(rand.NewPCG(1, 2)), Rehearsals: 4,
		Seated: func(engine.ID) bool { return false },
		Marks:  ui.PrintMarks{Get: func(engine.ID) string { return "" }},
		Collection: ui.Collection{
			Files: func() []ui.CollectedFile { return nil }, Add: func(string, []byte) error { return nil },
			Send: func(string, string, func() ([]byte, error)) {},
		},
		OpenFile: func() {},
		Paper:    func() page.Paper { return page.Letter },
	}}
	tab := build(open)
	open.OnChange, open.OnView, u.Window.OnKey = tab.Show, tab.Show, tab.OnKey
	open.Undo = func() {
		history.Undo()
		u.Window.Handle(tab.Show)
	}
	u.Window.OnRune = tab.OnRune
	u.Window.SetScreen(tab.Content)
	u.Window.Handle(tab.Show)
	u.Settle()
	return u, open
}
