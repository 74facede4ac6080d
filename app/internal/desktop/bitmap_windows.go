package desktop

import (
	"image"
	"unsafe"
)

// bitmapInfo is BITMAPINFO, with room for a palette of greys.
type bitmapInfo struct {
	size                 uint32
	width, height        int32
	planes, bitsPerPixel uint16
	_                    [6]uint32
	palette              [256]uint32
}

// bitmap is a picture as Windows takes it: rows from the bottom up, each padded to four bytes, with blue first.
type bitmap struct {
	bitmapInfo
	rows []byte
}

// newBitmap converts a page, with a quarter turn to the left if asked. A page with no colour takes a third of the room.
func newBitmap(picture *image.RGBA, turned bool) *bitmap {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	if turned {
		width, height = height, width
	}
	depth := 1
	if hasColour(picture) {
		depth = 3
	}
	stride := (width*depth + 3) &^ 3
	b := &bitmap{rows: make([]byte, stride*height)}
	b.size = uint32(unsafe.Offsetof(b.bitmapInfo.palette))
	b.width, b.height, b.planes, b.bitsPerPixel = int32(width), int32(height), 1, uint16(8*depth)
	for grey := range b.palette {
		b.palette[grey] = uint32(grey) * 0x010101
	}
	for up := range height {
		for x := range width {
			from := picture.PixOffset(x, height-1-up)
			if turned {
				from = picture.PixOffset(up, x)
			}
			for channel := range depth {
				b.rows[up*stride+x*depth+channel] = picture.Pix[from+2-channel]
			}
		}
	}
	return b
}

func hasColour(picture *image.RGBA) bool {
	for pixels := picture.Pix; len(pixels) >= 4; pixels = pixels[4:] {
		if pixels[0] != pixels[1] || pixels[1] != pixels[2] {
			return true
		}
	}
	return false
}
