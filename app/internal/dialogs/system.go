package dialogs

import (
	"context"

	"fyne.io/fyne/v2/driver"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// await does slow work behind a dialog, so that nothing else is clicked or typed meanwhile.
// What work returns is then run on the UI thread. Cancel only ends the context.
func (f *Files) await(title, about string, work func(context.Context) (done func())) {
	ctx, cancel := context.WithCancel(context.Background())
	dialog := f.Window.Ask(title, 460, kit.Body.Wrapped(about), kit.Action{Label: "Cancel", Do: cancel})
	dialog.OnCancel = cancel
	f.Window.Background(func() func() {
		done := work(ctx)
		return func() {
			defer cancel()
			dialog.Close()
			done()
		}
	})
}

// awaitSystem is await for one of the system's dialogs, which not every desktop keeps in front of its parent.
// Windows leaves its dialog open after our Cancel, so an answer given there still counts.
func (f *Files) awaitSystem(title, about string, ask func(ctx context.Context, parent desktop.Window) (done func())) {
	parent := f.nativeWindow()
	about = engine.Join("\n\n", "Go on in the window that has opened. It may be behind this one.", about)
	f.await(title, about, func(ctx context.Context) func() { return ask(ctx, parent) })
}

func (f *Files) nativeWindow() desktop.Window {
	var handle uintptr
	if native, ok := f.Window.Window.(driver.NativeWindow); ok {
		native.RunNative(func(window any) {
			switch window := window.(type) {
			case driver.X11WindowContext:
				handle = window.WindowHandle
			case driver.WindowsWindowContext:
				handle = window.HWND
			}
		})
	}
	return desktop.Window(handle)
}
