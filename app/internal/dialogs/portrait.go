package dialogs

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/portrait"
	"github.com/tentfold/tentfold/app/internal/store"
)

// ChoosePortrait asks for a picture, and gives it as a character's file holds it.
func (f *Files) ChoosePortrait(use func([]byte)) {
	f.browse(browsing{
		title: "Choose a portrait", about: "A PNG or JPEG. Its middle is cut square, scaled down and kept in the character's file.",
		endings: []string{".png", ".jpg", ".jpeg"},
		chosen: func(paths []string) {
			f.Window.Background(func() func() {
				data, err := store.Read(paths[0])
				if err == nil {
					if data, err = portrait.Fit(data); err != nil {
						err = fmt.Errorf("%s: %w", paths[0], err)
					}
				}
				if err != nil {
					return func() { f.Window.Tell("That picture could not be used", err.Error()) }
				}
				return func() { use(data) }
			})
		},
	}, f.folder())
}
