// Package portrait makes any PNG, JPEG or WebP into the small square picture that a character's file holds.
//
// [Read] gives an upright [Picture], a [Crop] is a square of that, and [Picture.Cut] stores the square.
package portrait

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // read by image.Decode
	"math"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // read by image.Decode
)

const (
	// side gives over 300 dots to the inch at the size printed.
	side      = 320
	mostBytes = 100_000
	// mostPixels is above a 108-megapixel phone's, and keeps a forged header from filling memory.
	mostPixels = 110_000_000
	// workingPixels is what a larger picture is reduced to. A close crop still has about as many as are stored.
	workingPixels = 8_000_000
)

// Picture is a picture to cut a portrait from: upright, on white, and no larger than that needs.
type Picture struct{ pixels *image.RGBA }

// Read decodes a picture.
func Read(data []byte) (Picture, error) {
	source, turn, err := decode(data)
	if err != nil {
		return Picture{}, err
	}
	return Picture{turn.upright(flatten(source))}, nil
}

// Fit returns a picture as a square JPEG of at most 100 kB, cropped as [Picture.FirstCrop] is.
// One that is that already, and holds nothing besides, is returned as it is.
func Fit(data []byte) ([]byte, error) {
	source, turn, err := decode(data)
	if err != nil {
		return nil, err
	}
	_, plain := source.(*image.YCbCr)
	if plain && isBareJPEG(data) && source.Bounds().Size() == image.Pt(side, side) && len(data) <= mostBytes {
		return data, nil
	}
	picture := Picture{turn.upright(flatten(source))}
	return picture.Cut(picture.FirstCrop())
}

// isBareJPEG reports whether a JPEG lacks every place for a camera's or an editor's notes, which would travel unseen.
func isBareJPEG(data []byte) bool {
	const firstApplication, lastApplication, comment, end = 0xE0, 0xEF, 0xFE, 0xD9
	for i := 1; i < len(data)-1; i++ {
		if kind := data[i]; data[i-1] == 0xFF && (firstApplication <= kind && kind <= lastApplication || kind == comment || kind == end) {
			return false
		}
	}
	return bytes.HasPrefix(data, []byte("\xff\xd8")) && bytes.HasSuffix(data, []byte{0xFF, end})
}

func decode(data []byte) (image.Image, orientation, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil || config.Width <= 0 || config.Height <= 0:
		return nil, 0, errors.New("whatever its name says, this is not a PNG, JPEG or WebP picture")
	case config.Width > mostPixels/config.Height:
		return nil, 0, fmt.Errorf("the picture is %d by %d; the limit is %d million pixels",
			config.Width, config.Height, mostPixels/1_000_000)
	}
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, 0, fmt.Errorf("the picture is damaged: %w", err)
	}
	if format == "webp" {
		widenLevels(source)
	}
	return source, readOrientation(data, format), nil
}

// widenLevels mends a lossy WebP. Its black is 16 and its white 235, but the decoder hands them on as a JPEG's 0 and 255.
func widenLevels(picture image.Image) {
	var planes *image.YCbCr
	switch picture := picture.(type) {
	case *image.YCbCr:
		planes = picture
	case *image.NYCbCrA:
		planes = &picture.YCbCr
	default:
		return
	}
	widen := func(plane []uint8, from, to, span int) {
		for i, level := range plane {
			plane[i] = uint8(min(max((int(level)-from)*255/span+to, 0), 255))
		}
	}
	widen(planes.Y, 16, 0, 219)
	widen(planes.Cb, 128, 128, 224)
	widen(planes.Cr, 128, 128, 224)
}

// flatten puts a picture on white. A huge one is reduced by the quick method, whose roughness the later scaling averages away.
func flatten(source image.Image) *image.RGBA {
	whole := source.Bounds()
	flat := image.NewRGBA(scaled(whole, min(math.Sqrt(workingPixels/float64(whole.Dx()*whole.Dy())), 1)))
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.ApproxBiLinear.Scale(flat, flat.Rect, source, whole, draw.Over, nil)
	return flat
}

// scaled is a rectangle's size by a factor, at the origin, and never empty.
func scaled(r image.Rectangle, factor float64) image.Rectangle {
	return image.Rect(0, 0, max(int(math.Round(float64(r.Dx())*factor)), 1), max(int(math.Round(float64(r.Dy())*factor)), 1))
}

// Within returns a copy to show, whose longer side is at most so many pixels.
func (p Picture) Within(pixels int) *image.RGBA {
	whole := p.pixels.Rect
	small := image.NewRGBA(scaled(whole, min(float64(pixels)/float64(max(whole.Dx(), whole.Dy())), 1)))
	draw.BiLinear.Scale(small, small.Rect, p.pixels, whole, draw.Src, nil)
	return small
}

// Cut returns a crop as a square JPEG of at most 100 kB.
func (p Picture) Cut(crop Crop) ([]byte, error) {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.CatmullRom.Scale(square, square.Rect, p.pixels, crop.In(p.pixels.Rect), draw.Src, nil)
	var out bytes.Buffer
	for quality := 88; out.Len() == 0 || out.Len() > mostBytes; quality -= 15 {
		out.Reset()
		if err := jpeg.Encode(&out, square, &jpeg.Options{Quality: quality}); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}
