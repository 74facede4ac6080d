package portrait_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/portrait"
)

func asPNG(t *testing.T, picture image.Image) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestEvenNoiseComesOutSmallAndStaysPut(t *testing.T) {
	noise := image.NewNRGBA(image.Rect(0, 0, 320, 900))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	fitted, err := portrait.Fit(asPNG(t, noise))
	if err != nil || len(fitted) > 100_000 {
		t.Fatalf("%d bytes, %v", len(fitted), err)
	}
	if again, _ := portrait.Fit(fitted); !bytes.Equal(again, fitted) {
		t.Error("fitting it again changed it")
	}
}

// brightness is that of a stored portrait at a point, out of 255.
func brightness(t *testing.T, stored []byte, x, y int) uint8 {
	t.Helper()
	square, err := jpeg.Decode(bytes.NewReader(stored))
	if err != nil {
		t.Fatal(err)
	}
	return color.GrayModel.Convert(square.At(x, y)).(color.Gray).Y
}

func near(a, b uint8) bool { return max(a, b)-min(a, b) < 12 }

func fit(t *testing.T, data []byte) []byte {
	t.Helper()
	fitted, err := portrait.Fit(data)
	if err != nil {
		t.Fatal(err)
	}
	return fitted
}

func TestEveryExifOrientationComesOutUpright(t *testing.T) {
	// Upright, the quarters read a, b and then c, d. These are as a camera stores them, by the Exif standard's table.
	const a, b, c, d = 0, 80, 160, 240
	for value, stored := range map[byte][4]uint8{
		1: {a, b, c, d}, 2: {b, a, d, c}, 3: {d, c, b, a}, 4: {c, d, a, b},
		5: {a, c, b, d}, 6: {b, d, a, c}, 7: {d, b, c, a}, 8: {c, a, d, b},
	} {
		quarters := image.NewGray(image.Rect(0, 0, 64, 64))
		for i := range quarters.Pix {
			quarters.Pix[i] = stored[i/64/32*2+i%64/32]
		}
		var photo bytes.Buffer
		if err := jpeg.Encode(&photo, quarters, nil); err != nil {
			t.Fatal(err)
		}
		exif := []byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00")
		exif = append(exif, value, 0, 0, 0, 0, 0, 0)
		fitted := fit(t, slices.Insert(photo.Bytes(), 2, exif...))
		for i, want := range []uint8{a, b, c, d} {
			if got := brightness(t, fitted, 80+i%2*160, 80+i/2*160); !near(got, want) {
				t.Errorf("orientation %d: quarter %d is %d, want %d", value, i, got, want)
			}
		}
	}
}

