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

	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/raster"
)

var pictureFolder = flag.String("pictures", "", "write the manual's pictures into this folder")

// keepPicture writes a picture of the manual, if they are being remade.
func keepPicture(tb testing.TB, name string, picture func() image.Image) {
	if *pictureFolder == "" {
		return
	}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, picture()); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*pictureFolder, name+".png"), encoded.Bytes(), 0o644); err != nil {
		tb.Fatal(err)
	}
}

// pose makes a picture of the window, once it is seen to show the given texts.
func (u *user) pose(name string, showing ...string) {
	u.Helper()
	u.Window.DismissMessage()
	u.See(showing...)
	if size := u.Window.Canvas().Size(); size != fyne.NewSize(1280, 680) {
		u.Errorf("%s: the window has grown to %v", name, size)
	}
	keepPicture(u, name, u.Screenshot)
}

// The tests below set up each picture, so that none can come to show something that no longer works.

func TestPicturesOfACharacter(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("New character", "Surprise me", "New character", "Surprise me", "Isolde Prewitt")
	u.pose("characters", "Isolde Prewitt", legal)
	u.Click("New character", "Choose Positive")
	u.Type("boost your")
	u.pose("picker", "Extra Aware", "book page 42")
}

func TestPicturesOfAGroup(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	for range 8 {
		u.Click("New character", "Surprise me")
	}
	u.Click("New character")
	u.Type("Greta Lund")
	u.Click("Group")
	u.Fill("Group name", "Fridays at the Lantern")
	u.Click("Greta Lund", "Award XP…", "Award XP", "Award XP…", "We played session 2…", "Award XP")
	u.Window.Canvas().Unfocus()
	u.pose("roster", "9 of 10 attending", "Loose Ties", "6 XP")
	u.Click("XP of Isolde Prewitt")
	u.pose("spending", "6 XP to spend")
	u.Click("Done", "Print")
	u.pose("print", "Only sheets changed")
}

func TestPicturesOfAConflict(t *testing.T) {
	u := firstRun(t)
	u.Click("Try a sample scene", "Aim at Wits", "Ilse Navarro bold: Engineering", "Ilse Navarro edge: Field Work", "Apply")
	u.Click("The Looter Vigor", "Bold", "Apply", "Shelves come down", "The Flood bold: Debris")
	u.Click("Bram Oduya blocks", "Armor: the Edge comes from a weapon or does similar harm")
	u.Click("Tamsin Orlo boosts with", "Streetwise", "Ilse Navarro doubles Mind", "Nadir Colley takes an Affliction")
	u.Type("Sprained wrist")
	u.Window.Canvas().Unfocus()
	u.pose("conflict", "The Flood attacks", "Apply: 2 of 4 hit", "1 unnamed boost")

	u.Click("TV")
	u.seesOnTV("The Flood: Shelves come down")
	keepPicture(t, "table-window", u.tvPicture)

	u.Click("Apply", "My sheet", "Whose sheet", "Tamsin Orlo", "I attack", "Tamsin Orlo bold: Acrobatics", "Tamsin Orlo edge: Drama")
	u.pose("rosette-my-sheet", "Body 6 against Vigor, Bold with Acrobatics, an Edge from Drama")

	u.Click("Menu")
	u.Choose("Settings…")
	u.Click("Dark", "Done", "Rules")
	u.Type("making an attack")
	u.pose("reference", "See also")
}

func TestPicturesOfARoll(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Try a sample scene")
	u.pose("roll", "Throw 5 dice", "The excise men are shooting.", "% if cautious")
	u.Write("11236")
	u.Click("Injury", "Speed")
	u.pose("spend", "cancel 2 dangers", "Hurt 2 → 3")
	u.Click("My sheet", "Sneak 2", "Call Soft boots", "Bold")
	u.pose("schema-sheet", "Throw 3 dice", "Dare me to take the high way.")
}

func TestPicturesOfTheSheets(t *testing.T) {
	if *pictureFolder == "" {
		t.Skip("the sheets have their own tests; this only draws them")
	}
	keepPicture(t, "sheets", func() image.Image {
		const scale, gap = 1.1, 12
		sheets := image.NewRGBA(image.Rect(0, 0, 2*673+gap, 871))
		for i, name := range []string{"rosette", "schema"} {
			file, _, err := games.List.Open(fixture(name))
			if err != nil {
				t.Fatal(err)
			}
			drawn := new(raster.Painter).Paint(file.Characters()[0].Sheet.Pages(page.Options{})[0], scale)
			draw.Draw(sheets, drawn.Rect.Add(image.Pt(i*(drawn.Rect.Dx()+gap), 0)), drawn, image.Point{}, draw.Src)
		}
		return sheets
	})
}
