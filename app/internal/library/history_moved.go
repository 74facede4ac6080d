package library

import (
	"bytes"
	"os"

	"github.com/tentfold/tentfold/engine"
)

// formerHistory finds the history of a group whose file was renamed, moved or copied, or returns "" if it has none or
// needs none. If the old file has gone, its history and backups are the new one's from now on.
func (l *Library) formerHistory(now owner, text []byte) string {
	own := l.Home.HistoryOf(now.Path)
	if !Gone(own) {
		return ""
	}
	copied := ""
	for _, path := range l.Home.Histories() {
		was := ownerOf(path)
		switch known := was != (owner{}); {
		case known && was.ID != now.ID:
		case known && Gone(was.Path) && l.open[was.Path] == nil && os.Rename(path, own) == nil:
			l.Home.BackupsOf(was.Path).MoveTo(l.Home.BackupsOf(now.Path))
			l.list.Change(func(list *groupList) { list.Elsewhere = engine.Except(list.Elsewhere, was.Path) })
			return own
		case copied == "":
			if stored, err := (&historyFile{path: path}).read(text, nil); err == nil && bytes.Equal(stored.text, text) {
				copied = path
			}
		}
	}
	return copied
}

// owner is the group that a history is of. Histories that 0.2.0 wrote do not say.
type owner struct {
	Path string    `json:"path"`
	ID   engine.ID `json:"id"`
}
