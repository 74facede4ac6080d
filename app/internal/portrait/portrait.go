// Package portrait makes any PNG or JPEG into the small square picture that a character's file holds.
package portrait

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // the other format that is read

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

const (
	// side gives over 300 dots to the inch at the size printed.
	side      = 320
	mostBytes = 100_000
	// mostPixels is above any camera's, and keeps a forged header from filling memory.
	mostPixels = 64_000_000
)

// Fit returns a picture as a square JPEG of at most 100 kB. One that is that already is returned as it is.
func Fit(data []byte) ([]byte, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil || config.Width <= 0 || config.Height <= 0:
		return nil, errors.New("a portrait must be a PNG or JPEG picture")
	case config.Width > mostPixels/config.Height:
		return nil, fmt.Errorf("the picture is %d by %d; the limit is %d million pixels", config.Width, config.Height, mostPixels/1_000_000)
	}
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	turns := quarterTurns(data)
	if _, plain := source.(*image.YCbCr); plain && format == "jpeg" && turns == 0 && config.Width == side && config.Height == side && len(data) <= mostBytes {
		return data, nil
	}
	square := crop(source, turns)
	var out bytes.Buffer
	for quality := 88; out.Len() == 0 || out.Len() > mostBytes; quality -= 15 {
		out.Reset()
		if err := jpeg.Encode(&out, square, &jpeg.Options{Quality: quality}); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// crop scales the middle of a picture to the square, on white, and turns it clockwise.
func crop(source image.Image, turns int) *image.RGBA {
	whole := source.Bounds()
	edge := min(whole.Dx(), whole.Dy())
	corner := whole.Min.Add(image.Pt((whole.Dx()-edge)/2, (whole.Dy()-edge)/2))
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(square, square.Rect, image.White, image.Point{}, draw.Src)
	draw.CatmullRom.Scale(square, square.Rect, source, image.Rectangle{corner, corner.Add(image.Pt(edge, edge))}, draw.Over, nil)
	for range turns {
		turned := image.NewRGBA(square.Rect)
		draw.NearestNeighbor.Transform(turned, f64.Aff3{0, -1, side, 1, 0, 0}, square, square.Rect, draw.Src, nil)
		square = turned
	}
	return square
}

// quarterTurns reads the Exif note that a phone leaves instead of turning its photo upright.
func quarterTurns(data []byte) int {
	const orientationTag, entrySize = 0x0112, 12
	_, tiff, ok := bytes.Cut(data[:min(len(data), 1<<16)], []byte("Exif\x00\x00"))
	if !ok || len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(uint64(order.Uint32(tiff[4:])), uint64(len(tiff))):]
	if len(directory) < 2 {
		return 0
	}
	entries := directory[2:min(2+entrySize*int(order.Uint16(directory)), len(directory))]
	for ; len(entries) >= entrySize; entries = entries[entrySize:] {
		if order.Uint16(entries) == orientationTag {
			return map[uint16]int{6: 1, 3: 2, 8: 3}[order.Uint16(entries[8:])]
		}
	}
	return 0
}
