package portrait

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// orientation is the value of Exif's tag, which a phone sets instead of turning its photo. 0 and 1 are upright.
type orientation uint16

// turns bring a picture of each orientation upright, about the origin.
var turns = map[orientation]f64.Aff3{
	2: {-1, 0, 0, 0, 1, 0}, 3: {-1, 0, 0, 0, -1, 0}, 4: {1, 0, 0, 0, -1, 0},
	5: {0, 1, 0, 1, 0, 0}, 6: {0, -1, 0, 1, 0, 0}, 7: {0, -1, 0, -1, 0, 0}, 8: {0, 1, 0, -1, 0, 0},
}

// metadataFormats are by the names that package image gives.
var metadataFormats = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}

func readOrientation(data []byte, format string) orientation {
	var found orientation
	// A picture whose notes cannot be read is still a picture.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: metadataFormats[format], Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, ok := tag.Value.(uint16); ok && tag.Tag == "Orientation" {
				found = orientation(value)
				return imagemeta.ErrStopWalking
			}
			return nil
		},
	})
	return found
}

func (o orientation) upright(source *image.RGBA) *image.RGBA {
	turn, turned := turns[o]
	if !turned {
		return source
	}
	width, height := float64(source.Rect.Dx()), float64(source.Rect.Dy())
	farX, farY := turn[0]*width+turn[1]*height, turn[3]*width+turn[4]*height
	turn[2], turn[5] = max(-farX, 0), max(-farY, 0)
	upright := image.NewRGBA(image.Rect(0, 0, int(max(farX, -farX)), int(max(farY, -farY))))
	draw.NearestNeighbor.Transform(upright, turn, source, source.Rect, draw.Src, nil)
	return upright
}
