package kit_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// Contrast is the WCAG ratio between two colours.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		linear := func(channel uint32) float64 {
			if v := float64(channel) / 0xffff; v > 0.04045 {
				return math.Pow((v+0.055)/1.055, 2.4)
			}
			return float64(channel) / 0xffff / 12.92
		}
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

// layered paints colours over one another, from the back.
func layered(look kit.Theme, layers ...kit.Colour) color.Color {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	for _, layer := range layers {
		draw.Draw(pixel, pixel.Rect, image.NewUniform(look.Color(layer, 0)), image.Point{}, draw.Over)
	}
	return pixel.At(0, 0)
}

// WCAG exempts the labels of disabled controls, so that ink alone is left out.
func TestTextContrastMeetsAA(t *testing.T) {
	const field, menu, hover = theme.ColorNameInputBackground, theme.ColorNameMenuBackground, theme.ColorNameHover
	for _, look := range []kit.Theme{
		{Hue: palette.Rose}, {Hue: palette.Teal}, {Hue: palette.Rose, Mode: kit.Dark}, {Hue: palette.Teal, Mode: kit.Dark},
	} {
		check := func(ink kit.Colour, ground ...kit.Colour) {
			if ratio := contrast(layered(look, append(ground, ink)...), layered(look, ground...)); ratio < 4.5 {
				t.Errorf("%+v: %s on %s is %.2f", look, ink, ground, ratio)
			}
		}
		// A button's hover tint lies over its label as well as its ground.
		checkButton := func(ink, ground kit.Colour) {
			check(ink, ground)
			if ratio := contrast(layered(look, ink, hover), layered(look, ground, hover)); ratio < 4.5 {
				t.Errorf("%+v: %s on %s is %.2f when pointed at", look, ink, ground, ratio)
			}
		}
		for _, ink := range []kit.Colour{kit.Ink, kit.Muted, kit.Accent, kit.Good, kit.Caution, kit.Bad} {
			for _, ground := range []kit.Colour{
				kit.Sidebar, kit.Paper, kit.Surface, kit.AccentWash, kit.GoodWash, kit.CautionWash, kit.BadWash,
			} {
				checkButton(ink, ground)
			}
		}
		for _, fill := range []kit.Colour{kit.Accent, kit.Good, kit.Caution, kit.Bad} {
			checkButton(kit.OnAccent, fill)
			checkButton(kit.Wash(fill), fill)
		}
		check(kit.Paper, kit.Ink) // a tooltip
		check(theme.ColorNamePlaceHolder, field)
		check(kit.Ink, field)
		check(kit.Ink, field, theme.ColorNameSelection)
		check(kit.Ink, menu)
		check(kit.Ink, menu, hover)
		check(kit.Ink, menu, theme.ColorNameFocus)
	}
}
