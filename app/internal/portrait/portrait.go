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
	"golang.org/x/image/math/f64"
	_ "golang.org/x/image/webp" // read by image.Decode
)

const (
	// side gives over 300 dots to the inch at the size printed.
	side      = 320
	mostBytes = 100_000
	// workingPixels is what a larger picture is reduced to. A close crop still has about as many as are stored.
	workingPixels = 8_000_000
)

// Picture is a picture to cut a portrait from: upright, on white, and no larger than that needs.
type Picture struct{ pixels *image.RGBA }

// Read decodes a picture.
func Read(data []byte) (Picture, error) {
	source, err := decode(data)
	if err != nil {
		return Picture{}, err
	}
	return source.picture(), nil
}

// Fit returns a picture as a square JPEG of at most 100 kB, cropped as [Picture.FirstCrop] is.
// One that is that already, and holds nothing besides, is returned as it is.
func Fit(data []byte) ([]byte, error) {
	source, err := decode(data)
	if err != nil {
		return nil, err
	}
	_, plain := source.pixels.(*image.YCbCr)
	if plain && isBareJPEG(data) && source.canvas.Size() == image.Pt(side, side) && len(data) <= mostBytes {
		return data, nil
	}
	picture := source.picture()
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

// decoded is a picture as its file has it.
type decoded struct {
	pixels image.Image
	// canvas is the whole picture, and frame the part that the pixels cover. Only in an animation may that be less.
	canvas, frame image.Rectangle
	turn          orientation
}

var errDamaged = errors.New("the picture is damaged")

func decode(data []byte) (decoded, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width <= 0 || config.Height <= 0 {
		return decoded{}, errors.New("whatever its name says, this is not a PNG, JPEG or WebP picture")
	}
	canvas, still, at := image.Rect(0, 0, config.Width, config.Height), data, image.Point{}
	if format == "webp" {
		still, at = firstFrame(data)
		config, _, err = image.DecodeConfig(bytes.NewReader(still))
	}
	frame := image.Rect(0, 0, config.Width, config.Height).Add(at)
	if err != nil || !frame.In(canvas) {
		return decoded{}, fmt.Errorf("%w: its first frame is of the wrong size", errDamaged)
	}
	if needed := memoryFor(still, format, config, canvas); needed > mostMemory {
		return decoded{}, fmt.Errorf("the picture is too large: at %d by %d it needs %.0f MB of memory, and the limit is %.0f MB",
			canvas.Dx(), canvas.Dy(), math.Ceil(needed/1e6), mostMemory/1e6)
	}
	pixels, _, err := image.Decode(bytes.NewReader(still))
	if err != nil {
		return decoded{}, fmt.Errorf("%w: %w", errDamaged, err)
	}
	if format == "webp" {
		widenLevels(pixels)
	}
	return decoded{pixels, canvas, frame, readOrientation(data, format)}, nil
}

// picture puts the pixels on white. A huge one is reduced by the quick method, whose roughness the later scaling averages away.
func (d decoded) picture() Picture {
	flat := image.NewRGBA(workingSize(d.canvas))
	onFlat := func(p image.Point) image.Point {
		return image.Pt(p.X*flat.Rect.Dx()/d.canvas.Dx(), p.Y*flat.Rect.Dy()/d.canvas.Dy())
	}
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	covered := image.Rectangle{Min: onFlat(d.frame.Min), Max: onFlat(d.frame.Max)}
	draw.ApproxBiLinear.Scale(flat, covered, d.pixels, d.pixels.Bounds(), draw.Over, nil)
	return Picture{d.turn.upright(flat)}
}

func workingSize(whole image.Rectangle) image.Rectangle {
	return scaled(whole, min(math.Sqrt(workingPixels/float64(whole.Dx())/float64(whole.Dy())), 1))
}

// scaled is a rectangle's size by a factor, at the origin, and never empty.
func scaled(r image.Rectangle, factor float64) image.Rectangle {
	return image.Rect(0, 0, max(int(math.Round(float64(r.Dx())*factor)), 1), max(int(math.Round(float64(r.Dy())*factor)), 1))
}

// Within returns a copy to show, whose longer side is at most so many pixels.
func (p Picture) Within(pixels int) *image.RGBA {
	whole := p.pixels.Rect
	small := image.NewRGBA(scaled(whole, min(float64(pixels)/float64(max(whole.Dx(), whole.Dy())), 1)))
	// Scale would keep 32 bytes for each pixel of a half-scaled copy.
	across, down := float64(small.Rect.Dx())/float64(whole.Dx()), float64(small.Rect.Dy())/float64(whole.Dy())
	draw.BiLinear.Transform(small, f64.Aff3{across, 0, 0, 0, down, 0}, p.pixels, whole, draw.Src, nil)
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
