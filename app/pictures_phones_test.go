package app

import (
	"image"
	"image/color"
	"math"
	"testing"

	"golang.org/x/image/draw"

	"github.com/tentfold/tentfold/app/internal/web/webtest"
)

func TestPicturesOfTheTable(t *testing.T) {
	if *pictureFolder == "" {
		t.Skip("the phones have their own tests; this only draws them")
	}
	u := firstRun(t)
	u.Click("Try a sample scene", "Aim at Wits", "Apply", "Pass turn", "Menu", "Open in my browser")
	browser := webtest.NewBrowser(t)
	var phones []*webtest.Phone
	u.meanwhile(func() {
		for _, name := range []string{"Tamsin Orlo", "Bram Oduya", "Ilse Navarro", "Nadir Colley"} {
			phone := browser.Phone(u.viewed[0])
			phone.Tap(name)
			phones = append(phones, phone)
		}
	})
	u.Click("Shelves come down", "The Flood bold: Debris")
	u.meanwhile(func() {
		phones[2].Tap("Done")
		phones[0].Tap("Boost", "Streetwise")
		phones[1].See("Shelves come down")
	})
	u.Window.DismissMessage()
	u.See("The Flood attacks", "Deciding…")
	keepPicture(t, "table", func() image.Image {
		table := image.NewRGBA(image.Rect(0, 0, 2020, 704))
		drawDevice(table, image.Rect(12, 12, 1292, 692), u.Screenshot(), 6)
		drawDevice(table, image.Rect(1336, 12, 1650, 692), phones[0].Screen(), 24)
		drawDevice(table, image.Rect(1694, 12, 2008, 692), phones[1].Screen(), 24)
		return table
	})
}

// drawDevice draws a screen with round corners, inside a dark rim.
func drawDevice(onto *image.RGBA, at image.Rectangle, screen image.Image, radius int) {
	const rim = 12
	fill := func(area image.Rectangle, radius int, with image.Image) {
		mask := image.NewAlpha(area)
		centres := area.Inset(radius)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				across, down := max(centres.Min.X-x, x+1-centres.Max.X, 0), max(centres.Min.Y-y, y+1-centres.Max.Y, 0)
				outside := math.Hypot(float64(across), float64(down))
				mask.SetAlpha(x, y, color.Alpha{A: uint8(255 * min(max(float64(radius)+1-outside, 0), 1))})
			}
		}
		draw.DrawMask(onto, area, with, area.Min, mask, area.Min, draw.Over)
	}
	scaled := image.NewRGBA(at)
	draw.CatmullRom.Scale(scaled, at, screen, screen.Bounds(), draw.Src, nil)
	fill(at.Inset(-rim), radius+rim, image.NewUniform(color.Gray{Y: 56}))
	fill(at, radius, scaled)
}
