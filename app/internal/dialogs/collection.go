package dialogs

import (
	"path/filepath"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Collection gives screens the files that all groups share, and a way to send one.
func Collection(f *Files, home store.Home) ui.Collection {
	return ui.Collection{
		Files: func() []ui.CollectedFile {
			return engine.Map(home.Collected(), func(kept store.Kept) ui.CollectedFile {
				data, err := store.Read(kept.Path)
				return ui.CollectedFile{Name: filepath.Base(kept.Path), Data: data, Err: err, Remove: func() error {
					_, err := home.Discard(kept.Path)
					return err
				}}
			})
		},
		Add: home.Collect,
		Send: func(name, about string, encode func() ([]byte, error)) {
			f.saveAs("Send "+kit.Brief(name), name, store.Ending, kit.Body.Wrapped(about), encode)
		},
	}
}
