package portrait

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
)

// orientation is what brings a picture upright: swapping its rows and columns, and then mirroring it.
// A phone notes this in Exif instead of turning its photo.
type orientation struct{ swap, mirrorAcross, mirrorDown bool }

// exifOrientations are by the value of the tag. 1 is upright.
var exifOrientations = map[uint16]orientation{
	2: {mirrorAcross: true},
	3: {mirrorAcross: true, mirrorDown: true},
	4: {mirrorDown: true},
	5: {swap: true},
	6: {swap: true, mirrorAcross: true},
	7: {swap: true, mirrorAcross: true, mirrorDown: true},
	8: {swap: true, mirrorDown: true},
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
				found = exifOrientations[value]
				return imagemeta.ErrStopWalking
			}
			return nil
		},
	})
	return found
}

func (o orientation) upright(source *image.RGBA) *image.RGBA {
	if o == (orientation{}) {
		return source
	}
	width, height := source.Rect.Dx(), source.Rect.Dy()
	if o.swap {
		width, height = height, width
	}
	turned := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			from := image.Pt(x, y)
			if o.mirrorAcross {
				from.X = width - 1 - x
			}
			if o.mirrorDown {
				from.Y = height - 1 - y
			}
			if o.swap {
				from.X, from.Y = from.Y, from.X
			}
			turned.SetRGBA(x, y, source.RGBAAt(from.X, from.Y))
		}
	}
	return turned
}
