package portrait

import (
	"encoding/binary"
	"image"
	"iter"
	"slices"
)

// riffHeader is the length of "RIFF", the file's size and "WEBP".
const riffHeader = 12

// webpChunks yields the name and the contents of each chunk in a row of them. The last may be cut short.
func webpChunks(row []byte) iter.Seq2[string, []byte] {
	const nameAndLength = 8
	return func(yield func(string, []byte) bool) {
		for rest := row; len(rest) >= nameAndLength; {
			end := int(min(nameAndLength+int64(binary.LittleEndian.Uint32(rest[4:])), int64(len(rest))))
			if !yield(string(rest[:4]), rest[nameAndLength:end]) {
				return
			}
			rest = rest[min(end+end%2, len(rest)):]
		}
	}
}

// firstFrame makes the first frame of an animation into a still WebP, which is all that the decoder reads,
// and says where on the canvas it lies. A WebP with no frames is returned as it is.
func firstFrame(data []byte) (still []byte, at image.Point) {
	const frameHeader, hasAlpha = 16, 0x10
	for name, frame := range webpChunks(data[riffHeader:]) {
		if name != "ANMF" || len(frame) < frameHeader {
			continue
		}
		halfLeft, halfTop, size, pixels := frame[0:3], frame[3:6], frame[6:12], frame[frameHeader:]
		flags := make([]byte, 4)
		for name := range webpChunks(pixels) {
			if name == "ALPH" {
				flags[0] = hasAlpha
			}
		}
		still = slices.Concat([]byte("RIFF\x00\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00"), flags, size, pixels)
		binary.LittleEndian.PutUint32(still[4:], uint32(len(still)-8))
		return still, image.Pt(uint24(halfLeft), uint24(halfTop)).Mul(2)
	}
	return data, image.Point{}
}

func uint24(b []byte) int { return int(b[0]) | int(b[1])<<8 | int(b[2])<<16 }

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
