package app

import (
	"time"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
)

// saved hears of an attempt to write a group's file, on any goroutine.
func (a *app) saved(path string, status store.Status) {
	a.threads.OnUI(func() {
		// One more save that went well is not worth a repaint.
		if status == (store.Status{}) && a.failures[path] == nil {
			return
		}
		a.Handle(func() {
			a.failures[path] = status.Err
			if a.phones != nil && a.phones.group.Path() == path {
				a.phones.SetUnsaved(status.Err != nil)
			}
			if a.shell != nil {
				a.shell.showStatus()
			}
			a.groups.TellOfSave(path, status)
		})
	})
}

// watch looks at the open group's file now and then, for as long as the program runs.
func (a *app) watch() {
	for range time.Tick(2 * time.Second) {
		a.threads.OnUI(a.lookAtFile)
	}
}

// lookAtFile notices another program's change to the open group. It disturbs nothing when there is none.
func (a *app) lookAtFile() {
	group := a.shown()
	if group == nil || a.failures[group.Path()] != nil {
		return
	}
	look := group.Watch()
	a.threads.Background(func() {
		take := look()
		if take == nil {
			return
		}
		a.Later(func() {
			change := take()
			a.groups.TellOfChange(group, change)
			if change == library.Taken {
				a.refresh()
			}
		})
	})
}
