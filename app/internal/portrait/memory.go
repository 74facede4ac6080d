package portrait

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
)

// mostMemory allows a JPEG of 108 megapixels as phones write them, and a PNG of 50.
const mostMemory = 320e6

// memoryFor is at least the bytes that decoding a picture, and then scaling it to a canvas's working size, allocate.
// A small file may need a great many, so this is worked out from its headers alone.
func memoryFor(data []byte, format string, config image.Config, canvas image.Rectangle) float64 {
	// The scalers' tables, the copy that is shown, and the decoders' small buffers.
	const besides = 45e6
	working := workingSize(canvas)
	flatAndUpright := 2 * 4 * float64(working.Dx()) * float64(working.Dy())
	width, height := float64(config.Width), float64(config.Height)
	switch format {
	case "png":
		// Two rows more are kept, to undo the filters.
		return besides + flatAndUpright + pngPixelBytes(data)*width*(height+2)
	case "jpeg":
		const largestBlock = 32
		return besides + flatAndUpright + jpegPixelBytes(data, config)*(width+largestBlock)*(height+largestBlock)
	}
	const block = 16
	return besides + flatAndUpright + webpPixelBytes(data)*(width+block)*(height+block)
}

// pngPixelBytes is what package png takes for each pixel.
func pngPixelBytes(data []byte) float64 {
	const signature, lengthAndName, checksum, headerSize, grey, paletted = 8, 8, 4, 13, 0, 3
	var header [headerSize]byte
	transparent := false
	for rest := data[signature:]; len(rest) >= lengthAndName; {
		switch string(rest[4:lengthAndName]) {
		case "IHDR":
			if header == [headerSize]byte{} {
				copy(header[:], rest[lengthAndName:])
			}
		case "tRNS":
			transparent = true
		}
		rest = rest[min(int64(binary.BigEndian.Uint32(rest))+lengthAndName+checksum, int64(len(rest))):]
	}
	depth, colours, interlaced := header[8], header[9], header[12] != 0
	size := 4.0
	if colours == paletted || colours == grey && !transparent {
		size = 1
	}
	if depth == 16 {
		size *= 2
	}
	if interlaced {
		size *= 2 // each pass is a picture of its own, which is then copied into the whole
	}
	return size
}

// jpegPixelBytes is what package jpeg takes for each pixel.
func jpegPixelBytes(data []byte, config image.Config) float64 {
	size, progressive := jpegSamples(data)
	if progressive {
		size *= 5 // every sample's coefficient is kept too, in four bytes
	}
	if config.ColorModel == color.RGBAModel || config.ColorModel == color.CMYKModel {
		size += 4 // the planes are converted at the end
	}
	return size
}

// jpegSamples reads the frame's header, for the number of samples to a pixel: 1.5 in most photos. With none it assumes the worst.
func jpegSamples(data []byte) (perPixel float64, progressive bool) {
	const firstFrame, progressiveFrame, firstRestart, start, beforeComponents = 0xC0, 0xC2, 0xD0, 0xD8, 8
	for rest := data; ; {
		_, rest, _ = bytes.Cut(rest, []byte{0xFF})
		if len(rest) < 3 {
			return 4, true
		}
		marker := rest[0]
		if marker == 0 || marker == 0xFF || firstRestart <= marker && marker <= start {
			continue // these have no length
		}
		segment := rest[1:min(1+int(binary.BigEndian.Uint16(rest[1:])), len(rest))]
		rest = rest[1+len(segment):]
		if marker < firstFrame || marker > progressiveFrame {
			continue
		}
		var samples, pixels float64
		for at := beforeComponents + 1; at < len(segment); at += 3 {
			inBlock := float64(segment[at]>>4) * float64(segment[at]&0xF)
			samples, pixels = samples+inBlock, max(pixels, inBlock)
		}
		return samples / max(pixels, 1), marker == progressiveFrame
	}
}

// webpPixelBytes is what package webp takes for each pixel. Transparency is stored as a lossless picture beside a lossy one.
func webpPixelBytes(data []byte) float64 {
	// Lossless is four bytes, two more if they come from a palette, and the transforms' own small pictures.
	const lossy, lossless, alpha = 1.5, 7, 1
	size := lossy
	for name := range webpChunks(data[riffHeader:]) {
		switch name {
		case "VP8L":
			size = max(size, lossless)
		case "ALPH":
			size = lossy + lossless + alpha
		}
	}
	return size
}
