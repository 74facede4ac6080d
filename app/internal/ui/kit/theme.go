// Package kit is Tentfold's look and its basic widgets. They know no game:
// values go in through Set methods, which never fire callbacks, and what the
// user does comes out through callbacks.
//
// Layout is by [Box], which asks its children for their height at a given
// width, so that wrapped text needs no second pass. After every callback the
// [Window] lays itself out again, so screens only change widgets in place.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// Colour is a role in the theme.
type Colour = fyne.ThemeColorName

// Grounds, from the furthest back.
const (
	Sidebar Colour = "sidebar"
	Paper   Colour = theme.ColorNameBackground
	Surface Colour = "surface"
	Line    Colour = theme.ColorNameSeparator
	Border  Colour = theme.ColorNameInputBorder
)

// Inks. Each reads on every ground, and on its own wash.
const (
	Ink        Colour = theme.ColorNameForeground
	Muted      Colour = "muted"
	Accent     Colour = theme.ColorNamePrimary
	AccentWash Colour = "accentWash"
	OnAccent   Colour = theme.ColorNameForegroundOnPrimary
	Good       Colour = theme.ColorNameSuccess
	GoodWash   Colour = "goodWash"
	Caution    Colour = theme.ColorNameWarning
	// CautionWash and the other washes are pale grounds for their ink.
	CautionWash Colour = "cautionWash"
	Bad         Colour = theme.ColorNameError
	BadWash     Colour = "badWash"
)

// Hue is a game's accent colour, as 0xRRGGBB for each theme.
type Hue struct{ Light, Dark uint32 }

// The accents, one for each game.
var (
	Rose = Hue{0xA3304F, 0xF296AC}
	Teal = Hue{0x146668, 0x6CCBC8}
)

// Mode chooses between the light and dark themes.
type Mode string

// The modes.
const (
	Light        Mode = ""
	Dark         Mode = "dark"
	FollowSystem Mode = "system"
)

var palette = map[Colour]Hue{
	Sidebar:                            {0xEBE4D6, 0x171513},
	Paper:                              {0xF5F0E6, 0x1F1C19},
	Surface:                            {0xFFFDF8, 0x2A2622},
	Line:                               {0xE0D7C6, 0x3D3731},
	Border:                             {0xC4B8A3, 0x5A5148},
	Ink:                                {0x2A2520, 0xF0E9DE},
	Muted:                              {0x665C50, 0xB3A899},
	OnAccent:                           {0xFFFFFF, 0x1B1815},
	Good:                               {0x2B6636, 0x8CCB93},
	Caution:                            {0x825300, 0xE8B65C},
	Bad:                                {0xAE2318, 0xFF9A8D},
	theme.ColorNameInputBackground:     {0xFFFFFF, 0x1F1C19},
	theme.ColorNamePlaceHolder:         {0x7A7064, 0x968B7D},
	theme.ColorNameDisabled:            {0x948979, 0x7F7568},
	theme.ColorNameDisabledButton:      {0xEBE4D6, 0x332E29},
	theme.ColorNameButton:              {0xEBE4D6, 0x3D3731},
	theme.ColorNameMenuBackground:      {0xFFFDF8, 0x332E29},
	theme.ColorNameOverlayBackground:   {0xFFFDF8, 0x2A2622},
	theme.ColorNameHeaderBackground:    {0xEBE4D6, 0x171513},
	theme.ColorNameForegroundOnError:   {0xFFFFFF, 0x1B1815},
	theme.ColorNameForegroundOnSuccess: {0xFFFFFF, 0x1B1815},
}

// Theme is the warm paper look, in one game's accent.
type Theme struct {
	Hue  Hue
	Mode Mode
}

// Color implements fyne.Theme.
func (t Theme) Color(name Colour, variant fyne.ThemeVariant) color.Color {
	dark := t.Mode == Dark || t.Mode == FollowSystem && variant == theme.VariantDark
	shade := func(hue Hue, alpha uint8) color.NRGBA {
		rgb := hue.Light
		if dark {
			rgb = hue.Dark
		}
		return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: alpha}
	}
	wash := func(hue Hue) color.Color {
		ink, ground := shade(hue, 255), shade(palette[Surface], 255)
		mix := func(a, b uint8) uint8 { return uint8((11*int(a) + 89*int(b)) / 100) }
		return color.NRGBA{R: mix(ink.R, ground.R), G: mix(ink.G, ground.G), B: mix(ink.B, ground.B), A: 255}
	}
	switch name {
	case Accent, theme.ColorNameHyperlink:
		return shade(t.Hue, 255)
	case AccentWash:
		return wash(t.Hue)
	case GoodWash:
		return wash(palette[Good])
	case CautionWash:
		return wash(palette[Caution])
	case BadWash:
		return wash(palette[Bad])
	case theme.ColorNameSelection, theme.ColorNameFocus:
		return shade(t.Hue, 60)
	case theme.ColorNameHover:
		return shade(palette[Ink], 18)
	case theme.ColorNamePressed:
		return shade(palette[Ink], 40)
	case theme.ColorNameScrollBar:
		return shade(palette[Ink], 80)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	case theme.ColorNameShadow:
		return color.NRGBA{R: 30, G: 20, B: 10, A: 36}
	}
	if hue, ok := palette[name]; ok {
		return shade(hue, 255)
	}
	variant = theme.VariantLight
	if dark {
		variant = theme.VariantDark
	}
	return theme.DefaultTheme().Color(name, variant)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Symbol {
		return theme.DefaultTheme().Font(style)
	}
	return text.File(style)
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

const (
	textSize = 14
	// controlHeight is that of a button or a one-line entry.
	controlHeight = 33
	controlRadius = 6
	cardRadius    = 10
)

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return textSize
	case theme.SizeNameInnerPadding:
		return 8
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return controlRadius
	case theme.SizeNameInlineIcon:
		return 18
	case theme.SizeNameScrollBar:
		return 10
	}
	return theme.DefaultTheme().Size(name)
}

// Paint returns what a role is in the present theme; the empty role is transparent.
func Paint(role Colour) color.Color {
	if role == "" {
		return color.Transparent
	}
	return theme.Color(role)
}
