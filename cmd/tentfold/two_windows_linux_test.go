package main

import (
	"image"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// shades counts the pixels in a part of a window that are pure black, and those that are as dark as ink.
func (d *desktop) shades(window string, part image.Rectangle) (black, dark int) {
	d.Helper()
	id, _ := strconv.Atoi(window)
	connection, err := xgb.NewConnDisplay(d.display)
	if err != nil {
		d.Fatal(err)
	}
	defer connection.Close()
	picture, err := xproto.GetImage(connection, xproto.ImageFormatZPixmap, xproto.Drawable(id),
		int16(part.Min.X), int16(part.Min.Y), uint16(part.Dx()), uint16(part.Dy()), ^uint32(0)).Reply()
	if err != nil {
		d.Fatal(err)
	}
	for pixel := picture.Data; len(pixel) >= 4; pixel = pixel[4:] {
		switch brightest := max(pixel[0], pixel[1], pixel[2]); {
		case brightest == 0:
			black++
		case brightest < 100:
			dark++
		}
	}
	return black, dark
}

// A texture that is freed in the wrong window draws as a black box, and only a real GL driver shows that.
func TestTheTableWindowLeavesTheMainWindowWhole(t *testing.T) {
	d := newDesktop(t)
	sample, err := os.ReadFile("../../app/testdata/v1/rosette-group.tentfold")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(d.home, "group.tentfold")
	if err := os.WriteFile(path, sample, 0o600); err != nil {
		t.Fatal(err)
	}
	stop := d.launch(". Tentfold$", path)
	main := d.xdotool("search", "--onlyvisible", "--name", ". Tentfold$")
	d.xdotool("key", "ctrl+3", "sleep", "2", "mousemove", "--window", main, "1130", "22", "sleep", "0.5", "click", "1")
	table := d.xdotool("search", "--sync", "--onlyvisible", "--name", "^Table window")
	d.xdotool("windowmove", "--sync", table, "300", "120")
	// Passing over the tabs has the bar painted again.
	for _, x := range []string{"290", "380", "520"} {
		d.xdotool("mousemove", "--window", main, x, "22")
		time.Sleep(time.Second)
	}
	if black, dark := d.shades(main, image.Rect(0, 0, 1280, 44)); black > 0 || dark < 500 {
		t.Errorf("the top bar has %d black pixels, and %d of lettering", black, dark)
	}
	stop(syscall.SIGTERM)
}
