//go:build windows && (amd64 || arm64)

package desktop

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"unicode/utf16"
	"unsafe"
)

func TestStructuresAreLaidOutAsInTheHeaders(t *testing.T) {
	got := []uintptr{
		unsafe.Sizeof(openFileName{}), unsafe.Sizeof(printDialog{}), unsafe.Sizeof(documentInfo{}),
		unsafe.Offsetof(deviceMode{}.paperSize), unsafe.Offsetof(bitmapInfo{}.palette),
	}
	if want := []uintptr{152, 120, 40, 78, 40}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOneNameOrSeveralAreRead(t *testing.T) {
	for answer, want := range map[string][]string{
		`C:\Games\Łucja.pdf` + "\x00left over":   {`C:\Games\Łucja.pdf`},
		`C:\Games` + "\x00Łucja.pdf\x00Wren.pdf": {`C:\Games\Łucja.pdf`, `C:\Games\Wren.pdf`},
	} {
		if got := chosenPaths(utf16.Encode([]rune(answer+"\x00\x00")), len(`C:\Games\`)); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", answer, got)
		}
	}
}

func TestABitmapRunsUpwardsAndKeepsColour(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 2, 2))
	for i, grey := range []uint8{1, 2, 3, 4} {
		picture.Set(i%2, i/2, color.Gray{grey})
	}
	if got := newBitmap(picture, false).rows; !slices.Equal(got, []byte{3, 4, 0, 0, 1, 2, 0, 0}) {
		t.Errorf("upright it is %v", got)
	}
	if got := newBitmap(picture, true).rows; !slices.Equal(got, []byte{1, 3, 0, 0, 2, 4, 0, 0}) {
		t.Errorf("turned left it is %v", got)
	}
	picture.Set(0, 1, color.RGBA{7, 8, 9, 255})
	if got := newBitmap(picture, false).rows[:8]; !slices.Equal(got, []byte{9, 8, 7, 4, 4, 4, 0, 0}) {
		t.Errorf("in colour its bottom row is %v", got)
	}
}
