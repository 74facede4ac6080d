package portrait_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"runtime"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/portrait"
)

// pngChunk is one chunk, with its length and checksum.
func pngChunk(name string, contents ...byte) []byte {
	body := append([]byte(name), contents...)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(contents))), body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
}

// pngStart is a PNG up to its pixels, of which it has none.
func pngStart(width, height uint32, depth, colours, interlace byte, more ...byte) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	header := pngChunk("IHDR", append(size, depth, colours, 0, 0, interlace)...)
	return bytes.Join([][]byte{[]byte("\x89PNG\r\n\x1a\n"), header, more, pngChunk("IDAT")}, nil)
}

// jpegStart is a JPEG up to its pixels. Each sampling is a component's, with its width in the high half.
func jpegStart(frame byte, width, height uint16, sampling ...byte) []byte {
	data := []byte("\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00")
	// A thumbnail's frame, inside a comment, is not the picture's.
	data = append(data, "\xff\xfe\x00\x0f\xff\xc0\x00\x0b\x08\x00\x08\x00\x08\x01\x01\x11\x00"...)
	data = append(data, 0xFF, frame, 0, byte(8+3*len(sampling)), 8)
	data = append(binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(data, height), width), byte(len(sampling)))
	for i, factors := range sampling {
		data = append(data, byte(i+1), factors, 0)
	}
	return data
}

func losslessStart(width, height uint32) []byte {
	data := []byte("RIFF\x12\x00\x00\x00WEBPVP8L\x06\x00\x00\x00\x2f")
	return append(binary.LittleEndian.AppendUint32(data, width-1|(height-1)<<14), 0)
}

// These files end before their pixels, so one that is let through is called damaged.
func TestTheLimitCountsMemoryAndNotPixels(t *testing.T) {
	const grey, rgb, rgba, baseline, progressive = 0, 2, 6, 0xC0, 0xC2
	for want, pictures := range map[string]map[string][]byte{
		"damaged": {
			"a phone's 108 megapixels":      jpegStart(baseline, 12000, 9000, 0x22, 0x11, 0x11),
			"50 megapixels in full colour":  jpegStart(baseline, 8160, 6144, 0x11, 0x11, 0x11),
			"a progressive 24 megapixels":   jpegStart(progressive, 6000, 4000, 0x22, 0x11, 0x11),
			"a PNG of 50 megapixels":        pngStart(8160, 6144, 8, rgb, 0),
			"a grey PNG of 100 megapixels":  pngStart(10000, 10000, 8, grey, 0),
			"a lossless WebP of 24 of them": losslessStart(6000, 4000),
		},
		"too large": {
			"16 bits at 110 megapixels":      pngStart(10480, 10480, 16, rgba, 0),
			"16 bits at 50 megapixels":       pngStart(8160, 6144, 16, rgb, 0),
			"interlaced at 50 megapixels":    pngStart(8160, 6144, 8, rgb, 1),
			"grey with a transparent shade":  pngStart(10000, 10000, 8, grey, 0, pngChunk("tRNS", 0, 0)...),
			"one row":                        pngStart(30_000_000, 1, 8, rgba, 0),
			"a progressive 100 megapixels":   jpegStart(progressive, 10000, 10000, 0x22, 0x11, 0x11),
			"a lossless WebP of 100 of them": losslessStart(10000, 10000),
		},
	} {
		for name, data := range pictures {
			if _, err := portrait.Read(data); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", name, err, want)
			}
		}
	}
}

func TestAPhonesPhotoIsReadShownAndCutWithinTheLimit(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewYCbCr(image.Rect(0, 0, 8160, 6144), image.YCbCrSubsampleRatio420), nil); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	picture, err := portrait.Read(photo.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	picture.Within(1600)
	_, err = picture.Cut(picture.FirstCrop())
	runtime.ReadMemStats(&after)
	// 75 MB of samples, 32 MB to work on, and the 45 MB that are allowed for the rest.
	if taken := after.TotalAlloc - before.TotalAlloc; err != nil || taken > 152e6 {
		t.Errorf("it took %d MB: %v", taken/1e6, err)
	}
}
