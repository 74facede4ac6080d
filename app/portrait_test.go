package app

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/uitest"
)

// cropping opens the crop dialog on a tall picture: black at the top, then grey, then white.
func cropping(t *testing.T) *user {
	bands := image.NewGray(image.Rect(0, 0, 100, 300))
	for i := range bands.Pix {
		bands.Pix[i] = byte(i / (100 * 100) * 127)
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, bands); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "tall.png")
	write(t, path, picture.String())
	u := firstRun(t, fixture("rosette"))
	u.Click("Portrait")
	u.browseTo(path)
	u.See("Crop the portrait", "100%")
	return u
}

// portraitBands is which band the stored portrait shows at its top and its bottom.
func (u *user) portraitBands() (bands [2]int) {
	stored, err := jpeg.Decode(bytes.NewReader(u.rosette().Characters[0].Portrait))
	if err != nil {
		u.Fatal(err)
	}
	for i, y := range []int{8, 312} {
		bands[i] = (int(color.GrayModel.Convert(stored.At(160, y)).(color.Gray).Y) + 60) / 127
	}
	return bands
}

func TestAPortraitsCropCanBeMovedAndZoomed(t *testing.T) {
	down := func(u *user) {
		for range 8 {
			u.Press(fyne.KeyDown)
		}
	}
	for name, c := range map[string]struct {
		adjust func(*user)
		want   [2]int
	}{
		"as it starts":       {func(*user) {}, [2]int{0, 0}},
		"half a square down": {down, [2]int{0, 1}},
		"closer, and so less": {func(u *user) {
			u.Click("Zoom in", "Zoom in")
			down(u)
		}, [2]int{0, 0}},
		"dragged to the end": {func(u *user) {
			stage := uitest.All[interface {
				fyne.CanvasObject
				fyne.Draggable
				fyne.Tappable
				fyne.Scrollable
			}](u.User)[0]
			to := fyne.NewPos(stage.Size().Width/2, 900)
			stage.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(0, 830)})
			stage.DragEnd()
		}, [2]int{2, 2}},
	} {
		u := cropping(t)
		c.adjust(u)
		u.Press(enter)
		if got := u.portraitBands(); got != c.want {
			t.Errorf("%s, it shows bands %v", name, got)
		}
	}
}

func TestCroppingAgainHasTheWholePicture(t *testing.T) {
	u := cropping(t)
	u.Press(enter)
	u.Click("Portrait")
	u.Choose("Crop again…")
	for range 16 {
		u.Press(fyne.KeyDown)
	}
	u.Press(enter)
	if got := u.portraitBands(); got != [2]int{1, 1} {
		t.Errorf("a square further down, it shows bands %v", got)
	}
}

func TestCancellingTheCropSetsNoPortrait(t *testing.T) {
	u := cropping(t)
	u.Press(escape)
	if len(u.rosette().Characters[0].Portrait) > 0 {
		t.Error("the portrait was set")
	}
}
