package app

import (
	"fmt"
	"path/filepath"
	"runtime"
	"time"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/engine"
)

const crashFolder = "Crash notes"

// noteCrash saves the last good state of every group, and writes down what went wrong.
func (a *app) noteCrash(crash kit.Crash) (message string) {
	a.library.DropUnsaved()
	saved := "Your work up to that moment is saved."
	if err := a.library.Flush(); err != nil {
		saved = "Saving failed too: " + err.Error()
	}
	// Only the runtime's own messages are sure to hold nothing of the user's, such as a Secret's answer.
	cause := fmt.Sprintf("a panic of type %T", crash.Cause)
	if fault, ok := crash.Cause.(runtime.Error); ok {
		cause = fault.Error()
	}
	note := fmt.Sprintf("%s %s on %s/%s, %s\n%s\n\n%s",
		assets.Name, assets.Version, runtime.GOOS, runtime.GOARCH, a.now().Format(time.RFC3339), cause, crash.Stack)
	path, err := store.Add(filepath.Join(a.home.Folder, crashFolder),
		a.now().Format("2006-01-02 15.04"), ".txt", []byte(note), store.Shared)
	if err != nil {
		return engine.Join(" ", saved, err.Error())
	}
	return saved + " A note for the developers, with none of your text in it, is at " + path
}

// crashed carries on after a handler has panicked.
func (a *app) crashed(crash kit.Crash) {
	message := a.noteCrash(crash)
	// If showing the group is what fails, showing it again would never end.
	again := a.now().Sub(a.lastCrash) < 5*time.Second
	a.lastCrash = a.now()
	a.Later(func() {
		a.CloseDialogs()
		shown := a.shell
		a.shell = nil
		if shown == nil || again {
			a.showStart()
		} else {
			a.show(shown.group)
		}
		a.Tell("Something went wrong", message, a.files.ShowFolder(filepath.Join(a.home.Folder, crashFolder)),
			kit.Action{Label: "Carry on"})
	})
}
