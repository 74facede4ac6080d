package dialogs

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/portrait"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

var pictureFiles = desktop.FileKind{Name: "Pictures", Endings: []string{".png", ".jpg", ".jpeg", ".webp"}}

// portraitSource is a picture that a portrait is cut from.
type portraitSource struct {
	picture portrait.Picture
	shown   *image.RGBA
	crop    portrait.Crop
	// cut is the portrait that the crop gave.
	cut []byte
	// alreadyCut is set if the picture is itself a portrait, whose surroundings are gone.
	alreadyCut bool
}

func newPortraitSource(data []byte) (portraitSource, error) {
	// shownPixels is enough for the dialog on a dense screen.
	const shownPixels = 1600
	picture, err := portrait.Read(data)
	if err != nil {
		return portraitSource{}, err
	}
	return portraitSource{picture: picture, shown: picture.Within(shownPixels), crop: picture.FirstCrop()}, nil
}

// ChoosePortrait asks for a picture and then for its crop, and gives it as a character's file holds it.
func (f *Files) ChoosePortrait(use func([]byte)) {
	f.askToOpen(browsing{
		title: "Choose a portrait", about: "A PNG, JPEG or WebP picture. Next you choose which part of it to show.", kind: pictureFiles,
		chosen: func(paths []string) {
			f.pictureFolder = filepath.Dir(paths[0])
			f.readPortrait(paths[0], use)
		},
	}, cmp.Or(existingFolder(f.pictureFolder), existingFolder(desktop.Pictures()), f.folder()))
}

// CropPortrait crops a portrait again: from its whole picture if that is the last one used, and otherwise from itself.
func (f *Files) CropPortrait(current []byte, use func([]byte)) {
	if bytes.Equal(current, f.lastPortrait.cut) {
		f.askForCrop(f.lastPortrait, use)
		return
	}
	source, err := newPortraitSource(current)
	if err != nil {
		f.refusePicture(err, use)
		return
	}
	source.alreadyCut = true
	f.askForCrop(source, use)
}

func (f *Files) readPortrait(path string, use func([]byte)) {
	f.await("Reading the picture", filepath.Base(path), func(ctx context.Context) func() {
		source, err := readPortraitSource(path)
		return func() {
			switch {
			case ctx.Err() != nil:
			case err != nil:
				f.refusePicture(err, use)
			default:
				f.askForCrop(source, use)
			}
		}
	})
}

func readPortraitSource(path string) (portraitSource, error) {
	data, err := store.Read(path)
	if err != nil {
		return portraitSource{}, err
	}
	source, err := newPortraitSource(data)
	if err != nil {
		return source, fmt.Errorf("%s: %w.\n\nIf another program can open it, save it from there as a JPEG", filepath.Base(path), err)
	}
	return source, nil
}

func (f *Files) refusePicture(cause error, use func([]byte)) {
	f.Window.Tell("That picture could not be used", cause.Error()+".",
		kit.Action{Label: "Close"}, kit.Action{Label: "Choose another…", Do: func() { f.ChoosePortrait(use) }})
}
