package app

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/raster"
)

var pictureFolder = flag.String("pictures", "", "write the manual's pictures into this folder")

// TestPictures sets up each picture of the manual, so that none can come to show something that no longer works.
func TestPictures(t *testing.T) {
	keep := func(name string, picture func() image.Image) {
		if *pictureFolder == "" {
			return
		}
		var encoded bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, picture()); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(*pictureFolder, name+".png"), encoded.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	window := func(name string, u *user, showing ...string) {
		u.Window.Hush()
		u.See(showing...)
		if size := u.Window.Canvas().Size(); size != fyne.NewSize(1280, 680) {
			t.Errorf("%s: the window has grown to %v", name, size)
		}
		keep(name, u.Screenshot)
	}

	u := firstRun(t, fixture("rosette"))
	u.Click("New character", "Surprise me", "New character", "Surprise me", "Isolde Prewitt")
	window("characters", u, "Isolde Prewitt", legal)
	u.Click("New character", "Choose Positive")
	u.Type("boost your")
	window("picker", u, "Extra Aware", "book page 41")

	keep("sheets", func() image.Image {
		const scale, gap = 1.1, 12
		sheets := image.NewRGBA(image.Rect(0, 0, 2*673+gap, 871))
		for i, name := range []string{"rosette", "schema"} {
			file, _, err := game.Open(fixture(name))
			if err != nil {
				t.Fatal(err)
			}
			drawn := new(raster.Painter).Paint(file.Characters()[0].Sheet.Pages(page.Options{})[0], scale)
			draw.Draw(sheets, drawn.Rect.Add(image.Pt(i*(drawn.Rect.Dx()+gap), 0)), drawn, image.Point{}, draw.Src)
		}
		return sheets
	})
}