func sample(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAMirroredJPEGAndAWebPShowTheSameFace(t *testing.T) {
	turned, webp := fit(t, sample(t, "orientation-5.jpg")), fit(t, sample(t, "face.webp"))
	for name, fitted := range map[string][]byte{"JPEG": turned, "WebP": webp} {
		const eyeX, eyeY, mouthX, mouthY = 126, 120, 160, 171
		if brightness(t, fitted, eyeX, eyeY) > 60 || brightness(t, fitted, mouthX, mouthY) > 60 {
			t.Errorf("the %s has no eye or no mouth where it should", name)
		}
		if paper := brightness(t, fitted, 10, 10); paper < 250 {
			t.Errorf("the %s has %d for white", name, paper)
		}
	}
}

// Each starts with a black square at the right, on white or on nothing, and then turns grey. One's first frame is the square alone.
func TestAnAnimatedWebPGivesItsFirstFrame(t *testing.T) {
	for _, name := range []string{"animated-lossless.webp", "animated-lossy.webp", "animated-lossy-alpha.webp"} {
		data := sample(t, name)
		fitted := fit(t, data)
		for at, want := range map[image.Point]uint8{{240, 160}: 0, {80, 160}: 255, {240, 30}: 255, {240, 290}: 255} {
			if got := brightness(t, fitted, at.X, at.Y); !near(got, want) {
				t.Errorf("%s is %d at %v, want %d", name, got, at, want)
			}
		}
		const inFirstFrame = 80
		for length := range inFirstFrame {
			if _, err := portrait.Read(data[:length]); err == nil {
				t.Errorf("%d bytes of %s are a picture", length, name)
			}
		}
	}
}

func TestTheCopyThatIsShownFillsItsSize(t *testing.T) {
	picture, err := portrait.Read(asPNG(t, ramp(301, 1000)))
	if err != nil {
		t.Fatal(err)
	}
	shown := picture.Within(100)
	if middle := shown.RGBAAt(15, 50).R; shown.Rect != image.Rect(0, 0, 30, 100) || !shown.Opaque() || !near(middle, 128) {
		t.Errorf("it is %v, with %d in the middle; opaque: %v", shown.Rect, middle, shown.Opaque())
	}
}

// ramp gets lighter from its top to its bottom.
func ramp(width, height int) *image.Gray {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	for y := range height {
		copy(picture.Pix[y*width:], bytes.Repeat([]byte{byte(y * 256 / height)}, width))
	}
	return picture
}

func TestA64MegapixelPhotoIsRead(t *testing.T) {
	var photo bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&photo, ramp(9248, 6936)); err != nil {
		t.Fatal(err)
	}
	if got := brightness(t, fit(t, photo.Bytes()), 160, 240); !near(got, 192) {
		t.Errorf("three quarters of the way down it is %d", got)
	}
}

func TestACropStartsAtTheTopAndStaysInThePicture(t *testing.T) {
	picture, err := portrait.Read(asPNG(t, ramp(100, 400)))
	if err != nil {
		t.Fatal(err)
	}
	first, whole := picture.FirstCrop(), image.Rect(0, 0, 100, 400)
	for name, c := range map[string]struct {
		crop portrait.Crop
		want image.Rectangle
	}{
		"first":                 {first, image.Rect(0, 0, 100, 100)},
		"moved off the end":     {first.Moved(5, 50), image.Rect(0, 300, 100, 400)},
		"zoomed at the top":     {first.Zoomed(2), image.Rect(25, 0, 75, 50)},
		"zoomed lower down":     {first.Moved(0, 1).Zoomed(2), image.Rect(25, 125, 75, 175)},
		"zoomed out too far":    {first.Zoomed(2).Moved(1, 9).Zoomed(0.1), image.Rect(0, 300, 100, 400)},
		"zoomed in too far":     {first.Zoomed(100).Moved(-1, 0), image.Rect(0, 0, 6, 6)},
		"zoomed at a corner":    {first.ZoomedAt(2, 1, 1), image.Rect(50, 50, 100, 100)},
		"centred":               {first.CentredOn(0, 2), image.Rect(0, 150, 100, 250)},
		"pulled by top left":    {first.Pulled(portrait.Corner{}, 0.4, 0.4), image.Rect(40, 40, 100, 100)},
		"pulled beyond an edge": {first.Zoomed(2).Pulled(portrait.Corner{Right: true, Bottom: true}, 3, 3), image.Rect(25, 0, 100, 75)},
	} {
		stored, err := picture.Cut(c.crop)
		if got := c.crop.In(whole); err != nil || got != c.want {
			t.Fatalf("%s: the crop is %v, want %v (%v)", name, got, c.want, err)
		}
		if got, want := brightness(t, stored, 160, 160), uint8((c.want.Min.Y+c.want.Max.Y)/2*256/400); !near(got, want) {
			t.Errorf("%s: its middle is %d, want %d", name, got, want)
		}
	}
}

func TestBadPicturesAreRefusedWithTheCause(t *testing.T) {
	small := asPNG(t, image.NewGray(image.Rect(0, 0, 40, 40)))
	forged := pngStart(100_000, 100_000, 8, 0, 0)
	for want, data := range map[string][]byte{"PNG, JPEG or WebP": []byte("GIF89a"), "damaged": small[:50], "too large": forged} {
		if _, err := portrait.Fit(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
