package portrait_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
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

func TestAPhonePhotoIsTurnedUpright(t *testing.T) {
	// Dark down its left side, which a quarter turn clockwise brings to the top.
	sideways := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(sideways, image.Rect(32, 0, 64, 64), image.White, image.Point{}, draw.Src)
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, sideways, nil)
	exif := []byte("\xff\xe1\x00\x1eExif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00")
	fitted, err := portrait.Fit(slices.Insert(photo.Bytes(), 2, exif...))
	if err != nil {
		t.Fatal(err)
	}
	upright, _ := jpeg.Decode(bytes.NewReader(fitted))
	topRight, _, _, _ := upright.At(300, 20).RGBA()
	bottomLeft, _, _, _ := upright.At(20, 300).RGBA()
	if topRight > 0x2000 || bottomLeft < 0xe000 {
		t.Errorf("the top is %x and the bottom %x", topRight, bottomLeft)
	}
}

func TestBadPicturesAreRefusedWithTheCause(t *testing.T) {
	small := asPNG(t, image.NewGray(image.Rect(0, 0, 40, 40)))
	forged := slices.Clone(small)
	binary.BigEndian.PutUint32(forged[16:], 100_000)
	binary.BigEndian.PutUint32(forged[20:], 100_000)
	binary.BigEndian.PutUint32(forged[29:], crc32.ChecksumIEEE(forged[12:29]))
	for want, data := range map[string][]byte{"PNG or JPEG": []byte("GIF89a"), "damaged": small[:50], "64 million pixels": forged} {
		if _, err := portrait.Fit(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
